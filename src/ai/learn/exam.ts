// How well some weights play. Every exam deals the same games, so two can be compared game by game.
import { type GameDefinition, SeededRandomProvider } from '../../engine/index.ts'
import { PLAYING_TEMPERATURE } from './learned-bot.ts'
import { type Practice, type PracticeSettings, practise, seatsFor } from './practice.ts'
import { rewardOf } from './reward.ts'

/** An exam has about this many moves in each part. */
const MOVES_PER_PART = 500

/** A part of an exam: some games of one set of weights against another. */
export interface Exam extends PracticeSettings {
  readonly seed: string
  readonly games: number
  readonly candidate: Float32Array
  readonly others: Float32Array
}

/** The candidate's reward in each game. */
export function playExam(game: GameDefinition, exam: Exam): number[] {
  return Array.from({ length: exam.games }, (_, index) => playOne(game, exam, index).reward)
}

/** Plays weights against themselves, to see how many games a part has time for, and whether all win or lose together. */
export function planExams(
  game: GameDefinition,
  settings: PracticeSettings,
  weights: Float32Array,
): { games: number; isCooperative: boolean } {
  const exam = { ...settings, seed: 'plan', candidate: weights, others: weights }
  const plan = { games: 0, isCooperative: false }
  for (let played = 0; played < MOVES_PER_PART; plan.games++) {
    const { result, moves } = playOne(game, exam, plan.games)
    plan.isCooperative ||= result?.sharedScore !== undefined
    played += moves.length + 1
  }
  return plan
}

function playOne(
  game: GameDefinition,
  exam: Omit<Exam, 'games'>,
  index: number,
): Practice & { reward: number } {
  const random = new SeededRandomProvider(`${exam.seed}:${index}`)
  const players = seatsFor(exam, random)
  const seat = random.pick(players)
  const seats = new Map(players.map((id) => [id, id === seat ? exam.candidate : exam.others]))
  const settings = { options: exam.options, temperature: PLAYING_TEMPERATURE }
  const practice = practise(game, seats, settings, random)
  return { ...practice, reward: rewardOf(practice.result, players, seat) }
}
