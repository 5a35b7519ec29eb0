import { expect, test, vi } from 'vitest'
import {
  createPosition,
  diplomacy,
  previewOrders,
  readOrders,
} from '../../../src/games/diplomacy/index.ts'
import { startGame } from '../../../src/index.ts'

const position = createPosition()
const engine = startGame(diplomacy, { players: ['p1', 'p2', 'p3', 'p4', 'p5', 'p6', 'p7'] })
// The lexicon is made on first use, which is not to be counted.
readOrders(position, { France: 'par h' })

/** How many times a function calls one of these methods. */
function callsIn(work, prototype, methods) {
  const spies = methods.map((method) => vi.spyOn(prototype, method))
  work()
  const counts = spies.map((spy) => spy.mock.calls.length)
  for (const spy of spies) spy.mockRestore()
  return counts.reduce((a, b) => a + b)
}

const stringWork = (work) => callsIn(work, String.prototype, ['split', 'slice', 'startsWith'])

test.each([
  ['shortened names', 'burg '.repeat(60)],
  ['one province after another', 'par '.repeat(75)],
  ['names that begin like many', 'nor sea '.repeat(37)],
  ['a slip', 'A par - burgandy'],
  ['an unknown word', 'A par - qwertyui'],
  ['an unknown word before others', 'zzz zzz zzz zzz'],
])('refusing %s takes a few steps a character', (_, order) => {
  for (const type of ['ORDER', 'CANCEL_ORDER']) {
    let verdict = { allowed: true }
    const work = stringWork(() => {
      verdict = engine.dispatch({ type, payload: { order }, playerId: 'p3' })
    })
    expect(verdict.allowed).toBe(false)
    expect(work).toBeLessThan(6 * order.length)
  }
})

test('a preview parses a line twice, and not once for each power', () => {
  const text = 'burg '.repeat(20)
  const reading = stringWork(() => readOrders(position, { France: text }))
  expect(stringWork(() => previewOrders(position, 'France', text))).toBeLessThan(3 * reading)
})
