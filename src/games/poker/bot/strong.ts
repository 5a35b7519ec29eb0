import { type BotInput, handZoneId, type Move } from '../../../index.ts'
import { sum } from '../chips.ts'
import type { PokerLegalAction } from '../plugin.ts'
import { BOARD_ZONE_ID, type Poker } from '../state.ts'
import { type ImaginedHand, imagineDeals } from './deals.ts'
import { chanceToStay, type Read, readPlayer } from './opponent.ts'

/** The raises that are weighed, as shares of the pot after a call. */
const RAISE_SIZES = [0.5, 1, 2]
/** A raise may be raised again, which the deals leave out, so it must earn this share of itself. */
const RAISE_MARGIN = 0.15

interface Chips {
  readonly committed: number
  readonly stack: number
}

interface Spot {
  readonly own: Chips
  readonly opponents: readonly (Chips & { readonly read: Read })[]
  /** The chips of those who have folded. */
  readonly abandoned: number
  readonly deals: readonly (readonly ImaginedHand[])[]
}

/** Reads the opponents' hands from their betting, and makes the move that expects the most chips. */
export function strongBot(seat: BotInput<Poker, PokerLegalAction>): Move | undefined {
  const { view, playerId, legal } = seat
  if (legal.length === 0) return undefined
  const spot = spotOf(seat)
  const { own, opponents, abandoned } = spot
  const { currentBet } = view.variables
  const { bet = 0 } = view.players.find(({ id }) => id === playerId)?.data ?? {}
  const owed = Math.min(currentBet - bet, own.stack)
  const pot = abandoned + sum([own, ...opponents].map(({ committed }) => committed))

  const canCheck = legal.some(({ type }) => type === 'CHECK')
  let best: Move = { type: canCheck ? 'CHECK' : 'CALL', payload: {} }
  let most = expectedGain(spot, owed)
  if (most < 0 && !canCheck) [best, most] = [{ type: 'FOLD', payload: {} }, 0]

  const range = legal.find(({ type }) => type === 'RAISE')?.range
  if (!range) return best
  for (const size of RAISE_SIZES) {
    const wanted = currentBet + Math.round(size * (pot + owed))
    const to = Math.min(Math.max(wanted, range.min), range.max)
    const gain = expectedGain(spot, to - bet) - RAISE_MARGIN * (to - currentBet)
    if (gain > most) [best, most] = [{ type: 'RAISE', payload: { to } }, gain]
  }
  return best
}

function spotOf({ view, playerId, events, random }: BotInput<Poker, PokerLegalAction>): Spot {
  const seats = view.players.map(({ id, data: { committed = 0, stack = 0, status } }) => {
    return { id, committed, stack, isIn: status === 'active' || status === 'all-in' }
  })
  const opponents = seats
    .filter(({ id, isIn }) => isIn && id !== playerId)
    .map((seat) => ({ ...seat, read: readPlayer(events, seat.id) }))
  const cardsIn = (zoneId: string) => view.zones[zoneId]?.cards ?? []
  const reads = opponents.map(({ read }) => read)
  return {
    own: seats.find(({ id }) => id === playerId) ?? { committed: 0, stack: 0 },
    opponents,
    abandoned: sum(seats.filter(({ isIn }) => !isIn).map(({ committed }) => committed)),
    deals: imagineDeals(cardsIn(handZoneId(playerId)), cardsIn(BOARD_ZONE_ID), reads, random),
  }
}

/** The mean gain from adding these chips, if each opponent then calls or folds and betting ends. */
function expectedGain({ own, opponents, abandoned, deals }: Spot, chips: number): number {
  const stake = own.committed + chips
  const pot = abandoned + stake + sum(opponents.map(({ committed }) => Math.min(committed, stake)))
  const callers = opponents.map(({ committed, stack, read }) => {
    const owed = Math.max(Math.min(stake - committed, stack), 0)
    return { read, owed, matched: Math.min(committed + owed, stake) }
  })
  let won = 0
  for (const hands of deals) {
    let [total, matched, winners, isBeaten] = [pot, 0, 1, false]
    for (const [index, caller] of callers.entries()) {
      const { owed, read } = caller
      const hand = hands[index]
      if (!hand) continue
      if (owed > 0 && hand.luck > chanceToStay(read, hand.strength, owed / (pot + owed))) continue
      total += owed
      matched = Math.max(matched, caller.matched)
      if (hand.lead === 0) winners++
      if (hand.lead > 0) isBeaten = true
    }
    const returned = stake - matched
    won += returned + (isBeaten ? 0 : (total - returned) / winners)
  }
  return won / deals.length - chips
}
