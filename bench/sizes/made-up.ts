// One made-up game, which can be given many spaces, cards, seats or legal moves, and nothing else.
import {
  DrawPlugin,
  defineGame,
  drawCards,
  endTurn,
  type GameDefinition,
  type GameReader,
  type GameTypes,
  handZoneId,
  publicVariable,
  squareGrid,
  TurnPlugin,
} from 'decklet'

const upTo = (count: number) => Array.from({ length: count }, (_, n) => n)

/** Each of two players steps their one piece to a free space beside it. It never ends. */
export function stepping(side: number): GameDefinition {
  const board = squareGrid({ columns: side, rows: side })
  return defineGame({
    id: `spaces-${side * side}`,
    name: `${side}×${side} spaces`,
    version: '1.0.0',
    seats: { min: 2, max: 2 },
    plugins: [TurnPlugin],
    boards: { board },
    playerData: { at: publicVariable('') },
    setup(ctx) {
      for (const [seat, ownerId] of ctx.playerIds.entries()) {
        const space = board.spaces.at(-seat) ?? ''
        ctx.makeCard({ type: 'piece', ownerId }, space)
        ctx.setPlayerData(ownerId, 'at', space)
      }
    },
    actions: {
      STEP: {
        candidates: (
          game: GameReader<GameTypes & { playerData: { at: string } }>,
          playerId: string,
        ) =>
          board
            .neighbours(game.player(playerId).data.at)
            .filter((to) => !game.topCard(to))
            .map((to) => ({ to })),
        handle(ctx, { playerId, payload: { to } }) {
          ctx.moveTopCards(ctx.player(playerId).data.at, to)
          ctx.setPlayerData(playerId, 'at', to)
          endTurn(ctx)
        },
      },
    },
  })
}

/** Each player in turn lays a card open, with a number of their choice, and draws. It never ends. */
export function laying({ cards = 100, seats = 4, numbers = 1 }, id: string): GameDefinition {
  return defineGame({
    id,
    name: id,
    version: '1.0.0',
    seats: { min: seats, max: seats },
    plugins: [DrawPlugin, TurnPlugin],
    setup(ctx) {
      const deck = upTo(cards).map((n) => ({ id: `c${n}`, type: 'card', value: n, data: null }))
      ctx.addZone({ id: 'deck' })
      ctx.addCards(deck, 'deck')
      ctx.shuffleZone('deck')
      for (const id of ctx.playerIds) drawCards(ctx, id, seats > 10 ? 2 : 5)
    },
    actions: {
      LAY: {
        candidates: (game: GameReader<GameTypes>, playerId: string) =>
          game.hand(playerId).flatMap(({ id }) => upTo(numbers).map((n) => ({ cardId: id, n }))),
        handle(ctx, { playerId, payload: { cardId } }) {
          ctx.moveCard(cardId, handZoneId(playerId), 'discard')
          drawCards(ctx, playerId, 1)
          endTurn(ctx)
        },
      },
    },
  })
}

/** The usual sizes, and ten times each or more. */
export const madeUp: readonly GameDefinition[] = [
  stepping(8),
  stepping(19),
  stepping(50),
  laying({}, 'usual'),
  laying({ cards: 1000 }, 'cards-1000'),
  laying({ seats: 40 }, 'seats-40'),
  laying({ numbers: 100 }, 'moves-500'),
]
