import { ApiError } from '../../protocol/api-error.ts'
import { CLOSE_CODES } from '../../protocol/messages.ts'
import { errorEntry, type Logger } from '../../room/log.ts'
import type { Report, Viewer } from '../../room/ports.ts'
import { notePlayerVisit, noteSpectatorVisit } from '../../room/presence.ts'
import type { RoomRecord } from '../../room/record.ts'
import { Room } from '../../room/room.ts'
import { waitBriefly } from '../calls.ts'
import type { Config } from '../config.ts'
import type { ServerEnv } from '../env.ts'
import { pushReport } from '../push/push-report.ts'
import { RateLimiter } from '../rate-limit.ts'
import { ratingReport } from '../ratings/rating-report.ts'
import { ChatFilter } from './chat-filter.ts'
import { directoryReport, type EraseUser } from './directory-report.ts'
import { Faults } from './faults.ts'
import { listingReport } from './listing-report.ts'
import { callOnTurn, noticeReports } from './notices.ts'
import type { Peer } from './peer.ts'
import { RollCall } from './roll-call.ts'
import { SocketKeys } from './socket-keys.ts'
import { Sockets } from './sockets.ts'
import type { SqlStore } from './sql-store.ts'
import { tombstoneOf } from './tombstone.ts'

/**
 * Extra time for a silent socket whose presence nobody else sees, to save waking the room for it.
 */
const LONE_SOCKET_GRACE_MS = 30 * 60 * 1000

/** A long message counts as one more against the rate limit for each this many characters. */
const CHARACTERS_PER_MESSAGE = 1000

/** A report outlasts the event that began it, so what follows from it is an event of its own. */
export interface RoomEvents {
  readonly eraseUser: EraseUser
  reported(): unknown
}

/** A `Room` in a Durable Object, with its SQLite store, its sockets and its reports. */
export class HostedRoom {
  readonly room: Room
  readonly config: Config
  readonly store: SqlStore
  readonly sockets: Sockets
  readonly socketKeys = new SocketKeys()
  readonly chatFilter: ChatFilter
  readonly rollCall: RollCall
  readonly log: Logger
  readonly #env: ServerEnv
  readonly #events: RoomEvents
  readonly #faults: Faults | undefined
  readonly #listing: Report
  readonly #directory: Report
  /** By seat. Each spectator's socket counts alone. */
  readonly #rateLimiter: RateLimiter<string | Peer>
  /** Stops a room from being archived twice, or when it had already finished before it woke. */
  #hadFinished: boolean

