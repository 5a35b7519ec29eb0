// What is hidden from a seat, and whether a move comes near it.

import { withoutAliases } from '../knowledge/aliases.ts'
import { doubtsOf } from '../knowledge/goods-memory.ts'
import { viewOf } from '../knowledge/view.ts'
import { type Audience, isInAudience } from '../state/audience.ts'
import type { Card } from '../state/card.ts'
import type { GameState } from '../state/game-state.ts'
import { jsonEqual } from '../utils/json.ts'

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
  const view = viewOf(withoutAliases(state), playerId)
  const cardIds = new Set<string>()
  for (const { id, cards } of Object.values(state.zones)) {
    const seen = view.zones[id]?.cards ?? []
    if (seen.length < cards.length)
      for (const card of cards) if (!seen.includes(card)) cardIds.add(card.id)
  }
  const missing = (all: Values, seen: Values = {}) =>
    Object.keys(all).filter((key) => all[key] !== undefined && !(key in seen))
  return {
    playerId,
    cardIds,
    variables: missing(state.variables, view.variables),
    playerData: state.players.map(({ data }, seat) => missing(data, view.players[seat]?.data)),
  }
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
    if (before.zones[id] === after.zones[id]) return true
    const [old, left] = [hiddenIn(before, id), hiddenIn(after, id)]
    return old.length === left.length && old.every((card, index) => card === left[index])
  }
  return (
    [...secrets.cardIds].every((id) => now.cardIds.has(id)) &&
    keeps(secrets.variables, now.variables) &&
    secrets.playerData.every((keys, seat) => keeps(keys, now.playerData[seat])) &&
    Object.keys(before.zones).every(isAsItWas) &&
    // A clue reads its cards, and a new team may show its members anything.
    jsonEqual(toldOf(before), toldOf(after)) &&
    before.visibility.teams === after.visibility.teams &&
    // That another could pay tells of their goods.
    jsonEqual(doubtsOf(before, playerId), doubtsOf(after, playerId))
  )
}

/** A state that reads like this one, but calls `onRead` whenever one of the secrets is read. */
export function watchSecrets(state: GameState, secrets: Secrets, onRead: () => void): GameState {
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
  const { teams } = state.visibility
  // Among secrets, that a key is missing is a secret too.
  const values = (all: Values, audiences: Audiences = {}, names: readonly string[] = []) => {
    const isMissing = (key: string) =>
      all[key] === undefined && !isInAudience(audiences[key], secrets.playerId, teams)
    return names.length === 0 ? all : guarded(all, (key) => names.includes(key) || isMissing(key))
  }
  const isHidden = (card: Card | undefined) => card !== undefined && secrets.cardIds.has(card.id)
  const zones = { ...state.zones }
  for (const zone of Object.values(zones)) {
    const { cards } = zone
    if (cards.some(isHidden))
      zones[zone.id] = { ...zone, cards: guarded(cards, (key) => isHidden(cards[Number(key)])) }
  }
  return {
    ...state,
    variables: values(state.variables, state.visibility.variables, secrets.variables),
    players: state.players.map((player, seat) => ({
      ...player,
      data: values(player.data, state.visibility.playerData[player.id], secrets.playerData[seat]),
    })),
    zones,
    cards: guarded(state.cards, (id) => secrets.cardIds.has(id)),
    visibility: {
      ...state.visibility,
      ...(teams && {
        teams: guarded(teams, (name) => !isInAudience(teams[name]?.seenBy, secrets.playerId)),
      }),
    },
    undo: undefined,
  }
}
