// Who is there, and what follows when nobody is. Changes are returned as a new record.
import type { RoomState, Viewer } from './ports.ts'
import type { Position } from './position.ts'
import type { RoomRecord, SeatRecord } from './record.ts'
import { changeSeat } from './seating.ts'

/** A room of bots plays this many moves after someone last looked. */
const UNWATCHED_MOVES = 250
/** Storing a look costs a row, so one is stored only every so many moves. */
const MOVES_PER_LOOK = 50
/** Likewise, a player's visits are stored at most this many times in `abandonedSeconds`. */
const VISITS_PER_RETENTION = 100

/** Whether a bot makes this seat's moves: its own, or a stand-in. */
export function isPlayedByBot({ host }: RoomState, { bot, away }: SeatRecord): boolean {
  return bot || (away === true && host.game?.standIns !== false)
}

/** Whether bots and clocks run: the game is being played, and not for nobody. */
export function isRunning(room: RoomState): boolean {
  return (
    room.status === 'playing' && !room.isClosed && !isDeserted(room.record) && !isUnwatched(room)
  )
}

/** Whether any person with a seat has a connection. */
export function isAnyPlayerConnected({ record, host }: RoomState): boolean {
  return record.seats.some(({ bot, playerId }) => !bot && host.connections.isConnected(playerId))
}

/** Whether every person has left, or has let the clock run out too often. */
export function isDeserted({ seats }: RoomRecord): boolean {
  return seats.some(({ away }) => away) && seats.every(({ bot, away }) => bot || away)
}

/** Makes a room that has only bots play only while someone watches it. */
export function restWhenUnwatched(record: RoomRecord): RoomRecord {
  const bots = record.seats.filter(({ bot }) => bot)
  return bots.length === record.capacity ? { ...record, watchedSeq: 0 } : record
}

/** Gives a seat back to its player, if they were away. */
export function welcomeBack(room: RoomState, playerId: string): RoomRecord {
  const { record } = room
  const isAway = record.seats.some((seat) => seat.playerId === playerId && seat.away)
  if (!isAway || room.status !== 'playing') return record
  const back = changeSeat(record, playerId, { away: undefined, missed: undefined })
  // The clock stood still while the room was deserted, so the turn gets its whole time again.
  return isDeserted(record) ? { ...back, resumedAt: room.host.now() } : back
}

/** Notes that someone has looked at the room, where that bears on resting or on being deleted. */
export function noteVisit(room: RoomState, viewer: Viewer): RoomRecord {
  const { record, match, host } = room
  if (!match || room.status === 'finished') return record
  const { seq, movedAt } = match.position
  if (seq - (record.watchedSeq ?? seq) >= MOVES_PER_LOOK) {
    return { ...record, watchedSeq: seq, ...(isUnwatched(room) && { resumedAt: host.now() }) }
  }
  const since = host.now() - Math.max(movedAt, record.visitedAt ?? 0)
  const isNews = since > (1000 * host.retention.abandonedSeconds) / VISITS_PER_RETENTION
  return viewer !== null && isNews ? { ...record, visitedAt: host.now() } : record
}

/** Counts a timeout against each awaited person who did nothing all turn. Too many make them away. */
export function countMissedTurn(room: RoomState, timedOut: Position): RoomRecord {
  const { snapshot, turn, acks, seq } = timedOut
  const { waitingFor, clock } = snapshot.state
  let { record } = room
  // A window with a length and an ending of its own is meant to run out.
  if (clock?.seconds !== undefined && clock.onTimeout) return record
  for (const { playerId, bot, away, missed } of record.seats) {
    const movedAt = acks[playerId]?.at(-1)?.[1] ?? 0
    if (bot || away || !waitingFor.includes(playerId) || movedAt > turn.seq) continue
    const turns = missed && missed.seq >= movedAt ? missed.turns + 1 : 1
    const isGone = turns >= room.host.limits.missedTurns
    record = changeSeat(record, playerId, { missed: { turns, seq }, away: isGone || undefined })
  }
  return record
}

function isUnwatched({ record: { watchedSeq }, match, host }: RoomState): boolean {
  if (watchedSeq === undefined || !match || host.connections.isConnected(null)) return false
  return match.position.seq - watchedSeq >= UNWATCHED_MOVES
}
