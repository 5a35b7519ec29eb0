// Random games of Abbey, against a scorer that paints the tiles as dots and floods them.
import { expect, test } from 'vitest'
import { simulate } from '../../src/ai/index.ts'
import { abbey } from '../../src/games/abbey/index.ts'
import { TILES } from '../../src/games/abbey/tiles.ts'
import { SeededRandomProvider, startGame } from '../../src/index.ts'
import { checkGame } from '../../src/testing/index.ts'

/** Five rows from north to south, of city, road, abbey, field (.) and nothing (x). */
const PICTURES = {
  abbey: 'x...x ..... ..a.. ..... x...x',
  abbeyLane: 'x...x ..... ..a.. ..r.. x.r.x',
  straight: 'x...x ..... rrrrr ..... x...x',
  bend: 'x...x ..... rrr.. ..r.. x.r.x',
  fork: 'x...x ..... rrxrr ..r.. x.r.x',
  crossroads: 'x.r.x ..r.. rrxrr ..r.. x.r.x',
  wall: 'xcccx ..... ..... ..... x...x',
  wayside: 'xcccx ..... rrrrr ..... x...x',
  wallLeft: 'xcccx ..... rrr.. ..r.. x.r.x',
  wallRight: 'xcccx ..... ..rrr ..r.. x.r.x',
  wallFork: 'xcccx ..... rrxrr ..r.. x.r.x',
  facingWalls: 'xcccx ..... ..... ..... xcccx',
  meetingWalls: 'xcccx c.... c.... c.... x...x',
  corner: 'ccccx c.... c.... c.... x...x',
  cornerBend: 'ccccx c.... c.rrr c.r.. x.r.x',
  street: 'x...x ccccc ccccc ccccc x...x',
  quarter: 'ccccc ccccc ccccc c...c x...x',
  gate: 'ccccc ccccc ccccc c.r.c x.r.x',
  market: 'ccccc ccccc ccccc ccccc ccccc',
}
/** The dot at each hour from 1 to 12, and before them the middle one. */
const HOURS = '22 30 41 42 43 34 24 14 03 02 01 10 20'.split(' ').map((xy) => [...xy].map(Number))
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
]
const KINDS = { r: 'road', c: 'city', a: 'abbey', '.': 'field' }
const WIDTH = 1000

function dotAt(space, turn, [x, y]) {
  if (turn > 0) return dotAt(space, turn - 1, [4 - y, x])
  const [column, row] = space.split(',').map(Number)
  return 5 * column + x + WIDTH * (y - 5 * row)
}

const nextTo = (dot) => STEPS.map(([x, y]) => dot + x + WIDTH * y)

function dotsOf(type, space, turn) {
  const rows = PICTURES[type.replace('Shield', '')].split(' ')
  return rows.flatMap((row, y) =>
    [...row].map((mark, x) => [dotAt(space, turn, [x, y]), { kind: KINDS[mark], space, type }]),
  )
}

class Painting {
  dots = new Map(dotsOf('wayside', '0,0', 0))
  followers = []

  fits(type, space, turn) {
    if (this.dots.has(dotAt(space, 0, [2, 2]))) return false
    const middles = [3, 6, 9, 12].map((hour) => dotAt(space, 0, HOURS[hour]))
    const facing = middles.flatMap((dot) =>
      nextTo(dot)
        .filter((next) => this.dots.has(next))
        .map((next) => [dot, next]),
    )
    if (facing.length === 0) return false
    const own = new Map(dotsOf(type, space, turn))
    return facing.every(([dot, next]) => own.get(dot).kind === this.dots.get(next).kind)
  }

  flood(start) {
    const { kind } = this.dots.get(start)
    const dots = new Set([start])
    for (const dot of dots)
      for (const next of nextTo(dot)) if (this.dots.get(next)?.kind === kind) dots.add(next)
    const around =
      kind === 'abbey'
        ? [-5, 0, 5].flatMap((x) => [-5, 0, 5].map((y) => start + x + WIDTH * y))
        : undefined
    const border = around ?? [...dots].flatMap(nextTo)
    const counted = (around ?? [...dots]).flatMap((dot) => this.dots.get(dot) ?? [])
    return {
      kind,
      border,
      name: Math.min(...dots),
      types: [...new Map(counted.map(({ space, type }) => [space, type])).values()],
      isDone: kind !== 'field' && border.every((dot) => this.dots.has(dot)),
      followers: this.followers.filter(({ dot }) => dots.has(dot)),
    }
  }

