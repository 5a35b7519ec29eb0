// The bundled games, whose bots are written by hand.
import { botFor, type LegalAction } from 'decklet'
import { abbey } from 'decklet/abbey'
import { botOfLevel } from 'decklet/ai'
import { connectFour } from 'decklet/connect-four'
import { diplomacy } from 'decklet/diplomacy'
import { doudizhu } from 'decklet/doudizhu'
import { isles } from 'decklet/isles'
import { melds } from 'decklet/melds'
import { nim } from 'decklet/nim'
import { poker } from 'decklet/poker'
import { rotatebox } from 'decklet/rotatebox'
import { simple } from 'decklet/simple'
import { tictactoe } from 'decklet/tictactoe'
import { uno } from 'decklet/uno'
import { type Bot, type Match, points, score } from './match.ts'

const ofType = (legal: readonly LegalAction[], type: string) =>
  legal.filter((move) => move.type === type)

/** Plays any playable card, and calls UNO. */
const anyCard: Bot = (input) => {
  const plays = ofType(input.legal, 'PLAY_CARD')
  const calls = plays.filter(({ payload }) => Object(payload).uno)
  if (plays.length === 0) return botFor(uno, 'random')(input)
  return input.random.pick(calls.length > 0 ? calls : plays)
}

/** Makes the first of these moves that is legal. */
const always =
  (...types: string[]): Bot =>
  ({ legal }) =>
    types.flatMap((type) => ofType(legal, type))[0]

/** Fixes the role, whatever the cards: a landlord bids 3 and a peasant passes. */
const asRole =
  (role: 'landlord' | 'peasant', level: 'random' | 'strong'): Bot =>
  (input) => {
    if (input.view.phase !== 'bidding') return botOfLevel(doudizhu, level)(input)
    if (input.legal.length === 0) return undefined
    return role === 'landlord' ? { type: 'BID', payload: { points: 3 } } : { type: 'PASS' }
  }

/** Drops its first disc anywhere. Two searches would otherwise play the same few games again and again. */
const afterAnyOpening =
  (level: 'basic' | 'strong'): Bot =>
  (input) =>
    botOfLevel(connectFour, input.view.turn <= 2 ? 'random' : level)(input)

const six = (level: 'random' | 'basic') => Array.from({ length: 6 }, () => level)
const headsUp = (name: string, bot: Bot | 'random' | 'basic'): Match => ({
  name: `poker: strong against ${name}, chips in 50 hands`,
  ...{ game: poker, bots: ['strong', bot], games: 100, measure: score },
})

export const BUNDLED_MATCHES: readonly Match[] = [
  { name: 'simple: strong against basic', game: simple, bots: ['strong', 'basic'], games: 30 },
  {
    name: 'isles: strong against three basic',
    ...{ game: isles, bots: ['strong', 'basic', 'basic', 'basic'], games: 60 },
  },
  ...[abbey, melds].map(
    (game): Match => ({
      name: `${game.id}: strong against basic`,
      ...{ game, bots: ['strong', 'basic'], games: 60, measure: points },
    }),
  ),
  ...[tictactoe, nim].map(
    (game): Match => ({
      name: `${game.id}: strong against basic`,
      ...{ game, bots: ['strong', 'basic'], games: 100, measure: points },
    }),
  ),
  ...(['strong', 'basic'] as const).map(
    (level): Match => ({
      name: `rotatebox: ${level}, puzzles solved`,
      ...{ game: rotatebox, bots: [level], games: 20 },
    }),
  ),
  { name: 'uno: easy against basic', game: uno, bots: ['easy', 'basic'], games: 1000 },
  {
    name: 'doudizhu: easy against two basic, points a hand',
    ...{ game: doudizhu, bots: ['easy', 'basic', 'basic'], games: 300, measure: score },
  },
  {
    name: 'uno: strong against any playable card',
    game: uno,
    bots: ['strong', anyCard],
    games: 300,
  },
  { name: 'uno: strong against basic', game: uno, bots: ['strong', 'basic'], games: 1000 },
  {
    name: 'doudizhu: strong landlord against random',
    ...{ game: doudizhu, games: 150 },
    bots: [asRole('landlord', 'strong'), asRole('peasant', 'random'), asRole('peasant', 'random')],
  },
  {
    name: 'doudizhu: strong peasants against random',
    ...{ game: doudizhu, games: 150 },
    bots: [asRole('peasant', 'strong'), asRole('peasant', 'strong'), asRole('landlord', 'random')],
  },
  {
    name: 'doudizhu: strong against two basic, points a hand',
    ...{ game: doudizhu, bots: ['strong', 'basic', 'basic'], games: 300, measure: score },
  },
  headsUp('always-call', always('CHECK', 'CALL')),
  headsUp('always-raise', always('RAISE', 'CALL', 'CHECK')),
  headsUp('random', 'random'),
  headsUp('basic', 'basic'),
  {
    name: 'connect-four: strong against basic, after a random disc each',
    game: connectFour,
    bots: [afterAnyOpening('strong'), afterAnyOpening('basic')],
    games: 60,
  },
  {
    name: 'diplomacy: basic against six random',
    game: diplomacy,
    bots: ['basic', ...six('random')],
    games: 140,
  },
  {
    name: 'diplomacy: strong against six basic, centres after 1905',
    ...{ game: diplomacy, bots: ['strong', ...six('basic')], games: 28, measure: score },
    options: { endYear: 1905 },
  },
]
