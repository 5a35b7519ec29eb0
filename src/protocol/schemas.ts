import * as z from 'zod'
import type { BotLevel } from '../engine/rules/bot.ts'
import { MAX_BANK_SECONDS, MAX_BOT_DELAY_MS, MAX_TURN_SECONDS } from './bounds.ts'

const MAX_CODE_UNITS_PER_CHARACTER = 16

const graphemes = new Intl.Segmenter()

/** Text that a person typed. It is kept exactly, and measured in characters as they see them. */
export function typedText(maxLength: number) {
  const fits = (text: string) =>
    text.length <= maxLength ||
    (text.length <= maxLength * MAX_CODE_UNITS_PER_CHARACTER &&
      [...graphemes.segment(text)].length <= maxLength)
  return z
    .string()
    .refine(
      (text) => /[^\s\p{Default_Ignorable_Code_Point}\p{Cc}]/u.test(text),
      'must not be empty',
    )
    .refine(fits, `is too long: at most ${maxLength} characters`)
    .meta({ description: `1 to ${maxLength} characters` })
}

const messageId = z.string().min(1).max(128).describe("The sender's own, unique for its seat")

/** A whole number in a query. */
export const wholeNumber = z
  .string()
  .regex(/^-?\d{1,16}$/, 'must be a whole number')
  .transform(Number)

/** The body of `POST /api/rooms`. */
export const createRoomSchema = z.strictObject({
  game: z.string().max(100),
  seats: z.int().optional().describe("Everyone, bots included. By default the game's minimum"),
  bots: z.int().min(0).optional().describe('How many of the last seats are bots'),
  botLevel: z.enum(['random', 'easy', 'basic', 'strong'] satisfies BotLevel[]).optional(),
  botDelayMs: z.int().min(0).max(MAX_BOT_DELAY_MS).optional(),
  options: z.unknown().optional().meta({ type: 'object', description: "The game's options" }),
  turnSeconds: z.int().min(1).max(MAX_TURN_SECONDS).optional(),
  timeBank: z
    .strictObject({
      seconds: z.int().min(1).max(MAX_BANK_SECONDS),
      incrementSeconds: z.int().min(0).max(MAX_TURN_SECONDS).optional(),
    })
    .optional()
    .describe("Each person's total time, and what each of their turns adds to it"),
  listed: z.boolean().optional(),
  reveal: z.boolean().optional().describe('Whether the finished replay shows every secret'),
  seed: z.union([z.string().max(256), z.number()], 'must be a text or a number').optional(),
})

/** The body of `POST /api/rooms/:id/join`. */
export function joinSchema(nameLength: number) {
  return z.object({
    name: typedText(nameLength),
    key: z.string().min(1).max(256).optional().describe('A secret; it gives the same seat again'),
    entropy: z.string().max(256).optional().describe('Mixed into the shuffle'),
    invitation: z.string().max(256).optional().describe('In a rematch, the earlier token'),
  })
}

/** The body of `POST /api/rooms/:id/name`. */
export function renameSchema(nameLength: number) {
  return z.strictObject({ name: typedText(nameLength) })
}

/** The body of a request about another seat. */
export const otherSeatSchema = z.strictObject({ playerId: z.string().max(20) })

/** The body of `POST /api/rooms/:id/place`. */
export const placeSchema = z.strictObject({
  playerId: z.string().max(20).optional().describe("Another's seat, which only the host may name"),
  team: z.string().max(100).optional(),
  role: z.string().max(100).optional(),
})

/** A move, over either transport. A `playerId` in it is dropped. */
export const actionSchema = z.object({
  id: messageId,
  action: z.object({ type: z.string().max(200), payload: z.unknown().optional() }),
  seq: z.int().min(0).optional().describe('The document that the move was chosen from'),
})

/** The body of `POST /api/rooms/:id/why-not`. */
export const whyNotSchema = actionSchema.pick({ action: true })

/** The query of `GET /api/rooms/:id/events`. */
export const eventsQuerySchema = z.object({ after: wholeNumber.optional() })

/** The query of `GET /api/rooms/:id/replay/steps`. */
export const stepsQuerySchema = z.object({
  after: wholeNumber.optional(),
  seat: z.string().max(20).optional().describe("A player id, 'spectator' or 'all'"),
})

/** A line of chat, over either transport. */
export function saySchema(chatLength: number) {
  return z.object({
    id: messageId,
    text: typedText(chatLength),
    to: z.array(z.string().max(20)).min(1).max(100).optional().describe('Makes it private'),
    team: z.string().max(100).optional().describe("In place of `to`: one of the sender's teams"),
    asOf: z
      .number()
      .optional()
      .describe("The latest `since` of any seat in the sender's document, or 0"),
  })
}

/** The query of `GET /api/rooms/:id/chat`. */
export const chatQuerySchema = z.object({ before: wholeNumber.optional() })

/** The body of `POST /api/rooms/:id/start`. */
export const startSchema = z.strictObject({
  bots: z.boolean().optional().describe('Whether bots take the free seats'),
})

/** The body of `POST /api/rooms/:id/leave`. */
export const leaveSchema = z.object({
  ifWaiting: z.boolean().optional().describe('Changes nothing if the game has started'),
})

/** The query of `GET /api/rooms`. */
export const roomsQuerySchema = z.object({
  game: z.string().max(100).optional().describe('Without it, every game'),
  cursor: z.string().max(100).optional(),
})

/** The query of `GET /api/my/rooms`. */
export const myRoomsQuerySchema = roomsQuerySchema.pick({ cursor: true }).extend({
  held: z
    .string()
    .max(2000)
    .optional()
    .describe('Ids, with commas, of rooms whose turn is not needed'),
})

/** The body of `POST /api/match`. */
export const matchSchema = createRoomSchema.pick({ game: true, seats: true })

/** The query of `GET /api/games`, and of one game. */
export const languageQuerySchema = z.object({
  language: z.string().max(35).optional().describe('Such as de or zh-Hans'),
})

/** The query of `GET /api/games/:id/art`. */
export const artQuerySchema = z.object({ of: z.string().max(200) })
