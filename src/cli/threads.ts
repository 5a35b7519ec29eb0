import { once } from 'node:events'
import { extname } from 'node:path'
import { parentPort, Worker, workerData } from 'node:worker_threads'
import type { GameDefinition } from '../engine/index.ts'
import { loadGame } from './load-game.ts'

/** Threads that each load a game, and share out jobs. */
export class Threads<Job, Answer> {
  readonly #workers: Worker[]
  #failure: unknown

  /** Each runs the `worker` file beside the module at `url`, for the game that `argument` names. */
  constructor(url: string, argument: string, count: number) {
    const file = new URL(`worker${extname(url)}`, url)
    this.#workers = Array.from({ length: count }, () =>
      new Worker(file, { workerData: argument }).on('error', (error) => {
        this.#failure ??= error
      }),
    )
  }

  /** Returns the answers in the order of the jobs. It throws what a thread throws. */
  async run(jobs: readonly Job[], onAnswer?: () => void): Promise<Answer[]> {
    if (this.#failure) throw this.#failure
    const answers: Answer[] = []
    const waiting = jobs.entries()
    await Promise.all(
      this.#workers.map(async (worker) => {
        for (const [index, job] of waiting) {
          worker.postMessage(job)
          ;[answers[index]] = await once(worker, 'message')
          onAnswer?.()
        }
      }),
    )
    return answers
  }

  async stop(): Promise<void> {
    await Promise.all(this.#workers.map((worker) => worker.terminate()))
  }
}

/** What a `worker` file calls, to answer each job that its thread is sent. */
export async function answerJobs<Job>(
  answer: (game: GameDefinition, job: Job) => unknown,
): Promise<void> {
  const game = await loadGame(workerData)
  parentPort?.on('message', (job: Job) => parentPort?.postMessage(answer(game, job)))
}
