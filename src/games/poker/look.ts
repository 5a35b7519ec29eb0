// How hold'em is laid out on the page, and how it reads in English.
import type { Table, Words } from '../../index.ts'
import type { Poker } from './state.ts'

const WHO = '{playerId, select, you {You} other {{playerId}}}'
const ASK =
  '{currentBet, plural, =0 {Check for free, or bet} other {The bet is #: stay in, raise or fold}}'

/** Where things go. */
export const table: Table<Poker> = {
  seating: 'ring',
  areas: {
    stakes: { show: ['handNumber', 'bigBlind'] },
    board: { zones: 'board', as: 'row' },
    pots: { show: ['pots', 'currentBet'] },
    away: { zones: ['deck', 'discard', 'muck'], as: 'hidden' },
  },
  player: { show: ['stack'] },
  values: { stack: { icon: '●' } },
  counted: { values: 'showdown.shown.cards', players: 'showdown.payouts.playerId' },
  hide: [
    'button',
    'bigBlindPlayer',
    'smallBlind',
    'ante',
    'minRaise',
    'aggressor',
    'deadMoney',
    'showdown',
    'totalChips',
  ],
}

/** The game's words in English. */
export const en: Words = {
  phase: { preflop: ASK, flop: ASK, turn: ASK, river: ASK },
  action: { FOLD: 'Fold', CHECK: 'Check', CALL: 'Call', RAISE: 'Raise to {to}' },
  event: {
    CARDS_DEALT: '',
    HAND_STARTED: 'Hand {handNumber}, with blinds of {smallBlind, number}/{bigBlind, number}',
    ANTE_POSTED: `${WHO} paid an ante of {amount, number}`,
    BLIND_POSTED: `${WHO} posted a blind of {amount, number}`,
    FOLDED: `${WHO} folded`,
    CHECKED: `${WHO} checked`,
    CALLED: `${WHO} called {amount, number}{allIn, select, true {, all-in} other {}}`,
    BET: `${WHO} bet {to, number}{allIn, select, true {, all-in} other {}}`,
    RAISED: `${WHO} raised to {to, number}{allIn, select, true {, all-in} other {}}`,
    BET_RETURNED: `${WHO} took back {amount, number} that nobody called`,
    BOARD_DEALT: '{street, select, flop {Flop} turn {Turn} other {River}}: {cards}',
    HAND_SHOWN: `${WHO} showed {cards}: {name}`,
    HAND_MUCKED: `${WHO} lost, and did not show`,
    POT_WON: `{pot, plural, =0 {${WHO} won {amount, number}} other {${WHO} won {amount, number} from side pot {pot}}}`,
    PLAYER_BUSTED: `${WHO} ran out of chips`,
    // PLAYER_BUSTED has said it.
    PLAYER_ELIMINATED: '',
  },
  zone: { board: 'Shared cards', hand: 'Hand' },
  value: {
    stack: 'Chips',
    bet: 'Bet',
    handNumber: 'Hand',
    bigBlind: 'Big blind',
    pots: 'Pots',
    currentBet: 'Bet to match',
    to: 'Chips to bet in all',
  },
  reason: { 'last-hand': 'The last hand has been played' },
}
