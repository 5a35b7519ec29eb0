// What the operator's routes and functions take.
import * as z from 'zod'
import { roomStatus } from './answer-schemas.ts'
import { typedText, wholeNumber } from './schemas.ts'

const playerId = z.string().max(20)
const userId = z.string().min(1).max(1000)
const game = z.string().max(100).optional()
const name = z.string().min(1).max(200).optional().describe("A part of a person's name")
const cursor = z.string().max(100).optional()
const overwrite = z.enum(['true', 'false']).optional()

/** The schema of each input, by name. */
export const adminInputs = {
  filter: z.strictObject({
    game,
    status: roomStatus.optional(),
    user: userId.optional(),
    name,
    cursor,
  }),
  kick: z.strictObject({
    playerId,
    since: z.number().optional().describe('Leaves anyone who took the seat later'),
  }),
  mute: z.strictObject({ playerId, muted: z.boolean().optional().describe('True by default') }),
  line: z.strictObject({ from: playerId, line: z.string().max(128).describe("The line's id") }),
  end: z.strictObject({
    reason: typedText(500),
    result: z
      .strictObject({
        winners: z.array(playerId),
        scores: z.record(playerId, z.number()).exactOptional(),
      })
      .optional()
      .describe('By default nobody wins'),
  }),
  restore: z.strictObject({ overwrite }),
  purge: z.strictObject({ status: roomStatus, olderThanSeconds: z.number().min(0), game, cursor }),
  user: z.strictObject({ userId, cursor }),
  ban: z.strictObject({ userId, name: z.string().max(1000).optional(), cursor }),
  page: z.strictObject({ cursor: z.string().max(4000).optional() }),
  restorePeople: z.strictObject({
    savedAt: wholeNumber.describe('When the rows were exported, in epoch milliseconds'),
    overwrite,
  }),
  days: z.strictObject({ days: wholeNumber.pipe(z.number().min(1).max(366)).optional() }),
}
