import { describe, expect, test } from 'vitest'
import { game } from '../../src/games/melds/game.ts'
import * as translations from '../../src/games/melds/words/index.ts'
import { botFor, SeededRandomProvider, withWords } from '../../src/index.ts'
import { arrange } from '../../src/testing/index.ts'
import { describeDenial } from '../../src/web/text/denials.ts'
import { Wording } from '../../src/web/text/wording.ts'
import { table } from './playing.ts'

const COLORS = { a: 'amber', k: 'black', b: 'blue', r: 'red', J: 'joker' }
/** `r5` is a red 5, `r5'` its twin, and `J` a joker. */
const tiles = (text) =>
  (text.match(/\S+/g) ?? []).map(
    (word) =>
      `${COLORS[word[0]]}${word.slice(1).replace("'", '')}-${word.endsWith("'") ? 'b' : 'a'}`,
  )
const melds = (text) =>
  text
    .split('|')
    .map(tiles)
    .filter(({ length }) => length > 0)

/** p1 is to play, with this rack and these melds on the table. Each rival holds one tile, unless `racks` says more. */
function position(rack, laid = '', { hasMelded = true, racks = ["k1'"], hasPool = true } = {}) {
  const it = table(game, 1 + racks.length)
  const send = (text, playerId = 'p1') => {
    const shown = (id) => it.state().aliases?.[id] ?? id
    const payload = { melds: melds(text).map((meld) => meld.map(shown)) }
    return it.engine.dispatch({ type: 'ARRANGE', payload, playerId })
  }
  const rivals = Object.fromEntries(racks.map((each, at) => [`hand:p${at + 2}`, tiles(each)]))
  const turn = (hasMelded) => ({ currentPlayerId: 'p1', playerData: { p1: { hasMelded } } })
  if (laid) {
    const hand = [...melds(laid).flat(), ...tiles(rack)]
    arrange(it.engine, { ...turn(true), zones: { ...rivals, 'hand:p1': hand } })
    expect(send(laid).denyReason).toBeUndefined()
  }
  arrange(it.engine, { ...turn(hasMelded), zones: { ...rivals, 'hand:p1': tiles(rack) } })
  if (!hasPool) arrange(it.engine, { zones: { discard: it.ids('deck') } })
  const onTable = () =>
    Object.keys(it.state().zones)
      .filter((id) => id.startsWith('meld:'))
      .map(it.ids)
  return { ...it, send, onTable }
}

test('there are 106 tiles, and each player takes 14', () => {
  const { ids, state } = table(game, 4)
  expect(['hand:p1', 'hand:p4', 'deck'].map((zone) => ids(zone).length)).toEqual([14, 14, 50])
  expect(Object.values(state().cards).filter(({ type }) => type === 'joker')).toHaveLength(2)
})

test.each([
  ['r3 r4 r5', 'r3 r4 r5'],
  ['r5 r4 r3', 'r3 r4 r5'],
  ['r4 r6 r3 r5', 'r3 r4 r5 r6'],
  ['r7 b7 a7 k7', 'a7 k7 b7 r7'],
  ['r5 J r3', 'r3 J r5'],
  ['r12 r13 J', 'J r12 r13'],
  ["J J' r3 r6", "r3 J J' r6"],
  ['J r7 b7', 'b7 r7 J'],
])('%s is a meld, and lies as %s', (sent, lying) => {
  const { send, onTable } = position(`${sent} a1`)
  send(sent)
  expect(onTable()).toEqual([tiles(lying)])
})

test.each([
  ['r3 r4', 'TOO_SHORT'],
  ["J J'", 'TOO_SHORT'],
  ['r3 r4 b5', 'MIXED'],
  ["r7 r7' b7", 'SAME_COLOR'],
  ['r7 b7 a7 k7 J', 'SAME_COLOR'],
  ["r3 r4 r4' r5", 'SAME_NUMBER'],
  ['r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 J', 'SAME_NUMBER'],
  ['r3 r4 r6', 'GAP'],
  ['r3 J r6', 'GAP'],
  ['r12 r13 r1', 'GAP'],
])('%s is denied as %s, and named', (wrong, denyCode) => {
  const { send, onTable } = position(`a1 a2 a3 ${wrong}`)
  const denyArgs = { tiles: tiles(wrong).map((id) => expect.stringContaining(id.slice(0, -2))) }
  expect(send(`a1 a2 a3 | ${wrong}`)).toMatchObject({ denyCode, denyArgs })
  expect(onTable()).toEqual([])
})

