// What the routes of leaderboards and profiles answer.
import * as z from 'zod'

const player = z.object({ handle: z.string(), name: z.string() })
const standing = z.object({
  rating: z.int(),
  games: z.int(),
  /** It rests on too few games to say much. */
  isProvisional: z.boolean(),
})
const change = z.object({ before: z.int(), after: z.int() })
const outcome = z.enum(['won', 'lost', 'drew', 'left'])
const cursor = z.string().optional()

/** The schema of each answer, by name. */
export const ratingAnswers = {
  leaderboard: z.object({
    players: z.array(player.extend({ ...standing.shape, rank: z.int(), isYou: z.boolean() })),
    cursor,
  }),
  profile: player.extend({
    ratings: z.array(standing.extend({ game: z.string() })),
    games: z.array(
      change.extend({
        game: z.string(),
        finishedAt: z.number(),
        outcome,
        others: z.array(player),
        /** An id opens its room, so it is here only if the room was listed or the asker played in it. */
        roomId: z.string().optional(),
      }),
    ),
    cursor,
  }),
  changes: z.object({ changes: z.array(change.extend({ playerId: z.string() })) }),
}

/** The type of the answer with this name. */
export type RatingAnswer<Name extends keyof typeof ratingAnswers> = z.output<
  (typeof ratingAnswers)[Name]
>

/** How a rated game went for one player. */
export type Outcome = z.output<typeof outcome>
