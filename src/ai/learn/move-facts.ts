// A move as facts: what it is, what it points at, and how that stands to the rest of the table.
import type { Card, Move, View } from '../../engine/index.ts'
import { hasTraits } from '../../engine/knowledge/facts.ts'
import { isRecord, own } from '../../engine/utils/json.ts'
import { hashOf, join, sizeOf } from './hash.ts'
import type { Reading } from './reading.ts'

/** A move, as facts. */
export interface MoveFacts {
  /** Each is weighed together with each fact of the view. */
  readonly paired: number[]
  /** These already speak of the table, and count by themselves. */
  readonly single: number[]
}

type Face = Pick<Partial<Card>, 'type' | 'suit' | 'rank'>

/** The facts of one move. */
export function moveFacts(reading: Reading, { type, payload }: Move): MoveFacts {
  const kind = join(hashOf(type), hashOf(reading.view.question?.name ?? ''))
  const facts: MoveFacts = { paired: [kind], single: [] }
  if (!isRecord(payload)) return facts
  let whole = kind
  for (const field in payload) {
    const path = join(kind, hashOf(field))
    const value = payload[field]
    if (Array.isArray(value)) facts.paired.push(join(path, sizeOf(value.length)))
    for (const item of Array.isArray(value) ? value : [value])
      whole = join(whole, addItem(facts, reading, path, field, item))
  }
  facts.single.push(whole)
  addClue(facts, reading, kind, payload)
  return facts
}

/** The facts of one item of a payload. It returns the one that describes it best. */
export function addItem(
  facts: MoveFacts,
  reading: Reading,
  path: number,
  field: string,
  item: unknown,
): number {
  const { view, playerId } = reading
  const add = (list: number[], fact: number) => {
    list.push(join(path, fact))
    return fact
  }
  const place = placeOf(field, item, playerId)
  if (place) {
    add(facts.single, place.index)
    return addFace(facts, reading, path, toldFace(view, place))
  }
  if (typeof item !== 'string') return add(facts.paired, reading.word(item))
  if (reading.seatOf(item) !== undefined) {
    const { data = {} } = view.players.find(({ id }) => id === item) ?? {}
    for (const key in data) add(facts.single, join(hashOf(key), reading.word(data[key])))
    for (const fact of reading.reputationOf(item)) add(facts.single, fact)
    add(facts.single, join(7, view.zones[`hand:${item}`]?.count ?? 0))
    return add(facts.paired, reading.word(item))
  }
  const zone = own(view.zones, item)
  if (zone) {
    const top = zone.cards.at(-1)
    const contents = add(facts.single, join(top ? reading.face(top) : 0, sizeOf(zone.count)))
    add(facts.single, join(contents, reading.zone(item)))
    add(facts.paired, reading.zone(item))
    return contents
  }
  const card = reading.card(item)
  if (card) {
    add(facts.paired, reading.face(card))
    return join(reading.face(card), addFace(facts, reading, path, card))
  }
  const held = view.zones[`hand:${playerId}`]?.cards.filter(({ type }) => type === item).length ?? 0
  add(facts.single, join(8, held))
  return add(facts.paired, hashOf(item))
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
function addFace(facts: MoveFacts, reading: Reading, path: number, face: Face): number {
  const { suit, rank } = face
  const known = join(Number(suit !== undefined), Number(rank !== undefined))
  const standing = standingOf(reading.view, face)
  facts.single.push(join(path, join(known, standing)))
  if (suit !== undefined) facts.paired.push(join(path, join(9, hashOf(suit))))
  if (rank !== undefined) facts.paired.push(join(path, join(10, rank)))
  if (rank !== undefined || suit !== undefined) facts.paired.push(join(path, join(11, standing)))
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
  for (const [kind, relation] of kinds) standing = join(standing, join(hashOf(kind), relation))
  return standing
}

/** A move that names a player and a trait points at those of their cards that have it. */
function addClue(
  facts: MoveFacts,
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
    const state = join(
      join(Number(told.suit !== undefined), Number(told.rank !== undefined)),
      Number('suit' in traits),
    )
    facts.single.push(join(join(kind, state), standingOf(reading.view, card)))
  })
}
