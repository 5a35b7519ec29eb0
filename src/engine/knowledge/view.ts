import { isInAudience, type Teams } from '../state/audience.ts'
import type { CardZone } from '../state/card.ts'
import { zoneHolding } from '../state/card-changes.ts'
import type { GameEvent, SeenEvent } from '../state/event.ts'
import type { GameState, Player, Progress } from '../state/game-state.ts'
import type { GameTypes, PhaseOf, RoleOf, Untyped } from '../state/game-types.ts'
import type { KnowledgeView } from '../state/knowledge.ts'
import type { Question, ScriptProgress, ScriptState } from '../state/script-state.ts'
import type { TurnClock } from '../state/turn-clock.ts'
import { getZone } from '../state/zone-changes.ts'
import { replaceTexts } from '../utils/json.ts'
import { changedKeys, keepsKeys, keysOf, withEntries } from '../utils/records.ts'
import { cardAsShown, valueKey, withoutAliases } from './aliases.ts'
import { seesIn, visibleCards, type ZoneView } from './visible-cards.ts'
import { type GoodsView, visibleGoods } from './visible-goods.ts'
import { visibleKnowledge } from './visible-knowledge.ts'

export type { ZoneView }

/** The game as one player or a spectator may see it. A variable that they may not see is absent. */
export interface View<T extends GameTypes = Untyped> extends Progress {
  readonly phase: PhaseOf<T>
  readonly players: readonly Player<
    Partial<T['playerData']> & NonNullable<T['publicPlayerData']>,
    RoleOf<T>
  >[]
  readonly variables: Readonly<Partial<T['variables']> & NonNullable<T['publicVariables']>>
  readonly zones: Readonly<Record<string, ZoneView<T['card']>>>
  /** Present while the turn has a clock of its own. */
  readonly clock?: TurnClock
  /** Present while a script is under way. */
  readonly script?: { readonly name: string }
  /** What that script is asking. */
  readonly question?: Question
  /** The members of each team that the seat knows, by name. */
  readonly teams?: Readonly<Record<string, readonly string[]>>
  /** What the seat knows of cards that it cannot see. */
  readonly knowledge?: KnowledgeView<T['card']>
  /** Present in a game with goods. `knownGoods` reads it. */
  readonly goods?: GoodsView
}

/** A state with one seat's view of it, from which `viewOf` can reuse what has not changed. */
export interface Sight {
  readonly state: GameState
  readonly view: View
}

/**
 * Builds up what a player, or a spectator (`null`), may know from what is declared visible. Given
 * that seat's `last` sight, it shares with it all that has not changed, which makes a patch cheap.
 */
export function viewOf(state: GameState, playerId: string | null, last?: Sight): View {
  const { visibility, aliases, valueAliases } = state
  const isAlike =
    last?.state.visibility === visibility &&
    last.state.aliases === aliases &&
    last.state.valueAliases === valueAliases
  const old = isAlike ? last : undefined
  const zones = visibleZones(state, playerId, last, isAlike)
  const knowledge = state.knowledge && visibleKnowledge(state, state.knowledge, zones, playerId)
  const teams = visibility.teams && visibleTeams(visibility.teams, playerId)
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
        : visibleValues(state, undefined, playerId),
    zones,
    ...(state.resigned && { resigned: state.resigned }),
    ...(state.eliminated && { eliminated: state.eliminated }),
    ...(state.away && { away: state.away }),
    ...(state.anyOne && { anyOne: state.anyOne }),
    ...(state.joinedLate && { joinedLate: state.joinedLate }),
    ...(state.clock && { clock: state.clock }),
    ...(state.script && visibleScript(replaceTexts(state.script, aliases), playerId)),
    ...(teams && { teams }),
    ...(knowledge && { knowledge }),
    ...(state.goods && { goods: keptGoods(state, old) ?? visibleGoods(state, playerId) }),
  }
}

/** Each seat's view of a game as it goes on. A view shares with that seat's last all that has not changed. */
export class Views {
  readonly #sights = new Map<string | null, Sight>()

