import { describe, expect, test } from 'vitest'
import { simulate } from '../../src/ai/index.ts'
import { commitTo } from '../../src/engine/utils/hash.ts'
import {
  ask,
  defineGame,
  knownGoods,
  ReplayEngine,
  resumeGame,
  SeededRandomProvider,
  sampleState,
  startGame,
  verifyReplay,
} from '../../src/index.ts'
import { engineOf, viaJson } from './helpers.ts'
import { dropIn, relay } from './party-games.ts'

const start = (game, players = 'abc') => startGame(game, { players: [...players], seed: '1' })
const move = (engine, type) => engine.dispatch({ type, playerId: engine.getState().waitingFor[0] })

describe('arriving late', () => {
  test('a newcomer has a hand, the first values and the last place in the order', () => {
    const engine = start(dropIn(), 'ab')
    const { events } = engine.join('z', { name: 'Zoe' })
    expect(events[0]).toMatchObject({ type: 'PLAYER_JOINED', payload: { playerId: 'z' } })
    const view = engine.viewFor('z')
    expect(view.joinedLate).toEqual(['z'])
    expect(view.players[2]).toMatchObject({ name: 'Zoe', data: { purse: { wood: 0, ore: 0 } } })
    expect(view.zones['hand:z'].cards).toHaveLength(2)
    expect(engine.viewFor('a').zones['hand:z']).toMatchObject({ count: 2, cards: [] })
    const movers = [1, 2, 3, 4].map(() => move(engine, 'DRAW').action.playerId)
    expect(movers).toEqual(['a', 'b', 'z', 'a'])
  })

  test('a newcomer knows no more of cards and goods than a spectator does', () => {
    const engine = start(dropIn({ onJoin() {} }))
    for (let turn = 0; turn < 6; turn++) move(engine, 'DRAW')
    engine.join('z')
    const [own, spectator] = ['z', null].map((seat) => engine.viewFor(seat))
    expect(own.zones).toEqual(spectator.zones)
    const known = knownGoods(own, ['a', 'purse'])
    expect(known).toEqual(knownGoods(spectator, ['a', 'purse']))
    expect(known).not.toEqual(knownGoods(engine.viewFor('a'), ['a', 'purse']))
  })

  test.each([
    ['NO_LATE_PLAYERS', { onJoin: undefined }, 'z'],
    ['GAME_FULL', { seats: { min: 2, max: 3 } }, 'z'],
    ['SEAT_TAKEN', {}, 'a'],
    ['NO_TAKE_OVER', { takeOver: false }, 'c'],
    ['ELIMINATED', { onResign: (ctx) => ctx.eliminate('c') }, 'c'],
    ['BAD_PAYLOAD', {}, '__proto__'],
    ['BAD_PAYLOAD', {}, 7],
  ])('an arrival is denied with %s, and changes nothing', (code, more, playerId) => {
    const engine = start(dropIn(more))
    engine.resign('c')
    const before = engine.getState()
    expect(engine.join(playerId).denyCode).toBe(code)
    expect(engine.getState()).toBe(before)
  })

  test('no player can seat another', () => {
    const sent = { type: '@join', playerId: 'a', payload: { playerId: 'z' } }
    expect(start(dropIn()).dispatch(sent).denyCode).toBe('UNKNOWN_ACTION')
  })

  test('an arrival makes earlier moves final', () => {
    const engine = engineOf(
      { undo: true, onJoin() {}, actions: { TAP: { handle() {} } } },
      { players: ['a', 'b'] },
    )
    move(engine, 'TAP')
    expect(engine.legalActions('a').map(({ type }) => type)).toContain('UNDO')
    engine.join('z')
    expect(move(engine, 'UNDO').denyCode).toBe('CANNOT_UNDO')
  })

  test('someone who takes over sees what the seat saw, and can win', () => {
    const engine = start(dropIn())
    move(engine, 'DRAW')
    const seen = engine.viewFor('a')
    engine.resign('a')
    const { events } = engine.join('a')
    expect(events.map(({ payload }) => payload)).toEqual([{ playerId: 'a', tookOver: true }])
    expect(engine.viewFor('a')).toEqual(seen)
    engine.resign('b')
    engine.resign('c')
    expect(engine.getState().result.winners).toEqual(['a'])
  })

  test('one side is left even if a newcomer went before they had a team', () => {
    const engine = start(relay({ onJoin() {} }), 'abcd')
    engine.join('z')
    for (const id of 'zbd') engine.resign(id)
    expect(engine.getState().result).toMatchObject({ team: 'red', winners: ['a', 'c'] })
  })

  test('a replay with a line-up, an arrival and a take-over verifies, and not with another line-up', () => {
    const game = relay({ takeOver: true })
    const places = { d: { team: 'red', role: 'giver' } }
    const engine = startGame(game, { players: [...'abc', { id: 'd', ...places.d }], seed: '1' })
    const dealt = engine.createSnapshot()
    move(engine, 'HINT')
    engine.join('z')
    engine.resign('c')
    engine.join('c')
    while (!engine.getState().result)
      move(engine, engine.getState().phase === 'giver' ? 'HINT' : 'GUESS')
    const replay = viaJson({
      ...{ format: 1, game: 'relay', gameVersion: '1.0.0', options: {}, status: 'finished' },
      ...{ players: [...'abcd'], places, result: engine.getState().result },
      fairness: { commitment: commitTo('1', true), seeded: true, secret: '1' },
      actions: engine.history.getAll().map(({ action }, at) => ({ ...action, seq: at + 1 })),
    })
    expect(replay.result.winners).toContain('z')
    expect(verifyReplay(game, replay)).toEqual({ ok: true })
    expect(verifyReplay(game, { ...replay, places: undefined }).reason).toMatch(/move 1 .* illegal/)
    expect(verifyReplay(game, { ...replay, places: { d: 3 } }).reason).toMatch(/"places"/)
    expect(new ReplayEngine(game).replay(dealt, engine.history)).toEqual(engine.getState())
  })
})

