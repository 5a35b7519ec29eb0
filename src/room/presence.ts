// Who is there, and what follows when nobody is. Changes are returned as a new record.
import type { RoomState, Viewer } from './ports.ts'
import type { Position } from './position.ts'
import { findSeat, peopleIn, type RoomRecord, type SeatRecord } from './record.ts'
import { changeSeat } from './seating.ts'
import { isAnyOfSeveral } from './time-banks.ts'

/** A room of bots pauses this many moves after a spectator's last visit. */
const UNWATCHED_MOVES = 250
/** Storing a spectator's visit costs a row, so at most one is stored in this many moves. */
const MOVES_PER_STORED_VISIT = 50

/** Someone with no socket counts as present for this long after a request. */
export const PRESENCE_MS = 20_000

/** Until when a person counts as present. It is `Infinity` while they have a socket. */
export function presentUntil({ record, host }: RoomState, seat: SeatRecord): number {
  if (host.connections.isConnected(seat.playerId)) return Number.POSITIVE_INFINITY
  return (seat.seenAt ?? record.seatedAt) + (seat.hasClosed ? 0 : PRESENCE_MS)
}

/** Whether a player has given the game up. */
export function hasResigned({ match }: RoomState, playerId: Viewer): boolean {
  return playerId !== null && match?.state.resigned?.includes(playerId) === true
}

/** Whether the rules have put a player out. */
export function isEliminated({ match }: RoomState, playerId: string): boolean {
  return match?.state.eliminated?.includes(playerId) === true
}

/** Whether a seat's person is away, has resigned or has been removed. */
export function hasDroppedOut(room: RoomState, { away, removed, playerId }: SeatRecord): boolean {
  return away === true || removed === true || hasResigned(room, playerId)
}

/** Whether a bot makes this seat's moves: its own, or a stand-in. The eliminated need none. */
export function isPlayedByBot(room: RoomState, seat: SeatRecord): boolean {
  if (seat.bot) return true
  const needsStandIn = hasDroppedOut(room, seat) && !isEliminated(room, seat.playerId)
  return needsStandIn && hasStandIns(room)
}

/** Whether a bot plays for someone who has gone. */
export function hasStandIns({ host: { game } }: RoomState): boolean {
  return game?.standIns !== false && game?.bots !== false
}

/** Whether any one of several may move, and one of them is a person who is here to do it. */
export function isSomeoneReady(room: RoomState): boolean {
  const { anyOne, waitingFor = [] } = room.match?.state ?? {}
  const isReady = (seat: SeatRecord) =>
    waitingFor.includes(seat.playerId) &&
    !hasDroppedOut(room, seat) &&
    room.host.connections.isConnected(seat.playerId)
  return anyOne === true && peopleIn(room.record).some(isReady)
}

/** Whether bots and clocks run: the game is under way, and is neither deserted nor unwatched. */
export function isRunning(room: RoomState): boolean {
  return room.status === 'playing' && !room.isClosed && !isDeserted(room) && !isUnwatched(room)
}

/** Whether any person with a seat has a connection. */
export function isAnyPlayerConnected({ record, host }: RoomState): boolean {
  return record.seats.some(({ bot, playerId }) => !bot && host.connections.isConnected(playerId))
}

/** Whether every person has left, or has let the clock run out too often. */
export function isDeserted(room: RoomState): boolean {
  const { seats } = room.record
  return (
    seats.some(({ away }) => away) && seats.every((seat) => seat.bot || hasDroppedOut(room, seat))
  )
}

/** Makes a room that has only bots play only while someone watches it. */
export function pauseWhenUnwatched(record: RoomRecord): RoomRecord {
  const bots = record.seats.filter(({ bot }) => bot)
  return bots.length === record.capacity ? { ...record, watchedSeq: 0 } : record
}

/** Gives a seat back to its player, if they were away. */
export function welcomeBack(room: RoomState, playerId: string): RoomRecord {
  const { record } = room
  const isAway = findSeat(record, playerId)?.away
  if (!isAway || room.status !== 'playing') return record
  const back = changeSeat(record, playerId, {
    away: undefined,
    missed: undefined,
    seenAt: room.host.now(),
  })
  // The clock stood still while the room was deserted, so the turn gets its whole time again.
  return isDeserted(room) ? { ...back, resumedAt: room.host.now() } : back
}

