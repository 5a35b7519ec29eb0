import type { Context } from 'hono'
import * as z from 'zod'
import { ApiError } from '../../protocol/api-error.ts'
import { ratingAnswers } from '../../protocol/rating-schemas.ts'
import { roomsQuerySchema, wholeNumber } from '../../protocol/schemas.ts'
import { admitVisitor, type Visitor } from '../accounts/visitor.ts'
import { type Config, findGame } from '../config.ts'
import { Database } from '../database/database.ts'
import { limitLocally } from '../http/address-limits.ts'
import { type AppEnv, jsonAnswer, type Route, roomOf, route } from '../http/route.ts'
import { leaderboard, profile, ratingChanges } from './lists.ts'

/** A page costs a read for each place above it. */
const MAX_PLACES = 1000

/** The routes of leaderboards and profiles. Where only users may play, only they may read these. */
export function ratingRoutes(config: Config): Route[] {
  const countRead = limitLocally(120, 'read ratings')
  async function open(c: Context<AppEnv>): Promise<{ database: Database; asker: Visitor | null }> {
    if (!config.hasRatings) throw new ApiError('NOT_FOUND', 'this site has no ratings')
    countRead(c)
    return { database: new Database(config, c.env), asker: await admitVisitor(config, c) }
  }
  return [
    route({
      method: 'get',
      path: '/api/leaderboards/{game}',
      summary: "A game's rated players, best first",
      input: z.object({ cursor: wholeNumber.pipe(z.number().min(0).max(MAX_PLACES)).optional() }),
      answers: { 200: ratingAnswers.leaderboard },
      async handle(c, { cursor = 0 }) {
        const { id } = findGame(config, c.req.param('game') ?? '')
        const { database, asker } = await open(c)
        const page = await leaderboard(database, id, asker?.id, cursor)
        return Response.json(Number(page.cursor) < MAX_PLACES ? page : { players: page.players })
      },
    }),
    route({
      method: 'get',
      path: '/api/players/{handle}',
      summary: "A player's ratings and rated games. The handle `me` is the asker's",
      input: roomsQuerySchema.pick({ cursor: true }),
      answers: { 200: ratingAnswers.profile },
      async handle(c, { cursor }) {
        const { database, asker } = await open(c)
        return jsonAnswer(profile(database, c.req.param('handle') ?? '', asker, cursor))
      },
    }),
    route({
      method: 'get',
      path: '/api/rooms/{id}/ratings',
      summary: "What the game did to its players' ratings",
      token: 'optional',
      answers: { 200: ratingAnswers.changes },
      async handle(c) {
        const { database } = await open(c)
        const room = roomOf(config, c)
        // Any token gets past `canWatch`, so the room must say that it is a seat's.
        if (config.hooks.canWatch) await room.ask('document')
        return jsonAnswer(ratingChanges(database, room.id))
      },
    }),
  ]
}
