import { changedKeys, keysOf } from '../utils/records.ts'
import type { GameState } from './game-state.ts'
import type { GameTypes, Untyped } from './game-types.ts'

/** One that is about each zone by itself need look only at those of `zoneIds`. */
type Invariant = (state: GameState, zoneIds: readonly string[]) => string | undefined

function unknownPlayerProblem(
  state: GameState,
  ids: readonly (string | undefined)[],
): string | undefined {
  const id = ids.find((id) => id !== undefined && !state.players.some((player) => player.id === id))
  return id === undefined ? undefined : `'${id}' is not a player`
}

/** Whether every card has stayed in one zone, or has come or gone with its place in one. It reads only what changed. */
function keepsCardsInZones(
  state: GameState,
  valid: GameState,
  zoneIds: readonly string[],
): boolean {
  const unplaced = new Set<string>()
  for (const id of zoneIds) for (const card of valid.zones[id]?.cards ?? []) unplaced.add(card.id)
  for (const id of changedKeys(valid.cards, state.cards)) {
    const card = state.cards[id]
    if (card ? card.id !== id : !unplaced.delete(id)) return false
    if (!valid.cards[id]) unplaced.add(id)
  }
  const holdsUnplaced = (id: string) =>
    state.zones[id]?.cards.every((card) => unplaced.delete(card.id)) ?? true
  return zoneIds.every(holdsUnplaced) && unplaced.size === 0
}

/** What holds in every game. Each returns what is wrong, or nothing. */
const INVARIANTS: Readonly<Record<string, Invariant>> = {
  'counters are whole numbers': ({ version, turn }) =>
    [version, turn].every((counter) => Number.isInteger(counter) && counter >= 0)
      ? undefined
      : `version is ${version} and turn is ${turn}`,

  'players have different ids': ({ players }) => {
    const twin = players.find(({ id }, seat) => players.findIndex((p) => p.id === id) !== seat)
    return twin && `two players have the id '${twin.id}'`
  },

  'zones agree with their ids and counts': ({ zones }, zoneIds) => {
    for (const id of zoneIds) {
      const zone = zones[id]
      if (!zone) continue
      if (zone.id !== id) return `zone '${zone.id}' is filed under '${id}'`
      if (zone.count !== zone.cards.length) return `zone '${id}' has a wrong count`
    }
    return undefined
  },

  'zones are owned by players': (state, zoneIds) =>
    unknownPlayerProblem(
      state,
      zoneIds.map((id) => state.zones[id]?.ownerId),
    ),

  'zones hold only known cards': ({ zones, cards }) => {
    for (const zone of Object.values(zones)) {
      const unknown = zone.cards.find(({ id }) => cards[id]?.id !== id)
      if (unknown) return `zone '${zone.id}' holds the unknown card '${unknown.id}'`
    }
    return undefined
  },

  'every card is in exactly one zone': ({ zones, cards }) => {
    const places = new Map<string, string>()
    for (const zone of Object.values(zones)) {
      for (const { id } of zone.cards) {
        if (places.has(id)) return `card '${id}' is in '${places.get(id)}' and in '${zone.id}'`
        places.set(id, zone.id)
      }
    }
    const lost = Object.keys(cards).find((id) => !places.has(id))
    return lost && `card '${lost}' is in no zone`
  },

  'the awaited are players, and a lone one is current': (state) => {
    const { waitingFor, currentPlayerId } = state
    if (new Set(waitingFor).size < waitingFor.length) return 'a player is awaited twice'
    if (currentPlayerId !== (waitingFor.length === 1 ? waitingFor[0] : null)) {
      return `currentPlayerId is ${currentPlayerId}, but waitingFor is [${waitingFor}]`
    }
    return unknownPlayerProblem(state, waitingFor)
  },

  'a result comes with the end, and names players': (state) => {
    const { status, result, waitingFor } = state
    if (!result) return status === 'finished' ? 'the game is finished without a result' : undefined
    if (status !== 'finished') return `the game has a result while it is ${status}`
    if (waitingFor.length > 0) return 'the game is finished, but players are awaited'
    return unknownPlayerProblem(state, [...result.winners, ...Object.keys(result.scores ?? {})])
  },
}

/** The invariants that read every card, and that `keepsCardsInZones` vouches for. */
const CARD_INVARIANTS = ['zones hold only known cards', 'every card is in exactly one zone']

/** An invariant. It fails by returning `false`, or a text that says what is wrong. */
export type StateCheck<T extends GameTypes = Untyped> = {
  check(state: GameState<T>): string | boolean | undefined
}['check']

/** A check that failed. */
export interface Violation {
  readonly check: string
  readonly message: string
}

/** A state broke an invariant. */
export class StateValidationError extends Error {
  override readonly name = 'StateValidationError'
  readonly violations: readonly Violation[]

  constructor(violations: readonly Violation[]) {
    const list = violations.map(({ check, message }) => `${check} (${message})`).join('; ')
    super(`The state breaks these invariants: ${list}`)
    this.violations = violations
  }
}

type Check = readonly [
  name: string,
  check: (...args: Parameters<Invariant>) => ReturnType<StateCheck>,
]

const GENERAL_CHECKS: readonly Check[] = Object.entries(INVARIANTS)

/** Holds a state to eight invariants that are true of every game, and to any that a game adds. */
export class StateValidator {
  #checks = GENERAL_CHECKS

  /** Adds an invariant. It throws if the name is taken. */
  addStateCheck(name: string, check: StateCheck): this {
    if (this.#checks.some(([known]) => known === name))
      throw new Error(`A state check named '${name}' already exists`)
    this.#checks = [...this.#checks, [name, (state) => check(state)]]
    return this
  }

  /**
   * Runs every check on a state, and returns those that fail. Pass the valid state that it follows
   * from as `before`, so that only the zones and cards that changed are read.
   */
  validate(state: GameState, before?: GameState): { valid: boolean; violations: Violation[] } {
    const zoneIds = before ? changedKeys(before.zones, state.zones) : keysOf(state.zones)
    const skipsCards = before && keepsCardsInZones(state, before, zoneIds)
    const violations: Violation[] = []
    // A resignation ends a game at any moment, which the game's own invariants need not allow for.
    const checks = state.result && state.resigned ? GENERAL_CHECKS : this.#checks
    for (const [name, check] of checks) {
      if (skipsCards && CARD_INVARIANTS.includes(name)) continue
      const verdict = check(state, zoneIds)
      if (verdict === false) violations.push({ check: name, message: 'it does not hold' })
      if (typeof verdict === 'string') violations.push({ check: name, message: verdict })
    }
    return { valid: violations.length === 0, violations }
  }
}
