// What kind of game it is. The learner chooses its methods by this, and by nothing that names a game.
import * as z from 'zod'

/** A policy stores it, since it says how the weights are read. */
export const shapeSchema = z.object({
  /** Nothing is hidden and moves are few, so it tries each and judges the position that it leads to. */
  looksAhead: z.boolean(),
  /** Players have secrets or move at once, so the right play may be a mix of moves. */
  hides: z.boolean(),
  hasBoards: z.boolean(),
  isCooperative: z.boolean(),
  /** It has so few positions that each is learned by itself too. */
  isSmall: z.boolean(),
  /** Where scores sum to zero they are the payoff, and this much of it counts as a win. */
  stakes: z.number().positive().optional(),
  /** The fields of a face that sort cards into groups, such as a suit, and those that are numbers. */
  kinds: z.array(z.string()),
  numbers: z.array(z.string()),
})

/** The shape of a game. */
export type Shape = z.output<typeof shapeSchema>
