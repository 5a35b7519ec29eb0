// In these games `basic` is a trained policy, and `strong` adds the search.
import type { BotLevel, GameDefinition } from 'decklet'
import { botOfLevel } from 'decklet/ai'
import { ruleOfThumb } from '../../src/ai/learn/learned-bot.ts'
import { ages } from '../../src/games/ages/index.ts'
import { type Bot, decidedWins, type Match, points, pointsSaved, score } from './match.ts'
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

const against = (game: GameDefinition, name: string, rival: Bot, games: number): Match => ({
  name: `${game.id}: basic against ${name}`,
  ...{ game, bots: ['basic', ...Array(game.seats.min - 1).fill(rival)], games },
})

const AGAINST_RIVALS: readonly Match[] = [
  against(court, 'never bluffs or challenges', rivals.honestCourtier({ challenges: false }), 2000),
  against(court, 'always challenges', rivals.honestCourtier({ challenges: true }), 2000),
  { ...against(kingdom, 'money and points', rivals.moneyAndPoints, 300), measure: decidedWins },
  against(hearts, 'three who play their lowest', rivals.lowestCard, 160),
  against(ages, 'two who follow its adviser', agesRule, 300),
  sideMatch('loyal', 'basic', 'basic', 400),
  sideMatch('loyal', 'strong', 'basic', 40),
  sideMatch('traitors', 'strong', 'basic', 40),
]

const together = (level: BotLevel, games: number): Match => ({
  name: `fireworks: ${level} with itself, of 25`,
  ...{ game: fireworks, bots: [level, level], games, measure: score },
})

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
    match(ages, 90),
    {
      ...match(hearts, 300),
      options: { target: 1 },
      measure: pointsSaved,
      name: `hearts: ${level} against basic, points saved in a deal`,
    },
  ]
}

export const EXAMPLE_MATCHES: readonly Match[] = [
  ...AGAINST_RIVALS,
  together('basic', 160),
  together('strong', 16),
  ...againstBasic('strong', 1),
  ...againstBasic('easy', 5),
]
