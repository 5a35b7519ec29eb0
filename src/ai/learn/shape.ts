import * as z from 'zod'

/**
 * What kind of game it is. The learner chooses its methods by this, and by nothing that names a game.
 * A policy stores it, since it says how the weights are read.
 */
export interface GameShape {
  /** Nothing is hidden and moves are few, so it tries each and judges the position that it leads to. */
  readonly looksAhead: boolean
  /** Players have secrets or move at once, so the right play may be a mix of moves. */
  readonly hides: boolean
  readonly hasBoards: boolean
  readonly isCooperative: boolean
  /** It has so few positions that each is learned by itself too. */
  readonly isSmall: boolean
  /** Where scores sum to zero they are the payoff, and this much of it counts as a win. */
  readonly stakes?: number | undefined
  /** The fields of a face that sort cards into groups, such as a suit, and those that are numbers. */
  readonly kinds: readonly string[]
  readonly numbers: readonly string[]
}

/** Whether the game is small enough to find the mix of moves that no rival can beat. */
export function seeksExactMix({ isSmall, hides }: GameShape): boolean {
  return isSmall && hides
}

/** Checks a stored shape. */
export const shapeSchema: z.ZodType<GameShape> = z.object({
  looksAhead: z.boolean(),
  hides: z.boolean(),
  hasBoards: z.boolean(),
  isCooperative: z.boolean(),
  isSmall: z.boolean(),
  stakes: z.number().positive().optional(),
  kinds: z.array(z.string()),
  numbers: z.array(z.string()),
})
