import { type GameDefinition, SeededRandomProvider } from '../../engine/index.ts'
import { meanOf } from '../statistics.ts'
import { type Exam, planExams, playExam } from './exam.ts'
import { Learner } from './learner.ts'
import { type Lesson, playLesson } from './lesson.ts'
import { type Policy, toPolicy, weightsOf } from './policy.ts'
import type { PracticeSettings } from './practice.ts'
import { WEIGHT_COUNT } from './weights.ts'

/** The same on every machine, so that the number of cores changes the speed and not the result. */
export const JOBS_AT_ONCE = 8
const ROUNDS_BETWEEN_VERSIONS = 40
const VERSIONS_KEPT = 32
/** How often the earlier version is the very first. It makes the moves that later ones have given up. */
const BEGINNER_SHARE = 0.5
/** In standard errors, how much worse than the best a policy must play to be passed over. */
const ERRORS_TO_REJECT = 1.5
const FIRST_EXAM = 8
const LONGEST_BETWEEN_EXAMS = 256

/** What to train on, and from where. */
export interface TrainingSettings extends PracticeSettings {
  readonly seed: string
  readonly from?: Policy | undefined
}

/** A share of the training, which any thread can do. */
export type Job = Lesson | Exam

/** Has `doJob` called for each job, in any order, and returns the answers in the order of the jobs. */
export type JobRunner = (jobs: readonly Job[]) => Promise<readonly number[][]>

/** Does a job. A lesson answers with how many games it took, and an exam with each game's reward. */
export function doJob(game: GameDefinition, job: Job): number[] {
  return 'gradient' in job ? [playLesson(game, job)] : playExam(game, job)
}

/** A point on the learning curve. */
export interface Mark {
  readonly rounds: number
  /** The mean reward, from 0 to 1: against random play, or together in a cooperative game. */
  readonly reward: number
  readonly isKept: boolean
}

const sharedWeights = () =>
  new Float32Array(new SharedArrayBuffer(WEIGHT_COUNT * Float32Array.BYTES_PER_ELEMENT))

/** Trains a policy round by round, and keeps the best that it has seen. */
export class Trainer {
  /** In this run. */
  rounds = 0
  games = 0
  /** The last policy that was no worse than the one kept before it. */
  best: Policy
  readonly #game: GameDefinition
  readonly #settings: TrainingSettings
  readonly #weights = sharedWeights()
  readonly #learner: Learner
  /** With no weights, every move is as likely as another. */
  readonly #beginner = sharedWeights()
  readonly #gradients = Array.from({ length: JOBS_AT_ONCE }, sharedWeights)
  readonly #versions: Float32Array[] = []
  readonly #run: JobRunner
  readonly #exams: ReturnType<typeof planExams>

  constructor(game: GameDefinition, settings: TrainingSettings, run: JobRunner) {
    this.#run = run
    this.#game = game
    this.#settings = settings
    if (settings.from) this.#weights.set(weightsOf(settings.from))
    this.#learner = new Learner(this.#weights)
    this.best = this.#policy()
    this.#exams = planExams(game, settings, this.#weights)
  }

  get isCooperative(): boolean {
    return this.#exams.isCooperative
  }

  /** Exams come often at first, when most is learned. */
  get isExamDue(): boolean {
    const { rounds } = this
    const isPowerOfTwo = (rounds & (rounds - 1)) === 0
    return rounds >= FIRST_EXAM && (isPowerOfTwo || rounds % LONGEST_BETWEEN_EXAMS === 0)
  }

  /** Has one round of lessons played, and learns from them. */
  async playRound(): Promise<void> {
    const { players, options, from } = this.#settings
    const seed = `${this.#settings.seed}:${(from?.rounds ?? 0) + this.rounds}`
    const random = new SeededRandomProvider(seed)
    if (this.rounds % ROUNDS_BETWEEN_VERSIONS === 0) this.#keepVersion(random)
    const games = await this.#run(
      this.#gradients.map((gradient, index) => {
        const [weights, past] = [this.#weights, this.#pastVersion(random)]
        return { players, options, seed: `${seed}:${index}`, weights, past, gradient }
      }),
    )
    for (const count of games.flat()) this.games += count
    this.#learner.step(this.#gradients)
    this.rounds++
  }

  /** Examines the policy as it would be stored, and keeps it unless it is clearly worse than the best. */
  async examine(): Promise<Mark> {
    const policy = this.#policy()
    const [candidate, best] = [weightsOf(policy), weightsOf(this.best)]
    const baseline = await this.#rewards(best, best)
    const rewards = await this.#rewards(candidate, best)
    const { mean, error } = meanOf(rewards.map((each, at) => each - (baseline[at] ?? 0)))
    const isKept = mean >= -ERRORS_TO_REJECT * error
    if (isKept) this.best = policy
    const againstRandom = this.isCooperative
      ? rewards
      : await this.#rewards(candidate, this.#beginner)
    return { rounds: policy.rounds, reward: meanOf(againstRandom).mean, isKept }
  }

  /** The candidate's reward in each game of an exam. In a cooperative game it takes every seat. */
  async #rewards(candidate: Float32Array, rivals: Float32Array): Promise<number[]> {
    const { players, options, seed } = this.#settings
    const { games, isCooperative } = this.#exams
    const exam = { players, options, games, candidate, others: isCooperative ? candidate : rivals }
    const parts = this.#gradients.map((_, part) => ({ ...exam, seed: `${seed}:exam:${part}` }))
    return (await this.#run(parts)).flat()
  }

  #policy(): Policy {
    return toPolicy(
      this.#game,
      (this.#settings.from?.rounds ?? 0) + this.rounds,
      this.#learner.average,
    )
  }

  #pastVersion(random: SeededRandomProvider): Float32Array | undefined {
    if (this.isCooperative) return undefined
    return random.next() < BEGINNER_SHARE ? this.#beginner : random.pick(this.#versions)
  }

  #keepVersion(random: SeededRandomProvider): void {
    if (this.#versions.length < VERSIONS_KEPT) this.#versions.unshift(sharedWeights())
    else this.#versions.unshift(...this.#versions.splice(random.int(0, VERSIONS_KEPT - 1), 1))
    this.#versions[0]?.set(this.#weights)
  }
}
