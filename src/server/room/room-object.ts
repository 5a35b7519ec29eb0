import { DurableObject } from 'cloudflare:workers'
import { ApiError } from '../../protocol/api-error.ts'
import { CLOSE_CODES } from '../../protocol/messages.ts'
import { describeError } from '../../room/log.ts'
import type { RoomRecord } from '../../room/record.ts'
import { viewerFor } from '../../room/seating.ts'
import { waitBriefly } from '../calls.ts'
import type { Config } from '../config.ts'
import type { DurableObjectClass, ServerEnv } from '../env.ts'
import { failureResponse, toFailure } from '../failure.ts'
import { Alarm } from './alarm.ts'
import { acceptSocket, receiveFrame } from './frames.ts'
import { HostedRoom } from './hosted-room.ts'
import { type Operations, operations } from './operations.ts'
import { closeSocket, viewerOf } from './peer.ts'
import { type Requests, requests } from './requests.ts'
import { forgiveLateness, type RestoreTarget, restoreRoom } from './restore.ts'
import type { Outcome, RoomMethods } from './room-stub.ts'
import { SqlStore } from './sql-store.ts'
import { tellOfDeletion } from './tombstone.ts'

/** The Durable Object that holds one room: a shell that hands each of its events to that room. */
export function defineRoomObject(config: Config): DurableObjectClass {
  return class RoomObject extends DurableObject<ServerEnv> implements RoomMethods {
    readonly #alarm = new Alarm(this.ctx.storage)
    #hosted: HostedRoom | undefined
    #isRestoring = false

    constructor(state: DurableObjectState, env: ServerEnv) {
      super(state, env)
      state.setWebSocketAutoResponse(new WebSocketRequestResponsePair('ping', 'pong'))
      void state.blockConcurrencyWhile(() => this.#alarm.load())
    }

    create(record: RoomRecord): Promise<Outcome<void>> {
      return outcomeOf(() => {
        const store = new SqlStore(this.ctx.storage)
        // A room that exists already is this same request, retried.
        if (store.loadRecord()) return
        store.create(record)
        return this.#enter((hosted) => {
          hosted.log({ level: 'info', event: 'room.created' })
          hosted.room.update(hosted.room.record)
          return hosted.updateListing()
        })
      })
    }

    async request(name: string, token: string | undefined, input: never): Promise<Outcome> {
      if (Object.hasOwn(operations, name)) {
        return outcomeOf(() => this.#operate(name as keyof Operations, input))
      }
      if (!Object.hasOwn(requests, name)) {
        const message = 'this room has yet to get the latest deploy; try again in a few minutes'
        return { failure: { code: 'UNAVAILABLE', message }, isKnown: false }
      }
      return outcomeOf(() =>
        this.#enter<unknown>((hosted) => {
          const viewer = viewerFor(hosted.room.record, token)
          // A move is stored with its time, and must stay one row.
          if (name !== 'action') hosted.visit(viewer)
          return requests[name as keyof Requests](hosted, { viewer, token }, input)
        }),
      )
    }

    restore(file: ReadableStream<Uint8Array>, target: RestoreTarget): Promise<Outcome<boolean>> {
      return outcomeOf(async () => {
        if (this.#isRestoring) throw new ApiError('UNAVAILABLE', 'this room is being restored')
        this.#isRestoring = true
        try {
          const isNew = await restoreRoom(this.ctx.storage, file, target, () => this.#reopen())
          await this.#enter((hosted) => hosted.updateLists())
          return isNew
        } finally {
          this.#isRestoring = false
          await this.#clearIfGone()
        }
      })
    }

    override async fetch(request: Request): Promise<Response> {
      const outcome = await outcomeOf(() => this.#enter((hosted) => acceptSocket(hosted, request)))
      return 'failure' in outcome ? failureResponse(outcome.failure) : outcome.value
    }

    override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
      // There is none for frames that were on their way when the room closed the socket.
      const peer = this.#wake()?.sockets.peerOf(socket)
      if (!peer) return
      peer.hear()
      await this.#enter((hosted) => receiveFrame(hosted, peer, data))
    }

    override async webSocketClose(socket: WebSocket): Promise<void> {
      closeSocket(socket, 1000, 'closed')
      if (!this.#wake()) return
      await this.#enter((hosted) => {
        const peer = hosted.sockets.peerOf(socket)
        if (peer) hosted.disconnect(peer, 1000, 'closed')
        // The close itself woke the room, which has never counted this socket.
        else hosted.visit(viewerOf(socket), 'close')
      })
    }

    override webSocketError(socket: WebSocket): Promise<void> {
      return this.webSocketClose(socket)
    }

    override async alarm(): Promise<void> {
      try {
        if (this.#wake())
          await this.#enter(({ room }) => this.#alarm.ringing(() => room.runDueTasks()))
        await this.#clearIfGone()
      } catch (error) {
        config.log({ level: 'error', event: 'alarm.failed', error: describeError(error) })
        this.#alarm.retry()
      }
    }

    async #operate(name: keyof Operations, input: never): Promise<unknown> {
      try {
        return await this.#enter<unknown>((hosted) => operations[name](hosted, input))
      } finally {
        if (name === 'delete') await waitBriefly(this.#clearIfGone())
      }
    }

    /** Lets go of the room that a restore has replaced. Its clients dial again, and get the new one. */
    #reopen(): void {
      this.#hosted?.room.close()
      for (const socket of this.ctx.getWebSockets()) {
        closeSocket(socket, CLOSE_CODES.restarted, 'the room has been restored')
      }
      const hosted = this.#wake()
      if (hosted) forgiveLateness(hosted.room)
      hosted?.archive()
    }

    /** If there is no room, tells whoever has yet to hear that, and then leaves nothing stored. */
    async #clearIfGone(): Promise<void> {
      if (this.#wake()) return
      const store = new SqlStore(this.ctx.storage)
      const tombstone = store.loadTombstone()
      // First, in case the telling never returns.
      if (tombstone) this.#alarm.retry()
      const untold = tombstone && (await tellOfDeletion(config, this.env, tombstone))
      if (this.#isRestoring || this.#wake()) return
      if (untold) store.updateTombstone(untold)
      else await this.#alarm.deleteAll()
    }

    #wake(): HostedRoom | undefined {
      if (!this.#hosted || this.#hosted.room.isClosed) {
        const store = new SqlStore(this.ctx.storage)
        const record = store.loadRecord()
        this.#hosted = record && new HostedRoom(this.ctx, this.env, config, store, record)
      }
      return this.#hosted
    }

    /** The gate that every event passes: it loads the room, and leaves the alarm set for what is next. */
    async #enter<Result>(work: (hosted: HostedRoom) => Result | Promise<Result>): Promise<Result> {
      const hosted = this.#wake()
      if (!hosted) throw new ApiError('ROOM_NOT_FOUND', 'there is no room with this id')
      try {
        hosted.closeSilentSockets()
        const result = work(hosted)
        if (!(result instanceof Promise)) return result
        // Before anything is awaited, so that the alarm is committed with the writes that need it.
        this.#alarm.schedule(hosted.settle())
        return await result
      } finally {
        this.#alarm.schedule(hosted.settle())
        hosted.room.thinkAhead()
      }
    }
  }

  async function outcomeOf<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
    try {
      return { value: await work() }
    } catch (error) {
      return { failure: toFailure(error, config.log), isKnown: true }
    }
  }
}
