import { type EventEmitter, once } from 'node:events'
import { requirePeer } from '../peers/require-peer.ts'

/** The part of a `ws` socket that is used here. */
export interface Socket extends EventEmitter {
  send(frame: string): void
}

/** A room's seats, and how to tell from a frame's first bytes that a move has reached them. */
export interface Script {
  readonly sockets: readonly Socket[]
  readonly moves: readonly { readonly seat: number; readonly frame: string }[]
  /** How the frames that a move causes begin. The room's own greetings and pings do not count. */
  readonly answers: RegExp
  readonly answersPerMove: number
}

/** Plays a room's next move, and resolves once every seat has it. */
export type Table = () => Promise<void>

const PATIENCE_MS = 60_000
/** How an update ends that a room sends when its alarm wakes it. */
const NO_MOVE = '"events":[]}'
const HEAD_BYTES = 24

// Lighter than Node's own client, and it does not decode a frame.
const WebSocket =
  requirePeer<new (url: string, protocols: string[], options: object) => Socket>('ws')

/** Dials a server, without compression. */
export function dial(url: string, protocols: string[] = []): Socket {
  const options = { perMessageDeflate: false, skipUTF8Validation: true }
  return new WebSocket(url.replace('http', 'ws'), protocols, options)
}

/** Resolves at the first frame that matches. */
export function frameLike(socket: Socket, pattern: RegExp): Promise<unknown> {
  const listener = (data: Buffer) => pattern.test(String(data)) && socket.emit('match')
  socket.on('message', listener)
  const signal = AbortSignal.timeout(PATIENCE_MS)
  return once(socket, 'match', { signal }).finally(() => socket.off('message', listener))
}

/** Follows a script. A refused move is never answered in full, so it fails and is not counted. */
export function tableOf({ sockets, moves, answers, answersPerMove }: Script): Table {
  let played = 0
  let awaited = 0
  let done = () => {}
  for (const socket of sockets) {
    socket.on('message', (data: Buffer) => {
      if (!answers.test(data.toString('latin1', 0, HEAD_BYTES))) return
      if (data.toString('latin1', data.length - NO_MOVE.length) === NO_MOVE) return
      if (--awaited < 0) throw new Error(`No move called for the frame ${data}`)
      if (awaited === 0) done()
    })
  }
  return () =>
    new Promise((resolve, reject) => {
      const move = moves[played++]
      if (!move) throw new RangeError('The script has run out of moves')
      const timer = setTimeout(() => reject(new Error(`No answer to ${move.frame}`)), PATIENCE_MS)
      awaited = answersPerMove
      done = () => resolve(clearTimeout(timer))
      sockets[move.seat]?.send(move.frame)
    })
}
