import { expect, test } from 'vitest'
import { ask, cardFromHand, chooseCard, DrawPlugin, StandardDeckPlugin } from '../../src/index.ts'
import { arrange } from '../../src/testing/index.ts'
import { engineOf, ids } from './helpers.ts'

function asked(script) {
  const engine = engineOf({
    plugins: [StandardDeckPlugin, DrawPlugin],
    scripts: { script },
    actions: { GO: { handle: (ctx) => ctx.run(script) } },
  })
  arrange(engine, { zones: { 'hand:a': ['2c', '3c'], 'hand:b': ['4h', '5h'] } })
  engine.dispatch({ type: 'GO', playerId: 'a' })
  return engine
}
const answer = (engine, playerId, type, cardId) =>
  engine.dispatch({ type, playerId, payload: { cardId } })
const shown = (engine) =>
  ['a', 'b'].flatMap((id) => ids(engine.viewFor(null).zones[`hand:${id}`].cards))

test('an answer that shows may name a card from the hand, once all answers are in', () => {
  const engine = asked(function* () {
    yield* ask(['a', 'b'], { until: 'all', answers: { BID: { ...cardFromHand(), shows: true } } })
  })
  answer(engine, 'a', 'BID', '3c')
  expect(shown(engine)).toEqual([])
  answer(engine, 'b', 'BID', '4h')
  expect(shown(engine)).toEqual(['3c', '4h'])
})

test('it does not show a card that its player only guesses at', () => {
  const engine = asked(function* () {
    yield* ask('a', { answers: { GUESS: { candidates: () => [{ cardId: '4h' }], shows: true } } })
  })
  expect(() => answer(engine, 'a', 'GUESS', '4h')).toThrow('names the hidden card')
  expect(shown(engine)).toEqual([])
})

test('a chosen card can be shown as it goes to another hand', () => {
  let chosen
  const engine = asked(function* () {
    chosen = yield* chooseCard('a', { from: 'hand:a', to: 'hand:b', shows: true })
  })
  answer(engine, 'a', 'CHOOSE', '2c')
  expect(chosen.id).toBe('2c')
  expect(ids(engine.viewFor('c').zones['hand:b'].cards)).toEqual(['2c'])
})
