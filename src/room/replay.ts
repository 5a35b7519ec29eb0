import type { Replay } from '../engine/index.ts'
import { jsonEqual } from '../engine/utils/json.ts'
import { optionsInput } from './new-room.ts'
import type { RoomState } from './ports.ts'
import { placeOf } from './record.ts'

/** Whether the room shows its secret, its moves and every seat's cards. */
export function isRevealed({ status, record }: RoomState): boolean {
  return status === 'finished' && record.reveal
}

/** A room's replay without its `actions`, which may not fit in memory. */
export function replayHeader(room: RoomState): Omit<Replay, 'actions'> {
  const { record, match, host } = room
  const { seats, commitment, seeded, secret } = record
  const gameVersion = match?.position.snapshot.game?.version ?? host.game?.version ?? ''
  const { startVersion = gameVersion } = record
  const options = match?.state.options ?? record.options
  const givenOptions = optionsInput(record)
  const dealtTo = seats.filter(({ playerId }) => !match?.state.joinedLate?.includes(playerId))
  const placed = dealtTo.filter(({ team, role }) => (team ?? role) !== undefined)
  const places = Object.fromEntries(placed.map((seat) => [seat.playerId, placeOf(seat)]))
  const takenOver = [...new Set(record.formerHolders?.map(({ playerId }) => playerId))]
  const revealed = isRevealed(room) && { secret, entropy: dealtTo.map(({ entropy }) => entropy) }
  return {
    format: 1,
    game: record.game,
    gameVersion,
    ...(startVersion !== gameVersion && { startVersion }),
    ...(record.rulings !== undefined && { rulings: record.rulings }),
    options,
    ...(!jsonEqual(givenOptions, options) && { givenOptions }),
    players: dealtTo.map(({ playerId }) => playerId),
    ...(placed.length > 0 && { places }),
    names: Object.fromEntries(seats.map(({ playerId, name }) => [playerId, name])),
    ...(takenOver.length > 0 && { takenOver }),
    status: room.status,
    fairness: { commitment, seeded, ...revealed },
    result: match?.state.result ?? null,
    ...(match?.position.endReason !== undefined && { endReason: match.position.endReason }),
  }
}
