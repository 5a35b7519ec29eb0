import { type BotInput, handZoneId, type Move, type Seat } from '../../../index.ts'
import type { DoudizhuLegalAction } from '../plugin.ts'
import { rankOf, spell } from '../ranks.ts'
import type { Doudizhu } from '../state.ts'
import { chooseBid, choosePlay, type Situation } from './policy.ts'

type Input = BotInput<Doudizhu, DoudizhuLegalAction>

/** Bids by strength, sheds its hand in few plays, lets its partner's plays stand and saves bombs. */
export function basicBot(seat: Input): Move | undefined {
  if (seat.legal.length === 0) return undefined
  const situation = situationOf(seat)
  if (seat.view.phase !== 'bidding') return moveFor(seat, choosePlay(situation))
  const points = chooseBid(situation.hand)
  const outbids = points > seat.view.variables.bid
  return outbids ? { type: 'BID', payload: { points } } : { type: 'PASS', payload: {} }
}

/** What a seat's view says, in the policy's terms. */
function situationOf({ view, playerId }: Seat<Doudizhu>): Situation {
  const { players, zones, variables } = view
  const { landlord, trick } = variables
  const seatOf = (wanted?: string | null) => players.findIndex(({ id }) => id === wanted)
  return {
    hand: zones[handZoneId(playerId)]?.cards.map(rankOf) ?? [],
    seat: seatOf(playerId),
    landlord: seatOf(landlord),
    sizes: players.map(({ id }) => zones[handZoneId(id)]?.count ?? 0),
    trick: trick ? { seat: seatOf(trick.playerId), shape: trick.shape } : null,
  }
}

/** The listed move that plays these ranks, or the pass if there are none. */
export function moveFor({ view, playerId, legal }: Input, ranks: readonly number[]): Move {
  if (ranks.length === 0) return { type: 'PASS', payload: {} }
  const hand = view.zones[handZoneId(playerId)]?.cards ?? []
  const wanted = spell(ranks)
  for (const { type, payload } of legal) {
    if (type !== 'PLAY_CARDS' || payload.cardIds.length !== ranks.length) continue
    const cards = hand.filter(({ id }) => payload.cardIds.includes(id))
    if (spell(cards.map(rankOf)) === wanted) return { type, payload }
  }
  throw new Error(`The bot chose ${wanted}, which is not a legal play`)
}
