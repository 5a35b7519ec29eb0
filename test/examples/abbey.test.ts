import { expect, test } from 'vitest'
import { botOfLevel, think } from '../../src/ai/index.ts'
import { abbey } from '../../src/games/abbey/index.ts'
import { TILES } from '../../src/games/abbey/tiles.ts'
import { SeededRandomProvider } from '../../src/index.ts'
import { arrange } from '../../src/testing/index.ts'
import { table } from './playing.ts'

/** The first tile is at 0,0, with a city to the north and a road from west to east. */
function countryside(players = 2, position = {}) {
  const at = table(abbey, players, position)
  const spare = (type) =>
    [...at.ids('drawn'), ...at.ids('deck')].find((id) => id.startsWith(`${type}-`))
  const draw = (type) => arrange(at.engine, { zones: { drawn: [spare(type)] } })
  const mover = () => at.state().currentPlayerId
  /** A whole turn. It returns the events. */
  function lay(type, space, turn, spot?) {
    if (type) draw(type)
    const playerId = mover()
    const events = at.move(playerId, 'LAY_TILE', { space, turn })
    if (spot) return [...events, ...at.move(playerId, 'PLACE_FOLLOWER', { space, spot })]
    const isAsked = at.legal(playerId).includes('PASS')
    return isAsked ? [...events, ...at.move(playerId, 'PASS')] : events
  }
  /** Leaves one tile to lay, and these under it, bottom first. */
  function keepOnly(type, ...deck) {
    draw(type)
    arrange(at.engine, { zones: { deck: deck.map(spare) }, rest: 'aside' })
  }
  const each = (key) => at.state().players.map(({ data }) => data[key])
  const payloads = (type) =>
    at.engine.legalActions(mover()).flatMap((move) => (move.type === type ? [move.payload] : []))
  return {
    ...{ ...at, draw, lay, keepOnly, payloads },
    scores: () => each('score'),
    followers: () => each('followers'),
    layLast(type, ...how) {
      keepOnly(type)
      lay(undefined, ...how)
      return at.state().result
    },
  }
}

test('there are 72 tiles of 24 kinds, with 10 shields and 6 abbeys', () => {
  const tiles = Object.values(countryside().state().cards)
  const having = (test) => tiles.filter(({ type }) => TILES[type].parts.some(test)).length
  expect([tiles.length, new Set(tiles.map(({ type }) => type)).size]).toEqual([72, 24])
  expect([having((part) => part.hasShield), having(({ kind }) => kind === 'abbey')]).toEqual([
    10, 6,
  ])
})

test('every part of a tile has a place of its own to stand on', () => {
  for (const [type, { parts }] of Object.entries(TILES)) {
    const { spots } = abbey.table.cards[type]
    expect(new Set(parts.map(({ spot }) => spots[spot].join())).size).toBe(parts.length)
  }
})

test('a tile must touch another, and match on every side that it touches', () => {
  const { draw, lay, payloads, denial } = countryside()
  draw('market')
  expect(new Set(payloads('LAY_TILE').map(({ space }) => space))).toEqual(new Set(['0,1']))
  lay('market', '0,1', 0)
  lay('straight', '1,0', 0)
  draw('wall')
  expect(payloads('LAY_TILE').filter(({ space }) => space === '1,1')).toEqual([
    { space: '1,1', turn: 3 },
  ])
  for (const move of [
    { space: '1,1', turn: 0 },
    { space: '0,0', turn: 0 },
    { space: '5,5', turn: 0 },
    { space: '1,1', turn: 7 },
  ])
    expect(denial('p1', 'LAY_TILE', move)).toBe('BAD_PAYLOAD')
})

test('a follower cannot join a feature that has one, however far away', () => {
  const { lay, draw, move, payloads } = countryside()
  lay('straight', '1,0', 0, 'road')
  draw('straight')
  move('p2', 'LAY_TILE', { space: '-1,0', turn: 0 })
  expect(payloads('PLACE_FOLLOWER').map(({ spot }) => spot)).toEqual(['field-1', 'field-2'])
})

test('a follower is placed, scores and returns in the same turn', () => {
  const { lay, scores, followers, ids } = countryside()
  lay('wall', '0,1', 2, 'city')
  expect([scores(), followers(), ids('0,1').length]).toEqual([[4, 0], [7, 7], 1])
})

test('a follower who comes home cannot be placed in that turn', () => {
  const { lay, state, followers } = countryside(2, { playerData: { p1: { followers: 1 } } })
  lay('fork', '1,0', 0, 'road-3')
  lay('abbey', '0,-1', 0)
  const events = lay('fork', '-1,0', 0)
  expect(events.find(({ type }) => type === 'SCORED').payload).toMatchObject({ points: 3 })
  expect([state().currentPlayerId, followers()]).toEqual(['p2', [1, 7]])
})

test('a road that loops is finished', () => {
  const { lay, scores } = countryside()
  lay('bend', '0,-1', 3, 'road')
  lay('bend', '1,-1', 0)
  lay('bend', '1,-2', 1)
  expect(scores()).toEqual([0, 0])
  lay('bend', '0,-2', 2)
  expect(scores()).toEqual([4, 0])
})

