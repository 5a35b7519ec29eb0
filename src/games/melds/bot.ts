import { type BotInput, type GameTypes, handZoneId, type Move } from '../../index.ts'

type Arrangement = Move & { readonly payload: { readonly melds: readonly (readonly string[])[] } }

/** With so few tiles on any rack, the game may end before a joker finds a better use. */
const SHORT_RACK = 4

/** Lays as many tiles as it can. While the end is far, it spends a joker only if it would otherwise draw. */
export function basicBot({ legal, view }: BotInput<GameTypes, Arrangement>): Move | undefined {
  const [asItStands, thrifty, lavish] = legal
  const countOf = (zoneId: string) => view.zones[zoneId]?.count ?? 0
  const laidBy = (move: Arrangement | undefined) => move?.payload.melds.flat().length ?? 0
  const isEndNear =
    countOf('deck') === 0 || view.players.some(({ id }) => countOf(handZoneId(id)) <= SHORT_RACK)
  const isWorthIt = isEndNear || laidBy(lavish) - laidBy(thrifty) >= 3
  const move = (isWorthIt ? lavish : undefined) ?? thrifty ?? asItStands
  return move && { type: move.type, payload: move.payload }
}