  worth({ kind, border, types, isDone }) {
    if (kind === 'field') {
      const cities = border
        .filter((dot) => this.dots.get(dot)?.kind === 'city')
        .map((dot) => this.flood(dot))
      return 3 * new Set(cities.filter((city) => city.isDone).map(({ name }) => name)).size
    }
    if (kind !== 'city') return types.length
    return (
      (types.length + types.filter((type) => /Shield|market/.test(type)).length) * (isDone ? 2 : 1)
    )
  }

  score(points, isOver) {
    for (const follower of this.followers) {
      const area = this.flood(follower.dot)
      if (!area.isDone && !isOver) continue
      const count = (id) => area.followers.filter(({ playerId }) => playerId === id).length
      const most = Math.max(1, ...Object.keys(points).map(count))
      for (const id in points) if (count(id) === most) points[id][area.kind] += this.worth(area)
      this.followers = this.followers.filter((each) => !area.followers.includes(each))
    }
  }
}

test.each(Array.from({ length: 12 }, (_, seed) => seed))(
  'game %i has the moves and the scores that flooding finds',
  (seed) => {
    const players = ['a', 'b', 'c', 'd', 'e'].slice(0, 2 + (seed % 4))
    const engine = startGame(abbey, { players, seed })
    const random = new SeededRandomProvider(seed)
    const painting = new Painting()
    const points = Object.fromEntries(
      players.map((id) => [id, { road: 0, city: 0, abbey: 0, field: 0 }]),
    )
    const supplyOf = (id) => 7 - painting.followers.filter(({ playerId }) => playerId === id).length
    while (!engine.getState().result) {
      const { currentPlayerId: playerId, zones } = engine.getState()
      const listed = (type) =>
        engine
          .legalActions(playerId)
          .filter((move) => move.type === type)
          .map(({ payload }) => payload)
      const play = (type, payload?) =>
        expect(engine.dispatch({ type, payload, playerId }).allowed).toBe(true)
      const [{ type }] = zones.drawn.cards
      const ways = Object.keys(zones)
        .filter((id) => id.includes(','))
        .flatMap((space) => [0, 1, 2, 3].map((turn) => ({ space, turn })))
        .filter(({ space, turn }) => painting.fits(type, space, turn))
      expect(new Set(listed('LAY_TILE'))).toEqual(new Set(ways))

      // Keeping close to the middle finishes and joins far more than straying does.
      const away = ({ space }) => Math.hypot(...space.split(',').map(Number))
      const { space, turn } = random.pick(ways.toSorted((a, b) => away(a) - away(b)).slice(0, 4))
      play('LAY_TILE', { space, turn })
      for (const [dot, mark] of dotsOf(type, space, turn)) painting.dots.set(dot, mark)

      const free = TILES[type].parts
        .map(({ spot, hours }) => ({ spot, dot: dotAt(space, turn, HOURS[hours[0] ?? 0]) }))
        .filter(({ dot }) => supplyOf(playerId) > 0 && painting.flood(dot).followers.length === 0)
      expect(listed('PLACE_FOLLOWER')).toEqual(free.map(({ spot }) => ({ space, spot })))
      if (free.length > 0 && random.int(0, 2) > 0) {
        const { spot, dot } = random.pick(free)
        play('PLACE_FOLLOWER', { space, spot })
        painting.followers.push({ playerId, dot })
      } else if (free.length > 0) play('PASS')

      const state = engine.getState()
      painting.score(points, false)
      expect(state.players.map(({ data }) => data.followers)).toEqual(players.map(supplyOf))
      if (state.result) painting.score(points, true)
      expect(state.players.map(({ data }) => data.scoredFor)).toEqual(Object.values(points))
    }
    expect(engine.getState().result.breakdown).toEqual(points)
  },
)

test('the game conforms', () => {
  expect(checkGame(abbey, { games: 2 }).actions.PLACE_FOLLOWER).toBeGreaterThan(0)
})

test('normal beats random play', () => {
  expect(simulate(abbey, { bots: ['basic', 'random'], games: 4, seed: 1 }).wins).toEqual([4, 0])
})
