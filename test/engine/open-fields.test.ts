import * as fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import * as z from 'zod'
import { variantsOf } from '../../src/ai/variants.ts'
import { randomBot } from '../../src/engine/rules/bot.ts'
import { smallestValues } from '../../src/engine/state/field-values.ts'
import {
  ask,
  defineGame,
  deny,
  endTurn,
  ok,
  openFields,
  SeededRandomProvider,
  startGame,
  step,
  TurnPlugin,
  totalOf,
} from '../../src/index.ts'
import { checkGame } from '../../src/testing/index.ts'
import { atBounds } from '../../src/testing/variations.ts'
import { engineOf } from './helpers.ts'

const handle = (ctx, { payload }) => ctx.setVariable('played', payload, 'public')
const give = { field: 'give', from: { wood: 3, ore: 1, wool: 0 }, min: 1 }
const want = { field: 'want', from: { wood: 9, ore: 9 }, min: 1, max: 4 }
const melds = { field: 'melds', from: ['x', 'y', 'z'] }
const bundle = z.record(z.string(), z.number())

function table(GO) {
  const engine = engineOf({ actions: { GO: { handle, ...GO } } })
  const send = (payload) => engine.dispatch({ type: 'GO', payload, playerId: 'a' })
  return { engine, send, legal: engine.legalActions('a') }
}

describe.each([
  ['no candidates', {}],
  ['candidates', { candidates: () => [{ give: { wood: 1 }, melds: [] }] }],
  ['a schema', { payload: z.object({ give: bundle, melds: z.array(z.array(z.string())) }) }],
  [
    'both',
    {
      payload: z.object({ give: bundle, melds: z.array(z.array(z.string())) }),
      candidates: () => [{ give: { wood: 1 }, melds: [] }],
    },
  ],
])('a move with %s', (_, parts) => {
  const vary = () => ({ counts: give, groups: melds })

  test.each([
    [{ wood: -1 }, [], 'give must have a whole number of wood, 0 or more'],
    [{ wood: 1.5 }, [], 'give must have a whole number of wood, 0 or more'],
    [{ wood: 1e15 }, [], 'give can have at most 3 wood'],
    [{ wool: 1 }, [], 'give can have at most 0 wool'],
    [{ gold: 1 }, [], 'give has a kind that is none of wood, ore, wool'],
    [{ toString: 1 }, [], 'give has a kind that is none of wood, ore, wool'],
    [{ wood: 0 }, [], 'give must have 1 to 4 in all, not 0'],
    [{ wood: 1 }, [['x'], ['y', 'x']], 'melds has an item twice'],
    [{ wood: 1 }, [['x', 'w']], 'melds has an item that is not one of the choices'],
    [{ wood: 1 }, [['x'], []], 'melds has an empty group'],
  ])('denies %j and %j before its rules see them', (give, melds, denyReason) => {
    const validate = vi.fn(ok)
    const { send } = table({ ...parts, vary, validate })
    validate.mockClear()
    expect(send({ give, melds })).toMatchObject({ denyCode: 'BAD_PAYLOAD', denyReason })
    expect(validate).not.toHaveBeenCalled()
  })

  test('takes a bundle with zeros or in another order as the same bundle', () => {
    const { engine, send } = table({ ...parts, vary })
    send({ melds: [['z', 'x'], ['y']], give: { wool: 0, ore: 1, wood: 2 } })
    const { played } = engine.getState().variables
    expect(JSON.stringify(played.give)).toBe('{"wood":2,"ore":1}')
    expect(played.melds).toEqual([['z', 'x'], ['y']])
  })
})

test('a move with no candidates takes no other field', () => {
  const { send } = table({ vary: () => ({ counts: give }) })
  expect(send({ give: { wood: 1 }, more: 1 }).denyReason).toBe('the only fields are give')
})

