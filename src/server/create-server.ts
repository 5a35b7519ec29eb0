import type { Hono } from 'hono'
import type { GameDefinition } from '../engine/index.ts'
import type { Admin } from '../protocol/admin.ts'
import type { RoomRequestFor } from '../protocol/http.ts'
import { createRoomSchema } from '../protocol/schemas.ts'
import { makeRecord } from '../room/new-room.ts'
import { reserveForUsers } from '../room/seating.ts'
import { OWN_ID_PREFIX } from './accounts/cookie.ts'
import { createAdmin } from './admin/admin.ts'
import { findGame, resolveConfig, type ServerOptions } from './config.ts'
import type { DurableObjectClass, ServerEnv } from './env.ts'
import type { User } from './hooks.ts'
import { createApp } from './http/app.ts'
import { check } from './input.ts'
import { defineLobbyObject } from './lobby/lobby-object.ts'
import { makeRoomId } from './room/room-id.ts'
import { defineRoomObject } from './room/room-object.ts'
import { RoomStub } from './room/room-stub.ts'

/** What a Worker exports, and what the app's own code may call. */
export interface Server<Env extends ServerEnv = ServerEnv> {
  /** Serves `/api`. Export it as the default, or mount it in a larger Hono app. */
  readonly app: Hono<{ Bindings: ServerEnv }>
  /** The Durable Object class to bind as `ROOMS`. */
  readonly Room: DurableObjectClass<Env>
  /** The Durable Object class to bind as `LOBBIES`. */
  readonly Lobby: DurableObjectClass<Env>
  /**
   * Creates a room from the app's own code, skipping `canCreate` and the rate limit. `reserve`
   * keeps its first seats for those users.
   */
  createRoom<Game extends GameDefinition = GameDefinition>(
    env: Env,
    request: RoomRequestFor<Game> & {
      readonly reserve?: readonly User[]
      readonly locationHint?: DurableObjectLocationHint
    },
  ): Promise<{ roomId: string }>
  /**
   * Returns the operator's operations as functions, which need no `ADMIN_TOKEN`. Those that span
   * many rooms run in the caller's one request, so Cloudflare's limit on subrequests applies.
   */
  admin(env: Env): Admin
}

/** Builds a server for some games: a Hono app, and the Durable Object classes that it needs. */
export function createServer<Env extends ServerEnv = ServerEnv>(
  options: ServerOptions<Env>,
): Server<Env> {
  const config = resolveConfig(options)
  return {
    app: createApp(config),
    Room: defineRoomObject(config),
    Lobby: defineLobbyObject(config),
    admin: (env) => createAdmin(config, env),
    async createRoom(env, { reserve = [], locationHint, game: named, ...given }) {
      if (reserve.some(({ id }) => !options.authenticate && !id.startsWith(OWN_ID_PREFIX))) {
        throw new Error('Nobody could claim a reserved seat: give createServer an authenticate')
      }
      const request = check(createRoomSchema, {
        ...given,
        game: typeof named === 'object' ? named.id : named,
      })
      const game = findGame(config, request.game)
      const seats = request.seats ?? Math.max(game.seats.min, reserve.length + (request.bots ?? 0))
      const id = makeRoomId()
      const record = makeRecord(game, { ...request, seats }, { id, now: Date.now() })
      await new RoomStub(config, env, id).create(reserveForUsers(record, reserve), locationHint)
      return { roomId: id }
    },
  }
}
