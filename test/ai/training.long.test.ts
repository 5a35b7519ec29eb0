import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { learnedBot, simulate } from '../../src/ai/index.ts'
import { playLesson } from '../../src/ai/learn/lesson.ts'
import { WEIGHT_COUNT } from '../../src/ai/learn/network.ts'
import { weightsOf } from '../../src/ai/learn/policy.ts'
import { poker } from '../../src/games/poker/index.ts'
import {
  defineGame,
  endTurn,
  publicVariable,
  SeededRandomProvider,
  TurnPlugin,
} from '../../src/index.ts'
import { policyOf, trained } from './policies.ts'

/** Each turn shows a number, and a point goes to the player who answers with the next one. */
const counting = (rules = {}, highest = 3) =>
  defineGame({
    id: 'counting',
    name: 'Counting',
    version: '1.0.0',
    seats: { min: 2, max: 2 },
    plugins: [TurnPlugin],
    variables: { shown: publicVariable(0), left: publicVariable(8) },
    playerData: { points: publicVariable(0) },
    actions: {
      SAY: {
        payload: z.object({ number: z.int() }),
        candidates: () => Array.from({ length: highest + 1 }, (_, number) => ({ number })),
        handle(ctx, { playerId, payload }) {
          if (payload.number === ctx.variables.shown + 1) ctx.gain(playerId, 'points', 1)
          ctx.setVariable('shown', ctx.random.int(0, 2))
          ctx.setVariable('left', ctx.variables.left - 1)
          if (ctx.variables.left > 0) return endTurn(ctx)
          const [p1, p2] = ctx.playerIds.map((id) => ctx.player(id).data.points)
          ctx.finish(
            rules.summary === 'together'
              ? { sharedScore: p1 + p2, outOf: 8 }
              : { winners: p1 === p2 ? [] : [p1 > p2 ? 'p1' : 'p2'], scores: { p1, p2 } },
          )
        },
      },
    },
    ...rules,
  })

function noise(game) {
  const random = new SeededRandomProvider(1)
  // Squared, so that every step is as likely as another: the worst case for gzip.
  const weights = new Float32Array(WEIGHT_COUNT).map(
    () => random.pick([-1, 1]) * random.next() ** 2,
  )
  return { weights, policy: policyOf(game, weights) }
}

test('it learns to beat random play, from views and legal actions alone', async () => {
  const game = counting()
  const bot = learnedBot(await trained(game, 40))
  expect(simulate(game, { bots: [bot, 'random'], games: 100 }).wins[0]).toBeGreaterThan(85)
})

test('it learns a shared score', async () => {
  const game = counting({ summary: 'together' })
  const bot = learnedBot(await trained(game, 40))
  expect(simulate(game, { bots: [bot, bot], games: 100 }).sharedScore.mean).toBeGreaterThan(7)
})

test('the order in which lessons are played changes nothing', async () => {
  const game = counting()
  expect(await trained(game, 2, (lessons) => lessons.toReversed())).toEqual(await trained(game, 2))
})

test('in a small game with secrets, long training never loses the pull towards a mix', () => {
  const game = counting()
  const shape = { ...policyOf(game).shape, isSmall: true }
  const weights = noise(game).weights.map((weight) => weight / 20)
  const gradientIn = (round) => {
    const gradient = new Float32Array(WEIGHT_COUNT)
    playLesson(game, { seed: '1', players: [2], shape, round, weights, gradient })
    return gradient.reduce((sum, each) => sum + Math.abs(each), 0)
  }
  expect(gradientIn(100)).not.toBe(gradientIn(1000))
  expect(gradientIn(100_000)).toBe(gradientIn(1000))
})

test('even a policy of noise is under 100 KiB gzipped, and keeps its weights closely', () => {
  const { weights, policy } = noise(poker)
  expect(gzipSync(JSON.stringify(policy)).length).toBeLessThan(100 * 1024)
  const errors = weightsOf(policy).map((weight, at) => Math.abs(weight - weights[at]))
  // Half of the largest of 18 steps.
  expect(errors.reduce((a, b) => Math.max(a, b))).toBeLessThan(1 / 18)
})

test('any weights play only legal moves: in a range, and after the rules change', () => {
  for (const game of [poker, counting({ version: '2.0.0' }, 1)]) {
    const bot = learnedBot({ ...noise(game).policy, version: '0.1.0' })
    // A denied move would throw.
    expect(simulate(game, { bots: [bot, bot], games: 3 }).moves.least).toBeGreaterThan(0)
  }
})

test('a damaged or foreign policy is refused with the cause', () => {
  const { policy } = noise(poker)
  expect(() => learnedBot({ name: 'package' })).toThrow('no policy')
  expect(() => learnedBot({ ...policy, format: 3 })).toThrow('has format 3')
  expect(() => learnedBot({ ...policy, weights: policy.weights.slice(1) })).toThrow("in 'weights'")
  expect(() => learnedBot({ ...policy, weights: `!${policy.weights.slice(1)}` })).toThrow(
    'checksum',
  )
  expect(() => counting({ bots: { basic: learnedBot(policy) } })).toThrow(
    "Game 'counting' has a bot that was trained on 'poker'",
  )
})