describe('listing', () => {
  test('gives the least example, with its bounds filled in', () => {
    expect(table({ vary: () => ({ counts: [give, want] }) }).legal).toEqual([
      {
        type: 'GO',
        payload: { give: { wood: 1 }, want: { wood: 1 } },
        counts: [{ ...give, max: 4 }, want],
      },
    ])
  })

  test('gives examples that the rules allow, and bots keep to them', () => {
    const validate = ({ action: { payload } }) =>
      Object.keys(payload.give).some((kind) => kind in payload.want) ? deny('like for like') : ok()
    const { legal, send } = table({ vary: () => ({ counts: [give, want] }), validate })
    expect(legal[0]).toMatchObject({
      payload: { give: { wood: 1 }, want: { ore: 1 } },
      example: true,
    })
    const random = new SeededRandomProvider(1)
    for (let tries = 0; tries < 20; tries++)
      expect(legal.map(({ payload }) => payload)).toContainEqual(
        randomBot({ legal, random }).payload,
      )
    expect(send({ give: { ore: 1 }, want: { ore: 2 } }).denyReason).toBe('like for like')
    expect(send({ give: { wood: 3 }, want: { ore: 4 } }).allowed).toBe(true)
  })

  test('leaves out a move that has no value', () => {
    expect(table({ vary: () => ({ counts: { ...give, min: 5 } }) }).legal).toEqual([])
  })

  test('keeps one range as `range`, and several as `ranges`', () => {
    const [x, y] = ['x', 'y'].map((field) => ({ field, min: 1, max: 3 }))
    expect(table({ vary: () => ({ range: [x] }) }).legal[0].range).toEqual(x)
    const { legal, send } = table({ vary: () => ({ range: [x, y] }) })
    expect(legal).toEqual([{ type: 'GO', payload: { x: 1, y: 1 }, ranges: [x, y] }])
    expect(send({ x: 3, y: 4 }).denyReason).toBe('y must be a whole number from 1 to 3')
  })

  test('takes no longer for a vast bundle', () => {
    const vast = { field: 'give', from: { wood: 1e15, ore: 1e15 }, min: 1.5e15 }
    const { legal } = table({ vary: () => ({ counts: vast }), validate: ok })
    expect(legal[0].payload).toEqual({ give: { wood: 1e15, ore: 0.5e15 } })
  })
})

test('every bundle within the bounds is among the smallest values, once', () => {
  const all = [...smallestValues({ kind: 'counts', ...give, min: 0, max: 4 })]
  expect(new Set(all.map((each) => JSON.stringify(each))).size).toBe(4 * 2)
  expect(all.map(totalOf)).toEqual([0, 1, 1, 2, 2, 3, 3, 4])
})

test('whatever a bot or the kit tries is accepted', () => {
  const size = fc.nat(4)
  const bounds = fc.record({ min: size, max: fc.integer({ min: 4, max: 9 }) })
  const property = fc.property(
    fc.record({ wood: size, ore: size }),
    bounds,
    size,
    bounds,
    fc.boolean(),
    fc.nat(),
    (from, counted, items, grouped, all, seed) => {
      const ids = ['w', 'x', 'y', 'z'].slice(0, items)
      const vary = () => ({
        counts: { field: 'give', from, ...counted },
        groups: { field: 'melds', from: ids, all, ...grouped },
      })
      const { legal, send } = table({ vary })
      expect(legal.length > 0).toBe(counted.min <= totalOf(from) && grouped.min <= items)
      for (const each of legal)
        for (const move of [
          each,
          ...atBounds(each),
          ...variantsOf(each, new SeededRandomProvider(seed)),
        ])
          expect(send(move.payload).denyReason).toBeUndefined()
    },
  )
  fc.assert(property, { seed: 1, numRuns: 60 })
})

const gameOf = (parts) =>
  defineGame({
    id: 'open',
    name: 'Open',
    version: '1.0.0',
    seats: { min: 2, max: 2 },
    plugins: [TurnPlugin],
    ...parts,
  })

test("a script's answer may have open fields and no candidates", () => {
  function* order(playerId) {
    const vary = () => ({ counts: give, groups: { ...melds, max: 1, all: true } })
    const { payload } = yield* ask(playerId, { answers: { ORDER: { vary } } })
    yield* step((ctx) => handle(ctx, { payload }))
  }
  const game = gameOf({ scripts: { order }, setup: (ctx) => ctx.run(order, 'a') })
  const engine = startGame(game, { players: ['a', 'b'], seed: 1 })
  const [legal] = engine.legalActions('a')
  expect(legal.payload).toEqual({ give: { wood: 1 }, melds: [['x', 'y', 'z']] })
  expect(openFields(legal).map(({ kind }) => kind)).toEqual(['counts', 'groups'])
  const send = (melds) =>
    engine.dispatch({ type: 'ORDER', payload: { give: { ore: 1 }, melds }, playerId: 'a' })
  expect(send([['z', 'x']]).denyReason).toBe('melds leaves an item out')
  send([['z', 'x', 'y']])
  expect(engine.getState().variables.played).toEqual({ give: { ore: 1 }, melds: [['z', 'x', 'y']] })
})

test('the kit finds a move whose rules refuse all the smallest values', () => {
  const BID = {
    vary: () => ({ range: { field: 'coins', min: 1, max: 1000 } }),
    validate: ({ action }) => (action.payload.coins > 500 ? ok() : deny('too low')),
    handle: endTurn,
  }
  const STOP = { handle: (ctx) => ctx.finish({ winners: [] }) }
  expect(() => checkGame(gameOf({ actions: { BID, STOP } }), { games: 1 })).toThrow(
    /BID is not listed: give it candidates/,
  )
})
