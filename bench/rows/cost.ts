import type { CreateRoomRequest } from '../../src/protocol/http.ts'
import { printTable } from '../report.ts'
import { PROBED_WORKER, probe, usageOf } from '../scale/probe.ts'
import { ask, connect, connectAll, drainAll, moverOf, openTable, playMove } from '../scale/table.ts'
import { startWorker } from '../server/workerd.ts'

const GAMES = 20
const THINKING_MS = 3000
const BOT_DELAY_MS = 700

const TABLES: Record<string, Partial<CreateRoomRequest>> = {
  'four people': {},
  'four people, 60 s clock': { turnSeconds: 60 },
  'four people, 60 s clock, listed': { turnSeconds: 60, listed: true },
  'one person, three bots': { bots: 3 },
  'one person, three bots, 60 s clock': { bots: 3, turnSeconds: 60 },
}

/** What whole games use of all that Cloudflare bills by the piece. */
export default async function cost(): Promise<void> {
  console.log(`A four-seat game of UNO, from making the room to its last alarm: means of ${GAMES}.`)
  console.log('Each person views the home page before and after it.')
  console.log(
    `People take ${THINKING_MS} ms to sit down or move. Setting an alarm is billed as one more row.`,
  )
  const { url, stop } = await startWorker(PROBED_WORKER)
  try {
    await probe(url, 'stopTime')
    await probe(url, 'useDirectory')
    const rows = []
    const sizes: number[] = []
    for (const [name, request] of Object.entries(TABLES)) {
      const counts = { moves: 0, messages: 0, bytes: 0 }
      const { written, read, alarmsSet, alarmsRung, directoryWritten, calls } = await usageOf(
        url,
        async () => {
          for (let seed = 1; seed <= GAMES; seed++)
            await playGame(url, { ...request, seed }, counts)
        },
      )
      const { moves, messages, bytes } = counts
      const totals = [
        moves,
        written,
        read,
        alarmsSet,
        alarmsRung,
        calls,
        messages,
        directoryWritten,
        bytes,
      ]
      sizes.push(await probe<number>(url, 'directoryBytes'))
      rows.push([name, ...totals.map((total) => total / GAMES)])
    }
    const storage = ['rows written', 'rows read', 'alarms set', 'alarms rung']
    printTable([['', 'moves', ...storage, 'calls', 'messages in', 'D1 rows', 'bytes'], ...rows])
    const growth = Math.max(...sizes) - Math.min(...sizes)
    console.log(
      `The directory grows by ${Math.round(growth / (GAMES * (rows.length - 1)))} bytes a room.`,
    )
  } finally {
    await stop()
  }
}

async function playGame(
  url: string,
  request: Partial<CreateRoomRequest>,
  counts: { moves: number; messages: number; bytes: number },
): Promise<void> {
  const guests: Guest[] = []
  const table = await openTable(url, { ...request, botDelayMs: BOT_DELAY_MS }, async (roomId) => {
    const guest = await newGuest(url)
    guests.push(guest)
    await viewHome(url, roomId, guest)
    await probe(url, 'room', roomId, 'wait', THINKING_MS)
    // The SDK reads the commitment before it joins.
    await ask(`${url}/api/rooms/${roomId}`)
    return guest
  })
  const sockets = await connectAll(table)
  const wait = (ms: number) => probe(url, 'room', table.roomId, 'wait', ms)
  while (sockets[0]?.doc.room.status === 'playing') {
    const isPersonsTurn = moverOf(sockets) !== undefined
    await wait(isPersonsTurn ? THINKING_MS : BOT_DELAY_MS)
    await drainAll(sockets)
    if (!isPersonsTurn) continue
    await playMove(sockets, 'eager')
    counts.messages++
  }
  counts.moves += sockets[0]?.doc.seq ?? 0
  await Promise.all(guests.map((guest) => viewHome(url, table.roomId, guest)))
  await wait(7 * 24 * 60 * 60 * 1000)
  counts.bytes += await probe<number>(url, 'room', table.roomId, 'bytes')
}

type Guest = { Cookie: string }

async function newGuest(url: string): Promise<Guest> {
  const { headers } = await fetch(`${url}/api/visitor`, { method: 'POST', body: '{}' })
  return { Cookie: headers.get('Set-Cookie')?.split(';')[0] ?? '' }
}

/** Lists the open rooms, uncached, and the guest's own, and looks into a room as "Your games" does. */
async function viewHome(url: string, roomId: string, guest: Guest): Promise<void> {
  await ask(`${url}/api/my/rooms?held=${roomId}`, undefined, guest)
  await ask(`${url}/api/rooms`)
  const spectator = await connect({ url: `${url}/api/rooms/${roomId}` })
  spectator.close()
}
