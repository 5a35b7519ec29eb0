// What is hidden from a seat, and whether a move comes near it.

import { doubtsOf } from '../knowledge/goods-memory.ts'
import { visibleCards } from '../knowledge/visible-cards.ts'
import { type Audience, isInAudience } from '../state/audience.ts'
import type { Card, CardZone } from '../state/card.ts'
import type { GameState } from '../state/game-state.ts'
import { revise } from '../state/revise.ts'
import { jsonEqual } from '../utils/json.ts'
import { changedKeys, keysOf, valuesOf, withEntries } from '../utils/records.ts'

type Values = Readonly<Record<string, unknown>>
type Audiences = Readonly<Record<string, Audience>>

/** All that one seat cannot see of a state. */
export interface Secrets {
  readonly playerId: string
  readonly cardIds: ReadonlySet<string>
  readonly variables: readonly string[]
  /** By seat. */
  readonly playerData: readonly (readonly string[])[]
}

/** What a player cannot see. */
export function secretsFrom(state: GameState, playerId: string): Secrets {
  const { visibility, variables, players } = state
  const cardIds = new Set<string>()
  for (const zone of valuesOf(state.zones)) {
    if (zone.visibility === 'public') continue
    const seen = visibleCards(zone, visibility, playerId).cards
    if (seen.length < zone.count)
      for (const card of zone.cards) if (!seen.includes(card)) cardIds.add(card.id)
  }
  const hidden = (all: Values, audiences: Audiences = {}) =>
    Object.keys(all).filter(
      (key) => all[key] !== undefined && !isInAudience(audiences[key], playerId, visibility.teams),
    )
  return {
    playerId,
    cardIds,
    variables: hidden(variables, visibility.variables),
    playerData: players.map(({ id, data }) => hidden(data, visibility.playerData[id])),
  }
}

/** Whether there is nothing that a move could read, and its player not know. */
export function areNone({ cardIds, variables, playerData }: Secrets, state: GameState): boolean {
  const count = playerData.reduce((sum, keys) => sum + keys.length, cardIds.size + variables.length)
  return count === 0 && !state.visibility.teams
}

/** Whether every secret is as hidden after a move as before it, and every hidden card where it was. */
export function secretsAreUntouched(
  secrets: Secrets,
  before: GameState,
  after: GameState,
  playerId: string,
): boolean {
  const now = secretsFrom(after, playerId)
  const keeps = (names: readonly string[], kept: readonly string[] = []) =>
    names.every((name) => kept.includes(name))
  const hiddenIn = ({ zones }: GameState, id: string) =>
    (zones[id]?.cards ?? []).filter((card) => secrets.cardIds.has(card.id))
  const toldOf = ({ knowledge }: GameState) =>
    [...secrets.cardIds].map((id) => knowledge?.facts[id] ?? null)
  const isAsItWas = (id: string) => {
    const [old, left] = [hiddenIn(before, id), hiddenIn(after, id)]
    return old.length === left.length && old.every((card, index) => card === left[index])
  }
  return (
    changedKeys(before.zones, after.zones).every(isAsItWas) &&
    [...secrets.cardIds].every((id) => now.cardIds.has(id)) &&
    keeps(secrets.variables, now.variables) &&
    secrets.playerData.every((keys, seat) => keeps(keys, now.playerData[seat])) &&
    // A clue reads its cards, and a new team may show its members anything.
    (before.knowledge?.facts === after.knowledge?.facts ||
      jsonEqual(toldOf(before), toldOf(after))) &&
    before.visibility.teams === after.visibility.teams &&
    // That another could pay tells of their goods.
    jsonEqual(doubtsOf(before, playerId), doubtsOf(after, playerId))
  )
}

/** Returns the function that makes a state which reads like another, but calls `onRead` for each secret. */
export function watchSecrets(
  secrets: Secrets,
  onRead: () => void,
): (state: GameState) => GameState {
  const guarded = <Target extends object>(target: Target, isSecret: (key: string) => boolean) =>
    new Proxy(target, {
      get(_, key, receiver) {
        if (typeof key === 'string' && isSecret(key)) onRead()
        return Reflect.get(target, key, receiver)
      },
      has(_, key) {
        if (typeof key === 'string' && isSecret(key)) onRead()
        return Reflect.has(target, key)
      },
      getOwnPropertyDescriptor(_, key) {
        if (typeof key === 'string' && isSecret(key)) onRead()
        return Reflect.getOwnPropertyDescriptor(target, key)
      },
    })
  const isHidden = (card: Card | undefined) => card !== undefined && secrets.cardIds.has(card.id)
  const watchedZone = (zone: CardZone | undefined) => {
    if (!zone || zone.visibility === 'public' || !zone.cards.some(isHidden)) return zone
    return { ...zone, cards: guarded(zone.cards, (key) => isHidden(zone.cards[Number(key)])) }
  }
  let last: { state: GameState; watched: GameState } | undefined

  function watchedZones({ zones }: GameState): GameState['zones'] {
    const stale = last
      ? changedKeys(last.state.zones, zones)
      : keysOf(zones).filter((id) => zones[id]?.visibility !== 'public')
    return withEntries(
      last?.watched.zones ?? zones,
      stale.map((id) => [id, watchedZone(zones[id])]),
    )
  }

  function watch(state: GameState): GameState {
    const { visibility } = state
    const { teams } = visibility
    // Among secrets, that a key is missing is a secret too.
    const values = (all: Values, audiences: Audiences = {}, names: readonly string[] = []) => {
      const isMissing = (key: string) =>
        all[key] === undefined && !isInAudience(audiences[key], secrets.playerId, teams)
      return names.length === 0 ? all : guarded(all, (key) => names.includes(key) || isMissing(key))
    }
    const watched = revise(state)
    watched.version = state.version
    watched.variables = values(state.variables, visibility.variables, secrets.variables)
    watched.players = state.players.map((player, seat) => {
      const data = values(player.data, visibility.playerData[player.id], secrets.playerData[seat])
      return data === player.data ? player : { ...player, data }
    })
    watched.zones = watchedZones(state)
    watched.cards = guarded(state.cards, (id) => secrets.cardIds.has(id))
    if (teams) {
      const isSecret = (name: string) => !isInAudience(teams[name]?.seenBy, secrets.playerId)
      watched.visibility = { ...visibility, teams: guarded(teams, isSecret) }
    }
    watched.undo = undefined
    return watched
  }

  return (state) => {
    if (last?.state !== state) last = { state, watched: watch(state) }
    return last.watched
  }
}
