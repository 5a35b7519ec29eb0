import { knownGoods, type View } from '../../../engine/index.ts'
import { scriptBehind } from '../../../engine/knowledge/view.ts'
import { bucketOf, combine, hashOf } from '../hash.ts'
import type { Reading } from './reading.ts'

const COPIES_COUNTED = 8
/** Of an open heap that is nobody's, only the top and the size say much. */
const LARGEST_SPREAD = 8
/** The sum of the ranks in one's hand is told exactly, and more coarsely. */
const TOTAL_STEPS = [1, 3, 8]

const ASKED = hashOf('asked')
const COUNT = hashOf('count')
const HOLDS = hashOf('holds')
const LEAD = hashOf('lead')
const OWNS = hashOf('owns')
const SUIT = hashOf('suit')
const TEAM = hashOf('team')
const TOTAL = hashOf('total')
const TURN = hashOf('turn')

/** All that a view says, as features. The first is always there. */
export function viewFeatures(reading: Reading): number[] {
  const { view, playerId } = reading
  const features = [
    1,
    hashOf(view.phase),
    combine(TURN, Math.round(bucketOf(view.turn / view.players.length) / 2)),
  ]
  reading.addValue(features, 2, view.variables)
  const own = view.players.find(({ id }) => id === playerId)?.data ?? {}
  for (const { id, data } of view.players) {
    const seat = reading.hashValue(id)
    reading.addValue(features, seat, data)
    if (id === playerId) continue
    for (const key in data) {
      const [mine, theirs] = [own[key], data[key]]
      if (typeof mine === 'number' && typeof theirs === 'number')
        features.push(
          combine(
            combine(combine(seat, LEAD), hashOf(key)),
            Math.round(bucketOf(mine - theirs) / 2),
          ),
        )
    }
  }
  addZones(features, reading)
  addGoods(features, reading)
  for (const name in view.teams)
    reading.addValue(features, combine(TEAM, hashOf(name)), view.teams[name])
  if (view.question) {
    const asked = combine(ASKED, hashOf(view.question.name))
    features.push(asked)
    reading.addValue(features, asked, view.question.about)
    for (const [field, value] of Object.entries(view.question.about ?? {})) {
      for (const item of [value].flat()) {
        if (typeof item !== 'string' || reading.seatOf(item) === undefined) continue
        for (const feature of reading.reputationOf(item))
          features.push(combine(hashOf(field), feature))
      }
    }
  }
  const { name = '', args = [] } = scriptBehind(view) ?? {}
  for (const [index, value] of args.entries())
    reading.addValue(features, combine(hashOf(name), index), value)
  return features
}

/** Each holder's total and, where its kinds are hidden, what is remembered of them. */
function addGoods(features: number[], reading: Reading): void {
  const { view } = reading
  for (const { holder, hidden } of view.goods?.holdings ?? []) {
    const [whose, name] =
      typeof holder === 'string' ? [2, holder] : [reading.hashValue(holder[0]), holder[1]]
    const path = combine(combine(HOLDS, whose), hashOf(name))
    reading.addValue(features, path, hidden ?? { total: knownGoods(view, holder).total })
  }
}

function addZones(features: number[], reading: Reading): void {
  const { zones, knowledge } = reading.view
  const copies = new Map<number, number>()
  /** The second copy of a face is another feature than the first. */
  function count(feature: number): void {
    const copy = (copies.get(feature) ?? 0) + 1
    copies.set(feature, copy)
    if (copy <= COPIES_COUNTED) features.push(combine(feature, copy))
  }
  for (const id in zones) {
    const { count: size, cards, ownerId } = zones[id] as View['zones'][string]
    if (size === 0 && ownerId === undefined) continue
    const zone = reading.zone(id)
    const top = cards.at(-1)
    if (ownerId === undefined) {
      features.push(combine(combine(zone, top ? reading.face(top) : COUNT), bucketOf(size)))
      if (size > 1 && size <= LARGEST_SPREAD && top?.suit !== undefined)
        for (const card of cards) count(combine(zone, reading.face(card)))
      continue
    }
    features.push(combine(combine(zone, COUNT), bucketOf(size)))
    const isHand = id.startsWith('hand:')
    if (isHand && ownerId === reading.playerId && top?.rank !== undefined) {
      const total = cards.reduce((sum, { rank = 0 }) => sum + rank, 0)
      for (const step of TOTAL_STEPS)
        features.push(combine(combine(TOTAL, step), Math.floor(total / step)))
    }
    for (const card of cards) {
      if (isHand) count(combine(zone, reading.face(card)))
      if (isHand && card.suit !== undefined) count(combine(combine(zone, SUIT), hashOf(card.suit)))
      if (knowledge || !isHand)
        count(combine(combine(OWNS, reading.hashValue(ownerId)), reading.face(card)))
    }
  }
  for (const { zones: places, cards } of knowledge?.remembered ?? []) {
    const owners = new Set(places.map((id) => (id === null ? undefined : zones[id]?.ownerId)))
    const [ownerId] = owners
    if (owners.size > 1 || ownerId === undefined) continue
    for (const card of cards)
      count(combine(combine(OWNS, reading.hashValue(ownerId)), reading.face(card)))
  }
}
