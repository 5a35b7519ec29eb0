import { createHttp, roomPath } from '../../src/client/http.ts'
import {
  type Connection,
  createClient,
  type RoomEvent,
  type SeatDocument,
  type Ticket,
} from '../../src/client/index.ts'
import type { SeededRandomProvider } from '../../src/index.ts'
import type { Network } from './network.ts'
import { count, persist, type Run, until } from './run.ts'

/** Someone who follows a room, and all that they have been told. */
export interface Follower {
  readonly connection: Connection
  readonly ticket: Ticket | undefined
  readonly events: RoomEvent[]
  /** They must receive every event after this move. */
  since: number | undefined
  readonly acknowledged: { seq: number; type: string; payload: unknown }[]
  readonly said: string[]
}

/** Connects to a room: as a seat with a ticket, else as a spectator. */
export function follow(network: Network, roomId: string, ticket?: Ticket): Follower {
  const connection = createClient(network).connect({ roomId, token: ticket?.token })
  const follower: Follower = {
    ...{ connection, ticket, since: undefined },
    ...{ events: [], acknowledged: [], said: [] },
  }
  connection.onEvent((event) => follower.events.push(event))
  connection.subscribe(() => {
    const { doc } = connection
    if (doc) follower.since ??= doc.view ? doc.seq : -1
  })
  return follower
}

/** Plays and chats until the game is over. With `staysIdle`, it makes no move until a bot has stood in. */
export async function play(
  { connection, ticket, acknowledged, said }: Follower,
  options: { run: Run; network: Network; random: SeededRandomProvider; staysIdle: boolean },
): Promise<void> {
  if (!ticket) return
  const { run, network, random } = options
  const { roomId, playerId, token } = ticket
  const http = createHttp(network)
  const post = (path: string, body: object) =>
    persist(() => http(roomPath(roomId) + path, { body, token }))
  let { staysIdle } = options

  for (;;) {
    const { doc } = connection
    if (connection.error) throw connection.error
    if (doc?.room.status === 'finished') return
    if (doc?.room.status === 'stopped') throw new Error(`stopped: ${doc.room.stopReason}`)
    if (doc?.room.seats.some((seat) => seat.playerId === playerId && seat.away)) {
      staysIdle = false
      count(run, 'returns')
      await post('/return', {})
    }
    const move = doc && !staysIdle && choose(doc, random)
    if (move) {
      const answer = await failIfHung(connection.act(move), `${playerId} got no answer`)
      if (answer.type === 'denied') count(run, `denied as ${answer.code}`)
      else acknowledged.push({ seq: answer.seq, type: move.type, payload: move.payload ?? {} })
    }
    if (move && random.next() < 0.15) {
      const id = `line-${said.length}`
      const text = `${playerId} ${id} 🃏 <b>`
      await post('/chat', { id, text })
      said.push(text)
    }
    if (connection.doc === doc) {
      await failIfHung(nextChange(connection), `${playerId} heard nothing after move ${doc?.seq}`)
    }
  }
}

/** Prefers catching a missed UNO call, and then playing a card, so that games are short. */
function choose(
  { legal }: SeatDocument,
  random: SeededRandomProvider,
): SeatDocument['legal'][number] | undefined {
  const moves = [
    legal.filter(({ type }) => type.startsWith('CATCH')),
    legal.filter(({ type }) => type === 'PLAY_CARD'),
    legal.filter(({ optional }) => !optional),
  ].find((kind) => kind.length > 0)
  return moves && random.pick(moves)
}

function nextChange(connection: Connection): Promise<void> {
  return new Promise((resolve) => {
    const stop = connection.subscribe(() => {
      stop()
      resolve()
    })
  })
}

async function failIfHung<Answer>(answer: Promise<Answer>, message: string): Promise<Answer> {
  let isAnswered = false
  try {
    await Promise.race([answer, until(() => !isAnswered && message)])
    return await answer
  } finally {
    isAnswered = true
  }
}
