import type { GameEngine, GameState, GameTypes } from '../engine/index.ts'
import { withoutAliases } from '../engine/knowledge/aliases.ts'
import { forgetKinds, reviseDoubts } from '../engine/knowledge/goods-memory.ts'
import type { Card } from '../engine/state/card.ts'
import { zoneHolding } from '../engine/state/card-changes.ts'
import { setWaitingFor } from '../engine/state/game-changes.ts'
import {
  describeHolder,
  holdingOf,
  problemWithBundle,
  valueAt,
  withValueAt,
} from '../engine/state/goods.ts'
import { knowledgeOf } from '../engine/state/knowledge.ts'
import { getPlayer } from '../engine/state/player-changes.ts'
import { getZone } from '../engine/state/zone-changes.ts'
import { forgetMoves } from '../engine/undo/stack.ts'
import { own } from '../engine/utils/json.ts'

/** The position that `arrange` sets up for a test. Whatever it leaves out stays as it is. */
export interface Arrangement<T extends GameTypes = GameTypes> {
  /**
   * The ids of the cards to put in each zone, bottom first. Each of these zones, except `rest`,
   * then holds no other cards.
   */
  readonly zones?: Readonly<Record<string, readonly string[]>>
  /** The variables to set. */
  readonly variables?: Partial<T['variables']>
  /** The player data to set, by player id. */
  readonly playerData?: Readonly<Record<string, Partial<T['playerData']>>>
  /** The player whose turn it becomes. Nobody else is then awaited. */
  readonly currentPlayerId?: string
  /** The phase to set. */
  readonly phase?: string
  /**
   * The zone that receives, at its bottom, the cards that `zones` pushes out. `deck` by default.
   *
   * If `zones` lists it, those cards lie on top of its others. To empty the deck, name another.
   */
  readonly rest?: string
}

/**
 * Sets up a position in a running game, for a test, and returns the same engine. If it throws,
 * nothing has changed.
 *
 * The history and aliases are cleared, and what was remembered or told of a moved card is
 * forgotten. Values keep their visibility. It throws for an unknown card, zone or player, a card
 * listed twice, or a position that breaks an invariant.
 */
export function arrange<T extends GameTypes, Legal>(
  engine: GameEngine<T, Legal>,
  arrangement: Arrangement<NoInfer<T>>,
): GameEngine<T, Legal> {
  const { zones = {}, variables, playerData = {}, currentPlayerId, rest = 'deck' } = arrangement
  const snapshot = engine.createSnapshot()
  const before = snapshot.state as GameState
  for (const playerId of Object.keys(playerData)) getPlayer(before, playerId)
  const state: GameState = {
    ...(currentPlayerId === undefined ? before : setWaitingFor(before, [currentPlayerId])),
    phase: arrangement.phase ?? before.phase,
    zones: arrangeZones(before, zones, rest),
    variables: { ...before.variables, ...variables },
    players: before.players.map((player) => ({
      ...player,
      data: { ...player.data, ...playerData[player.id] },
    })),
  }
  const listed = new Set(Object.values(zones).flat())
  const isMoved = (id: string) =>
    listed.has(id) || zoneHolding(before, id)?.id !== zoneHolding(state, id)?.id
  engine.restoreSnapshot({
    ...snapshot,
    state: forgetMoves(forget(withoutAliases(forgetArranged(before, state)), isMoved)),
  })
  return engine
}

/** The state in which others know only the totals and the supply of goods, if any were arranged. */
function forgetArranged(before: GameState, state: GameState): GameState {
  const arranged = (state.goods?.holders ?? []).filter(
    (holder) => valueAt(before, holder) !== valueAt(state, holder),
  )
  if (arranged.length === 0) return state
  let whole = state
  for (const holder of arranged) {
    const [old, given] = [holdingOf(before, holder), holdingOf(state, holder)]
    const problem = problemWithBundle(given, old)
    if (problem) throw new RangeError(`Cannot arrange ${describeHolder(holder)}: ${problem}`)
    const counts = Object.keys(old).map((kind) => [kind, given[kind] ?? 0])
    whole = withValueAt(whole, holder, Object.fromEntries(counts))
  }
  return forgetKinds(
    reviseDoubts(whole, () => ({})),
    whole.goods?.holders ?? [],
  )
}

/** The state in which nobody remembers, or was told of, these cards. */
function forget(
  { knowledge: old, ...state }: GameState,
  isMoved: (id: string) => boolean,
): GameState {
  const knowledge = knowledgeOf(
    old?.remembered
      .map((group) => ({ ...group, cards: group.cards.filter(({ id }) => !isMoved(id)) }))
      .filter(({ cards }) => cards.length > 0),
    Object.fromEntries(Object.entries(old?.facts ?? {}).filter(([id]) => !isMoved(id))),
  )
  return knowledge ? { ...state, knowledge } : state
}

function arrangeZones(
  state: GameState,
  wanted: Readonly<Record<string, readonly string[]>>,
  rest: string,
): GameState['zones'] {
  const placed = new Set<string>()
  const take = (cardId: string): Card => {
    const card = own(state.cards, cardId)
    if (!card) {
      const some = Object.keys(state.cards).slice(0, 3).join(', ')
      throw new Error(`There is no card '${cardId}'; this game's ids are like ${some}`)
    }
    if (placed.has(cardId)) throw new Error(`Card '${cardId}' is listed twice`)
    placed.add(cardId)
    return card
  }
  const listed = new Map(
    Object.entries(wanted).map(([zoneId, ids]) => [getZone(state, zoneId).id, ids.map(take)]),
  )
  const leftIn = (zoneId: string) => getZone(state, zoneId).cards.filter((c) => !placed.has(c.id))
  const displaced = [...listed.keys()].filter((zoneId) => zoneId !== rest).flatMap(leftIn)
  if (displaced.length > 0 && !own(state.zones, rest)) {
    throw new Error(`There is no zone '${rest}' for the displaced cards; name one as rest`)
  }
  return Object.fromEntries(
    Object.entries(state.zones).map(([id, zone]) => {
      const cards =
        id === rest
          ? [...displaced, ...leftIn(id), ...(listed.get(id) ?? [])]
          : (listed.get(id) ?? leftIn(id))
      return [id, { ...zone, cards, count: cards.length }]
    }),
  )
}
