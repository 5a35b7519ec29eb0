import { ApiError } from '../../protocol/api-error.ts'
import { CLOSE_CODES } from '../../protocol/messages.ts'
import { describeError, type Logger } from '../../room/log.ts'
import type { Report, Viewer } from '../../room/ports.ts'
import { noteLook, noteVisit } from '../../room/presence.ts'
import type { RoomRecord } from '../../room/record.ts'
import { Room } from '../../room/room.ts'
import type { Config } from '../config.ts'
import type { ServerEnv } from '../env.ts'
import { RateLimit } from '../rate-limit.ts'
import type { Peer } from './peer.ts'
import { listingReport, noticeTurn, resultReport } from './reports.ts'
import { SocketKeys } from './socket-keys.ts'
import { Sockets } from './sockets.ts'
import { SqlStore } from './sql-store.ts'

/** A request waits this long for the lobby. The alarm makes up for a failure. */
const LOBBY_WAIT_MS = 1000

/** A silent socket that misleads nobody is not worth a wake every few minutes. */
const LONE_SOCKET_GRACE_MS = 30 * 60 * 1000

/** A message counts once more against the rate limit for each so many characters. */
const CHARACTERS_PER_MESSAGE = 1000

/** A room that is awake in a Durable Object, with the storage and the sockets that it is handed. */
export class HostedRoom {
  readonly room: Room
  readonly config: Config
  readonly store: SqlStore
  readonly sockets: Sockets
  readonly socketKeys = new SocketKeys()
  readonly log: Logger
  readonly #env: ServerEnv
  readonly #listing: Report
  /** By seat. Each spectator's socket counts alone. */
  readonly #rateLimit: RateLimit<string | Peer>

  constructor(state: DurableObjectState, env: ServerEnv, config: Config, record: RoomRecord) {
    const rate = config.limits.messagesPerSecond
    this.config = config
    this.store = new SqlStore(state.storage)
    this.sockets = new Sockets(state, config.limits)
    this.log = (entry) => config.log({ ...entry, roomId: record.id, game: record.game })
    this.#env = env
    this.#listing = listingReport(config, env)
    this.#rateLimit = new RateLimit(rate, 4 * rate, `at most ${rate} messages a second`)
    this.room = new Room(
      {
        game: config.games.get(record.game),
        store: this.store,
        connections: this.sockets,
        limits: config.limits,
        retention: config.retention,
        reports: [resultReport(config, env), this.#listing],
        hidesBotPace: true,
        now: () => Date.now(),
        log: this.log,
        onTurn: (room) => noticeTurn(config, env, room),
      },
      record,
    )
  }

  /** Counts a message of this length against its sender's rate limit, or throws RATE_LIMITED. */
  count(sender: string | Peer, length = 0): void {
    this.#rateLimit.take(this.#env, sender, 1 + Math.floor(length / CHARACTERS_PER_MESSAGE))
  }

  /** Notes that someone is there, or was until now. A failure to store that must not fail what they came for. */
  visit(viewer: Viewer, how: 'request' | 'close' = 'request'): void {
    const { room } = this
    try {
      room.update(viewer === null ? noteLook(room) : noteVisit(room, viewer, how))
      room.tidySeats()
    } catch (error) {
      this.log({ level: 'error', event: 'visit.failed', error: describeError(error) })
    }
  }

  /** Lets a socket go. */
  disconnect(peer: Peer, code: number, reason: string): void {
    this.sockets.drop(peer, code, reason)
    this.#rateLimit.forget(peer)
    this.visit(peer.viewer, 'close')
  }

  /** Lets go of each socket whose network may have died without a word. */
  closeSilentSockets(): void {
    for (const peer of this.sockets.silentPeers()) {
      this.disconnect(peer, CLOSE_CODES.unresponsive, 'this socket has been silent')
    }
  }

  /** Tells the lobby, if there is news, and waits briefly so that the caller finds the list current. */
  async updateListing(): Promise<void> {
    if (this.#listing.pendingSince(this.room) === undefined) return
    const sent = this.room.send(this.#listing).catch((error: unknown) => {
      this.log({ level: 'error', event: 'lobby.failed', error: describeError(error) })
    })
    let timer: number | null = null
    await Promise.race([
      sent,
      new Promise((resolve) => {
        timer = setTimeout(resolve, LOBBY_WAIT_MS)
      }),
    ])
    // A timer that is left pending would keep the room from hibernating.
    clearTimeout(timer)
  }

  /** Finishes an event: tells the sockets what they have yet to hear, and returns when the next is due. */
  settle(): number | undefined {
    const { room, sockets } = this
    if (room.isClosed) return undefined
    // Publishing may itself close a socket that is too far behind.
    while (sockets.isBehind) room.publish()
    const isListed = room.record.listed && room.status === 'waiting'
    const isMissed = isListed || (sockets.viewerCount > 1 && room.status !== 'finished')
    const silentAt = sockets.silentAt + (isMissed ? 0 : LONE_SOCKET_GRACE_MS)
    const dueAt = Math.min(silentAt, room.dueAt() ?? Number.POSITIVE_INFINITY)
    return Number.isFinite(dueAt) ? dueAt : undefined
  }
}

/** The viewer's player id. A spectator gets BAD_TOKEN. */
export function seated(viewer: Viewer): string {
  if (viewer !== null) return viewer
  throw new ApiError('BAD_TOKEN', "only a seat may do that: join, and send the seat's token")
}
