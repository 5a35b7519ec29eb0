// What bots and searches ask of a policy, whatever its format.
import type { BotInput, GameState, GameTypes, Move } from '../../engine/index.ts'
import type { Seen } from './features/reading.ts'
import type { Planner } from './planner.ts'
import { chancesOf, drawIndex, type Weighing } from './weighing.ts'

/** A policy, ready to play. */
export interface Judge {
  /** The lower it is, the more the bot keeps to its best moves. */
  readonly temperature: number
  /** About how many microseconds it takes to score one move. */
  readonly scoringPrice: number
  /** In a game for stakes, the score that counts as a win does elsewhere. */
  readonly stakes?: number | undefined
  /** Present if it weighs moves by trying them. `value` is then of a turn that the seat has just ended. */
  readonly planner?: Planner | undefined
  weigh(input: BotInput<GameTypes>): Weighing
  /** A policy that tries its moves has no use for advice, so any move that its adviser names is settled. */
  settledMove?(input: BotInput<GameTypes>): Move | undefined
  /** What the seat can expect from a turn in which it has a choice, from 0 to 1. */
  value(seen: Seen): number
  /** Scores guesses at what the seat cannot see: a point more is e times as likely. */
  guessScorer(seen: Seen): (guess: GameState) => number
}

/** A move drawn by its score. */
export function judgedMove(judge: Judge, input: BotInput<GameTypes>): Move | undefined {
  const { moves, scores } = judge.weigh(input)
  return moves[drawIndex(chancesOf(scores, judge.temperature), input.random)]
}
