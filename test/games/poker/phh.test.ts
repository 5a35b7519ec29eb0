import { describe, expect, test } from 'vitest'
import { toCall } from '../../../src/games/poker/betting.ts'
import { replayPhh } from '../../../src/games/poker/index.ts'
import { parseHand, splitHands } from '../../../src/games/poker/phh/parse.ts'
import { replayHand } from '../../../src/games/poker/phh/replay.ts'
import { hasData, readData } from '../../data.ts'
import { raiseRange } from './table.ts'

const DEAL = ['d dh p1 AsAh', 'd dh p2 KsKh', 'd dh p3 QsQh']
const UNKNOWN = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 ????']
const ALL_IN = ['p3 cbr 100', 'p1 cc', 'p2 f']
const BOARD = ['d db 2c7d9h', 'd db Js', 'd db 3s']

function phh(actions, fields = {}) {
  const hand = {
    variant: 'NT',
    antes: [0, 0, 0],
    blinds_or_straddles: [1, 2, 0],
    min_bet: 2,
    starting_stacks: [100, 100, 100],
    actions: actions.flat(),
    ...fields,
  }
  return Object.entries(hand)
    .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
    .join('')
}

const stacks = (actions, fields) => replayPhh(phh(actions, fields))[0].finishingStacks

test('Windows line ends, a byte-order mark and comments change nothing', () => {
  const actions = [DEAL, '# a quiet table', '', 'p3 cbr 100 # until now', 'p1 cc', 'p2 f', BOARD]
  const text = `\uFEFF# Two hands\n[1]\n${phh(actions)}\n[2] # the same\n${phh(actions)}`
  const hand = { finishingStacks: [202, 98, 0] }
  expect(replayPhh(text.replaceAll('\n', '\r\n'))).toEqual([hand, hand])
})

test.each([
  ['are shown later', [UNKNOWN, ALL_IN, 'p3 sm QsQh', 'p1 sm AsAh', BOARD], [202, 98, 0]],
  ['lose to a shown hand', [UNKNOWN, ALL_IN, BOARD, 'p3 sm 4c5d', 'p1 sm ????'], [0, 98, 202]],
  ['win when the other hand is mucked', [UNKNOWN, ALL_IN, BOARD, 'p3 sm'], [202, 98, 0]],
  ['win when all fold', [UNKNOWN, 'p3 f', 'p1 f'], [99, 101, 100]],
])('unknown cards %s', (_, actions, expected) => {
  expect(stacks(actions)).toEqual(expected)
})

test('a mucked hand loses even if it was the best', () => {
  expect(stacks([DEAL, ALL_IN, BOARD, 'p3 sm -', 'p1 sm'])).toEqual([0, 98, 202])
})

test('the player after a straddle acts first', () => {
  expect(stacks([DEAL, 'p1 f', 'p2 f'], { blinds_or_straddles: [1, 2, 4] })).toEqual([99, 98, 103])
})

test('a player short of the ante wins all the antes only if they are not trimmed', () => {
  const actions = [DEAL, 'p3 f', BOARD]
  const fields = { antes: [5, 5, 5], starting_stacks: [2, 100, 100] }
  expect(stacks(actions, { ...fields, ante_trimming_status: true })).toEqual([6, 101, 95])
  expect(stacks(actions, fields)).toEqual([12, 95, 95])
})

test('a short big blind must be called in full', () => {
  const actions = [DEAL, 'p3 cc', 'p1 cc', 'd db 2c7d9h', 'p1 cbr 2', 'p3 f', BOARD.slice(1)]
  expect(stacks(actions, { starting_stacks: [100, 1, 100] })).toEqual([103, 0, 98])
})

test('the big blind may be recorded as checking when the others are all-in', () => {
  const actions = [DEAL, 'p3 cc', 'p1 f', 'p2 cc', BOARD]
  expect(stacks(actions, { starting_stacks: [100, 100, 2] })).toEqual([99, 103, 0])
})

test('a newcomer’s live post does not change who acts first', () => {
  const fields = { antes: [0, 0, 0, 0], starting_stacks: [100, 100, 100, 100] }
  const deal = [...DEAL, 'd dh p4 JcJh']
  const actions = [deal, 'p3 f', 'p4 cc', 'p1 f', 'p2 cc', BOARD[0], 'p2 cc', 'p4 cbr 2', 'p2 f']
  expect(stacks(actions, { ...fields, blinds_or_straddles: [1, 2, 0, -2] })).toEqual([
    99, 98, 100, 103,
  ])
  const unblinded = { ...fields, blinds_or_straddles: [0, 0, -2, 0] }
  expect(stacks([deal, 'p1 f', 'p2 f', 'p3 cc', 'p4 f'], unblinded)).toEqual([100, 100, 100, 100])
})

test.each([
  [100, 202],
  [100.5, 203],
])('an unknown stack covers one of %d, and stays unknown', (stack, end) => {
  const actions = [DEAL, 'p3 cbr 5000', 'p1 cc', 'p2 f', BOARD]
  const text = phh(actions, { starting_stacks: [stack, 100, 'inf'] }).replace('"inf"', 'inf')
  expect(replayPhh(text)).toEqual([{ finishingStacks: [end, 98, Number.POSITIVE_INFINITY] }])
})

test('hole cards may be dealt one at a time', () => {
  const deal = ['p1 As', 'p2 ??', 'p3 Qs', 'p1 Ah', 'p2 Kh', 'p3 Qh'].map((each) => `d dh ${each}`)
  expect(stacks([deal, ALL_IN, BOARD])).toEqual([202, 98, 0])
})

