// Model-translated.
import { withNumbers, withRules } from '../../translated-rules.ts'
import { byCategory } from '../category.ts'
import { HANDS } from './numbers.ts'

/** The game's words in German. */
export const de = withRules({
  name: 'Dou Dizhu',
  summary: 'Ein Grundherr gegen zwei Bauern: Wer wird zuerst alle Karten los?',
  rules: {
    'Bid 1 to 3 points to be the landlord, who takes three extra cards and leads.':
      'Biete 1 bis 3 Punkte, um Grundherr zu werden. Er nimmt drei Zusatzkarten und spielt aus.',
    'Cards rank from 3 up to ace, then 2, then the jokers. Suits do not matter.':
      'Die Karten steigen von der 3 bis zum Ass, dann folgen die 2 und die Joker. Farben zählen nicht.',
    'Lead a single, a pair, a trio (alone or with a single or pair), or a run of singles, pairs or trios.':
      'Spiel eine Einzelkarte aus, ein Paar, einen Drilling (allein, mit Einzelkarte oder Paar) oder eine Folge von Einzelkarten, Paaren oder Drillingen.',
    'Beat the last play with a higher one of the same kind, or pass. Four of a kind, or both jokers, beat anything and double the stakes.':
      'Überbiete mit einer höheren Kombination derselben Art oder passe. Ein Vierling (Bombe) oder beide Joker (Rakete) schlagen alles und verdoppeln den Einsatz.',
    'The landlord wins by going out first. If either peasant does, both win.':
      'Der Grundherr gewinnt, wenn er zuerst fertig ist. Schafft es ein Bauer, gewinnen beide.',
  },
  phase: {
    bidding: 'Biete als Grundherr oder passe',
    play: '{trick, select, null {Du spielst aus: freie Wahl} other {Überbiete oder passe}}',
  },
  action: {
    BID: '{points} P.',
    PLAY_CARDS: 'Spielen',
    PASS: 'Passen',
  },
  event: {
    PLAYER_BID: '{playerId, select, you {Du hast} other {{playerId} hat}} {points} geboten',
    PLAYER_PASSED: '{playerId, select, you {Du hast} other {{playerId} hat}} gepasst',
    ALL_PASSED: 'Niemand hat geboten, es wird neu gegeben',
    BIDDING_WON:
      '{playerId, select, you {Du bist} other {{playerId} ist}} für {points} Grundherr. Zusatzkarten: {cards}',
    CARDS_PLAYED:
      '{playerId, select, you {Du hast} other {{playerId} hat}} {cards} gespielt ({category})',
    TRICK_WON: '{playerId, select, you {Du hast} other {{playerId} hat}} den Stich gewonnen',
    HAND_WON:
      '{side, select, landlord {Der Grundherr gewinnt} other {Die Bauern gewinnen}}{spring}',
  },
  card: {
    standard: '{rank, select, 11 {J} 12 {Q} 13 {K} 14 {A} other {{rank}}}',
    joker: '{rank, select, 15 {schwarzer Joker} other {roter Joker}}',
  },
  zone: {
    hand: 'Hand',
  },
  value: {
    landlord: 'Grundherr',
    points: 'Diese Runde',
    hand: 'Runde',
    bid: 'Gebot',
    multiplier: 'Faktor',
    extraCards: 'Zusatzkarten',
    score: 'Punkte',
  },
  option: {
    hands: 'Runden',
  },
  term: {
    peasant: 'Bauer',
    partner: 'Dein Partner',
    nextPlay: 'Vorschlag',
    clear: 'Abwählen',
    beaten: 'Du hast nichts Höheres',
    picked:
      '{verdict, select, playable {Gewählt: {play}} none {Das ist keine Kombination} low {{play}: zu niedrig} length {{play}: nicht so lang wie auf dem Tisch} other {{play} schlägt nicht: {toBeat}}}',
    ...byCategory({
      solo: 'Einzelkarte',
      pair: 'Paar',
      trio: 'Drilling',
      trio_solo: 'Drilling + 1',
      trio_pair: 'Drilling + Paar',
      solo_chain: 'Straße',
      pair_chain: 'Paarstraße',
      trio_chain: 'Flugzeug',
      trio_solo_chain: 'Flugzeug + Einzelne',
      trio_pair_chain: 'Flugzeug + Paare',
      four_two_solo: 'Vierling + 2',
      four_two_pair: 'Vierling + 2 Paare',
      bomb: 'Bombe',
      rocket: 'Rakete',
    }),
    spring: ' mit Frühling',
    'anti-spring': ' mit Gegenfrühling',
    landlord: 'Grundherr',
    peasants: 'Bauern',
    bidding: 'Bieten',
    play: 'Spielen',
  },
  reason: {
    'landlord-out': 'Der Grundherr ist zuerst alle Karten los',
    'peasant-out': 'Ein Bauer ist zuerst alle Karten los',
    'last-hand': 'Die letzte Runde ist gespielt',
  },
  denial: {
    DUPLICATE_CARD: 'Eine Karte ist doppelt genannt',
    NOT_IN_HAND: 'Du hast nicht alle diese Karten',
    NOT_A_PLAY: 'Das ist keine Kombination',
    DOES_NOT_BEAT: 'Das schlägt die Karten auf dem Tisch nicht',
    MUST_LEAD: 'Du spielst aus und darfst nicht passen',
    BID_TOO_LOW: 'Biete mehr oder passe',
  },
  text: {
    ...withNumbers(
      HANDS,
      'Each peasant pays the stake to a winning landlord, or takes it from a losing one. The highest total after {n} hands wins the match.',
      'Gewinnt der Grundherr, zahlt ihm jeder Bauer den Einsatz, sonst zahlt er an beide. Wer nach {n} Runden die meisten Punkte hat, gewinnt die Partie.',
    ),
    'How many hands make the match': 'So viele Runden hat die Partie',
  },
})
