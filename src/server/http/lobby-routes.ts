import { answers } from '../../protocol/answer-schemas.ts'
import {
  createRoomSchema,
  matchSchema,
  myRoomsQuerySchema,
  roomsQuerySchema,
} from '../../protocol/schemas.ts'
import { quickMatchRequest } from '../../room/new-room.ts'
import { readCookie } from '../accounts/cookie.ts'
import { findVisitor, requireVisitor } from '../accounts/visitor.ts'
import { toRpcValue } from '../calls.ts'
import { type Config, findGame } from '../config.ts'
import { findDatabase } from '../database/binding.ts'
import { myRooms } from '../directory/my-rooms.ts'
import { askLobby } from '../lobby/lobby-stub.ts'
import { limitByAddress } from './address-limits.ts'
import { type Admit, checkFairToOthers, storeRoom } from './admission.ts'
import { createOpenRooms } from './open-rooms.ts'
import { type Route, route } from './route.ts'

/** The routes that make or find a room. */
export function lobbyRoutes(config: Config, admit: Admit): Route[] {
  const countList = limitByAddress(config, 'listsPerMinute')
  const openRooms = createOpenRooms(config, countList)
  return [
    route({
      method: 'post',
      path: '/api/rooms',
      summary: 'Create a room',
      input: createRoomSchema,
      answers: { 201: answers.roomId },
      async handle(c, request) {
        checkFairToOthers(findGame(config, request.game), request)
        const record = await admit(c, request)
        await storeRoom(config, c, record)
        return c.json({ roomId: record.id }, 201)
      },
    }),
    route({
      method: 'get',
      path: '/api/rooms',
      summary: 'Listed rooms with a free seat and someone there, newest first',
      input: roomsQuerySchema,
      answers: { 200: answers.rooms },
      async handle(c, { game, cursor }) {
        const id = game === undefined ? undefined : findGame(config, game).id
        return Response.json(await openRooms(c, id, cursor))
      },
    }),
    route({
      method: 'get',
      path: '/api/my/rooms',
      summary: 'The rooms of the signed-in user or the guest, those that have not finished first',
      input: myRoomsQuerySchema,
      answers: { 200: answers.myRooms },
      async handle(c, query) {
        const visitor = await findVisitor(config, c)
        const isUnlisted =
          visitor !== 'unknown' && visitor?.kind === 'guest' && !findDatabase(config, c.env)
        const isStranger = !config.hooks.authenticate && !readCookie(config, c)
        if (isUnlisted || isStranger) return c.json({ rooms: [] })
        const { id } = await requireVisitor(config, c)
        await countList(c)
        return Response.json(await myRooms(config, c.env, id, query))
      },
    }),
    route({
      method: 'post',
      path: '/api/match',
      summary: 'Find or open a room, and hold a seat in it for ten seconds',
      input: matchSchema,
      answers: { 200: answers.roomId },
      async handle(c, { game, seats }) {
        const record = await admit(c, quickMatchRequest(findGame(config, game), seats))
        const newRoom = toRpcValue({ ...record, quickMatch: true as const })
        const found = await askLobby(config, c.env, newRoom.game, (lobby) =>
          lobby.match(seats, newRoom, { createsRooms: true }),
        )
        if (typeof found === 'string') return c.json({ roomId: found })
        await storeRoom(config, c, found)
        return c.json({ roomId: found.id })
      },
    }),
  ]
}
