import {
  cardFromHand,
  cardsFromHand,
  DrawPlugin,
  dealCards,
  defineGame,
  deny,
  fields,
  gatherCards,
  handZoneId,
  nextPlayer,
  ok,
  publicVariable,
  type StandardCard,
  StandardDeckPlugin,
  TurnPlugin,
} from 'decklet'
import { learnedBot } from 'decklet/ai'
import * as z from 'zod'
import policy from './policy.json' with { type: 'json' }

type ByPlayer = Record<string, number>

const PASSES = ['left', 'right', 'across', 'hold']
const PASS_STEPS = [1, -1, 2, 0]
const points = ({ id, suit }: StandardCard) => (id === 'Qs' ? 13 : suit === 'hearts' ? 1 : 0)

/** Hearts for four. The lowest score wins when someone reaches the target. */
export const game = defineGame({
  id: 'hearts',
  name: 'Hearts',
  version: '1.0.0',
  summary: 'Take no hearts and dodge the queen of spades, or take them all.',
  howToPlay: [
    'Pass three cards: to the left, then in later deals to the right, across, and not at all.',
    'The two of clubs leads. Follow suit if you can. The highest card of the suit led takes the trick, and leads the next.',
    'Play no points in the first trick, and lead no heart until one has been played, unless you have nothing else.',
    'Each heart that you take is 1 point, and the queen of spades is 13. Take all 26, and each of the others gets them instead.',
    'When someone reaches the target, the lowest score wins.',
  ],
  seats: { min: 4, max: 4 },
  bots: { basic: learnedBot(policy) },
  options: z.object({ target: z.int().min(1).max(500).default(100).describe('Play to') }),
  plugins: [StandardDeckPlugin, DrawPlugin, TurnPlugin],
  variables: { pass: publicVariable(''), heartsBroken: publicVariable(false) },
  playerData: { score: publicVariable(0), taken: publicVariable(0) },
  phases: ['passing', 'playing'],
  emits: {
    NEW_DEAL: fields<{ pass: string }>(),
    CARDS_RECEIVED: fields<{ from: string; cards: readonly StandardCard[] }>(),
    CARD_PLAYED: fields<{ playerId: string; card: StandardCard }>(),
    TRICK_TAKEN: fields<{ playerId: string; points: number }>(),
    DEAL_SCORED: fields<{ taken: ByPlayer; score: ByPlayer; isMoon: boolean }>(),
  },

  table: {
    areas: {
      trick: { zones: 'trick', as: 'row' },
      away: { zones: ['deck', 'discard', 'pass:*'], as: 'hidden' },
    },
    trick: { zone: 'trick', played: 'CARD_PLAYED', taken: 'TRICK_TAKEN' },
    recap: 'DEAL_SCORED',
    values: { taken: { icon: '♥' } },
    hide: ['pass'],
  },
  words: {
    en: {
      phase: {
        passing:
          'Pass three cards {pass, select, left {to the left} right {to the right} other {across}}',
        playing: 'Play a card, and follow suit if you can',
      },
      action: { PASS_CARDS: 'Pass', PLAY_CARD: 'Play the {cardId}' },
      event: {
        NEW_DEAL:
          'A new deal: {pass, select, left {pass to the left} right {pass to the right} across {pass across} other {no passing}}',
        CARDS_RECEIVED: '{from} passed you the {cards}',
        CARD_PLAYED: '{playerId, select, you {You} other {{playerId}}} played the {card}',
        DEAL_SCORED:
          '{isMoon, select, true {One player took it all, so the others get 26} other {The deal is over}}',
        TRICK_TAKEN:
          '{playerId, select, you {You} other {{playerId}}} took the trick{points, plural, =0 {} one {, and # point} other {, and # points}}',
      },
      card: {
        standard:
          '{rank, select, 11 {Jack} 12 {Queen} 13 {King} 14 {Ace} other {{rank}}} of {suit}',
      },
      term: { clubs: 'clubs', diamonds: 'diamonds', hearts: 'hearts', spades: 'spades' },
      zone: { trick: 'Trick', hand: 'Hand' },
      value: { score: 'Score', taken: 'Points in this deal', heartsBroken: 'Hearts are broken' },
      option: { target: 'Play to' },
      denial: {
        TWO_OF_CLUBS: 'The two of clubs leads',
        FIRST_TRICK: 'No points may be played in the first trick',
        FOLLOW_SUIT: 'You must follow suit',
        NOT_BROKEN: 'Hearts are not broken yet',
      },
      reason: { 'target-reached': 'A score reached the target, and the lowest wins' },
    },
  },

  setup(ctx) {
    ctx.addZone({ id: 'trick', visibility: 'public' })
    for (const ownerId of ctx.playerIds) {
      ctx.addZone({ id: `pass:${ownerId}`, ownerId, visibility: 'owner' })
    }
    ctx.dispatch({ type: 'DEAL' })
  },

  standings: ({ state }) => ({
    scores: Object.fromEntries(state.players.map(({ id, data }) => [id, data.score])),
  }),

  actions: {
    PASS_CARDS: {
      phase: 'passing',
      ...cardsFromHand(3),
      handle(ctx, { playerId, payload }) {
        ctx.moveCards(payload.cardIds, handZoneId(playerId), `pass:${playerId}`)
        if (ctx.stopWaitingFor(playerId).length === 0) ctx.dispatch({ type: 'OPEN' })
      },
    },
    PLAY_CARD: {
      phase: 'playing',
      ...cardFromHand(),
      validate({ game, action }) {
        const card = game.card(action.payload.cardId)
        const hand = game.hand(action.playerId)
        const led = game.cardsIn('trick')[0]?.suit
        if (hand.length === 13) {
          if (!led && card.id !== '2c') return deny('the two of clubs leads', 'TWO_OF_CLUBS')
          if (points(card) && !hand.every(points)) return deny('no points yet', 'FIRST_TRICK')
        }
        if (card.suit !== led && hand.some(({ suit }) => suit === led)) {
          return deny(`you must follow ${led}`, 'FOLLOW_SUIT')
        }
        if (led || card.suit !== 'hearts' || game.variables.heartsBroken) return ok()
        const hasOnlyHearts = hand.every(({ suit }) => suit === 'hearts')
        return hasOnlyHearts ? ok() : deny('hearts are not broken', 'NOT_BROKEN')
      },
      handle(ctx, { playerId, payload }) {
        const card = ctx.moveCard(payload.cardId, handZoneId(playerId), 'trick')
        ctx.announce('CARD_PLAYED', { playerId, card })
        if (card.suit === 'hearts') ctx.setVariable('heartsBroken', true)
        const trick = ctx.cardsIn('trick')
        if (trick.length < 4) return ctx.beginTurn(nextPlayer(ctx, playerId))

        ctx.moveTopCards('trick', 'discard')
        const best = trick.reduce((a, b) => (b.suit === a.suit && b.rank > a.rank ? b : a))
        const winner = nextPlayer(ctx, playerId, 1 + trick.indexOf(best))
        const taken = trick.reduce((sum, each) => sum + points(each), 0)
        ctx.gain(winner, 'taken', taken)
        ctx.announce('TRICK_TAKEN', { playerId: winner, points: taken })
        if (ctx.hand(winner).length > 0) ctx.beginTurn(winner)
        else ctx.dispatch({ type: 'SCORE' })
      },
    },
  },

  internalActions: {
    DEAL: {
      handle(ctx) {
        gatherCards(ctx)
        dealCards(ctx, 13)
        const pass = PASSES[PASSES.indexOf(ctx.variables.pass) + 1] ?? 'left'
        ctx.setVariable('pass', pass)
        ctx.announce('NEW_DEAL', { pass })
        ctx.setVariable('heartsBroken', false)
        if (pass === 'hold') ctx.dispatch({ type: 'OPEN' })
        else ctx.beginTurn(ctx.playerIds, { phase: 'passing' })
      },
    },
    OPEN: {
      handle(ctx) {
        const steps = PASS_STEPS[PASSES.indexOf(ctx.variables.pass)]
        for (const id of ctx.playerIds) {
          const to = nextPlayer(ctx, id, steps)
          const cards = ctx.moveTopCards(`pass:${id}`, handZoneId(to))
          if (cards.length > 0) ctx.emit('CARDS_RECEIVED', { from: id, cards }, [to])
        }
        const leader = ctx.playerIds.filter((id) => ctx.cardInHand(id, '2c'))
        ctx.beginTurn(leader, { phase: 'playing' })
      },
    },
    SCORE: {
      handle(ctx) {
        const isMoon = ctx.state.players.some(({ data }) => data.taken === 26)
        const taken: ByPlayer = {}
        const scores: ByPlayer = {}
        for (const { id, data } of ctx.state.players) {
          taken[id] = isMoon ? 26 - data.taken : data.taken
          scores[id] = data.score + taken[id]
          ctx.setPlayerData(id, 'score', scores[id])
          ctx.setPlayerData(id, 'taken', 0)
        }
        ctx.announce('DEAL_SCORED', { taken, score: scores, isMoon })
        const all = Object.values(scores)
        if (Math.max(...all) < ctx.options.target) return ctx.dispatch({ type: 'DEAL' })
        const winners = ctx.playerIds.filter((id) => scores[id] === Math.min(...all))
        ctx.finish({ winners, scores, reason: 'target-reached' })
      },
    },
  },
})
