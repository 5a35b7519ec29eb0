import type { Card } from '../card/card.ts'
import type { CardZone } from '../card/card-zone.ts'
import type { GameState } from '../core/game-state.ts'

type Invariant = (state: GameState) => string | undefined

function unknownPlayerProblem(
  state: GameState,
  ids: readonly (string | undefined)[],
): string | undefined {
  const id = ids.find((id) => id !== undefined && !state.players.some((player) => player.id === id))
  return id === undefined ? undefined : `'${id}' is not a player`
}

/** Whether the same cards have at most changed zones, as in most moves. It reads only the zones that changed. */
export function hasSameCards(state: GameState, valid: GameState | undefined): boolean {
  if (state.cards !== valid?.cards) return false
  if (state.zones === valid.zones) return true
  const left = new Set<Card>()
  const changed: CardZone[] = []
  for (const id in valid.zones) {
    if (state.zones[id] !== valid.zones[id])
      for (const card of valid.zones[id]?.cards ?? []) left.add(card)
  }
  for (const zone of Object.values(state.zones))
    if (zone !== valid.zones[zone.id]) changed.push(zone)
  return changed.every(({ cards }) => cards.every((card) => left.delete(card))) && left.size === 0
}

/** What holds in every game. Each returns what is wrong, or nothing. */
export const INVARIANTS: Readonly<Record<string, Invariant>> = {
  'counters are whole numbers': ({ version, turn }) =>
    [version, turn].every((counter) => Number.isInteger(counter) && counter >= 0)
      ? undefined
      : `version is ${version} and turn is ${turn}`,

  'players have different ids': ({ players }) => {
    const twin = players.find(({ id }, seat) => players.findIndex((p) => p.id === id) !== seat)
    return twin && `two players have the id '${twin.id}'`
  },

  'zones agree with their ids and counts': ({ zones }) => {
    for (const [id, zone] of Object.entries(zones)) {
      if (zone.id !== id) return `zone '${zone.id}' is filed under '${id}'`
      if (zone.count !== zone.cards.length) return `zone '${id}' has a wrong count`
    }
    return undefined
  },

  'zones are owned by players': (state) =>
    unknownPlayerProblem(
      state,
      Object.values(state.zones).map(({ ownerId }) => ownerId),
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

/** The invariants that read every card, and that `hasSameCards` vouches for. */
export const CARD_INVARIANTS = ['zones hold only known cards', 'every card is in exactly one zone']
