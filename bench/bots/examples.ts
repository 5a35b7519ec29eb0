// In these games `basic` is a trained policy, and `strong` adds the search.
import type { BotLevel, GameDefinition } from 'decklet'
import { botOfLevel } from 'decklet/ai'
import { ruleOfThumb } from '../../src/ai/learn/learned-bot.ts'
import { ages } from '../../src/games/ages/index.ts'
import { type Bot, decidedWins, type Match, points, score } from './match.ts'
import * as rivals from './rivals.ts'
import * as hosted from './trained.ts'

const { backgammon, chess, court, fireworks, hearts, hex, kingdom, liarsDice, traitors } = hosted

const agesRule = ruleOfThumb(ages) ?? botOfLevel(ages, 'random')

/** Each seat on this side plays at `level`, and each other seat at `others`. */
function sideMatch(
  side: 'loyal' | 'traitors',
  level: BotLevel,
  others: BotLevel,
  games: number,
): Match {
  const bot: Bot = (input) => {
    const { view, playerId } = input
    const isTraitor = view.teams?.traitors?.includes(playerId) ?? false
    return botOfLevel(traitors, isTraitor === (side === 'traitors') ? level : others)(input)
  }
  return {
    name: `traitors: ${level} ${side} against ${others}`,
    ...{ game: traitors, bots: Array(5).fill(bot), games },
    measure: ({ team }) => Number(team === side),
  }
}

function againstRivals(level: 'basic' | 'strong', times: number): Match[] {
  const duel = (game: GameDefinition, rivalName: string, rival: Bot, games: number): Match => ({
    name: `${game.id}: ${level} against ${rivalName}`,
    ...{ game, bots: [level, rival], games: games * times },
  })
  return [
    duel(court, 'never bluffs or challenges', rivals.honestCourtier({ challenges: false }), 200),
    duel(court, 'always challenges', rivals.honestCourtier({ challenges: true }), 200),
    { ...duel(kingdom, 'money and points', rivals.moneyAndPoints, 30), measure: decidedWins },
    {
      name: `fireworks: ${level} with itself, of 25`,
      ...{
        game: fireworks,
        bots: [level, level],
        games: 16 * times,
        measure: score,
      },
    },
    sideMatch('loyal', level, 'basic', 40 * times),
    sideMatch('traitors', level, 'basic', 40 * times),
    {
      ...duel(ages, 'two who follow its adviser', agesRule, 30),
      bots: [level, agesRule, agesRule],
    },
    {
      ...duel(hearts, 'three who play their lowest', rivals.lowestCard, 16),
      bots: [level, rivals.lowestCard, rivals.lowestCard, rivals.lowestCard],
    },
  ]
}

/** A level against `basic` in every other seat. */
function againstBasic(level: 'easy' | 'strong', times: number): Match[] {
  const match = (game: GameDefinition, games: number): Match => ({
    name: `${game.id}: ${level} against basic`,
    game,
    bots: [level, ...Array(game.seats.min - 1).fill('basic')],
    games: games * times,
    ...(game.seats.min === 2 && { measure: points }),
  })
  return [
    match(court, 150),
    match(kingdom, 60),
    match(backgammon, 40),
    match(chess, 12),
    match(hex, 16),
    match(liarsDice, 50),
    {
      ...match(hearts, 160),
      options: { target: 1 },
      measure: score,
      name: `hearts: ${level} against basic, points in a deal`,
    },
  ]
}

export const EXAMPLE_MATCHES: readonly Match[] = [
  ...againstRivals('basic', 10),
  sideMatch('loyal', 'random', 'basic', 400),
  sideMatch('traitors', 'random', 'basic', 400),
  ...againstRivals('strong', 1),
  ...againstBasic('strong', 1),
  ...againstBasic('easy', 5),
]
