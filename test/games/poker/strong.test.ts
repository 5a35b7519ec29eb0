import { expect, test } from 'vitest'
import { simulate } from '../../../src/ai/index.ts'
import { readPlayer } from '../../../src/games/poker/bot/opponent.ts'
import { poker } from '../../../src/games/poker/index.ts'
import { SeededRandomProvider } from '../../../src/index.ts'
import { play, table } from './table.ts'

const by = (playerId, ...types) => types.map((type) => ({ type, payload: { playerId } }))
const NEW_HAND = { type: 'HAND_STARTED', payload: {} }
const RIVER = { type: 'BOARD_DEALT', payload: { street: 'river' } }
const TO_THE_RIVER = 'b call, a check, a check, b check, a check, b check'

/** Seat a's move, having been told these events. */
function moveOf(engine, events = []) {
  const seat = { playerId: 'a', view: engine.viewFor('a'), legal: engine.legalActions('a') }
  return poker.bots.strong({ ...seat, options: {}, events, random: new SeededRandomProvider(1) })
}

function river(hole, moves = '', other = '9c 9d') {
  const engine = table([200, 200], { holes: [hole, other], board: 'Ks Jh 8d 5c 2s' })
  return play(engine, TO_THE_RIVER + moves)
}

/** Seat b did this in each of ten earlier hands. */
const habit = (type) => Array.from({ length: 10 }, () => [...by('b', type), NEW_HAND]).flat()

test('it calls an all-in with aces, and folds seven-two', () => {
  const answer = (hole) =>
    moveOf(play(table([200, 200], { holes: [hole, '9c 9d'] }), 'b raise 200'), by('b', 'RAISED'))
  expect([answer('As Ad').type, answer('7s 2d').type]).toEqual(['CALL', 'FOLD'])
})

test('a small pair folds to a quiet player’s bet, and calls one who always bets', () => {
  const engine = river('5h 4h', ', a check, b raise 198')
  const answer = (type) => moveOf(engine, [...habit(type), RIVER, ...by('b', 'BET')]).type
  expect([answer('CHECKED'), answer('BET')]).toEqual(['FOLD', 'CALL'])
})

test('it bluffs a player who folds, and not one who always calls', () => {
  const answer = (type) => moveOf(river('4h 3d'), habit(type)).type
  expect([answer('FOLDED'), answer('CALLED')]).toEqual(['RAISE', 'CHECK'])
})

test('it bets the best hand large against one who always calls', () => {
  expect(moveOf(river('Kh Kd'), habit('CALLED'))).toEqual({ type: 'RAISE', payload: { to: 8 } })
})

test('its move is the same whatever the opponent really holds', () => {
  expect(moveOf(river('Jd Td', '', 'Kh Kd'))).toEqual(moveOf(river('Jd Td', '', '4h 3d')))
})

test('only a player’s own moves in this hand are tells', () => {
  const events = [...by('b', 'BET'), RIVER, NEW_HAND, ...by('b', 'CALLED'), ...by('a', 'CHECKED')]
  expect(readPlayer([...events, RIVER, ...by('b', 'RAISED')], 'b').tells).toEqual([
    { kind: 'call', boardSize: 0 },
    { kind: 'raise', boardSize: 5 },
  ])
})

test.each([2, 3, 6, 9])('it plays only legal moves at %i seats, with short stacks', (seats) => {
  const bots = Array.from({ length: seats }, (_, seat) => (seat % 3 === 1 ? 'random' : 'strong'))
  const options = { startingStack: 120, ante: 1, hands: 6, doubleBlindsEvery: 2 }
  expect(simulate(poker, { bots, games: 3, options }).actions.RAISE).toBeGreaterThan(0)
})

test('it wins chips from one who always calls', () => {
  const caller = ({ legal }) => legal.find(({ type }) => type === 'CHECK' || type === 'CALL')
  const { intervals } = simulate(poker, { bots: ['strong', caller], games: 6 })
  expect(intervals.scores[0][0]).toBeGreaterThan(0)
})
