// Seats are counted from the viewer, and a card is its face, so a policy holds for any seat and deal.
import type { BotInput, Card, GameDefinition, GameTypes, View } from '../../../engine/index.ts'
import { familyOf, isAlias } from '../../../engine/knowledge/aliases.ts'
import type { ZoneView } from '../../../engine/knowledge/view.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import { keysOf } from '../../../engine/utils/records.ts'
import { bucketOf, combine, hashOf } from '../hash.ts'
import type { GameShape } from '../shape.ts'
import { Faces } from './faces.ts'
import { Geometry } from './geometry.ts'

const ITEMS_READ = 12
/** A list up to this long may be a board, where an item's place matters. */
const PLACES_READ = 64
const DEEPEST = 3
/** A longer text, such as the key of a position, never comes up twice. */
const LONGEST_TEXT = 32

const SEAT = hashOf('seat')
const NEAR = hashOf('near')
const LENGTH = hashOf('length')

/** What a policy reads. */
export type Seen = Pick<BotInput<GameTypes>, 'view' | 'playerId' | 'events'>

/** What stays the same in reading any view of one game. */
export class Reader {
  readonly shape: GameShape
  readonly faces: Faces
  readonly geometry: Geometry

  constructor(shape: GameShape, game?: GameDefinition) {
    this.shape = shape
    this.faces = new Faces(shape)
    this.geometry = new Geometry(game ?? { plugins: [] })
  }
}

/** A zone that is no space of a board. */
export interface Pile {
  readonly id: string
  readonly zone: ZoneView
}

/** Turns what one seat sees into features, which are numbers. */
export class Reading {
  readonly reader: Reader
  readonly view: View
  readonly playerId: string
  /** The viewer's place at the table, from 0. */
  readonly seat: number
  readonly #seen: Seen
  #piles: Pile[] | undefined
  #cards: Map<string, { card: Card; zone: ZoneView }> | undefined
  #eventFeatures: Map<string, number[]> | undefined

  constructor(reader: Reader, seen: Seen) {
    this.reader = reader
    this.view = seen.view as View
    this.playerId = seen.playerId
    this.seat = this.view.players.findIndex(({ id }) => id === seen.playerId)
    this.#seen = seen
  }

  get events(): Seen['events'] {
    return this.#seen.events
  }

  get piles(): readonly Pile[] {
    const { zones } = this.view
    this.#piles ??= keysOf(zones)
      .filter((id) => !this.reader.geometry.siteOf(id))
      .map((id) => ({ id, zone: zones[id] as ZoneView }))
    return this.#piles
  }

  /** How many places after the viewer a player sits. */
  seatOf(playerId: unknown): number | undefined {
    const { players } = this.view
    for (let at = 0; at < players.length; at++)
      if (players[at]?.id === playerId) return (at - this.seat + players.length) % players.length
    return undefined
  }

  /** The visible card with this id, and its zone. */
  card(cardId: string): { card: Card; zone: ZoneView } | undefined {
    if (!this.#cards) {
      this.#cards = new Map()
      for (const id of keysOf(this.view.zones)) {
        const zone = this.view.zones[id] as ZoneView
        for (const card of zone.cards) this.#cards.set(card.id, { card, zone })
      }
    }
    return this.#cards.get(cardId)
  }

  /** The feature of a face, with whose it is. */
  face(card: Card): number {
    const { hash } = this.reader.faces.of(card)
    return card.ownerId === undefined ? hash : combine(hash, this.seatOf(card.ownerId) ?? -1)
  }

  /** The feature of a zone's id, in which its owner counts as their seat. */
  zone(zoneId: string): number {
    const site = this.reader.geometry.siteOf(zoneId)
    if (site) return site.hashes[this.seat % 2] as number
    const ownerId = this.view.zones[zoneId]?.ownerId ?? zoneId.slice(zoneId.lastIndexOf(':') + 1)
    const seat = this.seatOf(ownerId)
    return seat === undefined ? hashOf(zoneId) : combine(hashOf(zoneId.replace(ownerId, '')), seat)
  }

  /** The feature of a plain value. A player's id counts as their seat. */
  hashValue(value: unknown): number {
    if (typeof value === 'number') return bucketOf(value)
    if (typeof value !== 'string') return value === true ? 101 : value === false ? 102 : 103
    if (value.length > LONGEST_TEXT) return 104
    const seat = this.seatOf(value)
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
    } else if (Array.isArray(value)) this.#addList(features, path, value, depth)
    else if (isCard(value)) {
      const { kinds, ranks } = this.reader.faces.of(value)
      for (const feature of [this.face(value), ...kinds, ...ranks])
        features.push(combine(path, feature))
    } else if (isRecord(value) && depth < DEEPEST) {
      for (const key in value)
        this.addValue(features, combine(path, this.hashValue(key)), value[key], depth + 1)
    }
  }

  /** The recent events that name a player, each as their part in it and what else it says. */
  eventFeaturesOf(playerId: string): readonly number[] {
    this.#eventFeatures ??= this.#readEvents()
    return this.#eventFeatures.get(playerId) ?? []
  }

  /** At a table of three or more, a player's teams and recent events, each with the viewer's own role. */
  reputationOf(playerId: string): readonly number[] {
    const { players, teams } = this.view
    if (players.length <= 2) return []
    let role = Number(playerId === this.playerId)
    for (const value of Object.values(players[this.seat]?.data ?? {}))
      if (typeof value === 'string') role = combine(role, this.hashValue(value))
    const features = [...new Set(this.eventFeaturesOf(playerId))]
    for (const name in teams)
      features.push(combine(hashOf(name), Number(teams[name]?.includes(playerId))))
    return features.map((feature) => combine(role, feature))
  }

  #addList(features: number[], path: number, list: readonly unknown[], depth: number): void {
    features.push(combine(combine(path, LENGTH), bucketOf(list.length)))
    if (depth >= DEEPEST || (typeof list[0] === 'string' && list[0].length > LONGEST_TEXT)) return
    if (list.length <= PLACES_READ) {
      list.forEach((item, place) => {
        const at = combine(path, place)
        if (Array.isArray(item) && list.length <= ITEMS_READ) this.#addPlaces(features, at, item)
        else if (typeof item !== 'object') features.push(combine(at, this.hashValue(item)))
      })
    }
    // Each different item is one feature, however often it stands in the list.
    for (const item of new Set(list.slice(-ITEMS_READ)))
      if (!Array.isArray(item) || list.length > ITEMS_READ)
        this.addValue(features, path, item, depth + 1)
  }

  #addPlaces(features: number[], path: number, row: readonly unknown[]): void {
    for (let place = 0; place < Math.min(row.length, ITEMS_READ); place++)
      this.addValue(features, combine(path, place), row[place], DEEPEST)
  }

  #readEvents(): Map<string, number[]> {
    const eventFeatures = new Map(this.view.players.map(({ id }) => [id, [] as number[]]))
    for (const { type, payload } of this.events) {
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
    if (!isCard(value)) return this.seatOf(value) === undefined ? this.hashValue(value) : 0
    const { kinds, hash } = this.reader.faces.of(value)
    return kinds[0] ?? hash
  }
}

function isCard(value: unknown): value is Card {
  return isRecord(value) && typeof value.id === 'string' && 'data' in value && 'type' in value
}