  constructor(
    state: DurableObjectState,
    env: ServerEnv,
    config: Config,
    store: SqlStore,
    record: RoomRecord,
    events: RoomEvents,
  ) {
    const rate = config.limits.messagesPerSecond
    this.config = config
    this.store = store
    this.sockets = new Sockets(state, config.limits)
    this.#faults = env.DECKLET_SHOWS_ERRORS ? new Faults() : undefined
    this.log = (entry) => {
      this.#faults?.note(entry, this.room)
      config.log({ ...entry, roomId: record.id, game: record.game })
    }
    this.#env = env
    this.#listing = listingReport(config, env)
    this.#directory = directoryReport(config, env, events.eraseUser)
    this.#events = events
    this.#rateLimiter = new RateLimiter(rate, 4 * rate, `at most ${rate} messages a second`)
    this.rollCall = new RollCall(config, this.sockets, (peer) => {
      const message = 'this socket has not answered the roll call'
      // A close can take ten seconds to arrive, and on this error a client dials again at once.
      this.sockets.send(peer, { type: 'error', code: 'UNAVAILABLE', message })
      this.disconnect(peer, CLOSE_CODES.unresponsive, message)
    })
    this.room = new Room(
      {
        game: config.games.get(record.game),
        store: this.store,
        connections: this.sockets,
        limits: config.limits,
        retention: config.retention,
        reports: [
          this.#directory,
          ...noticeReports(config, env, this.store),
          this.#listing,
          ratingReport(config, env),
          pushReport(config, env),
        ],
        hidesBotPace: true,
        now: () => Date.now(),
        log: this.log,
        fault: () => this.#faults?.latest,
        mayDeal: (filled) => this.rollCall.allowsDeal(filled),
        onTurn: (room) => callOnTurn(config, env, room),
        delete: (room, why) => this.store.replaceWith(tombstoneOf(config, room, this.store, why)),
      },
      record,
    )
    // An author mends the rules without raising their version.
    if (this.#faults && record.halted) this.room.update({ ...this.room.record, halted: undefined })
    this.#hadFinished = this.room.status === 'finished'
    this.chatFilter = new ChatFilter(this.room, config, env)
  }

  /** Counts a message of this length against its sender's rate limit, or throws RATE_LIMITED. */
  countMessage(sender: string | Peer, length = 0): void {
    this.#rateLimiter.take(this.#env, sender, 1 + Math.floor(length / CHARACTERS_PER_MESSAGE))
  }

  /**
   * Records a viewer's request or closed socket. A failure is only logged, so the request goes on.
   */
  noteVisit(viewer: Viewer, how: 'request' | 'close' = 'request'): void {
    const { room } = this
    try {
      room.update(viewer === null ? noteSpectatorVisit(room) : notePlayerVisit(room, viewer, how))
      room.handleNoShows()
    } catch (error) {
      this.log(errorEntry('visit.failed', error))
    }
  }

  /** Closes a socket, and records that its viewer has gone. */
  disconnect(peer: Peer, code: number, reason: string): void {
    this.sockets.drop(peer, code, reason)
    this.#rateLimiter.forget(peer)
    this.noteVisit(peer.viewer, 'close')
  }

  /** Closes the sockets that have been silent for so long that their network may be dead. */
  closeSilentSockets(): void {
    for (const peer of this.sockets.silentPeers()) {
      this.disconnect(peer, CLOSE_CODES.unresponsive, 'this socket has been silent')
    }
  }

  /** Sends the lobby any change, and waits briefly so that the caller finds the list current. */
  updateLobby(): Promise<void> {
    return this.#sendNow(this.#listing)
  }

  /**
   * Updates the directory as well as the lobby. Only the operator's requests wait for the
   * directory.
   */
  async updateLobbyAndDirectory(): Promise<void> {
    await Promise.all([this.#sendNow(this.#listing), this.#sendNow(this.#directory)])
  }

  /** Compresses a finished game. If that fails, it only stays larger. */
  archive(): void {
    if (this.room.status !== 'finished') return
    this.#hadFinished = true
    try {
      this.store.archive()
    } catch (error) {
      this.log(errorEntry('archive.failed', error))
    }
  }

  /** Ends an event: brings the sockets up to date, and returns when the alarm is next needed. */
  finishEvent(): number | undefined {
    const { room, sockets } = this
    if (room.isClosed) return undefined
    const rollCallAt = this.rollCall.advance(room) ?? Number.POSITIVE_INFINITY
    // Publishing may itself close a socket that is too far behind.
    while (sockets.isBehind) room.publish()
    if (this.#faults?.takeNews()) room.publish()
    if (!this.#hadFinished) this.archive()
    if (!room.hasTried(this.#directory) && this.#directory.pendingSince(room) !== undefined)
      void this.#send(this.#directory).then(this.#events.reported)
    const isListed = room.record.listed && room.status === 'waiting'
    const doOthersSeePresence = isListed || (sockets.viewerCount > 1 && room.status !== 'finished')
    const silentAt = sockets.silentAt + (doOthersSeePresence ? 0 : LONE_SOCKET_GRACE_MS)
    const dueAt = Math.min(silentAt, rollCallAt, room.dueAt() ?? Number.POSITIVE_INFINITY)
    return Number.isFinite(dueAt) ? dueAt : undefined
  }

  /** Sends a report without waiting for the alarm, which retries it if this fails. */
  async #sendNow(report: Report): Promise<void> {
    if (report.pendingSince(this.room) === undefined) return
    await waitBriefly(this.#send(report))
  }

  #send(report: Report): Promise<void> {
    return this.room.sendReport(report, { isPrompt: true }).catch((error: unknown) => {
      this.log(errorEntry('report.failed', error))
    })
  }
}

/** The viewer's player id. A spectator gets BAD_TOKEN. */
export function requireSeat(viewer: Viewer): string {
  if (viewer !== null) return viewer
  throw new ApiError('BAD_TOKEN', "only a seat may do that: join, and send the seat's token")
}
