import { type BotInput, handZoneId, type Move } from '../../../index.ts'
import { sum } from '../chips.ts'
import type { PokerLegalAction } from '../plugin.ts'
import { BOARD_ZONE_ID, type Poker } from '../state.ts'
import { equity } from './equity.ts'

/** How far a hand must be from an average one towards a certain winner, to bet and to raise a bet. */
const EDGE_TO_BET = 0.2
const EDGE_TO_RAISE = 0.55
/** Someone who bets holds better than random cards, so a call needs this much more than its odds. */
const CAUTION = 0.08
const POT_SHARE = 2 / 3

/** Bets good hands, calls when the pot pays for the risk, and never bluffs. */
export function basicBot(seat: BotInput<Poker, PokerLegalAction>): Move | undefined {
  const { view, playerId, legal, random } = seat
  const { currentBet, bigBlind, pots } = view.variables
  const { bet = 0, stack = 0 } = view.players.find(({ id }) => id === playerId)?.data ?? {}
  if (legal.length === 0) return undefined

  const cardsIn = (zoneId: string) => view.zones[zoneId]?.cards ?? []
  const inHand = view.players.filter(({ id }) => view.zones[handZoneId(id)]?.count).length
  const share = equity(cardsIn(handZoneId(playerId)), cardsIn(BOARD_ZONE_ID), inHand - 1, random)
  const edge = (share * inHand - 1) / (inHand - 1)
  const pot = sum([
    ...pots.map(({ amount }) => amount),
    ...view.players.map(({ data }) => data.bet ?? 0),
  ])
  const owed = Math.min(currentBet - bet, stack)

  const range = legal.find(({ type }) => type === 'RAISE')?.range
  if (range && edge > (currentBet > bigBlind ? EDGE_TO_RAISE : EDGE_TO_BET)) {
    const to = currentBet + Math.round(POT_SHARE * (pot + owed))
    return { type: 'RAISE', payload: { to: Math.min(Math.max(to, range.min), range.max) } }
  }
  if (legal.some(({ type }) => type === 'CHECK')) return { type: 'CHECK', payload: {} }
  const needed = owed / (pot + owed) + (currentBet > bigBlind ? CAUTION : -CAUTION)
  return { type: share >= needed ? 'CALL' : 'FOLD', payload: {} }
}
