import { changedKeys, copyOf } from '../utils/records.ts'
import type { GameState } from './game-state.ts'

/** A state that is still being written. */
export type Draft = { -readonly [Key in keyof GameState]: GameState[Key] }

/**
 * The next version of a state, for the caller to set what changes. Naming every field gives all
 * states one hidden class, which makes this several times faster than a spread.
 */
export function revise(state: GameState): Draft {
  return {
    version: state.version + 1,
    status: state.status,
    phase: state.phase,
    turn: state.turn,
    currentPlayerId: state.currentPlayerId,
    waitingFor: state.waitingFor,
    result: state.result,
    options: state.options,
    players: state.players,
    variables: state.variables,
    zones: state.zones,
    cards: state.cards,
    visibility: state.visibility,
    clock: state.clock,
    resigned: state.resigned,
    eliminated: state.eliminated,
    away: state.away,
    anyOne: state.anyOne,
    joinedLate: state.joinedLate,
    script: state.script,
    knowledge: state.knowledge,
    goods: state.goods,
    aliases: state.aliases,
    valueAliases: state.valueAliases,
    undo: state.undo,
  }
}

/** A copy of a record with one key set. A key that was `undefined` goes last, as it would after JSON. */
export function withKey(
  record: Readonly<Record<string, unknown>>,
  key: string,
  value: unknown,
): Record<string, unknown> {
  const copy = copyOf(record)
  if (copy[key] === undefined) delete copy[key]
  copy[key] = value
  return copy
}

// A change in place would outlive the rollback of a move that fails, and reach earlier states too.
// So values and cards are frozen, and code that tries one throws at its own line. A zone's list is not,
// since V8 is several times slower on frozen lists: `Transaction` puts back one that a failed move changed.

/** Freezes a state's values and cards, but for those that it shares with a frozen state. */
export function freezeValues(state: GameState, frozen?: GameState): void {
  const { variables, players, cards, options } = state
  if (variables !== frozen?.variables) freezeDeep(variables)
  if (players !== frozen?.players) for (const { data } of players) freezeOnce(data)
  if (options !== frozen?.options) freezeDeep(options)
  if (cards !== frozen?.cards)
    for (const id of changedKeys(frozen?.cards ?? {}, cards)) freezeOnce(cards[id])
  // After JSON, a zone holds copies of the cards.
  if (!frozen) for (const zone of Object.values(state.zones)) zone.cards.forEach(freezeOnce)
}

function freezeDeep(value: object): void {
  Object.freeze(value)
  if (Array.isArray(value)) for (let at = 0; at < value.length; at++) freezeOnce(value[at])
  else for (const key in value) freezeOnce(value[key as keyof object])
}

function freezeOnce(value: unknown): void {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) freezeDeep(value)
}
