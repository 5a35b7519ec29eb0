// What the routes of guests and accounts take and answer.
import * as z from 'zod'

/** Who is asking, and what this site offers them. */
export const meSchema = z.object({
  /** A `user` is the app's own. It is `nobody` where guests may not play, or D1 is down. */
  kind: z.enum(['guest', 'account', 'user', 'nobody']),
  name: z.string().optional(),
  isBanned: z.literal(true).optional(),
  /** Without one there are no accounts, notices, ratings or reports. */
  hasDatabase: z.boolean(),
  hasPasskeys: z.boolean(),
  hasRatings: z.boolean(),
  /** Only the app's own users may play. */
  needsAccount: z.boolean(),
  /** The address of the app's own sign-in. */
  signIn: z.string().optional(),
})

/** The answer of `POST /api/visitor`. */
export type Me = z.output<typeof meSchema>

/** What a browser's WebAuthn call returned, as JSON. */
export const credentialSchema = z.looseObject({ id: z.string().max(2000) })

/** The body of `POST /api/rooms/:id/keep`. */
export const keepSchema = z.strictObject({
  replaces: z.boolean().optional().describe('Takes the seat from the guest whose it was'),
})