test.each([
  ['before the deal', [], [99, 98, 100]],
  ['in the deal', ['d dh p1 As'], [99, 98, 100]],
  ['in the betting', [DEAL, 'p3 cbr 6', 'p1 f'], [99, 98, 94]],
  ['before the flop', [DEAL, 'p3 f', 'p1 cc', 'p2 cc'], [98, 98, 100]],
  ['before an all-in’s river', [DEAL, ALL_IN, BOARD.slice(0, 2)], [0, 98, 0]],
])('a record that stops %s leaves the bets on the table', (_, actions, finishingStacks) => {
  expect(replayPhh(phh(actions))).toEqual([{ finishingStacks, unfinished: true }])
})

test('amounts may have cents', () => {
  const fields = { blinds_or_straddles: [0.1, 0.25, 0], min_bet: 0.25 }
  expect(stacks([DEAL, 'p3 cbr 0.7', 'p1 f', 'p2 f'], fields)).toEqual([99.9, 99.75, 100.35])
})

test.each([
  [[DEAL, 'p3 cbr 3'], "action 4 'p3 cbr 3': the least you can raise to is 4"],
  [[DEAL, 'p1 f'], "action 4 'p1 f': p3 is to act"],
  [[DEAL, 'p7 f'], "action 4 'p7 f': there is no player 'p7'"],
  [[DEAL, 'p3 sd'], "action 4 'p3 sd': this is not an action"],
  [[DEAL, 'p3 sm'], "action 4 'p3 sm': it is not the showdown"],
  [[DEAL, BOARD], "action 4 'd db 2c7d9h': no board card is due"],
  [[DEAL, 'p3 f', 'p1 f', 'p2 cc'], "action 6 'p2 cc': the betting is over"],
  [[DEAL, 'p3 f', 'p1 cc', 'p2 cc', 'p1 cc'], "action 7 'p1 cc': the board must be dealt"],
  [[DEAL, ALL_IN, 'd db As2c3c'], "action 7 'd db As2c3c': As is dealt twice"],
  [[DEAL, ALL_IN, 'd db 2c'], "action 7 'd db 2c': this street deals 3"],
  [[DEAL, ALL_IN, 'p1 sm 4c4d'], "action 7 'p1 sm 4c4d': p1 was dealt AsAh"],
  [['d dh p1 As1x'], "action 1 'd dh p1 As1x': '1x' is not a card"],
  [['p3 f'], "action 1 'p3 f': p1 has not been dealt cards"],
  [['d dh p1 As', 'p3 f'], "action 2 'p3 f': p1 has not been dealt a second card"],
  [['d dh p1 As', 'd dh p1 As'], "action 2 'd dh p1 As': As is dealt twice"],
  [[DEAL, 'd dh p1 2c'], "action 4 'd dh p1 2c': p1 has cards already"],
  [[DEAL, Array(40_000).fill('d db ??')], "action 9 'd db ??': the board has only five cards"],
  [[UNKNOWN, ALL_IN, BOARD], 'unknown cards decide the showdown between p1 and p3'],
])('an error names the hand and the fault (%#)', (actions, message) => {
  expect(() => replayPhh(`[12]\n${phh(actions)}`)).toThrow(`Hand 12: ${message}`)
})

test.each([
  [phh([], { variant: 'PO' }), "Hand 1: the variant 'PO' is unsupported"],
  [phh([], { antes: [0] }), 'Hand 1: antes needs an amount for each of the 3 players'],
  [phh([], { min_bet: 'two' }), 'Hand 1: min_bet'],
  ['not toml', 'The text is not PHH'],
  ['', 'The text holds no hand'],
])('a record that cannot be read is refused with its cause (%#)', (text, message) => {
  expect(() => replayPhh(text)).toThrow(message)
})

describe.skipIf(!hasData)('recorded hands', () => {
  test.each([
    ['holdem', 600],
    ['sidepots', 300],
  ])('the hands of %s.phhs end on their recorded stacks', (file, count) => {
    const text = readData(`poker/${file}.phhs`)
    // Where a record splits a chip, the lower seat gets it.
    const expected = splitHands(text).map(([, { finishing_stacks: ends }]) => {
      const first = ends.findIndex((stack) => stack % 1 > 0)
      return {
        finishingStacks: ends.map((x, seat) => (seat === first ? Math.ceil : Math.floor)(x)),
      }
    })
    expect(expected).toHaveLength(count)
    expect(replayPhh(text)).toEqual(expected)
  })

  test('the legal calls and raises match the record at every step', () => {
    const hands = ['holdem', 'sidepots']
      .flatMap((file) => splitHands(readData(`poker/${file}.phhs`)))
      .filter(([, table]) => table._legal)
    expect(hands.length).toBeGreaterThanOrEqual(300)
    for (const [name, table] of hands) {
      const seen = []
      replayHand(parseHand(table), (engine) => {
        const state = engine.getState()
        const seat = state.players.findIndex(({ id }) => id === state.currentPlayerId)
        const player = state.players[seat]
        const owed = toCall({ state, variables: state.variables }, player)
        expect(engine.legalActions(player.id)[1].type).toBe(owed > 0 ? 'CALL' : 'CHECK')
        seen.push([seat + 1, owed, ...(raiseRange(engine, player.id) ?? [0, 0])])
      })
      expect(seen, `hand ${name}`).toEqual(table._legal)
    }
  })
})
