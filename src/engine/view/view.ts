import type { Card } from '../card/card.ts'
import type { CardZone } from '../card/card-zone.ts'
import type { GameState, Progress, Visibility } from '../core/game-state.ts'
import type { GameTypes, PhaseOf, Untyped } from '../core/game-types.ts'
import type { TurnClock } from '../core/turn-clock.ts'
import type { Player } from '../player/player.ts'
import type { Question, ScriptProgress, ScriptState } from '../script/script-state.ts'
import { type Audience, isInAudience } from './audience.ts'

/** A zone as one seat sees it. */
export interface ZoneView<C extends Card = Card> {
  readonly ownerId?: string
  readonly count: number
  /** The visible cards, bottom first. */
  readonly cards: readonly C[]
  /** Where only some cards are visible, the index of each in the zone. */
  readonly positions?: readonly number[]
}

/** All that one seat may know. A variable that it may not see is absent. */
export interface View<T extends GameTypes = Untyped> extends Progress {
  readonly phase: PhaseOf<T>
  readonly players: readonly Player<Partial<T['playerData']> & NonNullable<T['publicPlayerData']>>[]
  readonly variables: Readonly<Partial<T['variables']> & NonNullable<T['publicVariables']>>
  readonly zones: Readonly<Record<string, ZoneView<T['card']>>>
  /** Present while the turn has a clock of its own. */
  readonly clock?: TurnClock
  /** Present while a script is under way. */
  readonly script?: ScriptProgress
  /** What that script is asking. */
  readonly question?: Question
}

/** A state, and what one seat saw of it. */
export interface Sight {
  readonly state: GameState
  readonly view: View
}

/**
 * Builds up what a player, or a spectator (`null`), may know from what is declared visible. Given
 * that seat's `last` sight, it shares with it all that has not changed, which makes a patch cheap.
 */
export function viewOf(state: GameState, playerId: string | null, last?: Sight): View {
  const { visibility } = state
  const old = last?.state.visibility === visibility ? last : undefined
  const zones: Record<string, ZoneView> = {}
  for (const zone of Object.values(state.zones)) {
    const kept = old?.state.zones[zone.id] === zone ? old.view.zones[zone.id] : undefined
    zones[zone.id] = kept ?? visibleZone(zone, visibility, playerId)
  }
  return {
    status: state.status,
    phase: state.phase,
    turn: state.turn,
    currentPlayerId: state.currentPlayerId,
    waitingFor: state.waitingFor,
    result: state.result,
    players:
      old?.state.players === state.players ? old.view.players : visiblePlayers(state, playerId),
    variables:
      old?.state.variables === state.variables
        ? old.view.variables
        : visibleValues(state.variables, visibility.variables, playerId),
    zones,
    ...(state.resigned && { resigned: state.resigned }),
    ...(state.away && { away: state.away }),
    ...(state.clock && { clock: state.clock }),
    ...(state.script && visibleScript(state.script, playerId)),
  }
}

/** Whether a player, or a spectator (`null`), sees a card. */
export function isCardVisible(state: GameState, cardId: string, playerId: string | null): boolean {
  const zone = Object.values(state.zones).find(({ cards }) => cards.some(({ id }) => id === cardId))
  return (
    zone !== undefined &&
    visibleCards(zone, state.visibility, playerId).cards.some(({ id }) => id === cardId)
  )
}

function visibleScript(
  { name, args, journal, next, question }: ScriptState,
  playerId: string | null,
): Pick<View, 'script' | 'question'> {
  const script = next ? { name, args, journal, next } : { name, args, journal }
  if (!question?.sealed) return question ? { script, question } : { script }
  const sealed = Object.entries(question.sealed).filter(([id]) => id === playerId)
  return { script, question: { ...question, sealed: Object.fromEntries(sealed) } }
}

function visiblePlayers({ players, visibility }: GameState, playerId: string | null): Player[] {
  return players.map(({ id, name, data }) => ({
    id,
    name,
    data: visibleValues(data, visibility.playerData[id], playerId),
  }))
}

function visibleValues(
  values: Readonly<Record<string, unknown>>,
  audiences: Readonly<Record<string, Audience>> | undefined,
  playerId: string | null,
): Record<string, unknown> {
  const visible: Record<string, unknown> = {}
  for (const name in audiences) {
    if (isInAudience(audiences[name], playerId)) visible[name] = values[name]
  }
  return visible
}

function visibleZone(zone: CardZone, visibility: Visibility, playerId: string | null): ZoneView {
  const shown = visibleCards(zone, visibility, playerId)
  return zone.ownerId === undefined ? shown : { ownerId: zone.ownerId, ...shown }
}

function visibleCards(zone: CardZone, visibility: Visibility, playerId: string | null): ZoneView {
  const { count, visibility: rule } = zone
  const seesAll =
    rule === 'owner' ? zone.ownerId === playerId : rule !== 'top' && isInAudience(rule, playerId)
  if (seesAll) return { count, cards: zone.cards }
  const cards: Card[] = []
  const positions: number[] = []
  if (rule === 'top' || Object.keys(visibility.cards).length > 0) {
    zone.cards.forEach((card, index) => {
      const isShownOnTop = rule === 'top' && index === count - 1
      if (isShownOnTop || isInAudience(visibility.cards[card.id], playerId)) {
        cards.push(card)
        positions.push(index)
      }
    })
  }
  return cards.length === 0 || cards.length === count
    ? { count, cards }
    : { count, cards, positions }
}
