import { Reader } from '../../src/ai/learn/features/reading.ts'
import { WEIGHT_COUNT } from '../../src/ai/learn/network.ts'
import { toPolicy } from '../../src/ai/learn/policy.ts'
import { doJob, Trainer } from '../../src/ai/learn/trainer.ts'

const shape = {
  looksAhead: false,
  hides: true,
  hasBoards: false,
  isCooperative: false,
  isSmall: false,
  kinds: ['suit'],
  numbers: ['rank'],
}

/** Reads views as a policy for a card game would. */
export const reader = new Reader(shape)

/** A policy for a card game, with these weights. */
export const policyOf = (game, weights = new Float32Array(WEIGHT_COUNT)) =>
  toPolicy(game, { rounds: 0, shape, weights })

/** Trains at two seats, in this thread. `order` may shuffle the jobs, and must then shuffle them back. */
export async function trained(game, rounds, order = (jobs) => jobs) {
  const run = async (jobs) => order(order(jobs).map((job) => doJob(game, job)))
  const trainer = new Trainer(game, { players: [2], seed: '1' }, run)
  while (trainer.rounds < rounds) await trainer.playRound()
  await trainer.examine()
  return trainer.best
}
