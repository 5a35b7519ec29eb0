// Which values are bundles, so that they can be worded as "2 wood and 1 ore".
import type { SeatDocument } from '../../client/index.ts'
import { knownGoods } from '../../engine/knowledge/visible-goods.ts'
import type { Bundle } from '../../engine/state/bundle.ts'
import { OFFERS_MADE } from '../../engine/state/trade.ts'
import { isRecord } from '../../engine/utils/json.ts'

const kindsByDocument = new WeakMap<SeatDocument, readonly string[]>()

/** Whether a value is a bundle, and not some other object of numbers, such as a place or a roll. */
export function isBundleIn(doc: SeatDocument, value: unknown): value is Bundle {
  if (!isRecord(value) || !Object.values(value).every(Number.isInteger)) return false
  const keys = Object.keys(value)
  // Traded cards are asked for by kinds that the view does not list.
  if (!doc.view?.goods && hasTrading(doc))
    return !doc.room.seats.some(({ playerId }) => keys.includes(playerId))
  const kinds = kindsByDocument.get(doc) ?? kindsIn(doc)
  kindsByDocument.set(doc, kinds)
  return kinds.length > 0 && keys.every((key) => kinds.includes(key))
}

/** Whether a game has the trading plugin. */
export function hasTrading({ view }: SeatDocument): boolean {
  return view?.variables?.[OFFERS_MADE] !== undefined
}

/** The kinds of a game's goods, and of the bundles that the seat may now choose. */
function kindsIn({ view, legal = [] }: SeatDocument): string[] {
  const held = view?.goods?.holdings.map(({ holder }) => knownGoods(view, holder).atLeast) ?? []
  const offered = legal.flatMap(({ counts = [] }) => counts.map(({ from }) => from))
  return [...new Set([...held, ...offered].flatMap(Object.keys))]
}
