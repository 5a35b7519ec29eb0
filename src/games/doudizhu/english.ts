import type { Words } from '../../index.ts'
import { byCategory, PLAY_NAMES } from './category.ts'

/** The game's words in English. */
export const en: Words = {
  phase: {
    bidding: 'Bid to be the landlord, or pass',
    play: '{trick, select, null {Your lead: pick any play} other {Beat the last play, or pass}}',
  },
  action: {
    BID: 'Bid {points}',
    PLAY_CARDS: 'Play',
    PASS: 'Pass',
  },
  event: {
    PLAYER_BID: '{playerId, select, you {You} other {{playerId}}} bid {points}',
    PLAYER_PASSED: '{playerId, select, you {You} other {{playerId}}} passed',
    ALL_PASSED: 'Nobody bid, so the cards are dealt again',
    BIDDING_WON:
      '{playerId, select, you {You} other {{playerId}}} became the landlord for {points}, and took {cards}',
    CARDS_PLAYED: '{playerId, select, you {You} other {{playerId}}} played {cards} ({category})',
    TRICK_WON: '{playerId, select, you {You} other {{playerId}}} won the trick',
    HAND_WON: 'The {side, select, landlord {landlord} other {peasants}} won{spring}',
  },
  card: {
    standard: '{rank, select, 11 {J} 12 {Q} 13 {K} 14 {A} other {{rank}}}',
    joker: '{rank, select, 15 {black joker} other {red joker}}',
  },
  zone: {
    hand: 'Hand',
  },
  value: {
    landlord: 'Landlord',
    points: 'This deal',
    hand: 'Deal',
    bid: 'Bid',
    multiplier: 'Multiplier',
    extraCards: 'Extra cards',
    score: 'Score',
  },
  term: {
    peasant: 'Peasant',
    partner: 'Your partner',
    nextPlay: 'Next play',
    clear: 'Clear',
    beaten: 'Nothing in your hand beats it',
    picked:
      '{verdict, select, playable {Picked: {play}} none {These cards do not make a play} low {{play}: too low} length {{play}: wrong length} other {{play} does not beat {toBeat}}}',
    ...byCategory(PLAY_NAMES),
    spring: ' with a spring',
    'anti-spring': ' with an anti-spring',
  },
  reason: {
    'landlord-out': 'The landlord went out first',
    'peasant-out': 'A peasant went out first',
    'last-hand': 'The last hand has been played',
  },
}
