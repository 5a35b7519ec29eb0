// What the default search makes of a game's basic bot, its policy and its score.
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { botOfLevel, ismctsBot, learnedBot, simulate, think } from '../../src/ai/index.ts'
import { judgeOf } from '../../src/ai/learn/learned-bot.ts'
import { botInput } from '../../src/engine/rules/bot.ts'
import {
  defineGame,
  endTurn,
  privateVariable,
  publicVariable,
  SeededRandomProvider,
  sampleState,
  startGame,
  TurnPlugin,
} from '../../src/index.ts'
import { trained } from './policies.ts'

const BASE = { name: 'Small', version: '1.0.0', seats: { min: 2, max: 2 }, plugins: [TurnPlugin] }
const players = ['p1', 'p2']
const inputFor = (engine, moves = []) => {
  const state = engine.getState()
  const [playerId] = state.waitingFor
  const legal = engine.legalActions(playerId)
  return botInput(playerId, { state, moves, legal, random: new SeededRandomProvider(1) })
}
const firstMove = (game, settings) =>
  think(ismctsBot(game, settings), inputFor(startGame(game, { players, seed: 1 })))

const numbers = (...all) => ({
  payload: z.object({ n: z.int() }),
  candidates: () => all.map((n) => ({ n })),
  validate: ({ action }) =>
    all.includes(action.payload.n) ? { allowed: true } : { allowed: false, reason: 'no' },
})

describe('a bluff', () => {
  // p1 holds a weak card, and may bet or give up for a draw. A call beats a weak card.
  const bluffing = (basic) =>
    defineGame({
      ...BASE,
      id: 'bluffing',
      playerData: { isStrong: privateVariable(false) },
      bots: { basic },
      actions: {
        BET: { ...numbers(0, 1), phase: 'bet', handle: bet },
        CALL: { ...numbers(0, 1), phase: 'call', handle: call },
      },
      setup: (ctx) => ctx.setPhase('bet'),
    })
  function bet(ctx, { payload }) {
    if (payload.n === 0) ctx.finish({ winners: [] })
    else ctx.beginTurn('p2', { phase: 'call' })
  }
  function call(ctx, { payload }) {
    ctx.finish({ winners: [payload.n === 1 && !ctx.player('p1').data.isStrong ? 'p2' : 'p1'] })
  }

  test('works on an opponent who would call if it saw the card, since it does not see it', () => {
    const callsTheWeak = ({ view, legal }) =>
      legal[Number(view.phase === 'call' && view.players[0].data.isStrong === false)]
    expect(firstMove(bluffing(callsTheWeak)).payload).toEqual({ n: 1 })
  })

  test('is not tried on one who always calls', () => {
    expect(firstMove(bluffing(({ legal }) => legal[1])).payload).toEqual({ n: 0 })
  })

  test("a basic bot's denied move is never imagined", () => {
    const cheats = ({ view }) => ({ type: view.phase.toUpperCase(), payload: { n: 7 } })
    expect([0, 1]).toContain(firstMove(bluffing(cheats)).payload.n)
  })
})

/** Players take 1 to 3 from a heap, and whoever takes the last wins. */
const heap = (size, rules) =>
  defineGame({
    ...BASE,
    id: 'heap',
    variables: { left: publicVariable(size) },
    playerData: { taken: publicVariable(0) },
    actions: {
      TAKE: {
        ...numbers(1, 2, 3),
        handle(ctx, { playerId, payload }) {
          ctx.setVariable('left', Math.max(0, ctx.variables.left - payload.n))
          ctx.gain(playerId, 'taken', payload.n)
          if (ctx.variables.left === 0) ctx.finish({ winners: [playerId] })
          else endTurn(ctx)
        },
      },
    },
    ...rules,
  })

test.each([9, 10, 11])('with nothing hidden it proves the win from a heap of %i', (size) => {
  expect(firstMove(heap(size), { iterations: 200 }).payload.n).toBe(size % 4)
})

test("it stops a long game early, on the author's score", () => {
  const score = (game, id) => -game.player(id).data.taken
  expect(firstMove(heap(100_000, { search: { score } }), { moveBudget: 500 }).payload.n).toBe(1)
})

test('where nobody wins, it plays for the score', () => {
  const game = defineGame({
    ...BASE,
    id: 'together',
    actions: {
      SAY: {
        ...numbers(3, 9, 5),
        handle: (ctx, { payload }) => ctx.finish({ sharedScore: payload.n, outOf: 10 }),
      },
    },
  })
  expect(firstMove(game).payload.n).toBe(9)
})

describe('with a policy', () => {
  // Both score if p1 says its secret word. Then p2 has a move, in which it can wonder what that word was.
  const telling = (bots) =>
    defineGame({
      ...BASE,
      id: 'telling',
      bots,
      playerData: { secret: privateVariable('') },
      setup(ctx) {
        const secrets = ctx.random.shuffle(['a', 'b', 'c', 'c'])
        for (const id of players) ctx.setPlayerData(id, 'secret', secrets.pop())
      },
      sample: ({ random }) => ({
        playerData: Object.fromEntries(
          players.map((id) => [id, { secret: random.pick(['a', 'b', 'c']) }]),
        ),
      }),
      variables: { isTrue: publicVariable(false) },
      actions: {
        SAY: {
          payload: z.object({ word: z.string() }),
          candidates: () => ['a', 'b', 'c'].map((word) => ({ word })),
          handle(ctx, { playerId, payload: { word } }) {
            const isRight = word === ctx.player('p1').data.secret
            ctx.announce('SAID', { playerId, word })
            if (playerId === 'p2')
              return ctx.finish({ sharedScore: Number(ctx.variables.isTrue), outOf: 1 })
            ctx.setVariable('isTrue', isRight, 'secret')
            endTurn(ctx)
          },
        },
      },
    })

  test("guesses that explain the others' moves count for more, and easy is worse than basic", async () => {
    const policy = await trained(telling(), 40)
    const game = telling({ basic: learnedBot(policy) })
    const engine = startGame(game, { players, seed: 1 })
    const { events } = engine.dispatch({ type: 'SAY', payload: { word: 'b' }, playerId: 'p1' })
    const input = inputFor(engine, [{ events }])
    const score = judgeOf(game).guessScorer(input)
    const scores = {}
    for (let tries = 0; tries < 30; tries++) {
      const guess = sampleState(game, input, input.random)
      scores[guess.players[0].data.secret] = score(guess)
    }
    expect(scores.b).toBeGreaterThan(Math.max(scores.a, scores.c) + 0.2)

    const [random, easy, basic] = ['random', 'easy', 'basic'].map(
      (level) => simulate(game, { bots: [level, level], games: 400 }).sharedScore.mean,
    )
    expect(easy).toBeGreaterThan(random + 0.1)
    expect(basic).toBeGreaterThan(easy + 0.05)
  })
})

test('without a policy, easy makes the same kind of move as basic, often a worse one', () => {
  const game = heap(10, { bots: { basic: ({ legal }) => legal[1] } })
  const input = inputFor(startGame(game, { players }))
  const taken = Array.from({ length: 200 }, () => think(botOfLevel(game, 'easy'), input).payload.n)
  const share = taken.filter((n) => n === 2).length / taken.length
  expect(share).toBeGreaterThan(0.6)
  expect(share).toBeLessThan(0.85)
})