describe('leaving', () => {
  test('onLeave lets a teammate take the role on, and is not called once one side is left', () => {
    const engine = start(relay(), 'abcd')
    engine.resign('a')
    const { players, waitingFor } = engine.viewFor(null)
    expect([players[2].role, waitingFor]).toEqual(['giver', ['c']])
    engine.resign('c')
    expect(engine.getState().result).toMatchObject({ team: 'blue', reason: 'resignation' })
  })

  test('a game ends if onLeave leaves no contest', () => {
    const engine = engineOf({ onLeave: (ctx) => ctx.eliminate('a') })
    engine.resign('b')
    expect(engine.getState().result.winners).toEqual(['c'])
  })
})

function* poll() {
  yield* ask('c', { answers: { YES: {} } })
}

describe('waiting for any one', () => {
  const anyOf = (more) =>
    engineOf({ setup: (ctx) => ctx.waitForAny(['a', 'b']), scripts: { poll }, ...more })
  const doing = (handle) => ({ actions: { GO: { handle } } })

  test('it lasts until the wait is set anew', () => {
    const kept = anyOf(doing((ctx) => ctx.stopWaitingFor('a')))
    move(kept, 'GO')
    expect(kept.viewFor(null)).toMatchObject({ waitingFor: ['b'], anyOne: true })
    const reset = anyOf(doing((ctx) => ctx.beginTurn(['a', 'b'])))
    move(reset, 'GO')
    expect(viaJson(reset.getState())).not.toHaveProperty('anyOne')
    const seat = { playerId: 'a', options: {}, view: reset.viewFor('a') }
    const game = defineGame({
      ...{ id: 'toy', name: 'Toy', version: '1.0.0', seats: { min: 2, max: 3 } },
      setup: (ctx) => ctx.waitForAny(['a', 'b']),
    })
    expect(sampleState(game, seat, new SeededRandomProvider(1)).anyOne).toBeUndefined()
  })

  test('a question interrupts it, and outlasts an arrival and a snapshot', () => {
    const game = defineGame({
      ...{ id: 'toy', name: 'Toy', version: '1.0.0', seats: { min: 3, max: 4 }, scripts: { poll } },
      ...doing((ctx) => ctx.run(poll)),
      setup: (ctx) => ctx.waitForAny(['a', 'b']),
      onJoin: (ctx, playerId) => ctx.waitForAny([...ctx.state.waitingFor, playerId]),
    })
    const first = start(game)
    move(first, 'GO')
    first.join('z')
    expect([first.getState().waitingFor, first.getState().anyOne]).toEqual([['c'], undefined])
    const engine = resumeGame(game, viaJson(first.createSnapshot()))
    move(engine, 'YES')
    expect(engine.getState()).toMatchObject({ waitingFor: ['a', 'b', 'z'], anyOne: true })
  })
})

describe('a game for people only', () => {
  test('no clock makes up a move', () => {
    const engine = start(relay(), 'abcd')
    const before = engine.getState()
    expect([engine.hasTimeoutAction(), engine.timeout()]).toEqual([false, []])
    expect(() => engine.timeoutAction()).toThrow('bots: false')
    expect(engine.getState()).toBe(before)
  })

  test("a clock plays the game's own onTimeout, where that gives a move", () => {
    const onTimeout = ({ view }) => (view.phase === 'guesser' ? { type: 'GUESS' } : undefined)
    const engine = start(relay({ onTimeout }), 'abcd')
    expect(engine.timeout()).toEqual([])
    move(engine, 'HINT')
    expect(engine.timeout().map(({ action }) => action.type)).toEqual(['GUESS'])
  })

  test("a clock plays a question's default, and a turn's own action for all who shared the turn", () => {
    function* offer() {
      yield* ask('c', { answers: { YES: {}, NO: {} }, otherwise: 'NO' })
    }
    const engine = engineOf({
      ...{ bots: false, scripts: { offer } },
      internalActions: { END: { handle: (ctx) => ctx.finish({ winners: [] }) } },
      setup(ctx) {
        ctx.beginTurn([], { onTimeout: 'END' })
        ctx.waitForAny(['a', 'b'])
        ctx.run(offer)
      },
    })
    expect(engine.timeout().map(({ action }) => action.type)).toEqual(['NO'])
    expect(engine.timeoutAction('b')).toEqual({ type: 'END' })
  })

  test('a simulation refuses levels of bot, and stops where its own bots do not move', () => {
    const four = (bot) => ({ bots: [bot, bot, bot, bot], games: 1 })
    expect(() => simulate(relay(), four('random'))).toThrow('relay is for people only')
    expect(() =>
      simulate(
        relay(),
        four(() => undefined),
      ),
    ).toThrow('No bot moves')
  })
})
