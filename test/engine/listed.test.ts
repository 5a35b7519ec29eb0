import { describe, expect, test, vi } from 'vitest'
import * as z from 'zod'
import { ask, deny, ok, step } from '../../src/index.ts'
import { engineOf } from './helpers.ts'

const handle = (ctx, { payload }) => ctx.setVariable('played', payload, 'public')
const steps = () => [{ to: 1 }, { to: 2 }]

function table(GO, parts) {
  const engine = engineOf({ actions: { GO: { handle, ...GO } }, ...parts })
  const send = (payload) => engine.dispatch({ type: 'GO', payload, playerId: 'a' })
  return { engine, send, codes: (...payloads) => payloads.map((each) => send(each).denyCode) }
}

describe('only what is listed is accepted', () => {
  test('whatever the schema allows', () => {
    const { codes } = table({ payload: z.object({ to: z.int() }), candidates: steps })
    expect(codes({ to: 999 }, { to: 'x' }, { to: 2 })).toEqual([
      'NOT_LISTED',
      'BAD_PAYLOAD',
      undefined,
    ])
  })

  test('though a caller has changed a move that was listed', () => {
    const candidates = vi.fn(() => Array.from({ length: 20 }, (_, to) => ({ to })))
    const { engine, codes } = table({ candidates })
    engine.legalActions('a')[0].payload.to = 999
    expect(codes({ to: 999 }, { to: 0 })).toEqual(['BAD_PAYLOAD', undefined])
    expect(candidates).toHaveBeenCalledOnce()
  })

  test('with no schema, and then no rule sees anything else', () => {
    const validate = vi.fn(ok)
    const { engine, send } = table({ candidates: steps, validate })
    for (const payload of [{ to: 999 }, { to: '1' }, { to: 1, more: 1 }, {}, [1], 'x', 1])
      expect(send(payload).denyCode).toBe('BAD_PAYLOAD')
    expect(validate).not.toHaveBeenCalled()
    send({ to: 2 })
    expect(engine.getState().variables.played).toEqual({ to: 2 })
  })

  test('and the rules still give their reasons', () => {
    const validate = ({ action }) => (action.payload.to > 1 ? deny('too far', 'FAR') : ok())
    expect(table({ candidates: steps, validate }).codes({ to: 2 })).toEqual(['FAR'])
    const payload = z.object({ to: z.int() })
    expect(table({ payload, candidates: steps, validate }).codes({ to: 9 })).toEqual(['FAR'])
    const closed = { candidates: () => [], validate: () => deny('not now', 'LATER') }
    expect(table(closed).codes({})).toEqual(['LATER'])
    expect(table({ candidates: () => [] }).codes({})).toEqual(['NOT_LISTED'])
  })

  test('within the bounds of what may vary', () => {
    const vary = () => ({ range: { field: 'to', min: 1, max: 5 } })
    const { codes } = table({ candidates: () => [{ to: 1, by: 'foot' }], vary })
    const sent = [
      [5, 'foot'],
      [6, 'foot'],
      [1.5, 'foot'],
      [2, 'air'],
    ].map(([to, by]) => ({ to, by }))
    expect(codes(...sent)).toEqual([undefined, 'BAD_PAYLOAD', 'BAD_PAYLOAD', 'BAD_PAYLOAD'])
  })

  test('and a candidate that the rules refuse stands for nothing', () => {
    const { engine, codes } = table({
      candidates: () => [{ to: 1 }],
      vary: () => ({ range: { field: 'to', min: 1, max: 5 } }),
      validate: ({ action }) => (action.payload.to === 1 ? deny('no') : ok()),
    })
    expect(engine.legalActions('a')).toEqual([])
    expect(codes({ to: 2 })).toEqual(['BAD_PAYLOAD'])
  })

  test('or what has the key of a listed move', () => {
    const { codes } = table({
      payload: z.object({ word: z.string() }),
      candidates: () => [{ word: 'north' }],
      key: (_game, _playerId, { word }) => word.toLowerCase(),
    })
    expect(codes({ word: 'NORTH' }, { word: 'south' })).toEqual([undefined, 'NOT_LISTED'])
  })

  test('or what the schema makes the same as one', () => {
    const payload = z.object({ to: z.int(), fast: z.boolean().default(false) })
    const { codes } = table({ payload, candidates: steps })
    expect(codes({ to: 1, fast: false }, { to: 1, fast: true })).toEqual([undefined, 'NOT_LISTED'])
  })
})

describe('code that does not run to its end fails the move', () => {
  const later = async (ctx) => {
    ctx.setVariable('half', 1)
    await null
    ctx.setVariable('half', 2)
  }
  const running = (script) => ({ go: { handle: (ctx) => ctx.run(script) }, scripts: { script } })
  const answer = function* () {
    yield* ask('a', { answers: { GO: { handle: later } } })
  }
  test.each([
    ['a handler', { go: { handle: later } }],
    ["an event's handler", { go: { handle: (ctx) => ctx.emit('X') }, events: { X: later } }],
    [
      'an internal action',
      {
        go: { handle: (ctx) => ctx.dispatch({ type: 'X' }) },
        internalActions: { X: { handle: later } },
      },
    ],
    ['a rule', { go: { validate: async () => ok() } }],
    ['a step', running(() => step(later))],
    ['a script', running(async function* () {})],
    ['an answer', running(answer), 1],
  ])('%s that is async', (_, { go, ...parts }, movesBefore = 0) => {
    const { engine, send } = table(go, parts)
    if (movesBefore) send({})
    const before = engine.getState()
    expect(() => send({})).toThrow('async')
    expect(engine.getState()).toBe(before)
  })

  test('set-up and onResign too', () => {
    expect(() => engineOf({ plugins: [{ id: 'p', setup: later }] })).toThrow('setup is async')
    expect(() => engineOf({ onResign: later }).resign('a')).toThrow('onResign is async')
  })

  test('a handler that is a generator is told to use ctx.run', () => {
    expect(() => table({ handle: answer }).send({})).toThrow('ctx.run')
  })
})
