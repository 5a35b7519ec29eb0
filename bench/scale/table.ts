// A bare client. The SDK would hide the frames, and reconnect by itself.
import { EventEmitter, once } from 'node:events'
import type { CreateRoomRequest, Joined } from '../../src/protocol/http.ts'
import { type ServerMessage, SUBPROTOCOL } from '../../src/protocol/messages.ts'
import { applyPatch } from '../../src/protocol/patch.ts'
import type { SeatDocument } from '../../src/protocol/seat-document.ts'
import { chooseMove, type Style } from './choose-move.ts'

const PATIENCE_MS = 40_000

type Headers = Record<string, string>

/** The header with which a request speaks for a seat. */
export const asSeat = (token = ''): Headers => ({ Authorization: `Bearer ${token}` })

/** A room whose seats are all taken. */
export interface Table {
  readonly roomId: string
  /** The room's own route. */
  readonly url: string
  /** By player id. */
  readonly tokens: Record<string, string>
}

/** An open socket, and what it has been told. */
export interface Socket {
  doc: SeatDocument
  /** Sends a move or a line of chat, and waits until it is acknowledged. */
  send(message: object): Promise<void>
  /** Waits for the update of this move, with no frame of its own. */
  reach(seq: number): Promise<void>
  /** Waits for every frame that the room has sent so far. */
  drain(): Promise<void>
  close(): void
}

/** A GET, or a POST if there is a body. It throws unless the answer is a success. */
export async function ask<Answer>(
  url: string,
  body?: object,
  headers: Headers = {},
): Promise<Answer> {
  const post = body && { method: 'POST', body: JSON.stringify(body) }
  const response = await fetch(url, { ...post, headers, signal: AbortSignal.timeout(PATIENCE_MS) })
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`)
  return (await response.json()) as Answer
}

/** Makes a room, by default of UNO for four, and seats its people, each with the headers from `beforeJoin`. */
export async function openTable(
  server: string,
  given: Partial<CreateRoomRequest>,
  beforeJoin?: (roomId: string) => Promise<Headers>,
): Promise<Table> {
  const request = { game: 'uno', ...given, seats: given.seats ?? 4 }
  const { roomId } = await ask<{ roomId: string }>(`${server}/api/rooms`, request)
  const url = `${server}/api/rooms/${roomId}`
  const tokens: Table['tokens'] = {}
  for (let seat = request.bots ?? 0; seat < request.seats; seat++) {
    const headers = await beforeJoin?.(roomId)
    const { playerId, token } = await ask<Joined>(
      `${url}/join`,
      { name: `Player ${seat}` },
      headers,
    )
    tokens[playerId] = token
  }
  return { roomId, url, tokens }
}

/** The subprotocol that opens one socket for a seat of the room at `url`. */
export async function socketKey(url: string, token: string): Promise<string> {
  return (await ask<{ protocol: string }>(`${url}/ws-key`, {}, asSeat(token))).protocol
}

/** Opens a seat's socket, or without a token a spectator's, and waits for its `sync`. */
export async function connect({ url }: Pick<Table, 'url'>, token?: string): Promise<Socket> {
  const protocols = [SUBPROTOCOL, ...(token ? [await socketKey(url, token)] : [])]
  const webSocket = new WebSocket(`${url.replace('http', 'ws')}/ws`, protocols)
  const frames = new EventEmitter()
  const next = (type: string) => once(frames, type, { signal: AbortSignal.timeout(PATIENCE_MS) })
  const [first] = await once(webSocket, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) })
  const socket: Socket = {
    doc: JSON.parse(first.data).doc,
    async send(message) {
      webSocket.send(JSON.stringify({ id: crypto.randomUUID(), ...message }))
      await next('ack')
    },
    async reach(seq) {
      while (socket.doc.seq < seq) await next('update')
    },
    async drain() {
      webSocket.send('ping')
      await next('pong')
    },
    close: () => webSocket.close(),
  }
  webSocket.addEventListener('message', ({ data }) => {
    if (data === 'pong') return void frames.emit('pong')
    const frame: ServerMessage = JSON.parse(data)
    if (frame.type === 'update') {
      socket.doc = { ...applyPatch(socket.doc, frame.patch), seq: frame.seq }
    }
    const isRefusal = frame.type === 'denied' || frame.type === 'error'
    frames.emit(isRefusal ? 'error' : frame.type, isRefusal ? new Error(data) : frame)
  })
  return socket
}

/** A socket for each person, in seat order. */
export async function connectAll(table: Table): Promise<Socket[]> {
  const sockets: Socket[] = []
  for (const token of Object.values(table.tokens)) sockets.push(await connect(table, token))
  await drainAll(sockets)
  return sockets
}

/** Waits until these sockets have heard all that has happened. */
export async function drainAll(sockets: readonly Socket[]): Promise<void> {
  await Promise.all(sockets.map((socket) => socket.drain()))
}

/** The socket whose move it is, unless it is a bot's or the game is over. */
export function moverOf(sockets: readonly Socket[]): Socket | undefined {
  return sockets.find(({ doc }) => doc.legal.some(({ optional }) => !optional))
}

/** Makes the next move, and waits until all of these sockets have heard of it. */
export async function playMove(sockets: readonly Socket[], style: Style): Promise<void> {
  const mover = moverOf(sockets)
  if (!mover) throw new Error('Nobody has a move')
  await play(mover, chooseMove(mover.doc, style), sockets)
}

/** Sends a move, and waits until all of these sockets have heard of it. */
export async function play(
  mover: Socket,
  action: unknown,
  sockets: readonly Socket[],
): Promise<void> {
  await mover.send({ type: 'action', action, seq: mover.doc.seq })
  const { seq } = mover.doc
  await Promise.all(sockets.map((socket) => socket.reach(seq)))
}
