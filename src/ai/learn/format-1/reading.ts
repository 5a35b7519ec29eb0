// Seats are counted from the viewer, and a card is its face, so a policy holds for any seat and deal.
import type { BotInput, Card, GameTypes, View } from '../../../engine/index.ts'
import { familyOf, isAlias } from '../../../engine/knowledge/aliases.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import { bucketOf, combine, hashOf } from '../hash.ts'

const ITEMS_READ = 12
/** A list up to this long may be a board, where an item's place matters. */
const PLACES_READ = 64
const DEEPEST = 3

const SEAT = hashOf('seat')
const NEAR = hashOf('near')
const LENGTH = hashOf('length')

/** What a policy reads. */
export type Seen = Pick<BotInput<GameTypes>, 'view' | 'playerId' | 'events'>

/** Turns what one seat sees into features, which are numbers. */
export class Reading {
  readonly view: View
  readonly playerId: string
  /** By a card's rank and suit, how it stands to the open cards, as far as that has been worked out. */
  readonly standings = new Map<string, number>()
  readonly #seats = new Map<string, number>()
  /** On a board each seat plays its own way round, so there a space means something else to each. */
  readonly #side: number
  readonly #seen: Seen
  readonly #reputations = new Map<string, readonly number[]>()
  #cards: Map<string, Card> | undefined
  #eventFeatures: Map<string, number[]> | undefined

  constructor(seen: Seen) {
    const { playerId } = seen
    const view = seen.view as View
    const { players } = view
    const own = players.findIndex(({ id }) => id === playerId)
    players.forEach(
      ({ id }, seat) => void this.#seats.set(id, (seat - own + players.length) % players.length),
    )
    const hasPieces = Object.values(view.zones).some(
      ({ ownerId, cards }) => ownerId === undefined && cards[0]?.ownerId !== undefined,
    )
    this.#side = hasPieces ? own : 0
    this.#seen = seen
    this.view = view
    this.playerId = playerId
  }

  /** How many places after the viewer a player sits. */
  seatOf(playerId: unknown): number | undefined {
    return typeof playerId === 'string' ? this.#seats.get(playerId) : undefined
  }

  /** The visible card with this id. */
  card(cardId: string): Card | undefined {
    if (!this.#cards) {
      this.#cards = new Map()
      for (const id in this.view.zones)
        for (const card of this.view.zones[id]?.cards ?? []) this.#cards.set(card.id, card)
    }
    return this.#cards.get(cardId)
  }

  /** The recent events that name a player, each as their part in it and what else it says. */
  eventFeaturesOf(playerId: string): readonly number[] {
    this.#eventFeatures ??= this.#readEvents()
    return this.#eventFeatures.get(playerId) ?? []
  }

  /** A player's teams and recent events, each combined with the viewer's own role. */
  reputationOf(playerId: string): readonly number[] {
    const reputation = this.#reputations.get(playerId) ?? this.#readReputation(playerId)
    this.#reputations.set(playerId, reputation)
    return reputation
  }

  #readReputation(playerId: string): number[] {
    const { players, teams } = this.view
    if (players.length <= 2) return []
    let role = Number(playerId === this.playerId)
    for (const value of Object.values(players.find(({ id }) => id === this.playerId)?.data ?? {}))
      if (typeof value === 'string') role = combine(role, this.hashValue(value))
    const features = [...new Set(this.eventFeaturesOf(playerId))]
    for (const name in teams)
      features.push(combine(hashOf(name), Number(teams[name]?.includes(playerId))))
    return features.map((feature) => combine(role, feature))
  }

  face({ type, suit, rank, ownerId, turn, spot, data }: Card): number {
    let face = combine(combine(hashOf(type), suit === undefined ? 0 : hashOf(suit)), rank ?? 0)
    if (ownerId !== undefined) face = combine(face, this.hashValue(ownerId))
    if (turn) face = combine(face, turn)
    if (spot !== undefined) face = combine(face, hashOf(spot))
    if (isRecord(data)) for (const key in data) face = combine(face, this.hashValue(data[key]))
    else if (data !== null) face = combine(face, this.hashValue(data))
    return face
  }

  /** A zone's id, with its owner's seat in place of their id. */
  zone(zoneId: string): number {
    const colon = zoneId.lastIndexOf(':')
    const seat = colon < 0 ? undefined : this.#seats.get(zoneId.slice(colon + 1))
    return seat === undefined
      ? hashOf(zoneId) ^ this.#side
      : combine(hashOf(zoneId.slice(0, colon)), seat)
  }

  /** The feature of a plain value. A player's id counts as their seat, relative to the viewer's. */
  hashValue(value: unknown): number {
    if (typeof value === 'number') return bucketOf(value)
    if (typeof value !== 'string') return value === true ? 101 : value === false ? 102 : 103
    const seat = this.#seats.get(value)
    if (seat !== undefined) return combine(SEAT, seat)
    // The rest of an alias is random, so it would pick a weight by chance.
    return hashOf(isAlias(value) ? familyOf(value) : value)
  }

  /** Adds the features of any JSON value, each under the path that leads to it. */
  addValue(features: number[], path: number, value: unknown, depth = 0): void {
    if (typeof value !== 'object' || value === null) {
      features.push(combine(path, this.hashValue(value)))
      // A coarser feature lets what is learned of 7 say something of 8.
      if (typeof value === 'number' && Math.abs(value) > 2)
        features.push(combine(combine(path, NEAR), Math.round(bucketOf(value) / 3)))
    } else if (Array.isArray(value)) {
      features.push(combine(combine(path, LENGTH), bucketOf(value.length)))
      if (depth >= DEEPEST) return
      const isPlain = value.every((item) => typeof item !== 'object' || item === null)
      if (isPlain && value.length <= PLACES_READ)
        features.push(
          ...value.map((item, place) => combine(combine(path, place), this.hashValue(item))),
        )
      // Each different item is one feature, however often it stands in the list.
      for (const item of new Set(value.slice(-ITEMS_READ)))
        this.addValue(features, path, item, depth + 1)
    } else if (
      isRecord(value) &&
      typeof value.id === 'string' &&
      'data' in value &&
      'type' in value
    ) {
      features.push(combine(path, this.face(value as object as Card)))
    } else if (isRecord(value) && depth < DEEPEST) {
      for (const key in value)
        this.addValue(features, combine(path, this.hashValue(key)), value[key], depth + 1)
    }
  }

  #readEvents(): Map<string, number[]> {
    const eventFeatures = new Map(this.view.players.map(({ id }) => [id, [] as number[]]))
    for (const { type, payload } of this.#seen.events) {
      if (!isRecord(payload)) continue
      let summary = hashOf(type)
      for (const field in payload) summary = combine(summary, this.#summaryOf(payload[field]))
      for (const field in payload) {
        const value = payload[field]
        for (const item of Array.isArray(value) ? value : [value])
          if (typeof item === 'string')
            eventFeatures.get(item)?.push(combine(summary, hashOf(field)))
      }
    }
    // The latest of them counts apart, since secrets change.
    for (const features of eventFeatures.values()) features.push(combine(features.at(-1) ?? 0, 1))
    return eventFeatures
  }

  /** A field of an event, without saying which players it names, but for the viewer. */
  #summaryOf(value: unknown): number {
    if (Array.isArray(value))
      return combine(bucketOf(value.length), Number(value.includes(this.playerId)))
    if (isRecord(value)) return this.hashValue(value.suit ?? value.type)
    return this.seatOf(value) === undefined ? this.hashValue(value) : 0
  }
}
