import type { RoomDetails, RoomFilter, RoomSummary, SeatDetails } from '../../protocol/admin.ts'
import { UsageError } from '../usage-error.ts'
import { columns, count, formatTime, print, printJson } from './output.ts'
import { listedRooms, type Site } from './site.ts'

const SEAT_MARKS = ['bot', 'connected', 'awaited', 'away', 'resigned', 'muted', 'removed'] as const

interface ListFlags extends RoomFilter {
  readonly limit: number
  readonly json?: boolean
}

/** `decklet rooms list`: the directory's rooms, newest first. */
export async function listRooms({ admin }: Site, flags: ListFlags): Promise<void> {
  const { game, status, user, name, limit } = flags
  if (limit < 1) throw new UsageError('--limit must be 1 or more')
  const rooms: RoomSummary[] = []
  for await (const room of listedRooms(admin, { game, status, user, name })) {
    if (rooms.length === limit) {
      console.error(`There are more than ${count(limit)}: raise --limit to see them.`)
      break
    }
    rooms.push(room)
  }
  if (flags.json) return printJson(rooms)
  if (rooms.length === 0) return print('No rooms.')
  const heading = ['Room', 'Game', 'Status', 'Made (UTC)', 'Seats', 'Players']
  for (const line of columns([heading, ...rooms.map(roomRow)])) print(line)
}

/** `decklet rooms show`: a room's state, seats and latest chat. */
export async function showRoom(
  { admin }: Site,
  roomId: string,
  flags: { readonly json?: boolean },
): Promise<void> {
  const room = await admin.showRoom(roomId)
  if (flags.json) return printJson(room)
  const chat = room.chat.map(({ at, from, to, text }) => [
    formatTime(at),
    to ? `${from} to ${to.join(', ')}` : from,
    text,
  ])
  print(
    `${room.roomId}: ${room.game}, ${room.status}`,
    ...indented(facts(room)),
    `Seats, ${room.seats.length} of ${room.capacity}:`,
    ...indented(room.seats.map(seatRow)),
    chat.length === 0 ? 'No chat.' : room.chatCursor === undefined ? 'Chat:' : 'Latest chat:',
    ...indented(chat),
  )
}

function indented(rows: string[][]): string[] {
  return columns(rows).map((line) => `  ${line}`)
}

function roomRow({ roomId, game, status, createdAt, seats, capacity }: RoomSummary): string[] {
  const names = seats.map(({ name }) => name).join(', ')
  return [roomId, game, status, formatTime(createdAt), `${seats.length}/${capacity}`, names]
}

function seatRow(seat: SeatDetails): string[] {
  const marks = SEAT_MARKS.filter((mark) => seat[mark]).join(', ')
  const guest = seat.guestId === undefined ? '' : `guest ${seat.guestId}`
  return [seat.playerId, seat.name, seat.userId === null ? guest : `user ${seat.userId}`, marks]
}

function facts(room: RoomDetails): string[][] {
  const { result, turnSeconds, timeBank } = room
  const all = {
    Made: `${formatTime(room.createdAt)} UTC`,
    'Last active': `${formatTime(room.activeAt)} UTC`,
    Moves: String(room.moves),
    Size: `${Math.ceil(room.bytes / 1000)} kB`,
    Options: JSON.stringify(room.options),
    'Turn clock': turnSeconds && `${turnSeconds} s`,
    'Time bank':
      timeBank && `${timeBank.seconds} s, and ${timeBank.incrementSeconds ?? 0} s a turn`,
    'Won by': result && (result.winners.join(' and ') || 'nobody'),
    'Stopped because': room.stopReason,
    'Ended by the operator': room.endReason,
  }
  return Object.entries(all).flatMap(([name, value]) => (value ? [[name, value]] : []))
}
