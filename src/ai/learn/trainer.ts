import { type GameDefinition, SeededRandomProvider } from '../../engine/index.ts'
import { meanOf } from '../statistics.ts'
import { type Course, CourseMemory, playCourses } from './courses.ts'
import { type Exam, playExam } from './exam.ts'
import { ruleOfThumb } from './learned-bot.ts'
import { Learner } from './learner.ts'
import { type Lesson, playLesson } from './lesson.ts'
import { initialise, Network, WEIGHT_COUNT } from './network.ts'
import type { Rival, Teacher } from './players.ts'
import { type Policy, toPolicy, weightsOf } from './policy.ts'
import type { PracticeSettings } from './practice.ts'
import { type GameShape, seeksExactMix } from './shape.ts'
import { survey } from './survey.ts'

/** The same on every machine, so that the number of cores changes the speed and not the result. */
export const JOBS_AT_ONCE = 8
const ROUNDS_BETWEEN_VERSIONS = 40
const VERSIONS_KEPT = 32
/** How often the rival is the teacher, or else random play. Those make the moves that the policy has given up. */
const BEGINNER_SHARE = 0.5
/** In standard errors, how much worse than the best a policy must play to be passed over. */
const ERRORS_TO_REJECT = 2
/** For so many rounds it copies its teacher, if it has one. */
const ROUNDS_OF_COPYING = 32
const UNADVISED_JOBS = 2
/** An exam has about this many moves in each part. */
const MOVES_PER_PART = 500
const FIRST_EXAM = 8
const LONGEST_BETWEEN_EXAMS = 256

/** What to train on, and from where. */
export interface TrainingSettings extends PracticeSettings {
  readonly seed: string
  readonly from?: Policy | undefined
}

/** A share of the training, which any thread can do. */
export type Job = Lesson | Exam

/** What a job found: how many games it played, and an exam's reward in each, or the courses to learn from. */
export interface Answer {
  readonly games: number
  readonly rewards?: readonly number[]
  readonly courses?: readonly Course[]
}

/** Has `doJob` called for each job, in any order, and returns the answers in the order of the jobs. */
export type JobRunner = (jobs: readonly Job[]) => Promise<readonly Answer[]>

/** Does a job. */
export function doJob(game: GameDefinition, job: Job): Answer {
  if (!('gradient' in job)) return { games: job.games, rewards: playExam(game, job) }
  return job.shape.looksAhead ? playCourses(game, job) : { games: playLesson(game, job) }
}

/** A point on the learning curve. */
export interface Mark {
  readonly rounds: number
  /** The mean reward, from 0 to 1: against random play, or together in a cooperative game. */
  readonly reward: number
  readonly isKept: boolean
}

function sharedWeights(from?: Float32Array): Float32Array {
  const length = from?.length ?? WEIGHT_COUNT
  const weights = new Float32Array(new SharedArrayBuffer(length * Float32Array.BYTES_PER_ELEMENT))
  if (from) weights.set(from)
  return weights
}

/** Trains a policy round by round, and keeps the best that it has seen. */
export class Trainer {
  /** In this run. */
  rounds = 0
  games = 0
  /** The last policy that was no worse than the one kept before it. */
  best: Policy
  readonly shape: GameShape
  readonly #game: GameDefinition
  readonly #settings: TrainingSettings
  readonly #weights = sharedWeights()
  readonly #learner: Learner
  readonly #memory: CourseMemory
  readonly #gradients = Array.from({ length: JOBS_AT_ONCE }, () => sharedWeights())
  readonly #versions: Float32Array[] = []
  readonly #teacher: Teacher | undefined
  /** The rounds that the weights had had before this run. */
  readonly #earlierRounds: number
  readonly #examGames: number
  readonly #run: JobRunner

