// Where an imagined game stops, and what it is worth there.
import { DISCARD_ZONE_ID, type GameReader, type Seat } from '../../index.ts'
import { isWildCard } from './cards/uno-card.ts'
import { holdsColor } from './rules.ts'
import { playersIn } from './seats.ts'
import type { Uno } from './state.ts'

type Game = GameReader<Uno>

/** How many played cards to look ahead. Further on, the luck of the draw drowns what the first one did. */
const HORIZON = 8

/** What each trait of a hand adds to the log-odds of winning, fitted to two-seat games of the rollout. */
const ODDS = { logSize: -0.4, card: -0.044, color: -0.41, holdsColor: 0.55 }
const CARD_ODDS: Readonly<Record<string, number>> = {
  wild: 0.61,
  wild_draw4: 1.13,
  draw2: 0.33,
  skip: 0.12,
  reverse: 0.12,
}

/** Who won the round, or at the horizon each player's chance of winning it. */
export function outcome(game: Game, { view }: Seat<Uno>): Record<string, number> | undefined {
  const { players, result, variables } = game.state
  if (result || variables.round !== view.variables.round) {
    const won = (id: string, score: number, seat: number) =>
      result ? result.winners.includes(id) : score > (view.players[seat]?.data.score ?? 0)
    return Object.fromEntries(
      players.map(({ id, data }, seat) => [id, Number(won(id, data.score, seat))]),
    )
  }
  const midTurn =
    variables.hasDrawn || variables.pendingDraw > 0 || variables.currentColor === 'wild'
  // A pile that has shrunk went to refill the deck, which is as good a place to stop.
  const played = game.cardsIn(DISCARD_ZONE_ID).length - (view.zones[DISCARD_ZONE_ID]?.count ?? 0)
  if (Math.abs(played) < HORIZON || midTurn) return undefined
  const odds = playersIn(game).map((id) => ({ id, weight: Math.exp(logOdds(game, id)) }))
  const total = odds.reduce((sum, { weight }) => sum + weight, 0)
  return Object.fromEntries(odds.map(({ id, weight }) => [id, weight / total]))
}

function logOdds(game: Game, playerId: string): number {
  const hand = game.hand(playerId)
  const colors = new Set(hand.filter((card) => !isWildCard(card)).map(({ data }) => data.color))
  return (
    ODDS.logSize * Math.log(hand.length) +
    ODDS.color * colors.size +
    ODDS.holdsColor * Number(holdsColor(hand, game.variables.currentColor)) +
    hand.reduce((sum, { type }) => sum + ODDS.card + (CARD_ODDS[type] ?? 0), 0)
  )
}
