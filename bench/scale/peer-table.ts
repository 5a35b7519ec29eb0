import { EventEmitter, once } from 'node:events'
import type { Ctx } from '../peers/boardgame-io.ts'
import { peerUno, type Table } from '../peers/boardgame-io-uno.ts'
import { requirePeer } from '../peers/require-peer.ts'
import type { Style } from './choose-move.ts'
import type { Wire } from './wire.ts'

const SEATS = 4
const PATIENCE_MS = 10_000

interface State {
  readonly G: Table
  readonly ctx: Ctx
  readonly _stateID: number
}

interface Io extends EventEmitter {
  close(): void
}

/** One seat of a match on boardgame.io's server, which speaks as that project's client does. */
export interface PeerSeat {
  state: State
  move(type: string, args: unknown[]): void
  /** Waits for the next change of state. */
  heard(): Promise<unknown>
  close(): void
}

/** Connects a seat and waits for its `sync`. The server deals a match that it does not have. */
export async function connectPeer(url: string, matchId: string, seat: number): Promise<PeerSeat> {
  const { io } = requirePeer<{ io(url: string, options: object): Io }>('socket.io-client')
  const { applyPatch } = requirePeer<{ applyPatch(to: object, patch: unknown): void }>('rfc6902')
  const socket = io(`${url}/uno`, { transports: ['websocket'], forceNew: true })
  const playerID = String(seat)
  const changes = new EventEmitter()
  const patience = () => ({ signal: AbortSignal.timeout(PATIENCE_MS) })
  socket.emit('sync', matchId, playerID, undefined, SEATS)
  const [, { state }] = await once(socket, 'sync', patience())
  const peer: PeerSeat = {
    state,
    move(type, args) {
      const action = { type: 'MAKE_MOVE', payload: { type, args, playerID } }
      socket.emit('update', action, peer.state._stateID, matchId, playerID)
    },
    heard: () => once(changes, 'state', patience()),
    close: () => socket.close(),
  }
  socket.on('update', (_match, next: State) => {
    peer.state = next
    changes.emit('state')
  })
  socket.on('patch', (_match, _from, _to, patch) => {
    applyPatch(peer.state, patch)
    changes.emit('state')
  })
  return peer
}

/** Seats four, and plays as `chooseMove` does, up to a move or the end. The first sits at `wire`. */
export async function playPeer(
  url: string,
  wire: Wire,
  matchId: string,
  style: Style,
  lastMove = Number.POSITIVE_INFINITY,
): Promise<{ bytes: number; moves: number }> {
  const first = await connectPeer(wire.url, matchId, 0)
  const seats = [first]
  while (seats.length < SEATS) seats.push(await connectPeer(url, matchId, seats.length))
  const before = wire.bytes
  let moves = 0
  for (; moves < lastMove && !first.state.ctx.gameover; moves++) {
    const mover = seats[first.state.ctx.playOrderPos] ?? first
    const { G, ctx } = mover.state
    const legal = peerUno.ai.enumerate(G, ctx).filter(({ move }) => move !== 'catchUno')
    const plays = legal.filter(({ move }) => move === 'playCard')
    const others = legal.filter(({ move }) => move !== 'playCard')
    const mayPlay = style === 'eager' || G.hands[ctx.playOrderPos]?.length !== 1
    const call = plays.find(({ args }) => args[1])
    const chosen = (mayPlay && (call ?? plays[0])) || others[moves % others.length]
    if (!chosen) throw new Error(`Nobody has a move at ${moves}`)
    mover.move(chosen.move, chosen.args)
    await Promise.all(seats.map((seat) => seat.heard()))
  }
  const bytes = wire.bytes - before
  for (const seat of seats) seat.close()
  return { bytes, moves }
}