describe('a first meld', () => {
  const first = (rack, laid) => position(`${rack} a1`, laid, { hasMelded: false })

  test.each([
    ['r9 r10 r11', undefined],
    ['r1 r2 r3 | r8 b8 k8', undefined],
    ['J r10 b10', undefined],
    ['J r9 r10', undefined],
    ["J J' r9", undefined],
    ['r2 r3 r4 r5 | b5 k5 a5', 29],
    ['r8 r9 J', 27],
  ])('of %s falls short at %s points', (sent, points) => {
    const { allowed, denyArgs } = first(sent.replace('|', '')).send(sent)
    expect([allowed, denyArgs?.points]).toEqual([points === undefined, points])
  })

  test('does not count what others have laid', () => {
    expect(first('r1 r2 r3', 'b11 b12 b13').send('b11 b12 b13 | r1 r2 r3').denyCode).toBe(
      'FIRST_TOO_LOW',
    )
  })

  test.each([
    ['borrow from the table', 'b10 b11 b12 | b13 r13 k13'],
    ['add to the table, even with 30 beside it', 'b9 b10 b11 b12 b13 | r13 k13 a13'],
  ])('may not %s', (_, sent) => {
    const { send } = first('r13 k13 a13 b9', 'b10 b11 b12 b13')
    expect(send(sent).denyCode).toBe('FIRST_USES_TABLE')
    expect(send('r13 k13 a13 | b13 b12 b11 b10').allowed).toBe(true)
  })

  test('may not free a joker', () => {
    const { send } = first('b4 r13 k13', 'b3 J b5')
    expect(send('b3 b4 b5 | r13 k13 J').denyCode).toBe('FIRST_USES_TABLE')
  })
})

describe('rearranging', () => {
  test.each([
    ['splits a run', "r6'", 'r4 r5 r6 r7 r8', "r4 r5 r6 | r6' r7 r8"],
    ['joins two runs', 'r4', 'r1 r2 r3 | r5 r6 r7', 'r1 r2 r3 r4 r5 r6 r7'],
    ['borrows a fourth tile', 'b3 b5', 'a4 k4 b4 r4', 'a4 k4 r4 | b3 b4 b5'],
    ['frees a joker from a run', 'r4 k9 b9', 'r3 J r5', 'r3 r4 r5 | k9 b9 J'],
    ['frees a joker from a group', 'a3 k8 k9', 'b3 r3 J', 'a3 b3 r3 | k8 k9 J'],
    ['frees a joker by a split', 'r1 r7 k9 b9', 'r2 r3 J r5 r6', 'r1 r2 r3 | r5 r6 r7 | k9 b9 J'],
    [
      'turns runs into groups',
      'a5',
      'r5 r6 r7 | b5 b6 b7 | k5 k6 k7',
      'a5 k5 b5 r5 | k6 b6 r6 | k7 b7 r7',
    ],
  ])('%s', (_, rack, before, after) => {
    const { send, onTable, ids, state } = position(`${rack} a13`, before)
    expect(send(after).denyReason).toBeUndefined()
    expect(onTable().toSorted()).toEqual(melds(after).toSorted())
    expect([ids('hand:p1'), state().currentPlayerId]).toEqual([tiles('a13'), 'p2'])
  })

  test.each([
    ['a tile', 'r7', 'r3 r4 r5 r6', 'r4 r5 r6 r7', 'red 3'],
    ['a freed joker', 'r4', 'r3 J r5', 'r3 r4 r5', 'joker'],
    ['a tile for its twin', "r3'", 'r3 r4 r5', "r3' r4 r5", 'red 3'],
  ])('may not take back %s', (_, rack, before, after, name) => {
    expect(position(rack, before).send(after)).toMatchObject({
      denyCode: 'TAKEN_BACK',
      denyReason: `${name}: what is on the table stays there`,
    })
  })

  test('must lay a tile', () => {
    const { send } = position('a1', 'r1 r2 r3 r4 r5 r6')
    expect(send('r1 r2 r3 | r4 r5 r6').denyCode).toBe('NOTHING_LAID')
  })

  test.each(["k1' r1 r2 r3", 'r1 r2 r3 b9', 'r1 r2 r3 | r3 r4 r5'])(
    'may not use a tile of a rival, of the pool, or twice: %s',
    (sent) => expect(position('r4 r5', 'r1 r2 r3').send(sent).denyCode).toBe('BAD_PAYLOAD'),
  )
})

