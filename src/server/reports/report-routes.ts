import { hashText } from '../../engine/utils/hash.ts'
import type { PlayerReport, SeatSummary } from '../../protocol/admin.ts'
import { answers } from '../../protocol/answer-schemas.ts'
import { ApiError } from '../../protocol/api-error.ts'
import { reportSchema } from '../../protocol/report-schemas.ts'
import type { Config } from '../config.ts'
import { Database } from '../database/database.ts'
import { limitLocally } from '../http/address-limits.ts'
import { type Route, roomOf, route } from '../http/route.ts'
import { saveReport } from './reports.ts'

const REPORTS_PER_MINUTE = 10
const QUOTED_LINES = 20

/** The route by which a player reports another. */
export function reportRoutes(config: Config): Route[] {
  const countReport = limitLocally(REPORTS_PER_MINUTE, 'report someone')
  return [
    route({
      method: 'post',
      path: '/api/rooms/{id}/report',
      summary: 'Report another player to the operator. A second report of them replaces the first',
      input: reportSchema,
      token: 'required',
      answers: { 200: answers.done },
      async handle(c, { playerId, since: reportedSince, cause, note }) {
        countReport(c)
        const database = new Database(config, c.env)
        const room = roomOf(config, c)
        const [{ you, room: info }, { messages }, { seats }] = await Promise.all([
          room.ask('document'),
          room.ask('chat', {}),
          room.ask('summary'),
        ])
        const reporter = seats.find((seat) => seat.playerId === you)
        if (!reporter) throw new ApiError('BAD_TOKEN', 'only a seat may report someone')
        const accused = seats.find((seat) => seat.playerId === playerId)
        if (!accused || accused.bot || accused === reporter) {
          throw new ApiError('BAD_REQUEST', 'playerId: must be another person at this table')
        }
        const since = info.seats.find((seat) => seat.playerId === playerId)?.since ?? 0
        if (reportedSince !== undefined && reportedSince !== since) {
          throw new ApiError('WRONG_STATUS', 'someone else has that seat now')
        }
        const people = { reporter: personIn(reporter), accused: personIn(accused) }
        const lines = messages.filter(({ from, at }) => from === playerId && at >= since)
        const key = [room.id, you, people.reporter.userId, playerId, since]
        await saveReport(database, {
          id: hashText(JSON.stringify(key)).slice(0, 32),
          roomId: room.id,
          game: info.game,
          reportedAt: Date.now(),
          ...people,
          cause,
          note,
          chat: lines.slice(-QUOTED_LINES).map(({ text, at }) => ({ text, at })),
        })
        config.log({ level: 'info', event: 'player.reported', roomId: room.id, cause })
        return c.json({})
      },
    }),
  ]
}

function personIn({ playerId, name, userId, guestId }: SeatSummary): PlayerReport['accused'] {
  return { playerId, name, userId: userId ?? guestId ?? null }
}
