import type { RoomInfo, Ticket } from '../../client/index.ts'
import type { Replay, SavedSeat } from '../../engine/replay/replay.ts'
import { mayBeOfFamily } from '../../engine/replay/same-payload.ts'
import { jsonEqual, own } from '../../engine/utils/json.ts'
import { heldSeat, heldSeats } from '../session/seats.ts'
import { type Witness, witnessOf } from '../session/witness.ts'
import { t } from '../text/language.ts'
import { isolated, listed } from '../text/phrases.ts'
import { changedMove } from './own-moves.ts'

/** A replay, compared with what this browser stored of the same game. */
export interface Comparison {
  /** The seat that this browser had. */
  readonly playerId: string
  /** What was kept from before the deal. */
  readonly saved: SavedSeat
  readonly witness: Witness
  /** The first thing in the replay that is not as this browser saw it. */
  readonly difference: string | undefined
}

/** Compares a room's replay with that room's seat, and a file with the seat that has its commitment. */
export function compareWithSaved(replay: Replay, room?: RoomInfo): Comparison | undefined {
  const tickets = room
    ? [heldSeat(room.id)]
    : heldSeats().filter(({ saved }) => saved?.commitment === replay.fairness.commitment)
  const comparisons = tickets.flatMap((ticket) =>
    ticket?.saved ? [compare(replay, ticket, room)] : [],
  )
  // Rooms with the same seed share a commitment. Prefer one whose ending this browser saw.
  const ended = comparisons.filter(({ witness }) => witness.ending)
  return ended.find(({ difference }) => !difference) ?? ended[0] ?? comparisons[0]
}

function compare(replay: Replay, { roomId, playerId, saved }: Ticket, room?: RoomInfo): Comparison {
  const witness = witnessOf(roomId)
  // The site may have erased the name of someone whom it removed, and a seat may have changed hands.
  const removed = room?.seats.flatMap((seat) => (seat.removed ? seat.playerId : [])) ?? []
  const names = { ...replay.names }
  for (const id of [...removed, ...(replay.takenOver ?? [])]) {
    const seen = witness.names?.[id]
    if (seen !== undefined && Object.hasOwn(names, id)) names[id] = seen
  }
  return {
    playerId,
    saved,
    witness,
    difference: differenceFrom({ ...replay, names }, witness, playerId),
  }
}

/** The first way in which a replay departs from what the seat `you` saw, if there is one. */
function differenceFrom(replay: Replay, witness: Witness, you: string): string | undefined {
  const { names = {}, ending } = witness
  const quoted = (name: unknown) => t('“{text}”', { text: isolated(String(name)) })
  for (const [playerId, name] of Object.entries(names)) {
    const stated = own(replay.names ?? {}, playerId) ?? playerId
    if (stated !== name)
      return t('the seat of {name} is given to {other}', {
        name: quoted(name),
        other: quoted(stated),
      })
  }
  const isLate = (id: string) => !replay.players.includes(id) && own(replay.names ?? {}, id)
  const dealtTo = Object.keys(names).filter((id) => !isLate(id))
  if (witness.names && !jsonEqual(replay.players, dealtTo)) {
    return t('the seats are not the same, or not in the same order')
  }
  // A file may have been saved in mid-game, and then claims no result.
  if (!replay.result && replay.actions.length === 0) return undefined
  if (ending && !jsonEqual(replay.result, ending.result)) {
    const winners = listed(ending.result.winners.map((id) => quoted(names[id])))
    return t(
      'its result is not the one that you saw, which was a win for {count, plural, =0 {nobody} other {{winners}}}',
      { winners, count: ending.result.winners.length },
    )
  }
  if (replay.fairness.secret === undefined) return undefined
  if (ending && replay.actions.length !== ending.moves) {
    return t(
      'it has {count, plural, one {# move} other {# moves}}, and the game had {played, number}',
      { count: replay.actions.length, played: ending.moves },
    )
  }
  return changedMove(replay, witness, you, mayBeOfFamily)
}
