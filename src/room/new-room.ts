import type { GameDefinition } from '../engine/index.ts'
import { parseOptions, seatCountProblem } from '../engine/run/start-game.ts'
import { commitTo, randomSecret } from '../engine/utils/hash.ts'
import { jsonEqual } from '../engine/utils/json.ts'
import { ApiError } from '../protocol/api-error.ts'
import type { CreateRoomRequest } from '../protocol/http.ts'
import type { RoomState } from './ports.ts'
import { placeOf, type Reservation, type RoomRecord, STORAGE_FORMAT } from './record.ts'
import { freeSeats, holderOf, openSeats, playerIdAt, seatBots } from './seating.ts'
import { checkBotsAllowed, takesLatePlayers } from './starting.ts'

const BOT_DELAY_MS = 700

/** A request to create a room, before the game's schema has checked its `options`. */
export type RoomRequest = Omit<CreateRoomRequest<object>, 'options'> & {
  readonly options?: unknown
}

/** What is needed to make a rematch's room, or the id of the one that has been made. */
export type RematchPlan =
  | { readonly roomId: string }
  | {
      readonly request: RoomRequest
      readonly reservations: readonly Reservation[]
      readonly rematchOf?: string
      readonly userId: string | undefined
    }

/** A new room's record, with a fresh secret. It throws if the request does not fit the game. */
export function makeRecord(
  game: GameDefinition,
  request: RoomRequest,
  { id, now }: { id: string; now: number },
): RoomRecord {
  const { seats: capacity = game.seats.min, bots = 0, seed } = request
  if (bots > 0) checkBotsAllowed(game)
  const wrongCount = seatCountProblem(game, capacity)
  if (wrongCount) throw new ApiError('BAD_REQUEST', `seats: ${wrongCount}`)
  if (bots > capacity) {
    throw new ApiError('BAD_REQUEST', `bots: at most ${capacity}, since seats counts them too`)
  }
  const seeded = seed !== undefined
  const secret = seeded ? String(seed) : randomSecret()
  const record: RoomRecord = {
    format: STORAGE_FORMAT,
    revision: 0,
    id,
    game: game.id,
    ...optionsOf(game, request.options),
    capacity,
    botLevel: request.botLevel ?? 'basic',
    botDelayMs: request.botDelayMs ?? BOT_DELAY_MS,
    turnSeconds: request.turnSeconds ?? null,
    timeBank: request.timeBank,
    listed: request.listed ?? false,
    reveal: request.reveal ?? game.reveal ?? true,
    secret,
    seeded,
    commitment: commitTo(secret, seeded),
    seats: [],
    host: null,
    reservations: [],
    createdAt: now,
    seatedAt: now,
  }
  return seatBots(record, freeSeats(record).slice(capacity - bots), now)
}

/** The input from which the game's schema produces this room's options. */
export function optionsInput({ givenOptions, options }: RoomRecord): object {
  return givenOptions ?? options
}

/**
 * The same game and settings, with a fresh secret and a seat kept for each person. If it `rotates`,
 * everyone moves one seat on, so that another player starts.
 */
export function planRematch(
  { record, status, host }: RoomState,
  playerId: string,
  rotates: boolean,
): RematchPlan {
  if (record.rematch) return { roomId: record.rematch }
  if (status !== 'finished' && status !== 'stopped') {
    throw new ApiError('WRONG_STATUS', 'a rematch can be asked for once the game is over')
  }
  const { game, seats, botLevel, botDelayMs, reveal } = record
  const people = seats.filter(({ bot, removed }) => !bot && !removed)
  return {
    request: {
      game,
      seats: takesLatePlayers(host.game) ? record.capacity : seats.length,
      bots: host.game?.bots === false ? 0 : seats.length - people.length,
      botLevel,
      botDelayMs,
      options: optionsInput(record),
      reveal,
      turnSeconds: record.turnSeconds ?? undefined,
      timeBank: record.timeBank,
    },
    reservations: (rotates ? [...seats.slice(1), ...seats.slice(0, 1)] : people).flatMap(
      (seat, index) => {
        const { playerId: formerId, bot, removed, name, tokenHashes, muted } = seat
        // The claim keeps its age, so that an erasure which this room has yet to hear of covers both.
        const { userId, guestId, claimedAt = record.createdAt } = holderOf(record, seat)
        const user = (userId ?? guestId) !== undefined && { userId, guestId, claimedAt }
        // Someone who is looking at this room sees the rematch there.
        const wantsNotices = host.connections.isConnected(formerId) ? undefined : seat.wantsNotices
        const claim = {
          playerId: playerIdAt(index),
          name,
          tokenHashes,
          muted,
          wantsNotices,
          ...user,
        }
        return bot || removed ? [] : { ...claim, ...placeOf(seat), firm: false, formerId }
      },
    ),
    rematchOf: record.id,
    userId: people.find((seat) => seat.playerId === playerId)?.userId,
  }
}

/** Applies a rematch's reservations to a new room. Its bots take the first of the other seats. */
export function asRematch(
  record: RoomRecord,
  { reservations, rematchOf }: Exclude<RematchPlan, { roomId: string }>,
): RoomRecord {
  const empty = { ...record, seats: [], reservations, rematchOf }
  return seatBots(empty, openSeats(empty).slice(0, record.seats.length), record.createdAt)
}

/** The settings of a room that a quick match opens. */
export function quickMatchRequest(game: GameDefinition, seats: number | undefined): RoomRequest {
  return { game: game.id, seats, turnSeconds: game.quickMatchSeconds ?? 60, listed: true }
}

/** Whether a room has a quick match's settings. Only such rooms are offered to a quick match. */
export function hasQuickMatchTerms(game: GameDefinition, record: RoomRecord): boolean {
  return (
    jsonEqual({ value: record.options }, parseOptions(game)) &&
    record.turnSeconds === quickMatchRequest(game, undefined).turnSeconds &&
    record.reveal === (game.reveal ?? true) &&
    record.botDelayMs === BOT_DELAY_MS &&
    !record.timeBank &&
    !record.seeded &&
    !record.seats.some(({ bot }) => bot)
  )
}

function optionsOf(
  game: GameDefinition,
  given: unknown = {},
): Pick<RoomRecord, 'options' | 'givenOptions'> {
  const parsed = parseOptions(game, given)
  if (parsed.problem !== undefined) throw new ApiError('BAD_REQUEST', `options: ${parsed.problem}`)
  const options = { ...parsed.value }
  const hasTransform = !jsonEqual(parseOptions(game, options), { value: options })
  return hasTransform ? { options, givenOptions: Object.assign({}, given) } : { options }
}
