import type { View } from '../../engine/index.ts'
import { hashOf, join, sizeOf } from './hash.ts'
import type { Reading } from './reading.ts'

const COPIES_COUNTED = 8
/** Of an open heap that is nobody's, only the top and the size say much. */
const LARGEST_SPREAD = 8
/** The sum of the ranks in one's hand is told exactly, and more coarsely. */
const TOTAL_STEPS = [1, 3, 8]

const ASKED = hashOf('asked')
const COUNT = hashOf('count')
const LEAD = hashOf('lead')
const OWNS = hashOf('owns')
const SUIT = hashOf('suit')
const TEAM = hashOf('team')
const TOTAL = hashOf('total')
const TURN = hashOf('turn')

/** All that a view says, as facts. The first is always there. */
export function viewFacts(reading: Reading): number[] {
  const { view, playerId } = reading
  const facts = [
    1,
    hashOf(view.phase),
    join(TURN, Math.round(sizeOf(view.turn / view.players.length) / 2)),
  ]
  reading.addValue(facts, 2, view.variables)
  const own = view.players.find(({ id }) => id === playerId)?.data ?? {}
  for (const { id, data } of view.players) {
    const seat = reading.word(id)
    reading.addValue(facts, seat, data)
    if (id === playerId) continue
    for (const key in data) {
      const [mine, theirs] = [own[key], data[key]]
      if (typeof mine === 'number' && typeof theirs === 'number')
        facts.push(join(join(join(seat, LEAD), hashOf(key)), Math.round(sizeOf(mine - theirs) / 2)))
    }
  }
  addZones(facts, reading)
  for (const name in view.teams) reading.addValue(facts, join(TEAM, hashOf(name)), view.teams[name])
  if (view.question) {
    const asked = join(ASKED, hashOf(view.question.name))
    facts.push(asked)
    reading.addValue(facts, asked, view.question.about)
    for (const [field, value] of Object.entries(view.question.about ?? {})) {
      for (const item of [value].flat()) {
        if (typeof item !== 'string' || reading.seatOf(item) === undefined) continue
        for (const fact of reading.reputationOf(item)) facts.push(join(hashOf(field), fact))
      }
    }
  }
  if (view.script)
    view.script.args.forEach(
      (value, index) =>
        void reading.addValue(facts, join(hashOf(view.script?.name ?? ''), index), value),
    )
  return facts
}

function addZones(facts: number[], reading: Reading): void {
  const { zones, knowledge } = reading.view
  const copies = new Map<number, number>()
  /** The second copy of a face is another fact than the first. */
  function count(fact: number): void {
    const copy = (copies.get(fact) ?? 0) + 1
    copies.set(fact, copy)
    if (copy <= COPIES_COUNTED) facts.push(join(fact, copy))
  }
  for (const id in zones) {
    const { count: size, cards, ownerId } = zones[id] as View['zones'][string]
    if (size === 0 && ownerId === undefined) continue
    const zone = reading.zone(id)
    const top = cards.at(-1)
    if (ownerId === undefined) {
      facts.push(join(join(zone, top ? reading.face(top) : COUNT), sizeOf(size)))
      if (size > 1 && size <= LARGEST_SPREAD && top?.suit !== undefined)
        for (const card of cards) count(join(zone, reading.face(card)))
      continue
    }
    facts.push(join(join(zone, COUNT), sizeOf(size)))
    const isHand = id.startsWith('hand:')
    if (isHand && ownerId === reading.playerId && top?.rank !== undefined) {
      const total = cards.reduce((sum, { rank = 0 }) => sum + rank, 0)
      for (const step of TOTAL_STEPS) facts.push(join(join(TOTAL, step), Math.floor(total / step)))
    }
    for (const card of cards) {
      if (isHand) count(join(zone, reading.face(card)))
      if (isHand && card.suit !== undefined) count(join(join(zone, SUIT), hashOf(card.suit)))
      if (knowledge || !isHand) count(join(join(OWNS, reading.word(ownerId)), reading.face(card)))
    }
  }
  for (const { zones: places, cards } of knowledge?.remembered ?? []) {
    const owners = new Set(places.map((id) => (id === null ? undefined : zones[id]?.ownerId)))
    const [ownerId] = owners
    if (owners.size > 1 || ownerId === undefined) continue
    for (const card of cards) count(join(join(OWNS, reading.word(ownerId)), reading.face(card)))
  }
}
