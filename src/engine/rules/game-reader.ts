import type { Board, Point } from '../board/board.ts'
import { sortOf } from '../board/grids.ts'
import type { SpaceSort } from '../board/lattice.ts'
import { getTeam } from '../state/audience.ts'
import { type Card, handZoneId } from '../state/card.ts'
import { zoneHolding } from '../state/card-changes.ts'
import type { GameState, Player } from '../state/game-state.ts'
import type { GameTypes, RoleOf, Untyped } from '../state/game-types.ts'
import { getPlayer, isEliminated } from '../state/player-changes.ts'
import { getZone } from '../state/zone-changes.ts'
import { keysOf } from '../utils/records.ts'

/** What `spacesOf` found among these zones. */
interface SortedSpaces {
  readonly board: Board
  readonly sort: SpaceSort
  readonly keys: readonly string[]
  readonly sites: readonly { readonly id: string; readonly point: Point }[]
}

/**
 * Reads a game's whole state, secrets included, and cannot change it. Rules and `candidates`
 * receive one as `game`, and every `GameContext` is one.
 */
export class GameReader<T extends GameTypes = Untyped> {
  readonly #source: { readonly state: GameState }
  /** A string that is joined afresh must be hashed afresh, and rules read hands all the time. */
  readonly #handZoneIds = new Map<string, string>()
  /** Listing legal actions reads one hand again and again. */
  #lastHand: { zones: object; playerId: string; cards: readonly Card[] } | undefined
  #lastSpaces: SortedSpaces | undefined

  constructor(source: { readonly state: GameState }) {
    this.#source = source
  }

  /** The whole state as it is now, with the changes that this move has made so far. */
  get state(): GameState<T> {
    return this.#source.state as GameState<T>
  }

  /** The current value of every variable, secret ones included. */
  get variables(): Readonly<T['variables']> {
    return this.state.variables
  }

  /** The options that the game was started with. */
  get options(): Readonly<T['options']> {
    return this.state.options
  }

  /** The players' ids, in seat order. */
  get playerIds(): string[] {
    return this.state.players.map(({ id }) => id)
  }

  /** The player with this id, with their name, `role` and `data`. It throws if there is none. */
  player(playerId: string): Player<T['playerData'], RoleOf<T>> {
    return getPlayer(this.#source.state, playerId)
  }

  /** Whether `ctx.eliminate` has put a player out. Someone who resigned is still played for. */
  isEliminated(playerId: string): boolean {
    return isEliminated(this.#source.state, playerId)
  }

  /** The card with this id, wherever it is. It throws if there is none. */
  card(cardId: string): T['card'] {
    const { cards } = this.state
    const card = Object.hasOwn(cards, cardId) ? cards[cardId] : undefined
    if (!card) throw new Error(`There is no card '${cardId}'`)
    return card
  }

  /** The id of the zone that a card is in. It throws if there is no such card. */
  zoneOf(cardId: string): string {
    const zone = zoneHolding(this.#source.state, cardId)
    if (!zone) throw new Error(`There is no card '${cardId}' in any zone`)
    return zone.id
  }

  /** Whether a zone exists. A space of a growing board has none until `addSpaces` adds it. */
  hasZone(zoneId: string): boolean {
    return Object.hasOwn(this.#source.state.zones, zoneId)
  }

  /** The cells that a board has now, or its corners or edges, row by row from the south-west. */
  spacesOf(board: Board, sort: SpaceSort = 'cell'): string[] {
    const keys = keysOf(this.#source.state.zones)
    const last = this.#lastSpaces
    const isAlike = last?.board === board && last.sort === sort
    if (isAlike && last.keys === keys) return last.sites.map(({ id }) => id)
    // A board mostly grows at the end of the keys, and sorting what is nearly sorted is quick.
    const hasGrown = isAlike && last.keys.every((id, at) => id === keys[at])
    const added = keys
      .slice(hasGrown ? last.keys.length : 0)
      .filter((id) => board.has(id) && sortOf(board, id) === sort)
      .map((id) => ({ id, point: board.pointOf(id) }))
    // The order in which zones were added is not part of a state, so it must not show.
    const sites = [...(hasGrown ? last.sites : []), ...added].sort(
      (a, b) => a.point.y - b.point.y || a.point.x - b.point.x,
    )
    this.#lastSpaces = { board, sort, keys, sites }
    return sites.map(({ id }) => id)
  }

  /** The ids of a team's members, in seat order. It throws if there is no such team. */
  team(name: string): readonly string[] {
    return getTeam(this.#source.state.visibility.teams, name).members
  }

  /** A zone's cards, bottom first. It throws if there is no such zone. */
  cardsIn(zoneId: string): readonly T['card'][] {
    return getZone(this.#source.state, zoneId).cards
  }

  /** The top card of a zone, or `undefined` if the zone is empty. */
  topCard(zoneId: string): T['card'] | undefined {
    return getZone(this.#source.state, zoneId).cards.at(-1)
  }

  /** The cards in a player's hand, which is the zone `hand:<playerId>`, oldest first. */
  hand(playerId: string): readonly T['card'][] {
    const { state } = this.#source
    const last = this.#lastHand
    if (last?.zones === state.zones && last.playerId === playerId) return last.cards
    let zoneId = this.#handZoneIds.get(playerId)
    if (zoneId === undefined) {
      zoneId = getZone(state, handZoneId(playerId)).id
      this.#handZoneIds.set(playerId, zoneId)
    }
    const { cards } = getZone(state, zoneId)
    this.#lastHand = { zones: state.zones, playerId, cards }
    return cards
  }

  /** The card with this id if it is in the player's hand, and otherwise `undefined`. */
  cardInHand(playerId: string, cardId: string): T['card'] | undefined {
    for (const card of this.hand(playerId)) if (card.id === cardId) return card
    return undefined
  }
}
