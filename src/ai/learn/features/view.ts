// All that a view says, as features.
import { type Card, knownGoods } from '../../../engine/index.ts'
import { scriptBehind, type ZoneView } from '../../../engine/knowledge/view.ts'
import { keysOf } from '../../../engine/utils/records.ts'
import { bucketOf, combine, hashOf } from '../hash.ts'
import type { Reading } from './reading.ts'

const COPIES_COUNTED = 8
const PIECES_COUNTED = 15
/** Up to so many cards lie spread out, and more are a heap. A seat's own may be more. */
const LARGEST_SPREAD = { others: 8, own: 20 }
/** The sum of a number over some cards is told exactly, and more coarsely. */
const TOTAL_STEPS = [1, 3, 8]

const ASKED = hashOf('asked')
const COUNT = hashOf('count')
const HOLDS = hashOf('holds')
const LEAD = hashOf('lead')
const ON_BOARD = hashOf('on board')
const OWNS = hashOf('owns')
const TEAM = hashOf('team')
const TOLD = hashOf('told')
const TOP = hashOf('top')
const TOTAL = hashOf('total')
const TURN = hashOf('turn')

/** A view, as features. */
export interface ViewFeatures {
  /** Each is weighed together with each move. The first is always there. */
  readonly facts: number[]
  /** Where each piece stands and what lies in each heap. They are too many for that, and only the hidden layer reads them. */
  readonly details: number[]
}

/** The features of a view. */
export function viewFeatures(reading: Reading): ViewFeatures {
  const { view } = reading
  // In a small game the turn tells apart ways of betting that end alike.
  const { isSmall } = reading.reader.shape
  const turn = isSmall ? view.turn : Math.round(bucketOf(view.turn / view.players.length) / 2)
  const features = { facts: [1, hashOf(view.phase), combine(TURN, turn)], details: [] }
  const { facts } = features
  reading.addValue(facts, 2, view.variables)
  addPlayers(facts, reading)
  addZones(features, reading)
  addGoods(facts, reading)
  for (const name in view.teams)
    reading.addValue(facts, combine(TEAM, hashOf(name)), view.teams[name])
  addQuestion(facts, reading)
  return features
}

/** One feature for all of these, in any order. */
export function wholeOf(features: readonly number[]): number {
  return features.reduce((sum, feature) => (sum + combine(feature, 1)) | 0, 0)
}

function addPlayers(facts: number[], reading: Reading): void {
  const { players } = reading.view
  const own = players[reading.seat]?.data ?? {}
  for (const { id, data, role } of players) {
    const seat = reading.hashValue(id)
    reading.addValue(facts, seat, data)
    if (role !== undefined) facts.push(combine(seat, hashOf(role)))
    if (id === reading.playerId) continue
    for (const key in data) {
      const [mine, theirs] = [own[key], data[key]]
      if (typeof mine !== 'number' || typeof theirs !== 'number') continue
      facts.push(
        combine(combine(combine(seat, LEAD), hashOf(key)), Math.round(bucketOf(mine - theirs) / 2)),
      )
    }
  }
}

function addQuestion(facts: number[], reading: Reading): void {
  const { view } = reading
  if (view.question) {
    const asked = combine(ASKED, hashOf(view.question.name))
    facts.push(asked)
    reading.addValue(facts, asked, view.question.about)
    for (const [field, value] of Object.entries(view.question.about ?? {})) {
      for (const item of [value].flat()) {
        if (typeof item !== 'string' || reading.seatOf(item) === undefined) continue
        for (const feature of reading.reputationOf(item))
          facts.push(combine(hashOf(field), feature))
      }
    }
  }
  const { name = '', args = [] } = scriptBehind(view) ?? {}
  for (const [index, value] of args.entries())
    reading.addValue(facts, combine(hashOf(name), index), value)
}

