import type { RoomEvent, SeatDocument, SeatInfo } from '../../client/index.ts'
import { subjectOf } from './names.ts'

const BADGES = new Map<unknown, string>([
  ['absent', 'forfeited'],
  ['time', 'out of time'],
  ['removed', 'removed'],
])

/** The `reason` of a player's resignation. Once its event is out of reach, their seat tells. */
export function whyResigned(
  seat: Pick<SeatInfo, 'playerId' | 'removed' | 'bankMs'>,
  events: readonly RoomEvent[] = [],
): unknown {
  const event = events.find(
    ({ type, payload }) => type === 'PLAYER_RESIGNED' && payload.playerId === seat.playerId,
  )
  if (event) return event.payload.reason
  if (seat.removed) return 'removed'
  return seat.bankMs === 0 ? 'time' : 'resigned'
}

/** A word or two for the seat of a player who is out of the game, and nothing for any other. */
export function resignedBadge(seat: SeatInfo, events?: readonly RoomEvent[]): string | undefined {
  if (seat.removed) return 'removed'
  return seat.resigned ? (BADGES.get(whyResigned(seat, events)) ?? 'resigned') : undefined
}

/** How a player came to be out of the game: "Ann ran out of time". */
export function describeResignation(doc: SeatDocument, playerId: string, reason: unknown): string {
  const who = subjectOf(doc, playerId)
  if (reason === 'absent') return `${who} forfeited by staying away`
  if (reason === 'time') return `${who} ran out of time`
  if (reason !== 'removed') return `${who} resigned`
  return `${who} ${playerId === doc.you ? 'were' : 'was'} removed by the site`
}

/** A sentence for each player who is out of the game. */
export function describeResignations(doc: SeatDocument, events: readonly RoomEvent[]): string {
  const sentences = (doc.view?.resigned ?? []).map((playerId) => {
    const seat = doc.room.seats.find((each) => each.playerId === playerId) ?? { playerId }
    return `${describeResignation(doc, playerId, whyResigned(seat, events))}.`
  })
  return sentences.join(' ')
}