test('a road that begins and ends at one fork counts that tile once', () => {
  const { lay, scores } = countryside()
  lay('fork', '0,-1', 0, 'road-1')
  lay('bend', '1,-1', 0)
  lay('bend', '1,-2', 1)
  lay('bend', '0,-2', 2)
  expect(scores()).toEqual([4, 0])
})

test('a tie for a city scores in full for both, shield and all', () => {
  const { lay, scores, followers } = countryside()
  lay('straight', '1,0', 0)
  lay('wall', '1,1', 0, 'city')
  lay('street', '0,1', 1, 'city')
  lay('corner', '1,2', 3)
  lay('cornerShield', '0,2', 2)
  expect([scores(), followers()]).toEqual([
    [12, 12],
    [7, 7],
  ])
})

test('two followers in a city beat one, and all three go home', () => {
  const { lay, scores, followers } = countryside()
  lay('street', '0,1', 1, 'city')
  lay('wall', '1,1', 0, 'city')
  lay('wall', '-1,1', 0, 'city')
  lay('corner', '1,2', 3)
  lay('corner', '-1,2', 2)
  lay('quarter', '0,2', 2)
  expect([scores(), followers()]).toEqual([
    [14, 0],
    [7, 7],
  ])
})

test('an abbey scores 9 once its last corner is filled', () => {
  const { lay, scores } = countryside()
  lay('abbey', '0,-1', 0, 'abbey')
  for (const space of ['1,0', '-1,0']) lay('straight', space, 0)
  for (const space of ['1,-1', '-1,-1', '0,-2']) lay('abbey', space, 0)
  lay('wall', '1,-2', 2)
  expect(scores()).toEqual([0, 0])
  lay('wall', '-1,-2', 2)
  expect(scores()).toEqual([9, 0])
})

test('a field that touches a city twice scores it once, and an unfinished city not at all', () => {
  const { lay, layLast } = countryside()
  lay('straight', '1,0', 0, 'field-1')
  lay('corner', '0,1', 2)
  lay('facingWalls', '1,1', 1)
  lay('wall', '1,2', 0)
  expect(layLast('abbey', '0,-1', 0).scores).toEqual({ p1: 3, p2: 0 })
})

test('one city feeds each field that it borders, and a tie is a shared win', () => {
  const { lay, layLast } = countryside(3)
  lay('wall', '0,1', 2, 'field')
  lay('straight', '1,0', 0, 'field-1')
  expect(layLast('straight', '-1,0', 0, 'field-2')).toMatchObject({
    scores: { p1: 3, p2: 3, p3: 0 },
    winners: ['p1', 'p2'],
  })
})

test('at the end, what is unfinished scores 1 for each tile and shield', () => {
  const { lay, layLast, scores } = countryside()
  lay('streetShield', '0,1', 1, 'city')
  lay('abbey', '0,-1', 0, 'abbey')
  expect(layLast('straight', '1,0', 0, 'road')).toMatchObject({
    reason: 'last-tile',
    winners: ['p1'],
    breakdown: { p1: { city: 3, road: 2, abbey: 0 }, p2: { abbey: 3 } },
  })
  expect(scores()).toEqual([5, 3])
})

test('a tile that fits nowhere is put aside, and the same player draws another', () => {
  const { lay, keepOnly, state, ids } = countryside()
  keepOnly('wall', 'bend', 'market')
  const events = lay(undefined, '0,1', 2)
  expect(events.find(({ type }) => type === 'TILE_PUT_ASIDE').payload).toEqual({ tile: 'market' })
  expect([ids('aside').at(-1), ids('drawn'), state().currentPlayerId]).toEqual([
    'market-1',
    [expect.stringMatching(/^bend/)],
    'p2',
  ])
})

test('the game ends if its last tile fits nowhere', () => {
  const { lay, keepOnly, state } = countryside()
  keepOnly('wall', 'market')
  lay(undefined, '0,1', 2)
  expect(state().result.reason).toBe('last-tile')
})

test('a tile can be taken back until the next one is drawn', () => {
  const { draw, move, legal, ids } = countryside()
  draw('market')
  move('p1', 'LAY_TILE', { space: '0,1', turn: 1 })
  move('p1', 'UNDO')
  expect([ids('drawn'), ids('0,1')]).toEqual([['market-1'], []])
  move('p1', 'LAY_TILE', { space: '0,1', turn: 0 })
  move('p1', 'PASS')
  expect(legal('p1')).toEqual([])
})

test('a game that is given up counts the final scoring', () => {
  const { lay, engine, state } = countryside()
  lay('streetShield', '0,1', 1, 'city')
  engine.resign('p1')
  expect(state().result).toMatchObject({ winners: ['p2'], scores: { p1: 3, p2: 0 } })
})

test('the hard bot is given the same, and plays the same, whatever the order of the tiles', () => {
  const { engine, ids } = countryside()
  const [first, second] = [ids('deck'), ids('deck').toReversed()].map((deck) => {
    arrange(engine, { zones: { deck } })
    const seat = {
      playerId: 'p1',
      options: {},
      events: [],
      view: engine.viewFor('p1'),
      legal: engine.legalActions('p1'),
    }
    return {
      seat,
      move: think(botOfLevel(abbey, 'strong'), { ...seat, random: new SeededRandomProvider(1) }),
    }
  })
  expect(first).toEqual(second)
  expect(first.move.type).toBe('LAY_TILE')
})
