import type { ActionInput, GameState, LegalAction, Move, RandomProvider } from '../engine/index.ts'
import { isRecord } from '../engine/utils/json.ts'
import type { Trial } from './trial.ts'
import { atBounds, pastBounds } from './variations.ts'

/** How many probes come from each source. Most moves of a player who is not awaited fail alike. */
const PROBES_PER_SOURCE = { awaited: 12, other: 2 }

/** Moves that a player might send: near those that are legal, for anyone, now or at another time. */
export function probesFor(
  { game, steps, random }: Trial,
  state: GameState,
  { playerId, legal }: { playerId: string; legal: readonly LegalAction[] },
  everyonesLegal: readonly LegalAction[],
): ActionInput[] {
  const share = state.waitingFor.includes(playerId)
    ? PROBES_PER_SOURCE.awaited
    : PROBES_PER_SOURCE.other
  const some = <Item>(items: readonly Item[], count = share) =>
    items.length <= count ? items : Array.from({ length: count }, () => random.pick(items))
  const types = game.plugins.flatMap(({ actions = {} }) => Object.keys(actions))
  const played = some(steps)
    .flatMap(({ play }) => play?.move ?? [])
    .filter((move) => move.playerId !== undefined)
  const examples: Move[] = [...some(everyonesLegal), ...played]
  const held = Object.values(state.zones).filter(({ ownerId }) => ownerId === playerId)
  const names = [
    held.flatMap(({ cards }) => cards.map(({ id }) => id)),
    Object.keys(state.cards),
    state.players.map(({ id }) => id),
    Object.keys(state.zones),
  ].filter((group) => group.length > 0)
  const models = [...some(legal), ...examples].filter(({ payload }) => hasParts(payload))
  const mutants = Array.from({ length: models.length > 0 ? 3 * share : 0 }, () => {
    const { type, payload } = random.pick(models)
    return { type, payload: mutate(payload, random.pick(models).payload, names, random) }
  })
  const moves = [
    ...types.map((type) => ({ type, payload: {} })),
    ...some(legal).flatMap(pastBounds),
    ...some(legal).flatMap((entry) => (entry.example ? atBounds(entry) : [])),
    ...examples,
    ...mutants,
    // A type that is never listed has no example of its own.
    ...some(types.length > 0 ? mutants : [], share / 2).map(({ payload }) => ({
      type: random.pick(types),
      payload,
    })),
  ]
  const distinct = new Map(
    moves.map(({ type, payload }) => [type + JSON.stringify(payload), { type, payload, playerId }]),
  )
  return [...distinct.values()]
}

function hasParts(payload: unknown): boolean {
  return !isRecord(payload) || Object.keys(payload).length > 0
}

/** A value with one part changed: dropped, added, nudged, or taken from a donor of like shape. */
function mutate(
  value: unknown,
  donor: unknown,
  names: string[][],
  random: RandomProvider,
): unknown {
  if (Array.isArray(value)) {
    const at = random.int(0, Math.max(0, value.length - 1))
    const other = mutate(value[at], Array.isArray(donor) ? donor[0] : undefined, names, random)
    const rest = value.filter((_, index) => index !== at)
    const replaced = value.map((item, index) => (index === at ? other : item))
    return random.pick([rest, replaced, [...value, other], [...value, value[at] ?? other]])
  }
  if (isRecord(value)) {
    const given = isRecord(donor) ? donor : {}
    const keys = Object.keys({ ...value, ...given })
    if (keys.length === 0) return value
    const key = random.pick(keys)
    const { [key]: part = given[key], ...rest } = value
    if (random.next() < 0.1) return rest
    return { ...rest, [key]: mutate(part, given[key], names, random) }
  }
  if (donor !== undefined && donor !== value && random.next() < 0.3) return donor
  if (typeof value === 'number') return random.pick([value - 1, value + 1, value * 2, 0, -1])
  if (typeof value === 'boolean') return !value
  const alike = names.filter((group) => group.some((name) => name === value))
  // Any card may become one of the player's own, which come first and are likeliest to be accepted.
  return random.pick(random.pick(alike.length > 0 ? [...alike, ...names.slice(0, 1)] : names))
}