/** Records a spectator's visit to a room of bots, which keeps it playing. */
export function noteSpectatorVisit(room: RoomState): RoomRecord {
  const { record, match, host } = room
  const seq = match?.position.seq ?? 0
  if (room.status !== 'playing' || seq - (record.watchedSeq ?? seq) < MOVES_PER_STORED_VISIT)
    return record
  return { ...record, watchedSeq: seq, ...(isUnwatched(room) && { resumedAt: host.now() }) }
}

/** Notes a request from a person who has no socket, or that their last socket has closed. */
export function notePlayerVisit(
  room: RoomState,
  playerId: string,
  how: 'request' | 'close',
): RoomRecord {
  const { record, host } = room
  const seat = findSeat(record, playerId)
  if (!seat || room.status === 'finished' || host.connections.isConnected(playerId)) return record
  const hasClosed = how === 'close' || undefined
  const { turn, idleMoves } = room.match?.position ?? {}
  const lastKnownAt = Math.max(seat.seenAt ?? 0, turn?.at ?? 0, idleMoves?.[playerId]?.at ?? 0)
  const isWorthStoring = hasClosed
    ? seat.wantsNotices || Number.isFinite(visitPrecisionMs(room, true))
    : (seat.hasClosed && room.status === 'waiting') ||
      host.now() - lastKnownAt >
        visitPrecisionMs(room, room.match?.state.waitingFor.includes(playerId))
  return isWorthStoring ? changeSeat(record, playerId, { seenAt: host.now(), hasClosed }) : record
}

/** Counts a timeout against each awaited person who did nothing all turn. Too many make them away. */
export function countMissedTurn(room: RoomState, timedOut: Position, lateId?: string): RoomRecord {
  const { snapshot, turn, acks, seq } = timedOut
  const { clock } = snapshot.state
  const waitingFor = lateId === undefined ? snapshot.state.waitingFor : [lateId]
  let { record } = room
  // A timed window with its own `onTimeout` is meant to run out, so it is not a missed turn.
  if (clock?.seconds !== undefined && clock.onTimeout) return record
  // Nor is a turn that any of several could have played, since it was nobody's own.
  if (isAnyOfSeveral(snapshot.state)) return record
  // Nor does a side question count as a missed turn, if it has a default answer or its own length.
  const question = snapshot.state.script?.question
  const isSideQuestion = question !== undefined && !question.usesTurnClock
  if (isSideQuestion && (question.hasDefault || clock?.seconds !== undefined)) return record
  const firstSeq = isSideQuestion ? undefined : turn.firstSeq
  for (const seat of peopleIn(record)) {
    const { playerId, missed } = seat
    const movedAt = acks[playerId]?.at(-1)?.[1] ?? 0
    if (
      hasDroppedOut(room, seat) ||
      !waitingFor.includes(playerId) ||
      movedAt > (firstSeq ?? turn.seq)
    )
      continue
    // A turn is missed once, however many questions divide it.
    if (firstSeq !== undefined && missed && missed.seq >= firstSeq) continue
    const turns = missed && missed.seq >= movedAt ? missed.turns + 1 : 1
    const isAway = turns >= room.host.limits.missedTurns
    record = changeSeat(record, playerId, { missed: { turns, seq }, away: isAway || undefined })
  }
  return record
}

/** Storing a visit costs a row, so its time is kept only as exactly as something depends on it. */
function visitPrecisionMs({ record, status, host }: RoomState, mayBeAwaited = false): number {
  if (status === 'waiting') return PRESENCE_MS / 4
  const hasGrace = mayBeAwaited && record.turnSeconds === null && peopleIn(record).length > 1
  const grace = hasGrace ? host.limits.graceSeconds / 4 : Number.POSITIVE_INFINITY
  return 1000 * Math.min(grace, host.retention.abandonedSeconds / 100)
}

function isUnwatched({ record: { watchedSeq }, match, host }: RoomState): boolean {
  if (watchedSeq === undefined || !match || host.connections.isConnected(null)) return false
  return match.position.seq - watchedSeq >= UNWATCHED_MOVES
}
