// What the table works out from a seat's document.

import type { StandardCard } from '../../../index.ts'
import type { TableDocument } from '../../../web/site/game-page.ts'
import { bestHand } from '../hands/best-hand.ts'
import type { poker } from '../index.ts'
import { translatedHand } from './hand-names.ts'
import { t } from './text.ts'

/** Hold'em's definition. */
export type Game = typeof poker

/** A seat's document in a game of hold'em. */
export type Doc = TableDocument<Game>

/** What these hole cards are called, with the board so far. */
export function handName(doc: Doc, hole: readonly StandardCard[]): string | undefined {
  const [high, low] = [...hole].sort((a, b) => b.rank - a.rank)
  if (!high || !low) return undefined
  const board = doc.view.zones.board?.cards ?? []
  if (board.length > 0) return translatedHand(bestHand([...hole, ...board]).name)
  if (high.rank === low.rank) return t('Pocket pair')
  const [first, second] = [high, low].map(({ id }) => id.charAt(0).replace('T', '10'))
  return t(
    '{first, select, J {Jack} Q {Queen} K {King} A {Ace} other {{first}}}–{second, select, J {Jack} Q {Queen} K {King} A {Ace} other {{second}}} {isSuited, select, true {suited} other {offsuit}}',
    { first, second, isSuited: high.suit === low.suit },
  )
}

/** The chips that a call would add, whether they are all you have, and the pot once it has. */
export function priceOfCall({ view, you }: Doc): { owed: number; isAllIn: boolean; pot: number } {
  const { currentBet, pots } = view.variables
  const { bet = 0, stack = 0 } = view.players.find(({ id }) => id === you)?.data ?? {}
  const bets = view.players.map(({ data }) => data.bet ?? 0)
  // A short big blind must be called in full, unless nobody is left who could match that.
  const canBeMatched = view.players.some(({ id, data }) => id !== you && data.status === 'active')
  const live = view.players.map(({ data }) => (data.status === 'folded' ? 0 : (data.bet ?? 0)))
  const owed = Math.min((canBeMatched ? currentBet : Math.max(...live)) - bet, stack)
  const piles = [...bets, ...pots.map(({ amount }) => amount)]
  return { owed, isAllIn: owed === stack, pot: piles.reduce((total, chips) => total + chips, owed) }
}
