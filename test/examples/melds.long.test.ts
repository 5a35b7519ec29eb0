import { expect, test } from 'vitest'
import { ismctsBot, simulate } from '../../src/ai/index.ts'
import { game } from '../../src/games/melds/game.ts'
import { botFor, SeededRandomProvider, verifyReplay } from '../../src/index.ts'
import { arrange, checkGame } from '../../src/testing/index.ts'
import { openRoom } from '../room/bare-room.ts'
import { table } from './playing.ts'

const COLORS = ['amber', 'black', 'blue', 'red']
const NUMBERS = Array.from({ length: 13 }, (_, at) => at + 1)

test('the game ends, replays and keeps its secrets', () => {
  expect(checkGame(game, { games: 3, samples: 4 }).actions.ARRANGE).toBeGreaterThan(0)
})

test('bots of every level finish a game, with only legal moves', () => {
  const bots = [ismctsBot(game, { moveBudget: 40 }), 'basic', 'easy', 'random']
  expect(simulate(game, { bots, games: 2 }).moves.least).toBeGreaterThan(8)
})

/** The rule book's own test: some tile for each joker makes a run or a group. */
function isMeld(faces, jokers) {
  if (jokers > 0)
    return COLORS.some((suit) =>
      NUMBERS.some((rank) => isMeld([...faces, { suit, rank }], jokers - 1)),
    )
  const ranks = faces.map(({ rank }) => rank).sort((a, b) => a - b)
  const colors = new Set(faces.map(({ suit }) => suit)).size
  const isRun = colors === 1 && ranks.every((rank, at) => rank === ranks[0] + at)
  return faces.length >= 3 && (isRun || (colors === faces.length && ranks[0] === ranks.at(-1)))
}

test('tiles in any order are accepted exactly if the jokers could complete a run or a group', () => {
  const random = new SeededRandomProvider('melds')
  const { engine, state } = table(game, 2, {
    currentPlayerId: 'p1',
    playerData: { p1: { hasMelded: true } },
  })
  const start = engine.createSnapshot()
  const all = Object.values(state().cards)
  let accepted = 0
  for (let round = 0; round < 1000; round++) {
    const { suit, rank } = random.pick(all.filter(({ type }) => type === 'number'))
    const isNear = random.pick([
      (tile) => tile.rank === rank,
      (tile) => tile.suit === suit && Math.abs(tile.rank - rank) < 4,
      (tile) => Math.abs(tile.rank - rank) < 2,
    ])
    const faces = random.shuffle(all.filter(isNear)).slice(0, random.int(1, 5))
    const jokers = ['joker-a', 'joker-b'].slice(0, random.int(0, 2))
    const meld = random.shuffle([...faces.map(({ id }) => id), ...jokers])
    engine.restoreSnapshot(start)
    arrange(engine, { zones: { 'hand:p1': meld } })
    const { allowed } = engine.dispatch({
      type: 'ARRANGE',
      payload: { melds: [meld] },
      playerId: 'p1',
    })
    expect(allowed, meld.join()).toBe(isMeld(faces, jokers.length))
    if (allowed) accepted++
  }
  expect(accepted).toBeGreaterThan(100)
})

test('a room takes tiles by their aliases, and a denial names them so', () => {
  // A tile gets an alias once it goes out of sight, which the rules alone never bring about.
  const glimpse = {
    ...{ id: 'glimpse', name: 'Glimpse', version: '1.0.0' },
    setup(ctx) {
      ctx.moveTopCards('deck', 'discard', 1)
      ctx.moveTopCards('discard', 'deck', 1)
    },
  }
  const aliased = { ...game, plugins: [...game.plugins, glimpse] }
  const { room, errors, replay } = openRoom(aliased, { seats: 2, bots: 0, seed: 1 })
  for (let step = 0; room.status === 'playing'; step++) {
    const playerId = room.match.state.currentPlayerId
    const [view, legal] = [room.match.viewFor(playerId), room.match.legalActions(playerId)]
    const send = (melds) =>
      room.act(playerId, { id: `${step}`, action: { type: 'ARRANGE', payload: { melds } } })
    const { id } = view.zones[`hand:${playerId}`].cards[0]
    expect(id).toContain('~')
    expect(send([...legal[0].payload.melds, [id]])).toMatchObject({
      code: 'TOO_SHORT',
      args: { tiles: [id] },
    })
    // Backwards, it is no listed example.
    const { melds } = botFor(game, 'basic')({ playerId, view, legal }).payload
    expect(send(melds.map((meld) => meld.toReversed()).toReversed()).type).toBe('ack')
  }
  expect([errors, room.match.state.result.reason]).toEqual([[], 'rack-empty'])
  expect(verifyReplay(aliased, replay())).toEqual({ ok: true })
})