  constructor(game: GameDefinition, settings: TrainingSettings, run: JobRunner) {
    const { from } = settings
    const { shape, length } = survey(game, settings)
    this.shape = from?.shape ?? shape
    this.#run = run
    this.#game = game
    this.#settings = settings
    this.#examGames = Math.ceil(MOVES_PER_PART / length)
    this.#earlierRounds = from?.shape ? from.rounds : 0
    if (from?.shape) this.#weights.set(weightsOf(from))
    else initialise(this.#weights, this.shape)
    // The weights of format 1 mean nothing here, but its moves can be copied.
    if (from && !from.shape) this.#teacher = sharedWeights(weightsOf(from))
    else if (ruleOfThumb(game)) this.#teacher = 'basic'
    this.#learner = new Learner(this.#weights, this.shape)
    this.#memory = new CourseMemory(game, this.shape)
    this.best = this.#policy()
  }

  /** Exams come often at first, when most is learned. */
  get isExamDue(): boolean {
    const { rounds } = this
    const isPowerOfTwo = (rounds & (rounds - 1)) === 0
    return rounds >= FIRST_EXAM && (isPowerOfTwo || rounds % LONGEST_BETWEEN_EXAMS === 0)
  }

  /** Has one round of lessons played, and learns from them. */
  async playRound(): Promise<void> {
    const { players, options } = this.#settings
    const { shape } = this
    const [weights, teacher] = [this.#weights, this.#teacher]
    const round = this.#earlierRounds + this.rounds
    const seed = `${this.#settings.seed}:${round}`
    const random = new SeededRandomProvider(seed)
    const share = 1 - round / (2 * ROUNDS_OF_COPYING)
    const copying = teacher && round < ROUNDS_OF_COPYING ? { teacher, share } : undefined
    if (this.rounds % ROUNDS_BETWEEN_VERSIONS === 0) this.#keepVersion(random)
    const lesson = { players, options, round, shape, weights, copying }
    const answers = await this.#run(
      this.#gradients.map((gradient, index) => ({
        ...lesson,
        seed: `${seed}:${index}`,
        rival: this.#rival(random),
        // It must play without its adviser too.
        isAdvised: teacher === 'basic' && index >= UNADVISED_JOBS,
        gradient,
      })),
    )
    for (const { games } of answers) this.games += games
    const courses = answers.flatMap((answer) => answer.courses ?? [])
    if (shape.looksAhead) this.#memory.teach(new Network(weights, shape), courses, round)
    else this.#learner.step(this.#gradients)
    this.#learner.endRound()
    this.rounds++
  }

  /** Examines the policy as it would be stored, and keeps it unless it is clearly worse than the best. */
  async examine(): Promise<Mark> {
    const policy = this.#policy()
    const [candidate, best] = [policy, this.best].map((each) => ({
      weights: sharedWeights(weightsOf(each)),
    })) as [Rival, Rival]
    const baseline = await this.#rewards(best, best)
    const rewards = await this.#rewards(candidate, best)
    const { mean, error } = meanOf(rewards.map((each, at) => each - (baseline[at] ?? 0)))
    const isKept = mean >= -ERRORS_TO_REJECT * error
    if (isKept) this.best = policy
    const againstRandom = this.shape.isCooperative
      ? rewards
      : await this.#rewards(candidate, 'random')
    return { rounds: policy.rounds, reward: meanOf(againstRandom).mean, isKept }
  }

  /** The candidate's reward in each game of an exam. In a cooperative game it takes every seat. */
  async #rewards(candidate: Rival, rivals: Rival): Promise<number[]> {
    const { players, options, seed } = this.#settings
    const { shape } = this
    const others = shape.isCooperative ? candidate : rivals
    const exam = { players, options, shape, games: this.#examGames, candidate, others }
    const parts = this.#gradients.map((_, part) => ({ ...exam, seed: `${seed}:exam:${part}` }))
    return (await this.#run(parts)).flatMap(({ rewards = [] }) => rewards)
  }

  #policy(): Policy {
    const rounds = this.#earlierRounds + this.rounds
    return toPolicy(this.#game, { rounds, shape: this.shape, weights: this.#learner.average })
  }

  /** Playing weaker rivals would only spoil an exact mix. */
  #rival(random: SeededRandomProvider): Rival | undefined {
    if (this.shape.isCooperative || seeksExactMix(this.shape)) return undefined
    if (random.next() >= BEGINNER_SHARE) return { weights: random.pick(this.#versions) }
    return this.#teacher && random.next() < 0.8 ? { teacher: this.#teacher } : 'random'
  }

  #keepVersion(random: SeededRandomProvider): void {
    if (this.#versions.length < VERSIONS_KEPT) this.#versions.unshift(sharedWeights())
    else this.#versions.unshift(...this.#versions.splice(random.int(0, VERSIONS_KEPT - 1), 1))
    this.#versions[0]?.set(this.#weights)
  }
}
