import { learnedBot, type Policy, simulate } from '../../ai/index.ts'
import type { Bot, GameDefinition, GameTypes } from '../../engine/index.ts'
import { percent } from '../format.ts'

interface Settings {
  readonly games: number
  readonly players: number
  readonly seed: string
  readonly options?: object | undefined
  readonly isCooperative: boolean
  readonly adviser: Bot<GameTypes> | undefined
}

/** Plays a policy against `random` and the game's `basic`, and returns a line for each. */
export function finalMatches(game: GameDefinition, policy: Policy, settings: Settings): string[] {
  const { games, players, seed, options, isCooperative, adviser } = settings
  const bot = learnedBot(policy, adviser && { adviser })
  const rivals = game.bots?.basic ? (['random', 'basic'] as const) : (['random'] as const)
  type Player = typeof bot | (typeof rivals)[number]
  const play = (first: Player, others: Player) => {
    const bots = Array.from({ length: players }, (_, seat) => (seat === 0 ? first : others))
    return simulate(game, { bots, games, seed, options })
  }

  if (isCooperative) {
    const lines = [bot, ...rivals].map((each) => {
      const { mean = 0, interval = [] } = play(each, each).sharedScore ?? {}
      const name = typeof each === 'string' ? each : 'learned'
      return `  ${name.padEnd(8)}${mean.toFixed(1)} (${interval.map((end) => end.toFixed(1)).join(' to ')})`
    })
    return [`Mean score in ${games} games with ${players} seats, with 95% intervals:`, ...lines]
  }
  const lineOf = (first: Player, rival: (typeof rivals)[number]) => {
    const { wins, intervals, draws } = play(first, rival)
    const range = intervals.wins[0]?.map(percent).join(' to ')
    return `  against ${rival.padEnd(7)}${percent((wins[0] ?? 0) / games)} (${range}), ${draws} drawn`
  }
  const lines = rivals.map((rival) => lineOf(bot, rival))
  if (adviser) lines.push(`${lineOf(learnedBot(policy), 'basic')}, without its adviser`)
  return [`Wins in ${games} games with ${players} seats, with 95% intervals:`, ...lines]
}
