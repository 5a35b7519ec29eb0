import * as z from 'zod'
import {
  cardFromHand,
  DECK_ZONE_ID,
  DISCARD_ZONE_ID,
  DrawPlugin,
  dealCards,
  defineGame,
  deny,
  drawCards,
  endTurn,
  type GameContext,
  handZoneId,
  ok,
  StandardDeckPlugin,
  TurnPlugin,
} from '../../index.ts'

/** Everyone gets a place, so that the next best wins if the best has resigned. */
function finish(ctx: GameContext, reason: string): void {
  const held = (id: string) => ctx.hand(id).length
  const counts = [...new Set(ctx.playerIds.map(held))].sort((a, b) => a - b)
  const ranking = counts.map((count) => ctx.playerIds.filter((id) => held(id) === count))
  ctx.finish({ ranking, reason })
}

/** Match the pile's suit or rank, or draw. The fewest cards win when a hand or the deck runs out. */
export const simple = defineGame({
  id: 'simple',
  name: 'Simple Game',
  version: '1.0.0',
  summary: 'Match the suit or the rank, or draw.',
  howToPlay: [
    'Play a card of the same suit or rank as the pile, or draw one.',
    'The fewest cards win when a hand or the deck runs out.',
  ],
  seats: { min: 2, max: 4 },
  options: z.object({ handSize: z.int().min(1).max(10).default(5).describe('Cards in a hand') }),
  plugins: [StandardDeckPlugin, DrawPlugin, TurnPlugin],

  table: {
    areas: { piles: { zones: [DECK_ZONE_ID, DISCARD_ZONE_ID], as: 'pile' } },
    moves: { 'PLAY_CARD.cardId': 'card' },
  },
  words: {
    en: {
      action: {
        PLAY_CARD: 'Play the {cardId}',
        'PLAY_CARD.cardId': 'Match the suit or the rank, or draw',
        DRAW_CARD: 'Draw a card',
      },
      event: { CARD_PLAYED: '{playerId, select, you {You} other {{playerId}}} played the {card}' },
      card: {
        standard:
          '{rank, select, 11 {Jack} 12 {Queen} 13 {King} 14 {Ace} other {{rank}}} of {suit}',
      },
      term: { clubs: 'clubs', diamonds: 'diamonds', hearts: 'hearts', spades: 'spades' },
      zone: { deck: 'Deck', discard: 'Pile', hand: 'Hand' },
      option: { handSize: 'Cards in a hand' },
      denial: { NO_MATCH: 'Play the same suit or rank' },
      reason: {
        'hand-empty': 'A hand ran out',
        'deck-empty': 'The deck ran out',
      },
    },
  },

  setup(ctx) {
    dealCards(ctx, ctx.options.handSize)
    ctx.moveTopCards(DECK_ZONE_ID, DISCARD_ZONE_ID, 1)
  },
  actions: {
    PLAY_CARD: {
      payload: z.strictObject({ cardId: z.string() }),
      ...cardFromHand(),
      validate({ game, action }) {
        const card = game.card(action.payload.cardId)
        const top = game.topCard(DISCARD_ZONE_ID)
        const matches = card.suit === top?.suit || card.rank === top?.rank
        return matches ? ok() : deny('play the same suit or rank', 'NO_MATCH')
      },
      handle(ctx, { playerId, payload }) {
        const card = ctx.moveCard(payload.cardId, handZoneId(playerId), DISCARD_ZONE_ID)
        ctx.announce('CARD_PLAYED', { playerId, card })
        if (ctx.hand(playerId).length === 0) finish(ctx, 'hand-empty')
        else endTurn(ctx)
      },
    },
    DRAW_CARD: {
      handle(ctx, { playerId }) {
        drawCards(ctx, playerId)
        if (ctx.topCard(DECK_ZONE_ID)) return endTurn(ctx)
        finish(ctx, 'deck-empty')
      },
    },
  },
})

export { simple as SimpleGame }
