import { randomSecret } from '../../engine/utils/hash.ts'
import { answers } from '../../protocol/answer-schemas.ts'
import { joinSchema, startSchema } from '../../protocol/schemas.ts'
import type { Config } from '../config.ts'
import { RoomStub } from '../room/room-stub.ts'
import { type Admit, identify, limitByAddress, storeRoom } from './admission.ts'
import { type Route, roomOf, route } from './route.ts'

/** The routes by which people come to a room, and go. */
export function seatRoutes(config: Config, admit: Admit): Route[] {
  const countJoin = limitByAddress(config.limits.joinsPerMinute, 'join', 'rooms')
  const step = (name: 'leave' | 'return', summary: string) =>
    route({
      method: 'post',
      path: `/api/rooms/{id}/${name}`,
      summary,
      token: 'required',
      answers: { 200: answers.done },
      handle: (c) =>
        roomOf(config, c)
          .ask(name)
          .then(() => c.json({})),
    })
  return [
    route({
      method: 'post',
      path: '/api/rooms/{id}/join',
      summary: 'Take a seat',
      input: joinSchema(config.limits.nameLength),
      answers: { 200: answers.joined },
      async handle(c, request) {
        countJoin(c)
        const user = await identify(config, c)
        const key = request.key ?? randomSecret()
        const arrival = { ...request, key, name: user?.name ?? request.name, userId: user?.id }
        const room = new RoomStub(config, c.env, c.req.param('id') ?? '')
        return Response.json(await room.ask('join', arrival))
      },
    }),
    step('leave', 'Free the seat or, once the game has started, let a bot stand in'),
    step('return', 'Take the seat back from a stand-in'),
    route({
      method: 'post',
      path: '/api/rooms/{id}/start',
      summary: 'As the host, start without waiting for the free seats',
      input: startSchema,
      token: 'required',
      answers: { 200: answers.done },
      handle: (c, request) =>
        roomOf(config, c)
          .ask('start', request)
          .then(() => c.json({})),
    }),
    route({
      method: 'post',
      path: '/api/rooms/{id}/rematch',
      summary: 'The room where the same people play again',
      token: 'required',
      answers: { 200: answers.roomId },
      async handle(c) {
        const plan = await roomOf(config, c).ask('planRematch')
        if ('roomId' in plan) return c.json(plan)
        const { request, reservations, userId } = plan
        const record = await admit(c, request, userId === undefined ? null : { id: userId })
        await storeRoom(config, c, { ...record, reservations })
        return c.json({ roomId: await roomOf(config, c).ask('setRematch', record.id) })
      },
    }),
  ]
}
