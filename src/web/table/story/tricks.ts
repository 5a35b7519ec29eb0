// Reads tricks and the end of a deal from the events, since the rules clear them at once.
import type { RoomEvent } from '../../../client/index.ts'
import type { Table } from '../../../engine/rules/table.ts'
import type { Card } from '../../../engine/state/card.ts'
import { isCard } from '../../text/wording.ts'

/** Long enough to read who played what, or four scores. */
const TRICK_MS = 1400
const RECAP_MS = 3500

/** A card of a trick, and who played it. */
export interface Play {
  readonly card: Card
  readonly playerId: unknown
}

/** The trick that was last taken in this deal, and the cards played since. */
export function tricksIn(
  { trick, recap }: Pick<Table, 'trick' | 'recap'>,
  events: readonly RoomEvent[],
): { open: Play[]; last: { plays: Play[]; winner: unknown } | undefined } {
  let open: Play[] = []
  let last: { plays: Play[]; winner: unknown } | undefined
  let isDealOver = false
  for (const { type, payload } of events) {
    const { card, playerId } = payload
    if (type === recap) isDealOver = true
    if (type === trick?.played && isCard(card)) {
      if (isDealOver) [last, isDealOver] = [undefined, false]
      open.push({ card, playerId })
    }
    if (type === 'MOVE_UNDONE' && open.at(-1)?.playerId === playerId) open.pop()
    if (type === trick?.taken) [last, open] = [{ plays: open, winner: playerId }, []]
  }
  return { open, last }
}

/** The event that ended a deal, until a later move announces something. */
export function recapIn(
  { recap }: Pick<Table, 'recap'>,
  events: readonly RoomEvent[],
): RoomEvent | undefined {
  const newest = events.findLast(({ type }) => type !== 'TIMED_OUT')?.seq
  return events.findLast(({ type, seq }) => type === recap && seq === newest)
}

/** How long others' moves should wait after this one, if it ended a trick or a deal. */
export function pauseAfter(
  { trick, recap }: Pick<Table, 'trick' | 'recap'>,
  events: readonly RoomEvent[],
  seq: number,
): number | undefined {
  const has = (type?: string) => events.some((event) => event.seq === seq && event.type === type)
  return has(recap) ? RECAP_MS : has(trick?.taken) ? TRICK_MS : undefined
}
