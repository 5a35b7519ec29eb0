import { DurableObject } from 'cloudflare:workers'
import { ApiError } from '../../protocol/api-error.ts'
import { CLOSE_CODES } from '../../protocol/messages.ts'
import { errorEntry } from '../../room/log.ts'
import type { RoomRecord } from '../../room/record.ts'
import { viewerFor } from '../../room/seating.ts'
import { toRpcValue, waitBriefly } from '../calls.ts'
import type { Config } from '../config.ts'
import type { DurableObjectClass, ServerEnv } from '../env.ts'
import { failureResponse, toFailure } from '../failure.ts'
import { Alarm } from './alarm.ts'
import { acceptSocket, receiveFrame } from './frames.ts'
import { HostedRoom, type RoomEvents } from './hosted-room.ts'
import { type Operations, operations } from './operations.ts'
import { closeSocket, viewerOf } from './peer.ts'
import { type Requests, requests } from './requests.ts'
import { type RestoreTarget, restartOverdueClock, restoreRoom } from './restore.ts'
import { type Outcome, type RoomMethods, roomNotFound } from './room-stub.ts'
import { SqlStore } from './sql-store.ts'
import { reportDeletion } from './tombstone.ts'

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
        return this.#withRoom((hosted) => {
          hosted.log({ level: 'info', event: 'room.created' })
          hosted.room.update(hosted.room.record)
          return hosted.updateLobby()
        })
      })
    }

    async request(name: string, token: string | undefined, input: never): Promise<Outcome> {
      if (Object.hasOwn(operations, name)) {
        return outcomeOf(() => this.#runOperation(name as keyof Operations, input).then(toRpcValue))
      }
      if (!Object.hasOwn(requests, name)) {
        const message = 'this room has yet to get the latest deploy; try again in a few minutes'
        return { failure: { code: 'UNAVAILABLE', message } }
      }
      return outcomeOf(() =>
        this.#withRoom<unknown>((hosted) => {
          const viewer = viewerFor(hosted.room.record, token)
          // A move already records its time, and storing a visit too would cost a second row.
          if (name !== 'action') hosted.noteVisit(viewer)
          return requests[name as keyof Requests](hosted, { viewer, token }, input)
        }).then(toRpcValue),
      )
    }

    restore(file: ReadableStream<Uint8Array>, target: RestoreTarget): Promise<Outcome<boolean>> {
      return outcomeOf(async () => {
        if (this.#isRestoring) throw new ApiError('UNAVAILABLE', 'this room is being restored')
        this.#isRestoring = true
        try {
          const isNew = await restoreRoom(this.ctx.storage, file, target, () =>
            this.#switchToRestoredRoom(),
          )
          await this.#withRoom((hosted) => hosted.updateLobbyAndDirectory())
          return isNew
        } finally {
          this.#isRestoring = false
          await this.#finishDeletion()
        }
      })
    }

    override async fetch(request: Request): Promise<Response> {
      const outcome = await outcomeOf(() =>
        this.#withRoom((hosted) => acceptSocket(hosted, request)),
      )
      return 'failure' in outcome ? failureResponse(outcome.failure) : outcome.value
    }

    override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
      // A frame has no peer if it was on its way when the room closed the socket.
      const peer = this.#loadRoom()?.sockets.peerOf(socket)
      if (!peer) return
      peer.noteFrame()
      await this.#withRoom((hosted) => receiveFrame(hosted, peer, data))
    }

    override async webSocketClose(socket: WebSocket): Promise<void> {
      closeSocket(socket, 1000, 'closed')
      if (!this.#loadRoom()) return
      await this.#withRoom((hosted) => {
        const peer = hosted.sockets.peerOf(socket)
        if (peer) hosted.disconnect(peer, 1000, 'closed')
        // The close itself woke the room, which has never counted this socket.
        else hosted.noteVisit(viewerOf(socket), 'close')
      })
    }

    override webSocketError(socket: WebSocket): Promise<void> {
      return this.webSocketClose(socket)
    }

    override async alarm(): Promise<void> {
      try {
        if (this.#loadRoom())
          await this.#withRoom(({ room }) =>
            this.#alarm.runHandler(
              () => room.runDueTasks(),
              () => `${room.record.revision} ${room.match?.position.seq}`,
            ),
          )
        await this.#finishDeletion()
      } catch (error) {
        config.log(errorEntry('alarm.failed', error))
        this.#alarm.retry()
      }
    }

    async #runOperation(name: keyof Operations, input: never): Promise<unknown> {
      try {
        return await this.#withRoom<unknown>((hosted) => operations[name](hosted, input))
      } finally {
        if (name === 'delete') await waitBriefly(this.#finishDeletion())
      }
    }

    /** Closes the room that a restore has replaced. Its clients reconnect, and get the new one. */
    #switchToRestoredRoom(): void {
      this.#hosted?.room.close()
      for (const socket of this.ctx.getWebSockets()) {
        closeSocket(socket, CLOSE_CODES.restarted, 'the room has been restored')
      }
      const hosted = this.#loadRoom()
      if (hosted) restartOverdueClock(hosted.room)
      hosted?.archive()
    }

    /**
     * If the room is deleted, reports that to whoever has yet to hear it, and then clears all
     * storage.
     */
    async #finishDeletion(): Promise<void> {
      if (this.#loadRoom()) return
      const store = new SqlStore(this.ctx.storage)
      const tombstone = store.loadTombstone()
      // The retry is set first, in case reporting never returns.
      if (tombstone) this.#alarm.retry()
      const unreported = tombstone && (await reportDeletion(config, this.env, tombstone))
      if (this.#isRestoring || this.#loadRoom()) return
      if (unreported) store.updateTombstone(unreported)
      else await this.#alarm.deleteAll()
    }

    #loadRoom(): HostedRoom | undefined {
      if (!this.#hosted || this.#hosted.room.isClosed) {
        const store = new SqlStore(this.ctx.storage)
        const record = store.loadRecord()
        const events: RoomEvents = {
          eraseUser: (userId) =>
            this.#withRoom((hosted) => operations.eraseUser(hosted, { userId })),
          reported: () => this.#hosted?.room.isClosed || this.#withRoom(() => {}),
        }
        this.#hosted = record && new HostedRoom(this.ctx, this.env, config, store, record, events)
      }
      return this.#hosted
    }

    /**
     * Every event passes through this. It loads the room, does the work, and sets the next alarm.
     */
    async #withRoom<Result>(
      work: (hosted: HostedRoom) => Result | Promise<Result>,
    ): Promise<Result> {
      const hosted = this.#loadRoom()
      if (!hosted) throw roomNotFound()
      try {
        hosted.closeSilentSockets()
        const result = work(hosted)
        if (!(result instanceof Promise)) return result
        // Before anything is awaited, so that the alarm is committed with the writes that need it.
        this.#alarm.schedule(hosted.finishEvent())
        return await result
      } finally {
        this.#alarm.schedule(hosted.finishEvent())
        hosted.room.thinkAhead()
      }
    }
  }

  async function outcomeOf<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
    try {
      return { value: await work() }
    } catch (error) {
      return { failure: toFailure(error, config.log) }
    }
  }
}
