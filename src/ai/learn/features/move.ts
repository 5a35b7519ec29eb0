// A move as features: what it is, what it points at, and how that stands to the rest of the table.
import type { Move } from '../../../engine/index.ts'
import type { ZoneView } from '../../../engine/knowledge/view.ts'
import { isRecord, own } from '../../../engine/utils/json.ts'
import { bucketOf, combine, hashOf } from '../hash.ts'
import { BoardReading } from './board.ts'
import type { Face } from './faces.ts'
import type { Reading } from './reading.ts'

/** An open zone of up to so many cards may be a trick or a row, which a card follows or beats. */
const LARGEST_ROW = 6

const AMONG = hashOf('among')
const HEAP = hashOf('heap')
const HELD = hashOf('held')
const NEAR = hashOf('near')
const POINTS_AT = hashOf('points at')

/** A move, as features. */
export interface MoveFeatures {
  /** Each is weighed together with each fact of the view. */
  readonly paired: number[]
  /** These already speak of the table. */
  readonly single: number[]
  /** So do these, but they are too many for the hidden layer. */
  readonly rare: number[]
}

/** Reads the moves of one decision. */
export class MoveReading {
  readonly board: BoardReading
  readonly #reading: Reading
  /** The moves of one decision name the same few faces again and again. */
  readonly #standings = new Map<number, number[]>()
  readonly #toldFaces = new Map<object | undefined, Face>()

  constructor(reading: Reading) {
    this.#reading = reading
    this.board = new BoardReading(reading)
  }

