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
  handZoneId,
  ok,
  StandardDeckPlugin,
  TurnPlugin,
} from '../../index.ts'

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

  table: { areas: { piles: { zones: [DECK_ZONE_ID, DISCARD_ZONE_ID], as: 'pile' } } },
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
        if (ctx.hand(playerId).length === 0) ctx.finish({ winners: [playerId] })
        else endTurn(ctx)
      },
    },
    DRAW_CARD: {
      handle(ctx, { playerId }) {
        drawCards(ctx, playerId)
        if (ctx.topCard(DECK_ZONE_ID)) return endTurn(ctx)
        const fewest = Math.min(...ctx.playerIds.map((id) => ctx.hand(id).length))
        ctx.finish({ winners: ctx.playerIds.filter((id) => ctx.hand(id).length === fewest) })
      },
    },
  },
})

export { simple as SimpleGame }
