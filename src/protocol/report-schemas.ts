// What the routes of reports, bans and saved tables take and answer.
import * as z from 'zod'
import { typedText } from './schemas.ts'

const cause = z.enum(['chat', 'name', 'cheating', 'other'])
const cursor = z.string().optional()
const person = z.object({
  playerId: z.string(),
  name: z.string(),
  /** The id of the user or the guest, or `null` if the site does not know them. */
  userId: z.string().nullable(),
})

const report = z.object({
  id: z.string(),
  roomId: z.string(),
  game: z.string(),
  reportedAt: z.number(),
  reporter: person,
  accused: person,
  cause,
  note: z.string().optional(),
  /** The accused's latest lines that the reporter could read, as the room had them. */
  chat: z.array(z.object({ text: z.string(), at: z.number() })),
})

const ban = z.object({ userId: z.string(), name: z.string(), bannedAt: z.number() })

/** Some rows of one of the tables about people. */
export const tableRowsSchema = z.object({
  table: z.string(),
  rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))),
})

/** The body of `POST /api/rooms/:id/report`. */
export const reportSchema = z.strictObject({
  playerId: z.string().max(20),
  since: z.number().optional().describe("The seat's `since`, so that a later holder is not blamed"),
  cause,
  note: typedText(500).optional(),
})

/** The schema of each answer, by name. */
export const reportAnswers = {
  report,
  reports: z.object({ reports: z.array(report), cursor }),
  bans: z.object({ bans: z.array(ban), cursor }),
  people: tableRowsSchema.extend({ cursor }),
  restoredRows: z.object({ rows: z.int() }),
}

/** The type of the answer with this name. */
export type ReportAnswer<Name extends keyof typeof reportAnswers> = z.output<
  (typeof reportAnswers)[Name]
>
