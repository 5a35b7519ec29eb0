import { makePatch } from '../../protocol/make-patch.ts'
import {
  type ChatDeletedMessage,
  type ChatMessage,
  CLOSE_CODES,
  type ServerMessage,
  type SyncMessage,
  type UpdateMessage,
} from '../../protocol/messages.ts'
import type { Patch } from '../../protocol/patch.ts'
import type { RoomEvent, SeatDocument } from '../../protocol/seat-document.ts'
import type { Connections, Dismissal, Viewer } from '../../room/ports.ts'
import type { Config } from '../config.ts'
import { Peer, viewerOf } from './peer.ts'

/** The sockets of one viewer, oldest first, and the document that they all hold. */
interface Group {
  readonly peers: Set<Peer>
  /** Unknown after a wake: other code may have written to them before a deploy. */
  lastSent?: SeatDocument
}

const CLOSES: Record<Dismissal, readonly [code: number, reason: string]> = {
  left: [CLOSE_CODES.left, 'this seat has left the room'],
  removed: [CLOSE_CODES.removed, 'the host has removed this seat'],
  kicked: [CLOSE_CODES.kicked, 'the operator has removed this seat'],
  expired: [CLOSE_CODES.expired, 'the room has expired'],
  deleted: [CLOSE_CODES.expired, 'the room has been deleted'],
}

/** Differs from any document in each part, so that the patch from it replaces them whole. */
const UNKNOWN_PARTS = { room: 0, view: 0, legal: 0 }

/** A room's open sockets. It keeps each one's document current, at one patch for each viewer. */
export class Sockets implements Connections {
  readonly #state: DurableObjectState
  readonly #limits: Config['limits']
  readonly #peers = new Map<WebSocket, Peer>()
  readonly #groups = new Map<Viewer, Group>()
  /** No socket has been silent for too long before this time. */
  #silentAt = 0
  #isBehind: boolean

  constructor(state: DurableObjectState, limits: Config['limits']) {
    this.#state = state
    this.#limits = limits
    const open = state.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN)
    const peers = open.map((socket) => new Peer(state, socket))
    for (const peer of peers.sort((a, b) => a.openedAt - b.openedAt)) this.#add(peer)
    this.#isBehind = peers.length > 0
  }

  /** Whether some socket may hold another document than the room's, until the next `publish`. */
  get isBehind(): boolean {
    return this.#isBehind
  }

  /** How many different viewers have a socket. */
  get viewerCount(): number {
    return this.#groups.size
  }

  /** The earliest time at which `silentPeers` could find one. */
  get silentAt(): number {
    return this.#peers.size > 0 ? this.#silentAt : Number.POSITIVE_INFINITY
  }

  isConnected(viewer: Viewer): boolean {
    return this.#groups.has(viewer)
  }

  /** A socket's peer, unless the room has let it go. */
  peerOf(socket: WebSocket): Peer | undefined {
    return this.#peers.get(socket)
  }

  /** A viewer's open sockets, oldest first. */
  peersOf(viewer: Viewer): Peer[] {
    return [...(this.#groups.get(viewer)?.peers ?? [])]
  }

  /** How many of a viewer's sockets were closed with frames unread, and so still hold memory. */
  stuckCount(viewer: Viewer): number {
    const isStuck = (socket: WebSocket) =>
      !this.#peers.has(socket) && socket.bufferedAmount > 0 && viewerOf(socket) === viewer
    return this.#state.getWebSockets().filter(isStuck).length
  }

  /** Takes a socket in. `sync` makes its first frame, and runs once it counts as connected. */
  accept(socket: WebSocket, viewer: Viewer, sync: () => SyncMessage): void {
    const peer = Peer.accept(this.#state, socket, viewer)
    const group = this.#add(peer)
    this.#silentAt = Math.min(this.#silentAt, Date.now() + 1000 * this.#limits.silentSeconds)
    const message = sync()
    group.lastSent ??= message.doc
    this.send(peer, message)
  }

  /** Sends a frame, or closes a socket that has not been reading them. */
  send(peer: Peer, message: ServerMessage | string): void {
    if (peer.unreadBytes() > this.#limits.unreadBytes) {
      this.drop(peer, CLOSE_CODES.unresponsive, 'this socket is too far behind')
    } else peer.send(typeof message === 'string' ? message : JSON.stringify(message))
  }

  drop(peer: Peer, code: number, reason: string): void {
    const group = this.#groups.get(peer.viewer)
    this.#peers.delete(peer.socket)
    if (group?.peers.delete(peer) && group.peers.size === 0) {
      this.#groups.delete(peer.viewer)
      this.#isBehind ||= peer.viewer !== null
    }
    peer.close(code, reason)
  }

  /** The sockets that have sent nothing for too long. The caller must drop them. */
  silentPeers(): Peer[] {
    const now = Date.now()
    if (now < this.#silentAt) return []
    const silent: Peer[] = []
    this.#silentAt = Number.POSITIVE_INFINITY
    for (const peer of this.#peers.values()) {
      const silentAt = peer.heardAt() + 1000 * this.#limits.silentSeconds
      if (silentAt <= now) silent.push(peer)
      else this.#silentAt = Math.min(this.#silentAt, silentAt)
    }
    return silent
  }

  close(viewer: Viewer, why: Dismissal): void {
    for (const peer of this.peersOf(viewer)) this.drop(peer, ...CLOSES[why])
  }

  sendChat(message: ChatMessage | ChatDeletedMessage, readers: readonly Viewer[]): void {
    const frame = JSON.stringify(message)
    for (const reader of readers) for (const peer of this.peersOf(reader)) this.send(peer, frame)
  }

  publish(
    documentFor: (viewer: Viewer) => SeatDocument,
    eventsFor: (viewer: Viewer) => readonly RoomEvent[],
  ): void {
    this.#isBehind = false
    // The room's part is the same for all, and with many seats it is the largest.
    const roomPatches = new Map<unknown, Patch>()
    for (const [viewer, group] of this.#groups) {
      const document = documentFor(viewer)
      const { seq, room, view, legal } = document
      const last = group.lastSent ?? { seq, ...UNKNOWN_PARTS }
      group.lastSent = document
      const roomPatch = roomPatches.get(last.room) ?? makePatch({ room: last.room }, { room })
      roomPatches.set(last.room, roomPatch)
      const patch = roomPatch.concat(
        makePatch({ view: last.view, legal: last.legal }, { view, legal }),
      )
      if (patch.length === 0 && seq === last.seq) continue
      const events = eventsFor(viewer)
      const update: UpdateMessage = { type: 'update', seq, patch, events }
      const frame = JSON.stringify(update)
      for (const peer of group.peers) this.send(peer, frame)
    }
  }

  #add(peer: Peer): Group {
    const group = this.#groups.get(peer.viewer) ?? { peers: new Set() }
    this.#groups.set(peer.viewer, group)
    this.#peers.set(peer.socket, peer)
    group.peers.add(peer)
    return group
  }
}
