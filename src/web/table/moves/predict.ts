// The page does not know the rules, so it guesses what a move does until the server says.

import { parseBorder } from '../../../engine/board/border-names.ts'
import type { ZoneView } from '../../../engine/knowledge/view.ts'
import type { Card } from '../../../engine/state/card.ts'
import type { TableDocument } from '../../site/game-page.ts'
import { words } from '../../text/phrases.ts'
import type { Spot } from './targets.ts'

type Zones = Readonly<Record<string, ZoneView>>

/** Where a played card goes, in a game with no zone named for the move. */
const PLAYED_TO = ['trick', 'play', 'played', 'table', 'discard']
const EMPTY: ZoneView = { count: 0, cards: [] }

/** The document as it will probably be after a move on these spots, or the same one if there is no telling. */
export function predict(doc: TableDocument, type: string, spots: readonly Spot[]): TableDocument {
  const zones = zonesAfter(doc, type, spots)
  return zones ? { ...doc, view: { ...doc.view, zones } } : doc
}

/** The zones that hold other cards than they did. */
export function changedZones(before: Zones, after: Zones): Set<string> {
  const contents = ({ count, cards }: ZoneView = EMPTY) =>
    `${count} ${cards.map(({ id, type, turn, spot }) => `${id} ${type} ${turn} ${spot}`)}`
  const ids = Object.keys({ ...before, ...after })
  return new Set(ids.filter((id) => contents(before[id]) !== contents(after[id])))
}

function zonesAfter(doc: TableDocument, type: string, spots: readonly Spot[]): Zones | undefined {
  const { zones } = doc.view
  const [first] = spots
  const last = spots.at(-1)
  if (!first?.zoneId || !last || last.kind === 'spot') return undefined
  if (spots.length === 1 && first.kind === 'space') {
    const piece = zones[first.zoneId]?.count ? undefined : newPiece(doc, first.zoneId)
    return piece && put(zones, first.zoneId, piece)
  }
  const isCarried = spots.length > 1 && last.kind !== 'card' && last.zoneId !== undefined
  const to = isCarried ? last.zoneId : first.kind === 'card' ? destination(doc, type) : undefined
  const cards = (isCarried ? [first] : spots).map((spot) => cardAt(zones, spot))
  if (to === undefined || to === first.zoneId) return undefined
  let after = zones
  for (const card of cards) {
    const from = after[first.zoneId]
    if (!card || !from || from.positions || !from.cards.includes(card)) return undefined
    const left = {
      ...from,
      count: from.count - 1,
      cards: from.cards.filter((each) => each !== card),
    }
    const [other, ...more] = after[to]?.cards ?? []
    const captures = last.kind === 'space' && more.length === 0 && other?.ownerId !== card.ownerId
    after = put({ ...after, [first.zoneId]: left, ...(captures && { [to]: EMPTY }) }, to, card)
  }
  return after
}

function cardAt(zones: Zones, { zoneId = '', index }: Spot): Card | undefined {
  return zones[zoneId]?.cards.at(index ?? -1)
}

function put(zones: Zones, zoneId: string, card: Card): Zones {
  const zone = zones[zoneId] ?? EMPTY
  const isPartlyHidden = zone.cards.length < zone.count
  const positions = isPartlyHidden && { positions: [...(zone.positions ?? []), zone.count] }
  const cards = [...zone.cards, card]
  return { ...zones, [zoneId]: { ...zone, ...positions, count: zone.count + 1, cards } }
}

/** A piece like the player's others on spaces of this sort or, for their first, like anyone's. */
function newPiece({ view, you }: TableDocument, space: string): Card | undefined {
  const sort = parseBorder(space)?.sort
  const pieces = Object.entries(view.zones)
    .flatMap(([id, { cards }]) => (parseBorder(id)?.sort === sort ? cards : []))
    .filter(({ ownerId }) => ownerId !== undefined)
  // A corner may take a settlement or a city, and the wrong one would mislead.
  if (sort && new Set(pieces.map(({ type }) => type)).size !== 1) return undefined
  const model = pieces.find(({ ownerId }) => ownerId === you) ?? { type: 'piece', data: null }
  return you === null ? undefined : { ...model, id: 'pending', ownerId: you }
}

function destination({ view, you }: TableDocument, type: string): string | undefined {
  const named = words(type === 'CHOOSE' ? (view.question?.name ?? '') : type).split(' ')
  return [...named, ...(named.includes('play') ? PLAYED_TO : [])]
    .flatMap((name) => [`${name}:${you}`, name])
    .find((id) => Object.hasOwn(view.zones, id))
}