/** Each holder's total and, where its kinds are hidden, what is remembered of them. */
function addGoods(facts: number[], reading: Reading): void {
  const { view } = reading
  for (const { holder, hidden } of view.goods?.holdings ?? []) {
    const [whose, name] =
      typeof holder === 'string' ? [2, holder] : [reading.hashValue(holder[0]), holder[1]]
    const path = combine(combine(HOLDS, whose), hashOf(name))
    reading.addValue(facts, path, hidden ?? { total: knownGoods(view, holder).total })
  }
}

function addZones({ facts, details }: ViewFeatures, reading: Reading): void {
  const { zones, knowledge } = reading.view
  const { faces, geometry } = reading.reader
  const copies = new Map<number, number>()
  /** The second copy of a face is another feature than the first. */
  function count(list: number[], feature: number): void {
    const copy = (copies.get(feature) ?? 0) + 1
    copies.set(feature, copy)
    if (copy <= COPIES_COUNTED) list.push(combine(feature, copy))
  }
  const countOwned = (ownerId: string, card: Card) =>
    count(
      ownerId === reading.playerId ? facts : details,
      combine(combine(OWNS, reading.hashValue(ownerId)), reading.face(card)),
    )

  function addSpace(path: number, { cards, count: size }: ZoneView): void {
    const top = cards.at(-1)
    const face = top ? reading.face(top) : COUNT
    for (let height = 1; height <= Math.min(size, PIECES_COUNTED); height++)
      details.push(combine(combine(path, face), height))
    if (size === 1) count(details, combine(ON_BOARD, face))
  }

  function addPile(path: number, { cards, count: size, ownerId }: ZoneView): void {
    const isOwn = ownerId === reading.playerId
    const top = cards.at(-1)
    facts.push(combine(combine(path, COUNT), bucketOf(size)))
    if (!top) return
    if (ownerId === undefined) facts.push(combine(combine(path, TOP), reading.face(top)))
    const isSpread = cards.length <= LARGEST_SPREAD[isOwn ? 'own' : 'others']
    const isAlike =
      cards.length > 1 && cards.every((card) => faces.of(card).hash === faces.of(top).hash)
    // A supply of one kind says all by its top and its size.
    if (ownerId === undefined && (isAlike || cards.length === 1)) return
    for (const card of cards) {
      const list = isSpread ? facts : details
      count(list, combine(path, reading.face(card)))
      for (const kind of faces.of(card).kinds) count(list, combine(path, kind))
      if (isOwn) for (const rank of faces.of(card).ranks) count(details, combine(path, rank))
      if (knowledge?.remembered.length && ownerId !== undefined) countOwned(ownerId, card)
    }
    if (!isSpread) return
    reading.reader.shape.numbers.forEach((_, field) => {
      const total = cards.reduce((sum, card) => sum + (faces.of(card).numbers[field] ?? 0), 0)
      for (const step of isOwn ? TOTAL_STEPS : TOTAL_STEPS.slice(1, 2))
        facts.push(combine(combine(combine(path, TOTAL + field), step), Math.floor(total / step)))
    })
  }

  for (const id of keysOf(zones)) {
    const zone = zones[id] as ZoneView
    if (zone.count === 0 && zone.ownerId === undefined) continue
    if (geometry.siteOf(id)) addSpace(reading.zone(id), zone)
    else addPile(reading.zone(id), zone)
  }
  for (const { zones: places, cards } of knowledge?.remembered ?? []) {
    const owners = new Set(places.map((id) => (id === null ? undefined : zones[id]?.ownerId)))
    const [ownerId] = owners
    if (owners.size === 1 && ownerId !== undefined)
      for (const card of cards) countOwned(ownerId, card)
  }
  for (const { zoneId, index, facts: told } of knowledge?.told ?? []) {
    const place = combine(combine(TOLD, reading.zone(zoneId)), index)
    for (const { traits, holds } of told)
      if (holds) details.push(combine(place, faces.of(traits).hash))
  }
}
