import type { GameDefinition } from 'decklet'
import type { Policy } from 'decklet/ai'
import { doJob, Trainer } from '../../src/ai/learn/trainer.ts'

/** The policy that `decklet train --rounds` writes for a game's smallest table, worked out in this thread. */
export async function trainFor(game: GameDefinition, rounds: number, seed = '1'): Promise<Policy> {
  const settings = { players: [game.seats.min], seed }
  const trainer = new Trainer(game, settings, async (jobs) => jobs.map((job) => doJob(game, job)))
  while (trainer.rounds < rounds) {
    await trainer.playRound()
    if (trainer.isExamDue || trainer.rounds === rounds) await trainer.examine()
  }
  return trainer.best
}
