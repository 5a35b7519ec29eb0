// How well some weights play. Every exam deals the same games, so two can be compared game by game.
import { type GameDefinition, SeededRandomProvider } from '../../engine/index.ts'
import { playerOf, type Rival } from './players.ts'
import { type PracticeSettings, practise, seatsFor } from './practice.ts'
import type { GameShape } from './shape.ts'

/** A part of an exam: some games of one player against another in all the other seats. */
export interface Exam extends PracticeSettings {
  readonly seed: string
  readonly games: number
  readonly shape: GameShape
  readonly candidate: Rival
  readonly others: Rival
}

/** The candidate's reward in each game. */
export function playExam(game: GameDefinition, exam: Exam): number[] {
  const { shape, candidate, others, options } = exam
  return Array.from({ length: exam.games }, (_, index) => {
    const random = new SeededRandomProvider(`${exam.seed}:${index}`)
    const players = seatsFor(exam, random)
    const seat = random.pick(players)
    const seats = new Map(
      players.map((id) => [id, playerOf(game, shape, id === seat ? candidate : others, random)]),
    )
    return practise(game, seats, options, random).rewardFor(seat, shape.stakes)
  })
}
