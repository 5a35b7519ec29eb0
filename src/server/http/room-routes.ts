import { answers } from '../../protocol/answer-schemas.ts'
import { ApiError } from '../../protocol/api-error.ts'
import {
  actionSchema,
  chatQuerySchema,
  eventsQuerySchema,
  stepsQuerySchema,
  whyNotSchema,
} from '../../protocol/schemas.ts'
import type { Config } from '../config.ts'
import { RoomStub } from '../room/room-stub.ts'
import { offeredKey } from '../room/socket-keys.ts'
import { limitByAddress } from './address-limits.ts'
import { jsonAnswer, type Route, roomIdOf, roomOf, route } from './route.ts'
import { checkMayWatch } from './watching.ts'

/** The routes that play in a room, and show it. */
export function roomRoutes(config: Config): Route[] {
  const countReplay = limitByAddress(config, 'replaysPerMinute')
  const countSteps = limitByAddress(config, 'stepsPerMinute')
  return [
    route({
      method: 'get',
      path: '/api/rooms/{id}',
      summary: "The seat document; without a token, a spectator's",
      token: 'optional',
      answers: { 200: answers.document },
      handle: (c) => jsonAnswer(roomOf(config, c).ask('document')),
    }),
    route({
      method: 'post',
      path: '/api/rooms/{id}/actions',
      summary: 'Make a move',
      input: actionSchema,
      token: 'required',
      answers: { 200: answers.ack, 409: answers.denied },
      async handle(c, message) {
        const answer = await roomOf(config, c).ask('action', message)
        return c.json(answer, answer.type === 'ack' ? 200 : 409)
      },
    }),
    route({
      method: 'post',
      path: '/api/rooms/{id}/why-not',
      summary: 'Why a move is not among the legal ones. It is never played',
      input: whyNotSchema,
      token: 'required',
      answers: { 200: answers.verdict },
      handle: (c, message) => jsonAnswer(roomOf(config, c).ask('whyNot', message)),
    }),
    route({
      method: 'get',
      path: '/api/rooms/{id}/hint',
      summary: "The strong bot's move, in a game against bots only",
      token: 'required',
      answers: { 200: answers.hint },
      handle: (c) => jsonAnswer(roomOf(config, c).ask('hint')),
    }),
    route({
      method: 'post',
      path: '/api/rooms/{id}/chat',
      summary: 'Say something',
      input: config.saySchema,
      token: 'required',
      answers: { 200: answers.ack, 409: answers.denied },
      async handle(c, message) {
        const answer = await roomOf(config, c).ask('say', message)
        return c.json(answer, answer.type === 'ack' ? 200 : 409)
      },
    }),
    route({
      method: 'get',
      path: '/api/rooms/{id}/chat',
      summary: 'Earlier chat that the asker may read',
      input: chatQuerySchema,
      token: 'optional',
      answers: { 200: answers.chat },
      handle: (c, query) => jsonAnswer(roomOf(config, c).ask('chat', query)),
    }),
    route({
      method: 'post',
      path: '/api/rooms/{id}/ws-key',
      summary: 'A subprotocol that opens one WebSocket for the asker, within 30 seconds',
      token: 'optional',
      answers: { 200: answers.socketKey },
      handle: async (c) => c.json({ protocol: await roomOf(config, c).ask('socketKey') }),
    }),
    route({
      method: 'get',
      path: '/api/rooms/{id}/ws',
      summary: 'Open a WebSocket, offering decklet.v1 and, for a seat, what /ws-key returned',
      answers: { 101: null },
      async handle(c) {
        if (c.req.header('Upgrade')?.toLowerCase() !== 'websocket') {
          throw new ApiError('BAD_REQUEST', 'this route takes only a WebSocket handshake')
        }
        if (config.hooks.canWatch && offeredKey(c.req.raw) === undefined)
          await checkMayWatch(config, c)
        return new RoomStub(config, c.env, roomIdOf(c)).connect(c.req.raw)
      },
    }),
    route({
      method: 'get',
      path: '/api/rooms/{id}/events',
      summary: 'What the asker was shown after a move',
      input: eventsQuerySchema,
      token: 'optional',
      answers: { 200: answers.events },
      handle: (c, query) => jsonAnswer(roomOf(config, c).ask('events', query)),
    }),
    route({
      method: 'get',
      path: '/api/rooms/{id}/replay',
      summary: 'The replay',
      token: 'optional',
      answers: { 200: answers.replay },
      async handle(c) {
        await countReplay(c)
        const replay = await roomOf(config, c).ask('replay')
        const headers = { 'Content-Type': 'application/json' }
        return replay instanceof ReadableStream
          ? new Response(replay, { headers })
          : Response.json(replay)
      },
    }),
    route({
      method: 'get',
      path: '/api/rooms/{id}/replay/steps',
      summary: 'The game move by move, as one seat saw it',
      input: stepsQuerySchema,
      token: 'optional',
      answers: { 200: answers.steps },
      async handle(c, query) {
        await countSteps(c)
        return jsonAnswer(roomOf(config, c).ask('steps', query))
      },
    }),
  ]
}
