// A move as features: what it is, what it points at, and how that stands to the rest of the table.
import type { Card, Move, View } from '../../../engine/index.ts'
import { hasTraits } from '../../../engine/knowledge/facts.ts'
import { isRecord, own } from '../../../engine/utils/json.ts'
import { bucketOf, combine, hashOf } from '../hash.ts'
import type { Reading } from './reading.ts'

/** A move, as features. */
export interface MoveFeatures {
  /** Each is weighed together with each feature of the view. */
  readonly paired: number[]
  /** These already speak of the table, and count by themselves. */
  readonly single: number[]
}

type Face = Pick<Partial<Card>, 'type' | 'suit' | 'rank'>

/** The features of one move. */
export function moveFeatures(reading: Reading, { type, payload }: Move): MoveFeatures {
  const kind = combine(hashOf(type), hashOf(reading.view.question?.name ?? ''))
  const features: MoveFeatures = { paired: [kind], single: [] }
  if (!isRecord(payload)) return features
  let whole = kind
  for (const field in payload) {
    const path = combine(kind, hashOf(field))
    const value = payload[field]
    if (Array.isArray(value)) features.paired.push(combine(path, bucketOf(value.length)))
    for (const item of Array.isArray(value) ? value : [value])
      whole = combine(whole, addItem(features, reading, path, field, item))
  }
  features.single.push(whole)
  addClue(features, reading, kind, payload)
  return features
}

/** The features of one item of a payload. It returns the one that describes it best. */
export function addItem(
  features: MoveFeatures,
  reading: Reading,
  path: number,
  field: string,
  item: unknown,
): number {
  const { view, playerId } = reading
  const add = (list: number[], feature: number) => {
    list.push(combine(path, feature))
    return feature
  }
  const place = placeOf(field, item, playerId)
  if (place) {
    add(features.single, place.index)
    return addFace(features, reading, path, toldFace(view, place))
  }
  if (typeof item !== 'string') return add(features.paired, reading.hashValue(item))
  if (reading.seatOf(item) !== undefined) {
    const { data = {} } = view.players.find(({ id }) => id === item) ?? {}
    for (const key in data) add(features.single, combine(hashOf(key), reading.hashValue(data[key])))
    for (const feature of reading.reputationOf(item)) add(features.single, feature)
    add(features.single, combine(7, view.zones[`hand:${item}`]?.count ?? 0))
    return add(features.paired, reading.hashValue(item))
  }
  const zone = own(view.zones, item)
  if (zone) {
    const top = zone.cards.at(-1)
    const contents = add(
      features.single,
      combine(top ? reading.face(top) : 0, bucketOf(zone.count)),
    )
    add(features.single, combine(contents, reading.zone(item)))
    add(features.paired, reading.zone(item))
    return contents
  }
  const card = reading.card(item)
  if (card) {
    add(features.paired, reading.face(card))
    return combine(reading.face(card), addFace(features, reading, path, card))
  }
  const held = view.zones[`hand:${playerId}`]?.cards.filter(({ type }) => type === item).length ?? 0
  add(features.single, combine(8, held))
  return add(features.paired, reading.hashValue(item))
}

/** A payload may point at a card by its place, where the mover cannot see it. */
function placeOf(
  field: string,
  item: unknown,
  playerId: string,
): { zoneId: string; index: number } | undefined {
  if (field === 'index' && typeof item === 'number')
    return { zoneId: `hand:${playerId}`, index: item }
  const isPlace =
    isRecord(item) && typeof item.zoneId === 'string' && typeof item.index === 'number'
  return isPlace ? { zoneId: String(item.zoneId), index: Number(item.index) } : undefined
}

function toldFace({ knowledge }: View, place: { zoneId: string; index: number }): Face {
  const told = knowledge?.told.find(
    ({ zoneId, index }) => zoneId === place.zoneId && index === place.index,
  )
  return Object.assign(
    {},
    ...(told?.facts ?? []).flatMap(({ traits, holds }) => (holds ? traits : [])),
  )
}

/** How a card stands to those that lie open: whether it follows their suit, and by how much it beats them. */
function addFace(features: MoveFeatures, reading: Reading, path: number, face: Face): number {
  const { suit, rank } = face
  const known = combine(Number(suit !== undefined), Number(rank !== undefined))
  const standing = standingIn(reading, face)
  features.single.push(combine(path, combine(known, standing)))
  if (suit !== undefined) features.paired.push(combine(path, combine(9, hashOf(suit))))
  if (rank !== undefined) features.paired.push(combine(path, combine(10, rank)))
  if (rank !== undefined || suit !== undefined)
    features.paired.push(combine(path, combine(11, standing)))
  return standing
}

/** The moves of one decision name the same few faces again and again. */
function standingIn({ view, standings }: Reading, face: Face): number {
  const key = `${face.rank} ${face.suit}`
  const standing = standings.get(key) ?? standingOf(view, face)
  standings.set(key, standing)
  return standing
}

/** For each kind of open zone in the middle: the steps from its best card of this suit, or whether any has this rank. */
function standingOf({ zones }: View, { suit, rank }: Face): number {
  if (rank === undefined && suit === undefined) return 0
  const kinds = new Map<string, number>()
  for (const id in zones) {
    const { cards, count, ownerId } = zones[id] as View['zones'][string]
    if (ownerId !== undefined || cards.length < count || count > 6 || id === 'discard') continue
    const [kind = id, name] = id.split(':')
    const alike = suit === undefined ? cards : cards.filter((card) => card.suit === suit)
    if (suit !== undefined && name !== undefined && name !== suit && alike.length === 0) continue
    const steps =
      rank === undefined
        ? 3
        : Math.max(0, Math.min(2, rank - Math.max(0, ...alike.map((card) => card.rank ?? 0))))
    const follows = cards[0] === undefined ? 0 : cards[0].suit === suit ? 1 : 2
    kinds.set(
      kind,
      (kinds.get(kind) ?? 0) | (1 << (name === undefined ? steps + 4 * follows : steps)),
    )
  }
  let standing = 1
  for (const [kind, relation] of kinds)
    standing = combine(standing, combine(hashOf(kind), relation))
  return standing
}

/** A move that names a player and a trait points at those of their cards that have it. */
function addClue(
  features: MoveFeatures,
  reading: Reading,
  kind: number,
  payload: Record<string, unknown>,
): void {
  const { suit, rank } = payload
  const holder = Object.values(payload).find((value) => reading.seatOf(value) !== undefined)
  const zoneId = `hand:${holder}`
  const traits =
    typeof suit === 'string' ? { suit } : typeof rank === 'number' ? { rank } : undefined
  if (!traits) return
  reading.view.zones[zoneId]?.cards.forEach((card, index) => {
    if (!hasTraits(card, traits)) return
    const told = toldFace(reading.view, { zoneId, index })
    const state = combine(
      combine(Number(told.suit !== undefined), Number(told.rank !== undefined)),
      Number('suit' in traits),
    )
    features.single.push(combine(combine(kind, state), standingIn(reading, card)))
  })
}
