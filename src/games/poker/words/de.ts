// Model-translated.
import { withNumbers, withRules } from '../../translated-rules.ts'
import { HANDS } from './numbers.ts'

const WHO = '{playerId, select, you {Du hast} other {{playerId} hat}}'
const ASK =
  '{currentBet, plural, =0 {Checke umsonst oder setze} other {Einsatz #: mitgehen, erhöhen oder aussteigen}}'

/** The game's words in German. */
export const de = withRules({
  name: 'Texas Hold’em',
  summary: 'No-Limit Texas Hold’em um Spielchips.',
  rules: {
    'You get two cards. Five more are shared: three, then one, then one, with a round of betting before and after.':
      'Du bekommst zwei Karten. Fünf weitere gelten für alle: erst drei, dann eine, dann noch eine, mit einer Setzrunde davor und danach.',
    'Check, call, raise or fold. You may bet all your chips at any time.':
      'Checke, calle, erhöhe oder folde. Du darfst jederzeit all-in gehen.',
    'The best five of your seven cards win the pot, or the last player who has not folded does.':
      'Den Pot gewinnt, wer die besten fünf aus sieben Karten hat oder als Letzter nicht gefoldet hat.',
    'From high to low: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card.':
      'Von oben nach unten: Straight Flush, Vierling, Full House, Flush, Straße, Drilling, zwei Paare, Paar, High Card.',
    'Everyone starts with 1,000 chips. The blinds are 5 and 10.':
      'Alle beginnen mit 1.000 Chips. Die Blinds betragen 5 und 10.',
    'The most chips after 50 hands win.': 'Wer nach 50 Händen die meisten Chips hat, gewinnt.',
  },
  phase: { preflop: ASK, flop: ASK, turn: ASK, river: ASK },
  action: { FOLD: 'Fold', CHECK: 'Check', CALL: 'Call', RAISE: 'Raise auf {to}' },
  event: {
    CARDS_DEALT: '',
    HAND_STARTED: 'Hand {handNumber}, mit Blinds von {smallBlind, number}/{bigBlind, number}',
    ANTE_POSTED: `${WHO} ein Ante von {amount, number} gezahlt`,
    BLIND_POSTED: `${WHO} einen Blind von {amount, number} gesetzt`,
    FOLDED: `${WHO} gefoldet`,
    CHECKED: `${WHO} gecheckt`,
    CALLED: `${WHO} {amount, number} gecallt{allIn, select, true {, All-in} other {}}`,
    BET: `${WHO} {to, number} gesetzt{allIn, select, true {, All-in} other {}}`,
    RAISED: `${WHO} auf {to, number} erhöht{allIn, select, true {, All-in} other {}}`,
    BET_RETURNED: `${WHO} {amount, number} zurückbekommen, die niemand gecallt hat`,
    BOARD_DEALT: '{street, select, flop {Flop} turn {Turn} other {River}}: {cards}',
    HAND_SHOWN: `${WHO} {cards} gezeigt: {name}`,
    HAND_MUCKED: `${WHO} verdeckt abgelegt`,
    POT_WON: `{pot, plural, =0 {${WHO} {amount, number} gewonnen} other {${WHO} {amount, number} aus Side-Pot {pot} gewonnen}}`,
    PLAYER_BUSTED: `${WHO} keine Chips mehr`,
    PLAYER_ELIMINATED: '',
  },
  card: {
    standard: '{suit}-{rank, select, 11 {Bube} 12 {Dame} 13 {König} 14 {Ass} other {{rank}}}',
  },
  zone: { board: 'Gemeinschaftskarten', hand: 'Hand' },
  value: {
    stack: 'Chips',
    bet: 'Bet',
    handNumber: 'Hand',
    bigBlind: 'Big Blind',
    pots: 'Pots',
    currentBet: 'Aktueller Einsatz',
    to: 'Einsatz insgesamt',
  },
  option: {
    startingStack: 'Startchips',
    smallBlind: 'Small Blind',
    bigBlind: 'Big Blind',
    ante: 'Ante',
    hands: 'Hände',
    doubleBlindsEvery: 'Hände je Blind-Stufe',
  },
  term: {
    clubs: 'Kreuz',
    diamonds: 'Karo',
    hearts: 'Herz',
    spades: 'Pik',
    preflop: 'Preflop',
    flop: 'Flop',
    turn: 'Turn',
    river: 'River',
    showdown: 'Showdown',
  },
  reason: {
    'last-hand': 'Die letzte Hand ist gespielt',
  },
  denial: {
    CANNOT_CHECK: 'Du kannst nicht checken: Es gibt einen Einsatz',
    NOTHING_TO_CALL: 'Es gibt nichts zu callen',
    CANNOT_RAISE: 'Du kannst jetzt nicht erhöhen',
    RAISE_TOO_SMALL: 'Diese Erhöhung ist zu klein',
    RAISE_TOO_LARGE: 'So viele Chips hast du nicht',
  },
  text: {
    ...withNumbers(
      HANDS,
      'The most chips after {n} hands win.',
      'Wer nach {n} Händen die meisten Chips hat, gewinnt.',
    ),
    'Play goes on until one player has all the chips.': 'Gespielt wird, bis jemand alle Chips hat.',
    'Chips that each player starts with': 'Chips, mit denen alle beginnen',
    'The big blind, which is also the smallest bet': 'Zugleich der kleinste Einsatz',
    'Chips that every player pays before each hand': 'Chips, die alle vor jeder Hand zahlen',
    'Hands in the match: 0 plays until one player has all the chips':
      'Hände der Partie: Bei 0 geht es, bis jemand alle Chips hat',
    'The blinds and the ante double after this many hands: 0 keeps them level':
      'Nach so vielen Händen verdoppeln sich Blinds und Ante: Bei 0 bleiben sie gleich',
  },
})