test('the table as it stands, in any order, draws a tile', () => {
  const { send, ids, onTable } = position('a1', 'r1 r2 r3 | b7 b8 J')
  const top = ids('deck').at(-1)
  send('J b8 b7 | r2 r1 r3')
  expect([ids('hand:p1'), onTable()]).toEqual([['amber1-a', top], melds('r1 r2 r3 | b7 b8 J')])
})

test('whoever runs out of time draws, though they could lay', () => {
  const { engine, ids } = position('r1 r2 r3')
  engine.timeout()
  expect(ids('hand:p1')).toHaveLength(4)
})

test('an empty rack wins what the others hold, and a joker costs 30', () => {
  const { send, state } = position('r1 r2 r3', '', { racks: ['b5 J', 'k13 k2'] })
  send('r1 r2 r3')
  expect(state().result).toMatchObject({
    winners: ['p1'],
    scores: { p1: 50, p2: -35, p3: -15 },
    breakdown: { p1: { winnings: 50 }, p2: { ownRack: -35 } },
    reason: 'rack-empty',
  })
})

test('with an empty pool, play goes on until all pass in a row, and the lowest rack wins', () => {
  const { engine, send, state } = position('a9', 'r1 r2 r3', {
    racks: ['r4 b2 b3', 'J'],
    hasPool: false,
  })
  arrange(engine, { playerData: { p2: { hasMelded: true } } })
  send('r1 r2 r3')
  send('r1 r2 r3 r4', 'p2')
  for (const playerId of ['p3', 'p1']) send('r1 r2 r3 r4', playerId)
  expect(state().status).toBe('playing')
  send('r1 r2 r3 r4', 'p2')
  expect(state().result).toMatchObject({
    winners: ['p2'],
    scores: { p1: -4, p2: 29, p3: -25 },
    reason: 'pool-empty',
  })
})

test('racks that tie for the lowest share the winnings', () => {
  const { send, state } = position('a9', '', { racks: ['b4 b5', 'k13'], hasPool: false })
  for (const playerId of ['p1', 'p2', 'p3']) send('', playerId)
  expect(state().result).toMatchObject({ winners: ['p1', 'p2'], scores: { p1: 2, p2: 2, p3: -4 } })
})

test.each([
  ['splits a run', "r6'", 'r3 r4 r5 r6 r7 r8 r9'],
  ['borrows from two melds', 'k4', 'r4 r5 r6 r7 | b1 b2 b3 b4'],
  ['borrows from the middle of a run', 'k6 b6', 'r3 r4 r5 r6 r7 r8 r9'],
  ['frees a joker', 'r12 k2 b2', 'r11 J r13 | b11 b12 b13'],
  ['breaks a group up', 'k8 k9', 'k7 r7 b7 | r4 r5 r6 | b8 b9 b10'],
])('the bot goes out when it %s', (_, rack, laid) => {
  const { engine, move, state } = position(rack, laid)
  const seat = { playerId: 'p1', view: engine.viewFor('p1'), legal: engine.legalActions('p1') }
  const { type, payload } = botFor(game, 'basic')({ ...seat, random: new SeededRandomProvider(1) })
  move('p1', type, payload)
  expect(state().result.winners).toEqual(['p1'])
})

test('only the first legal action is open, and it is the table as it stands', () => {
  const { engine } = position('r4 J b7 b8', 'r1 r2 r3')
  const [first, ...examples] = engine.legalActions('p1')
  expect(first.payload.melds.map(({ length }) => length)).toEqual([3])
  expect(first.groups[0].from).toHaveLength(7)
  expect(examples.map(Object.keys)).toEqual([
    ['type', 'payload'],
    ['type', 'payload'],
  ])
})

test.each([
  ['en', /^Red 3.*Red 6: a run has no gaps/],
  ['de', /^Rot 3.*Rot 6: Eine Reihe hat keine Lücken/],
  ['ja', /^赤の3.*赤の6：ランの数字は飛ばせず/],
  ['zh', /^红3.*红6：顺子不能断开/],
])('a denial names its meld in %s', (language, sentence) => {
  const { engine, send } = position('r3 r4 r6')
  const { denyCode: code, denyReason: reason, denyArgs: args } = send('r3 r4 r6')
  const doc = { you: 'p1', room: { seats: [] }, view: engine.viewFor('p1'), legal: [] }
  const wording = new Wording({ words: withWords(game, translations).words[language] }, doc)
  expect(describeDenial({ code, reason, args }, wording)).toMatch(sentence)
})
