// What on the table a value in a move's payload stands for.

import type { GameDetails } from '../../../client/index.ts'
import { own } from '../../../engine/utils/json.ts'
import type { TableDocument } from '../../site/game-page.ts'
import { isCardPosition } from '../../text/describe.ts'
import { textFieldsIn } from '../../text/typed-text.ts'
import { pointIn } from '../board/places.ts'
import type { Target } from '../scene.ts'

/** The parts of a game's details that say what is on its table. */
export type TableDetails = Partial<Pick<GameDetails, 'table' | 'boards' | 'textFields'>>

/** A place on the table, and what sort of thing is chosen by tapping it. */
export interface Spot {
  readonly kind: 'card' | 'space' | 'spot' | 'pile' | 'player'
  /** A tap on any of them chooses it, as on any space of a column. */
  readonly targets: readonly Target[]
  readonly zoneId?: string
  /** Of a card, its place in the zone. */
  readonly index?: number
}

/** Finds the spot that a field's value names, if it names one. `kind` is what the game says it is. */
export type SpotFinder = (field: string, value: unknown, kind?: 'card' | 'pile') => Spot | undefined

/** Looks a position over once, so that each of its many legal actions is quick to place. */
export function spotFinder(doc: TableDocument, layout: TableDetails = {}): SpotFinder {
  const { zones, players } = doc.view
  const boards = Object.values(layout.boards ?? {})
  const isSpace = (id: string) => boards.some((board) => pointIn(board, id) !== undefined)
  const zoneSpot = (zoneId: string): Spot => ({
    kind: isSpace(zoneId) ? 'space' : 'pile',
    targets: [`zone:${zoneId}`],
    zoneId,
  })
  const cardSpot = (zoneId: string, index: number): Spot | undefined => {
    if (index < 0 || index >= (own(zones, zoneId)?.count ?? 0)) return undefined
    if (isSpace(zoneId)) return { ...zoneSpot(zoneId), index }
    return { kind: 'card', targets: [`card:${index}@${zoneId}`], zoneId, index }
  }

  // Where one name has several meanings, the later one wins.
  const named = new Map<string, () => Spot | undefined>()
  for (const [zoneId, { ownerId }] of Object.entries(zones)) {
    const type = zoneId.slice(zoneId.indexOf(':') + 1)
    if (ownerId === undefined && !isSpace(zoneId)) named.set(type, () => zoneSpot(zoneId))
  }
  const piles = new Map(named)
  for (const [zoneId, { cards, positions }] of Object.entries(zones)) {
    named.set(zoneId, () => zoneSpot(zoneId))
    for (const [at, { id }] of cards.entries())
      named.set(id, () => cardSpot(zoneId, positions?.[at] ?? at))
  }
  for (const { id } of players) named.set(id, () => ({ kind: 'player', targets: [`player:${id}`] }))

  const textFields = textFieldsIn(layout, doc)
  return (field, value, kind) => {
    if (isCardPosition(value)) return cardSpot(value.zoneId, value.index)
    if (typeof value === 'number' && (kind === 'card' || /^(card|hand)?index$/i.test(field)))
      return cardSpot(`hand:${doc.you}`, value)
    if (typeof value !== 'string' || textFields.has(field)) return undefined
    if (kind === 'pile' && piles.has(value)) return piles.get(value)?.()
    return isSpace(value) ? zoneSpot(value) : named.get(value)?.()
  }
}
