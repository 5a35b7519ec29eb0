import {
  type Card,
  createDeckPlugin,
  DrawPlugin,
  dealCards,
  declareGame,
  defineGame,
  deny,
  endTurn,
  fields,
  type GameContext,
  type GameReader,
  handZoneId,
  ok,
  publicVariable,
  TurnPlugin,
  type TypesOf,
} from 'decklet'
import { learnedBot } from 'decklet/ai'
import policy from './policy.json' with { type: 'json' }

const COLORS = ['red', 'yellow', 'green', 'blue', 'white'] as const
type Color = (typeof COLORS)[number]
const RANKS = [1, 1, 1, 2, 2, 3, 3, 4, 4, 5]
const TOP_RANK = 5
const FULL_SCORE = COLORS.length * TOP_RANK
const CLUES = 8
const FUSES = 3

const createCards = (): (Card<null> & { suit: Color; rank: number })[] =>
  COLORS.flatMap((suit) =>
    RANKS.map((rank, n) => ({
      id: `${suit}-${rank}${'abc'[n - RANKS.indexOf(rank)]}`,
      type: 'rocket',
      name: `${suit} ${rank}`,
      suit,
      rank,
      data: null,
    })),
  )

type Clue = { suit: Color } | { rank: number }

const parts = declareGame({
  plugins: [TurnPlugin, createDeckPlugin(createCards), DrawPlugin],
  phases: ['building', 'finale'],
  variables: {
    clues: publicVariable(CLUES),
    fuses: publicVariable(FUSES),
    turnsLeft: publicVariable<number | null>(null),
  },
  emits: {
    CLUE_GIVEN: fields<{ playerId: string; target: string; indexes: number[] } & Clue>(),
    ROCKET_LAUNCHED: fields<{ playerId: string; suit: Color; rank: number }>(),
    ROCKET_MISFIRED: fields<{ playerId: string; suit: Color; rank: number }>(),
    ROCKET_DISCARDED: fields<{ playerId: string; suit: Color; rank: number }>(),
  },
})
type Fireworks = TypesOf<typeof parts>
type Game = GameReader<Fireworks>

const heightOf = (game: Game, color: Color) => game.cardsIn(`sky:${color}`).length
const othersOf = (game: Game, id: string) => game.playerIds.filter((other) => other !== id)

/** The places in a hand that a clue points at. */
const indexesOf = (game: Game, target: string, clue: Clue) =>
  game
    .hand(target)
    .flatMap(({ suit, rank }, index) =>
      ('suit' in clue ? suit === clue.suit : rank === clue.rank) ? index : [],
    )

/** A player cannot see their own cards, and so points at one by its place, oldest first. */
const ownCards = (game: Game, id: string) => game.hand(id).map((_, index) => ({ index }))

const scoreOf = (game: Game): number =>
  COLORS.reduce((sum, color) => sum + heightOf(game, color), 0)

/** Replaces a card that was laid down. After the last is drawn, everyone has one more turn. */
function finishTurn(ctx: GameContext<Fireworks>, drawer?: string): void {
  const { fuses, turnsLeft } = ctx.variables
  const score = scoreOf(ctx)
  if (fuses === 0 || score === FULL_SCORE || turnsLeft === 1) {
    const reason = fuses === 0 ? 'fuses-burnt' : score === FULL_SCORE ? 'full-show' : 'deck-empty'
    ctx.finish({ sharedScore: fuses === 0 ? 0 : score, outOf: FULL_SCORE, reason })
    return
  }
  if (drawer) ctx.moveTopCards('deck', handZoneId(drawer), 1)
  if (ctx.cardsIn('deck').length === 0) {
    ctx.setVariable('turnsLeft', turnsLeft === null ? ctx.playerIds.length : turnsLeft - 1)
    ctx.setPhase('finale')
  }
  endTurn(ctx)
}