  /** The path under which a field of a move is read. */
  pathOf(type: string, field?: string): number {
    const kind = combine(hashOf(type), hashOf(this.#reading.view.question?.name ?? ''))
    return field === undefined ? kind : combine(kind, hashOf(field))
  }

  features({ type, payload }: Move): MoveFeatures {
    const kind = this.pathOf(type)
    const features: MoveFeatures = { paired: [kind], single: [], rare: [] }
    if (!isRecord(payload)) return features
    let whole = kind
    for (const field in payload)
      whole = combine(whole, this.addItem(features, combine(kind, hashOf(field)), payload[field]))
    features.rare.push(whole)
    if (this.#reading.view.players.length > 1)
      this.#addPointing(features, kind, Object.values(payload))
    return features
  }

  /** Adds the features of one value of a payload, and returns the one that describes it best. */
  addItem(features: MoveFeatures, path: number, item: unknown): number {
    const reading = this.#reading
    if (typeof item === 'string') return this.#addName(features, path, item)
    if (Array.isArray(item)) {
      features.paired.push(combine(path, bucketOf(item.length)))
      return item.reduce((sum: number, each) => (sum + this.addItem(features, path, each)) | 0, 0)
    }
    if (isRecord(item)) {
      const { zoneId, index } = item
      if (typeof zoneId === 'string' && typeof index === 'number')
        return this.#addPlace(features, path, zoneId, index)
      return Object.entries(item).reduce((sum, [key, value]) => {
        const under = combine(path, reading.hashValue(key))
        if (value) features.paired.push(under)
        return (sum + combine(under, this.addItem(features, under, value))) | 0
      }, 0)
    }
    if (typeof item === 'number') {
      // A number may be the place of a card that the mover holds, and cannot see.
      const unseen = reading.piles.find(
        ({ id, zone }) =>
          zone.ownerId === reading.playerId &&
          zone.cards.length === 0 &&
          reading.view.knowledge?.told.some(({ zoneId }) => zoneId === id),
      )
      if (unseen)
        features.rare.push(
          combine(path, combine(item, this.#addPlace(features, path, unseen.id, item))),
        )
      if (Math.abs(item) > 6)
        features.paired.push(combine(path, combine(NEAR, Math.round(bucketOf(item) / 3))))
    }
    features.paired.push(combine(path, reading.hashValue(item)))
    return reading.hashValue(item)
  }

  /** A text names a player, a space, a zone, a card, a kind of card, or else only itself. */
  #addName(features: MoveFeatures, path: number, name: string): number {
    const reading = this.#reading
    const { view, piles, playerId, reader } = reading
    const add = (list: number[], feature: number) => {
      list.push(combine(path, feature))
      return feature
    }
    const zone = own(view.zones, name)
    if (zone) {
      const top = zone.cards.at(-1)
      const site = reader.geometry.siteOf(name)
      const contents = add(
        features.single,
        combine(top ? reading.face(top) : 0, bucketOf(zone.count)),
      )
      add(features.rare, combine(contents, reading.zone(name)))
      add(site ? features.single : features.paired, reading.zone(name))
      if (site) this.board.addSpace(features, path, site)
      return contents
    }
    const player = view.players.find(({ id }) => id === name)
    if (player) {
      for (const key in player.data)
        add(features.single, combine(hashOf(key), reading.hashValue(player.data[key])))
      for (const feature of reading.reputationOf(name)) add(features.rare, feature)
      for (const {
        id,
        zone: { ownerId, count },
      } of piles)
        if (ownerId === name)
          add(features.single, combine(hashOf(id.replace(name, '')), bucketOf(count)))
      return add(features.paired, reading.hashValue(name))
    }
    const seen = reading.card(name)
    if (seen) {
      const face = reader.faces.of(seen.card)
      add(features.paired, reading.face(seen.card))
      add(features.single, this.#among(face, seen.zone))
      return combine(reading.face(seen.card), this.#addFace(features, path, face))
    }
    for (const {
      id,
      zone: { ownerId, cards },
    } of piles) {
      if (ownerId !== playerId || cards.length === 0) continue
      const held = cards.filter((card) => reader.faces.of(card).values.includes(name)).length
      add(features.single, combine(combine(HELD, reading.zone(id)), bucketOf(held)))
    }
    return add(features.paired, reading.hashValue(name))
  }

  /** A card that is named by its place, with what has been told of it. */
  #addPlace(features: MoveFeatures, path: number, zoneId: string, index: number): number {
    features.single.push(combine(path, combine(AMONG, index)))
    return this.#addFace(features, path, this.#toldFace(zoneId, index))
  }

  #toldFace(zoneId: string, index: number): Face {
    const { view, reader } = this.#reading
    const told = view.knowledge?.told.find((each) => each.zoneId === zoneId && each.index === index)
    let face = this.#toldFaces.get(told)
    if (!face) {
      const traits = (told?.facts ?? []).flatMap((fact) => (fact.holds ? fact.traits : []))
      face = reader.faces.of(Object.assign({}, ...traits))
      this.#toldFaces.set(told, face)
    }
    return face
  }

  #addFace(features: MoveFeatures, path: number, face: Face): number {
    for (const feature of [...face.kinds, ...face.ranks])
      features.paired.push(combine(path, feature))
    let whole = knownIn(face)
    for (const standing of this.#standingsOf(face)) {
      features.paired.push(combine(path, combine(knownIn(face), standing)))
      whole = combine(whole, standing)
    }
    features.single.push(combine(path, whole))
    return whole
  }

  /** How many of the cards beside it are of its kind, and how many of those are higher. */
  #among(face: Face, { cards }: ZoneView): number {
    const { faces } = this.#reading.reader
    const alike = cards.map((card) => faces.of(card)).filter(({ kind }) => kind === face.kind)
    const higher = alike.filter(({ numbers }) => (numbers[0] ?? 0) > (face.numbers[0] ?? 0)).length
    return combine(combine(AMONG, Math.min(4, higher)), Math.min(4, alike.length - higher))
  }

  /** For each family of open zones in the middle: whether a card follows it, and by how much it beats it. */
  #standingsOf(face: Face): number[] {
    const known = this.#standings.get(face.hash)
    if (known) return known
    const { piles, reader } = this.#reading
    const { kind, numbers: [number] = [] } = face
    const families = new Map<string, number>()
    const note = (family: string, bit: number) =>
      families.set(family, (families.get(family) ?? 0) | (1 << bit))
    const heaps: number[] = []
    for (const { id, zone } of kind === undefined && number === undefined ? [] : piles) {
      if (zone.ownerId !== undefined || (zone.cards.length === 0 && zone.count > 0)) continue
      const [family = id, name] = id.split(':')
      const lying = zone.cards.map((card) => reader.faces.of(card))
      if (zone.count > LARGEST_ROW || lying.length < zone.count) {
        const top = lying.at(-1)
        const copies = Math.min(
          2,
          lying.filter((each) => each.kind === kind && each.numbers[0] === number).length,
        )
        if (name === undefined)
          heaps.push(
            combine(
              hashOf(family) + HEAP,
              4 * copies + 2 * Number(top?.kind === kind) + Number(top?.numbers[0] === number),
            ),
          )
        continue
      }
      const alike = kind === undefined ? lying : lying.filter((each) => each.kind === kind)
      if (kind !== undefined && name !== undefined && name !== kind && alike.length === 0) continue
      const best = Math.max(0, ...alike.map((each) => each.numbers[0] ?? 0))
      const steps = number === undefined ? 3 : Math.max(0, Math.min(2, number - best))
      const follows = !lying[0] ? 0 : lying[0].kind === kind ? 1 : 2
      note(family, name === undefined ? steps + 4 * follows : steps)
    }
    const standings = [
      ...[...families].map(([family, bits]) => combine(hashOf(family), bits)),
      ...heaps,
    ]
    this.#standings.set(face.hash, standings)
    return standings
  }

  /** A move that names a player and a value of a face points at those of their cards that have it. */
  #addPointing(features: MoveFeatures, kind: number, values: readonly unknown[]): void {
    const reading = this.#reading
    const holder =
      values.length === 2 ? values.findIndex((value) => reading.seatOf(value) !== undefined) : -1
    if (holder < 0) return
    const value = values[1 - holder]
    for (const { id, zone } of reading.piles) {
      if (zone.ownerId !== values[holder]) continue
      zone.cards.forEach((card, index) => {
        const face = reading.reader.faces.of(card)
        if (!face.values.includes(value)) return
        const told = this.#toldFace(id, index)
        const path = combine(combine(kind + POINTS_AT, knownIn(told)), hashOf(typeof value))
        for (const standing of this.#standingsOf(face)) {
          features.single.push(combine(path, standing))
          features.rare.push(combine(combine(path, standing), zone.count - index))
        }
      })
    }
  }
}

/** Which parts of a face are known. */
function knownIn({ kinds, ranks }: Face): number {
  return 4 * kinds.length + ranks.length
}