  of(state: GameState, playerId: string | null): View {
    const view = viewOf(state, playerId, this.#sights.get(playerId))
    this.#sights.set(playerId, { state, view })
    return view
  }
}

/** With `isAlike`, a card that has not moved looks as it did. */
function visibleZones(
  state: GameState,
  playerId: string | null,
  last: Sight | undefined,
  isAlike: boolean,
): View['zones'] {
  const { zones } = state
  const entry = (id: string) => [id, visibleZone(getZone(state, id), state, playerId)] as const
  if (isAlike && last?.state.zones === zones) return last.view.zones
  if (!last || !keepsKeys(last.state.zones, zones))
    return Object.fromEntries(keysOf(zones).map(entry))
  const stale = isAlike
    ? changedKeys(last.state.zones, zones)
    : keysOf(zones).filter((id) => zones[id] !== last.state.zones[id] || zones[id]?.count)
  return withEntries(last.view.zones, stale.map(entry))
}

function keptGoods({ goods, players, variables }: GameState, old?: Sight): GoodsView | undefined {
  if (!old || old.state.goods !== goods) return undefined
  return old.state.players === players && old.state.variables === variables
    ? old.view.goods
    : undefined
}

const progressByScript = new WeakMap<object, ScriptProgress>()

/**
 * The arguments and journal of a view's script. A bot needs them to imagine the script going on. They
 * are no part of the view, so no copy of it that is stored or sent has them.
 */
export function scriptBehind({ script }: Pick<View, 'script'>): ScriptProgress | undefined {
  return script && progressByScript.get(script)
}

/** Whether a player, or a spectator (`null`), sees a card. */
export function isCardVisible(state: GameState, cardId: string, playerId: string | null): boolean {
  const zone = zoneHolding(state, cardId)
  return zone !== undefined && seesIn(zone, cardId, state.visibility, playerId)
}

function visibleTeams(teams: Teams, playerId: string | null): View['teams'] {
  const known = Object.entries(teams).filter(([, { seenBy }]) => isInAudience(seenBy, playerId))
  return known.length > 0
    ? Object.fromEntries(known.map(([name, { members }]) => [name, members]))
    : undefined
}

function visibleScript(
  { name, args, journal, next, question }: ScriptState,
  playerId: string | null,
): Pick<View, 'script' | 'question'> {
  const script = { name }
  progressByScript.set(script, { name, args, journal, next })
  if (!question?.sealed) return question ? { script, question } : { script }
  const sealed = Object.entries(question.sealed).filter(([id]) => id === playerId)
  return { script, question: { ...question, sealed: Object.fromEntries(sealed) } }
}

function visiblePlayers(state: GameState, playerId: string | null): Player[] {
  return state.players.map((player) => {
    const { id, name, role } = player
    const data = visibleValues(state, player, playerId)
    return role === undefined ? { id, name, data } : { id, name, role, data }
  })
}

/** A player's data or, with no `holder`, the variables. */
function visibleValues(
  { variables, visibility, valueAliases }: GameState,
  holder: Player | undefined,
  playerId: string | null,
): Record<string, unknown> {
  const values = holder?.data ?? variables
  const audiences = holder ? visibility.playerData[holder.id] : visibility.variables
  const visible: Record<string, unknown> = {}
  for (const name in audiences) {
    if (!isInAudience(audiences[name], playerId, visibility.teams)) continue
    visible[name] = replaceTexts(values[name], valueAliases?.[valueKey(holder?.id, name)])
  }
  return visible
}

function visibleZone(zone: CardZone, state: GameState, playerId: string | null): ZoneView {
  const { aliases } = state
  const seen = visibleCards(zone, state.visibility, playerId)
  const shown = aliases
    ? { ...seen, cards: seen.cards.map((card) => cardAsShown(card, aliases)) }
    : seen
  return zone.ownerId === undefined ? shown : { ownerId: zone.ownerId, ...shown }
}

/** A view with every card and value shown, for a game that no longer has secrets. */
export function openView(state: GameState): View {
  const { teams } = state.visibility
  return {
    ...viewOf(withoutAliases(state), null),
    players: state.players,
    variables: state.variables,
    ...(state.goods && { goods: { holdings: state.goods.holders.map((holder) => ({ holder })) } }),
    ...(teams && {
      teams: Object.fromEntries(
        Object.entries(teams).map(([name, { members }]) => [name, members]),
      ),
    }),
    zones: Object.fromEntries(
      Object.values(state.zones).map(({ id, ownerId, count, cards }) => [
        id,
        ownerId === undefined ? { count, cards } : { ownerId, count, cards },
      ]),
    ),
  }
}

/** The events that go with `openView`: all but the secret ones, each with its private part. */
export function openEvents(events: readonly Omit<GameEvent, 'stateVersion'>[]): SeenEvent[] {
  return events
    .filter(({ audience }) => audience !== 'secret')
    .map(({ type, payload, private: part }) => ({
      type,
      payload: { ...payload, ...part?.payload },
    }))
}
