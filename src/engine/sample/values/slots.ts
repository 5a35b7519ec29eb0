// The places where a game keeps values, named in one way so that they can be compared and swapped.

import type { View } from '../../knowledge/view.ts'
import type { GameState } from '../../state/game-state.ts'
import { indexOfHolder } from '../../state/goods.ts'
import { revise } from '../../state/revise.ts'
import { isRecord } from '../../utils/json.ts'

/** A variable, one player's value, or a team's members. */
export interface Slot {
  /** No other slot of the game has it. */
  readonly name: string
  readonly kind: 'variable' | 'data' | 'team'
  readonly key: string
  /** The index of the player whose value it is, or `TABLE`. */
  readonly seat: number
}

/** The seat of the values that are no one player's. */
export const TABLE = -1

/** Every slot that a state has. Goods are guessed from what is known of them, and are in none. */
export function slotsIn(state: GameState): Slot[] {
  const { variables, players, visibility } = state
  const isGoods = ({ kind, key, seat }: Slot) =>
    kind !== 'team' &&
    indexOfHolder(state, kind === 'data' ? [players[seat]?.id ?? '', key] : key) >= 0
  const slots = (kind: Slot['kind'], seat: number, values: object = {}) =>
    Object.keys(values).map((key) => ({ name: `${kind}:${seat}:${key}`, kind, key, seat }))
  return [
    ...slots('variable', TABLE, variables),
    ...slots('team', TABLE, visibility.teams),
    ...players.flatMap(({ data }, seat) => slots('data', seat, data)),
  ].filter((slot) => !isGoods(slot))
}

/** What a slot holds. */
export function valueIn(state: GameState, { kind, key, seat }: Slot): unknown {
  if (kind === 'data') return state.players[seat]?.data[key]
  return kind === 'team' ? state.visibility.teams?.[key]?.members : state.variables[key]
}

/** Whether a view shows a slot. */
export function isShown(view: View, { kind, key, seat }: Slot): boolean {
  const shown =
    kind === 'data' ? view.players[seat]?.data : kind === 'team' ? view.teams : view.variables
  return shown !== undefined && Object.hasOwn(shown, key)
}

/** Whether a slot holds something that not everyone sees. */
export function isSecret(state: GameState, slot: Slot): boolean {
  const { variables, playerData, teams } = state.visibility
  const { kind, key, seat } = slot
  if (valueIn(state, slot) === undefined) return false
  if (kind === 'data') return playerData[state.players[seat]?.id ?? '']?.[key] !== 'public'
  return (kind === 'team' ? teams?.[key]?.seenBy : variables[key]) !== 'public'
}

/** The state with other values in some slots. Who sees each stays as it was. */
export function withValues(
  state: GameState,
  slots: readonly Slot[],
  valueFor: (slot: Slot) => unknown,
): GameState {
  let next = state
  for (const slot of slots) {
    const value = valueFor(slot)
    if (value !== valueIn(next, slot)) next = withValue(next, slot, value)
  }
  return next
}

function withValue(state: GameState, { kind, key, seat }: Slot, value: unknown): GameState {
  const next = revise(state)
  if (kind === 'variable') next.variables = { ...state.variables, [key]: value }
  else if (kind === 'data') {
    next.players = state.players.map((player, index) =>
      index === seat ? { ...player, data: { ...player.data, [key]: value } } : player,
    )
  } else {
    const { teams } = state.visibility
    const team = { seenBy: teams?.[key]?.seenBy ?? 'secret', members: (value ?? []) as string[] }
    next.visibility = { ...state.visibility, teams: { ...teams, [key]: team } }
  }
  return next
}

/** What kind of value this is, with a list's length and a record's keys. */
export function shapeOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.length}]`
  if (!isRecord(value)) return value === null ? 'null' : typeof value
  const fields = Object.entries(value).map(([key, child]) => `${key}:${shapeOf(child)}`)
  return `{${fields.sort()}}`
}