/** Fireworks, a cooperative game in which nobody sees their own hand. */
export const game = defineGame({
  ...parts,
  id: 'fireworks',
  name: 'Fireworks',
  version: '1.0.0',
  summary: 'Put on a show together, seeing every hand but your own.',
  howToPlay: [
    'Together, launch the rockets of each colour in order from 1 to 5. You see every hand but your own.',
    'In your turn, play a card, discard one, or spend a clue to point out all of one colour or number in another hand.',
    'A discard wins a clue back, and so does a 5. You cannot discard while you have all eight clues.',
    'A card played out of order burns a fuse. Burn all three and you score nothing.',
    'Once the deck is empty, everyone has one more turn. Each rocket in the sky scores a point, out of 25.',
  ],
  seats: { min: 2, max: 5 },
  bots: { basic: learnedBot(policy) },

  table: {
    areas: {
      sky: { zones: 'sky:*', as: 'pile' },
      stock: { zones: ['deck', 'discard'], as: 'pile', show: ['clues', 'fuses', 'turnsLeft'] },
    },
    suits: {
      red: { color: '#d2352f', icon: '●' },
      yellow: { color: '#f4bf2a', icon: '▲' },
      green: { color: '#23843f', icon: '■' },
      blue: { color: '#2166cf', icon: '◆' },
      white: { color: '#d5dae3', icon: '★' },
    },
    moves: { 'CLUE.suit': 'button' },
    values: { clues: { as: 'pips', max: CLUES }, fuses: { as: 'pips', max: FUSES, icon: '✸' } },
  },
  words: {
    en: {
      phase: {
        building:
          '{clues, plural, =0 {Play a card, or discard one to win a clue back} =8 {Play a card, or give a clue} other {Play or discard a card, or give a clue}}',
        finale: 'Your last turn: play, discard or give a clue',
      },
      action: {
        PLAY: 'Play',
        DISCARD: 'Discard',
        CLUE: 'Tell {target}: {suit}{rank}',
        'CLUE.target': 'Give a clue',
        'CLUE.suit': 'Choose a colour or a number to point out',
      },
      event: {
        CLUE_GIVEN:
          '{playerId, select, you {You} other {{playerId}}} gave {target, select, you {you} other {{target}}} a clue: {indexesCount, plural, one {# card is} other {# cards are}} {suit}{rank}',
        ROCKET_LAUNCHED: '{playerId, select, you {You} other {{playerId}}} launched {suit} {rank}',
        ROCKET_MISFIRED:
          '{playerId, select, you {You} other {{playerId}}} misfired {suit} {rank}, and burnt a fuse',
        ROCKET_DISCARDED:
          '{playerId, select, you {You} other {{playerId}}} discarded {suit} {rank}',
      },
      card: { rocket: '{suit} {rank}' },
      zone: { sky: '{name} rockets', deck: 'Deck', discard: 'Discards', hand: 'Hand' },
      value: { clues: 'Clues', fuses: 'Fuses', turnsLeft: 'Turns left' },
      term: { red: 'Red', yellow: 'Yellow', green: 'Green', blue: 'Blue', white: 'White' },
      denial: {
        CLUES_FULL: 'You cannot discard while you have all eight clues',
        NO_CLUES: 'There is no clue left',
        EMPTY_CLUE: 'A clue must point at a card',
      },
      reason: {
        'fuses-burnt': 'All three fuses burnt',
        'full-show': 'Every rocket was launched',
        'deck-empty': 'The deck ran out',
      },
    },
  },

  setup(ctx) {
    for (const color of COLORS) ctx.addZone({ id: `sky:${color}`, visibility: 'public' })
    for (const id of ctx.playerIds) ctx.setZoneVisibility(handZoneId(id), othersOf(ctx, id))
    dealCards(ctx, ctx.playerIds.length <= 3 ? 5 : 4)
    ctx.setPhase('building')
  },

  standings: (game) => ({ sharedScore: scoreOf(game), outOf: FULL_SCORE }),

  actions: {
    PLAY: {
      candidates: ownCards,
      handle(ctx, { playerId, payload }) {
        const card = ctx.hand(playerId)[payload.index]
        if (!card) return
        const { id, suit, rank } = card
        const isNext = rank === heightOf(ctx, suit) + 1
        ctx.moveCard(id, handZoneId(playerId), isNext ? `sky:${suit}` : 'discard')
        ctx.announce(isNext ? 'ROCKET_LAUNCHED' : 'ROCKET_MISFIRED', { playerId, suit, rank })
        if (!isNext) ctx.pay('fuses', 1)
        else if (rank === TOP_RANK && ctx.variables.clues < CLUES) ctx.gain('clues', 1)
        finishTurn(ctx, playerId)
      },
    },
    DISCARD: {
      candidates: ownCards,
      validate: ({ game }) =>
        game.variables.clues === CLUES ? deny('you have all eight clues', 'CLUES_FULL') : ok(),
      handle(ctx, { playerId, payload }) {
        const card = ctx.hand(playerId)[payload.index]
        if (!card) return
        ctx.moveCard(card.id, handZoneId(playerId), 'discard')
        ctx.announce('ROCKET_DISCARDED', { playerId, suit: card.suit, rank: card.rank })
        ctx.gain('clues', 1)
        finishTurn(ctx, playerId)
      },
    },
    CLUE: {
      candidates: (game: Game, playerId: string) =>
        othersOf(game, playerId).flatMap((target) => [
          ...COLORS.map((suit) => ({ target, suit })),
          ...[...new Set(RANKS)].map((rank) => ({ target, rank })),
        ]),
      validate({ game, action: { payload } }) {
        if (game.variables.clues === 0) return deny('there is no clue left', 'NO_CLUES')
        return indexesOf(game, payload.target, payload).length > 0
          ? ok()
          : deny('a clue must point at a card', 'EMPTY_CLUE')
      },
      handle(ctx, { playerId, payload }) {
        const { target, ...clue } = payload
        ctx.pay('clues', 1)
        ctx.tell(handZoneId(target), clue, 'public')
        ctx.announce('CLUE_GIVEN', { playerId, ...payload, indexes: indexesOf(ctx, target, clue) })
        finishTurn(ctx)
      },
    },
  },
})
