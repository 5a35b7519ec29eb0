import { randomSecret } from '../../engine/utils/hash.ts'
import { answers } from '../../protocol/answer-schemas.ts'
import {
  joinSchema,
  leaveSchema,
  otherSeatSchema,
  placeSchema,
  renameSchema,
  startSchema,
} from '../../protocol/schemas.ts'
import { asRematch } from '../../room/new-room.ts'
import { admitVisitor, asPerson } from '../accounts/visitor.ts'
import type { Config } from '../config.ts'
import { RoomStub } from '../room/room-stub.ts'
import { limitByAddress } from './address-limits.ts'
import { type Admit, identify, storeRoom } from './admission.ts'
import { jsonAnswer, type Route, roomIdOf, roomOf, route } from './route.ts'

/** The routes by which people come to a room, and go. */
export function seatRoutes(config: Config, admit: Admit): Route[] {
  const countJoin = limitByAddress(config, 'joinsPerMinute')
  const seatRoute = (name: 'return' | 'resign' | 'claim' | 'shuffle', summary: string) =>
    route({
      method: 'post',
      path: `/api/rooms/{id}/${name}`,
      summary,
      token: 'required',
      answers: { 200: answers.done },
      handle: (c) => jsonAnswer(roomOf(config, c).ask(name)),
    })
  const otherSeatRoute = (name: 'remove' | 'replace', summary: string) =>
    route({
      method: 'post',
      path: `/api/rooms/{id}/${name}`,
      summary,
      input: otherSeatSchema,
      token: 'required',
      answers: { 200: answers.done },
      handle: (c, other) => jsonAnswer(roomOf(config, c).ask(name, other)),
    })
  return [
    route({
      method: 'post',
      path: '/api/rooms/{id}/join',
      summary: 'Take a seat',
      input: joinSchema(config.limits.nameLength),
      answers: { 200: answers.joined },
      async handle(c, request) {
        await countJoin(c)
        const visitor = await admitVisitor(config, c)
        const key = request.key ?? randomSecret()
        const seatRequest = {
          ...request,
          ...asPerson(visitor),
          key,
          name: visitor?.name ?? request.name,
        }
        const room = new RoomStub(config, c.env, roomIdOf(c))
        return Response.json(await room.ask('join', seatRequest))
      },
    }),
    route({
      method: 'get',
      path: '/api/rooms/{id}/fairness',
      summary: 'The commitment, for someone who may join but may not watch',
      answers: { 200: answers.fairness },
      async handle(c) {
        const { room } = await new RoomStub(config, c.env, roomIdOf(c)).ask('document')
        return c.json({ room: { id: room.id, fairness: room.fairness } })
      },
    }),
    route({
      method: 'post',
      path: '/api/rooms/{id}/leave',
      summary: 'Free the seat or, once the game has started, let a bot stand in',
      input: leaveSchema,
      token: 'required',
      answers: { 200: answers.done },
      handle: (c, request) => jsonAnswer(roomOf(config, c).ask('leave', request)),
    }),
    seatRoute(
      'return',
      'Take the seat back from a stand-in or, with no socket, answer a roll call',
    ),
    seatRoute('resign', 'Give the game up'),
    seatRoute('claim', 'Where no bot stands in, make the others forfeit once they have all gone'),
    seatRoute('shuffle', 'As the host, deal out the teams and roles at random'),
    route({
      method: 'post',
      path: '/api/rooms/{id}/place',
      summary: 'Take a team and a role, before the start',
      input: placeSchema,
      token: 'required',
      answers: { 200: answers.done },
      handle: (c, place) => jsonAnswer(roomOf(config, c).ask('place', place)),
    }),
    otherSeatRoute('replace', 'Go on without a player whose grace is over, until they come back'),
    otherSeatRoute('remove', "As the host, free another's seat before the start"),
    route({
      method: 'post',
      path: '/api/rooms/{id}/name',
      summary: "Change the seat's name, before the start",
      input: renameSchema(config.limits.nameLength),
      token: 'required',
      answers: { 200: answers.done },
      async handle(c, { name }) {
        const user = await identify(config, c)
        const change = { name: user?.name ?? name, userId: user?.id }
        return jsonAnswer(roomOf(config, c).ask('rename', change))
      },
    }),
    route({
      method: 'post',
      path: '/api/rooms/{id}/start',
      summary: 'As the host, start without waiting for the free seats',
      input: startSchema,
      token: 'required',
      answers: { 200: answers.done },
      handle: (c, request) => jsonAnswer(roomOf(config, c).ask('start', request)),
    }),
    route({
      method: 'post',
      path: '/api/rooms/{id}/rematch',
      summary: 'The room where the same people play again',
      token: 'required',
      answers: { 200: answers.roomId },
      async handle(c) {
        const plan = await roomOf(config, c).ask('planRematch', { rotates: true })
        if ('roomId' in plan) return c.json(plan)
        const { request, userId } = plan
        const record = await admit(c, request, userId === undefined ? null : { id: userId })
        await storeRoom(config, c, asRematch(record, plan))
        return c.json({ roomId: await roomOf(config, c).ask('setRematch', record.id) })
      },
    }),
  ]
}
