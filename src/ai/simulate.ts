import { BOT_LEVELS, type Thinker } from '../engine/bot/bot.ts'
import { isDrawn } from '../engine/core/results.ts'
import type { BotLevel, GameDefinition, GameTypes, Seed } from '../engine/index.ts'
import { botOfLevel } from './levels.ts'
import { playGame } from './play-game.ts'
import { type Interval, meanInterval, meanOf, rateInterval } from './statistics.ts'

/** Who plays, and how much. */
export interface SimulationSettings<Options = object> {
  /** One for each seat: a level, or a bot of your own. They move one seat on after each game. */
  readonly bots: readonly (BotLevel | Thinker<GameTypes>)[]
  /** 100 by default. */
  readonly games?: number
  readonly seed?: Seed
  readonly options?: Partial<Options>
  /** A game that needs more moves throws. 100,000 by default. */
  readonly maxMoves?: number
  /** Called after each game, with how many are done. */
  onGame?(done: number): void
}

/** What came of the games. Each list has an entry for each of `bots`, but for `winsBySeat`. */
export interface Simulation {
  readonly games: number
  /** The games won, alone or with others. A draw counts for nobody. */
  readonly wins: readonly number[]
  /** The mean score a game, which is 0 where a game keeps none. */
  readonly scores: readonly number[]
  /** 95% intervals, of the share of games won and of the mean score. */
  readonly intervals: { readonly wins: readonly Interval[]; readonly scores: readonly Interval[] }
  readonly winsBySeat: readonly number[]
  /** The games that nobody won, or everybody. One with a shared score is never drawn. */
  readonly draws: number
  /** Of the games that ended with one score for all: its mean, a 95% interval, and the most it could be. */
  readonly sharedScore?: {
    readonly mean: number
    readonly interval: Interval
    readonly outOf?: number
  }
  readonly moves: { readonly least: number; readonly mean: number; readonly most: number }
  /** How often each of the players' actions was played. One that never was has 0. */
  readonly actions: Readonly<Record<string, number>>
}

/** Plays bots against each other. The same settings always give the same result. */
export function simulate<T extends GameTypes, Payloads>(
  game: GameDefinition<T, Payloads>,
  settings: SimulationSettings<NoInfer<T>['options']>,
): Simulation
export function simulate(game: GameDefinition, settings: SimulationSettings): Simulation {
  const { games = 100, seed = 1 } = settings
  if (!Number.isInteger(games) || games < 1)
    throw new RangeError(`games must be a whole number above 0, not ${games}`)
  const bots = settings.bots.map((bot) => {
    if (typeof bot === 'function') return bot
    if (BOT_LEVELS.includes(bot)) return botOfLevel(game, bot)
    throw new RangeError(`There is no bot '${bot}'; the levels are ${BOT_LEVELS.join(', ')}`)
  })
  const types = game.plugins.flatMap(({ actions = {} }) => Object.keys(actions))
  const actions = Object.fromEntries(types.map((type) => [type, 0]))
  const tallies = bots.map(() => ({ wins: 0, seatWins: 0, scores: [] as number[] }))
  const lengths: number[] = []
  const shared: number[] = []
  let outOf: number | undefined
  let draws = 0

  for (let round = 0; round < games; round++) {
    const turned = <Item>(items: readonly Item[]) => [
      ...items.slice(round % items.length),
      ...items.slice(0, round % items.length),
    ]
    const { result, moves } = playGame(game, turned(bots), {
      ...settings,
      seed: `${seed}:${round}`,
    })
    const isDraw = isDrawn(result, bots.length)
    for (const [seat, tally] of turned(tallies).entries()) {
      const won = Number(!isDraw && result.winners.includes(`p${seat + 1}`))
      const bySeat = tallies[seat]
      tally.wins += won
      tally.scores.push(result.scores?.[`p${seat + 1}`] ?? 0)
      if (bySeat) bySeat.seatWins += won
    }
    for (const type of moves) if (type in actions) actions[type] = (actions[type] ?? 0) + 1
    draws += Number(isDraw)
    if (result.sharedScore !== undefined) shared.push(result.sharedScore)
    if (result.outOf !== undefined) outOf = Math.max(outOf ?? result.outOf, result.outOf)
    lengths.push(moves.length)
    settings.onGame?.(round + 1)
  }
  lengths.sort((a, b) => a - b)
  return {
    games,
    wins: tallies.map(({ wins }) => wins),
    scores: tallies.map(({ scores }) => meanOf(scores).mean),
    intervals: {
      wins: tallies.map(({ wins }) => rateInterval(wins, games)),
      scores: tallies.map(({ scores }) => meanInterval(scores)),
    },
    winsBySeat: tallies.map(({ seatWins }) => seatWins),
    draws,
    ...(shared.length > 0 && {
      sharedScore: {
        mean: meanOf(shared).mean,
        interval: meanInterval(shared),
        ...(outOf !== undefined && { outOf }),
      },
    }),
    moves: { least: lengths[0] ?? 0, mean: meanOf(lengths).mean, most: lengths.at(-1) ?? 0 },
    actions,
  }
}
