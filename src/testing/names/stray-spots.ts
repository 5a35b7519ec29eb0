// Finds pieces whose `spot` their tile does not have, which the page would draw in its middle.
import { COMMON_SPOTS } from '../../engine/board/spot-names.ts'
import type { GameDefinition, GameState } from '../../engine/index.ts'
import { own } from '../../engine/utils/json.ts'

/** A line for each piece on a board whose spot is neither a common one nor named by a look on its space. */
export function straySpots(game: GameDefinition, { zones }: GameState): string[] {
  const boards = game.plugins.flatMap(({ boards = {} }) => Object.values(boards))
  const { cards: byType = {}, suits = {} } = game.table ?? {}
  return Object.values(zones).flatMap(({ id, cards }) =>
    cards.flatMap(({ type, spot }) => {
      if (typeof spot !== 'string' || COMMON_SPOTS.includes(spot)) return []
      const named = cards.flatMap(({ type, suit = '' }) =>
        Object.keys(own(byType, type)?.spots ?? own(suits, suit)?.spots ?? {}),
      )
      if (named.includes(spot) || !boards.some((board) => board.has(id))) return []
      const known = [...named, 'centre', 'or a direction'].join(', ')
      return `table.cards.${cards[0]?.type}.spots: '${spot}', the spot of a ${type}, matches no spot (known: ${known})`
    }),
  )
}
