import type { Context } from 'hono'
import { adminInputs } from '../../protocol/admin-schemas.ts'
import { answers } from '../../protocol/answer-schemas.ts'
import { reportAnswers, tableRowsSchema } from '../../protocol/report-schemas.ts'
import { chatQuerySchema } from '../../protocol/schemas.ts'
import type { Config } from '../config.ts'
import { type AppEnv, jsonAnswer, type Route, roomIdOf, route } from '../http/route.ts'
import { check } from '../input.ts'
import { createAdmin } from './admin.ts'
import { createBatches } from './batches.ts'

const ROOM_FILE = { mediaType: 'application/x-ndjson' }

/** The operator's routes. Each is given its prefix and its guard here, so that none can lack it. */
export function adminRoutes(config: Config): Route[] {
  const admin = (c: Context<AppEnv>) => createAdmin(config, c.env)
  const batches = (c: Context<AppEnv>) => createBatches(config, c.env)
  const routes = [
    route({
      method: 'get',
      path: '/rooms',
      summary: "The directory's rooms, newest first",
      input: adminInputs.filter,
      answers: { 200: answers.roomSummaries },
      handle: (c, filter) => jsonAnswer(admin(c).listRooms(filter)),
    }),
    route({
      method: 'get',
      path: '/rooms/{id}',
      summary: "A room's seats, users and chat",
      input: chatQuerySchema,
      answers: { 200: answers.roomDetails },
      handle: (c, chat) => jsonAnswer(admin(c).showRoom(roomIdOf(c), chat)),
    }),
    route({
      method: 'post',
      path: '/rooms/{id}/kick',
      summary: 'Remove a person for good',
      input: adminInputs.kick,
      answers: { 200: answers.done },
      handle: (c, seat) => jsonAnswer(admin(c).kick(roomIdOf(c), seat)),
    }),
    route({
      method: 'post',
      path: '/rooms/{id}/mute',
      summary: 'Stop a seat from chatting, or let it again',
      input: adminInputs.mute,
      answers: { 200: answers.done },
      handle: (c, seat) => jsonAnswer(admin(c).mute(roomIdOf(c), seat)),
    }),
    route({
      method: 'delete',
      path: '/rooms/{id}/chat',
      summary: 'Delete a line of chat',
      input: adminInputs.line,
      answers: { 200: answers.done },
      handle: (c, { from, line }) =>
        jsonAnswer(admin(c).deleteChatLine(roomIdOf(c), { from, id: line })),
    }),
    route({
      method: 'post',
      path: '/rooms/{id}/end',
      summary: 'Finish the game',
      input: adminInputs.end,
      answers: { 200: answers.done },
      handle: (c, ending) => jsonAnswer(admin(c).end(roomIdOf(c), ending)),
    }),
    route({
      method: 'get',
      path: '/rooms/{id}/export',
      summary: 'The whole room as a file, secrets and all',
      answers: { 200: ROOM_FILE },
      async handle(c) {
        const headers = { 'Content-Type': ROOM_FILE.mediaType }
        return new Response(await admin(c).exportRoom(roomIdOf(c)), { headers })
      },
    }),
    route({
      method: 'put',
      path: '/rooms/{id}',
      summary: 'Make a room from its file, which is the body',
      input: adminInputs.restore,
      file: ROOM_FILE,
      answers: { 200: answers.restored },
      handle(c, { overwrite }) {
        const file = c.req.raw.body ?? new Blob([]).stream()
        return jsonAnswer(
          admin(c).restoreRoom(roomIdOf(c), file, { overwrite: overwrite === 'true' }),
        )
      },
    }),
    route({
      method: 'delete',
      path: '/rooms/{id}',
      summary: 'Delete a room',
      answers: { 200: answers.done },
      handle: (c) => jsonAnswer(admin(c).deleteRoom(roomIdOf(c))),
    }),
    route({
      method: 'post',
      path: '/purge',
      summary: 'Delete a batch of listed rooms, by status and age',
      input: adminInputs.purge,
      answers: { 200: answers.batch },
      handle: (c, which) => jsonAnswer(batches(c).deleteRooms(which)),
    }),
    route({
      method: 'post',
      path: '/users/remove',
      summary: 'Remove a user from a batch of the rooms that the directory lists',
      input: adminInputs.user,
      answers: { 200: answers.batch },
      handle: (c, user) => jsonAnswer(batches(c).removeUser(user)),
    }),
    route({
      method: 'post',
      path: '/users/erase',
      summary:
        "Delete a user's name, id and chat from a batch of listed rooms, and from others when they report",
      input: adminInputs.user,
      answers: { 200: answers.batch },
      handle: (c, user) => jsonAnswer(batches(c).eraseUser(user)),
    }),
    route({
      method: 'post',
      path: '/users/ban',
      summary: 'Refuse a user from now on, and remove them from a batch of their rooms',
      input: adminInputs.ban,
      answers: { 200: answers.batch },
      handle: (c, user) => jsonAnswer(batches(c).ban(user)),
    }),
    route({
      method: 'post',
      path: '/users/unban',
      summary: 'Let a banned user play again',
      input: adminInputs.user.pick({ userId: true }),
      answers: { 200: answers.done },
      handle: (c, { userId }) => jsonAnswer(admin(c).unban(userId)),
    }),
    route({
      method: 'get',
      path: '/bans',
      summary: 'Those who are banned, newest first',
      input: adminInputs.page,
      answers: { 200: reportAnswers.bans },
      handle: (c, page) => jsonAnswer(admin(c).listBans(page)),
    }),
    route({
      method: 'get',
      path: '/reports',
      summary: "Players' reports, newest first",
      input: adminInputs.page,
      answers: { 200: reportAnswers.reports },
      handle: (c, page) => jsonAnswer(admin(c).listReports(page)),
    }),
    route({
      method: 'delete',
      path: '/reports/{reportId}',
      summary: 'Dismiss a report',
      answers: { 200: answers.done },
      handle: (c) => jsonAnswer(admin(c).dismissReport(c.req.param('reportId') ?? '')),
    }),
    route({
      method: 'get',
      path: '/people',
      summary: 'A page of the rows of accounts, ratings, bans and push subscriptions',
      input: adminInputs.page,
      answers: { 200: reportAnswers.people },
      handle: (c, page) => jsonAnswer(admin(c).exportPeople(page)),
    }),
    route({
      method: 'put',
      path: '/people',
      summary: 'Store such a page, which is the body',
      input: adminInputs.restorePeople,
      file: { mediaType: 'application/json' },
      answers: { 200: reportAnswers.restoredRows },
      async handle(c, { savedAt, overwrite }) {
        const page = check(tableRowsSchema, await c.req.json().catch(() => undefined))
        return jsonAnswer(
          admin(c).restorePeople(page, { savedAt, overwrite: overwrite === 'true' }),
        )
      },
    }),
    route({
      method: 'get',
      path: '/days',
      summary: 'How many games started on each day',
      input: adminInputs.days,
      answers: { 200: answers.days },
      handle: async (c, period) => c.json({ days: await admin(c).gamesPerDay(period) }),
    }),
  ]
  return routes.map((each) => ({ ...each, path: `/api/admin${each.path}`, token: 'operator' }))
}
