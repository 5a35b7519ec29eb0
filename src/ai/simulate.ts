import type { GameDefinition, GameResult, GameTypes, Seed } from '../engine/index.ts'
import { BOT_LEVELS, type BotLevel, type Thinker } from '../engine/rules/bot.ts'
import { isDrawn } from '../engine/state/results.ts'
import { botOfLevel } from './levels.ts'
import { type MoveListener, playGame } from './play-game.ts'
import { type Interval, meanInterval, meanOf, rateInterval } from './statistics.ts'

/** What `simulate` takes: the bots, how many games they play, and the game's options. */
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

/**
 * What `simulate` returns. `winsBySeat` has an entry for each seat, and the other lists one for
 * each of `bots`.
 */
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

/** One game of a simulation: how it ended, and the type of each move. */
export interface PlayedGame {
  readonly result: GameResult
  readonly moves: readonly string[]
}

/** Plays bots against each other. The same settings always give the same result. */
export function simulate<T extends GameTypes, Payloads>(
  game: GameDefinition<T, Payloads>,
  settings: SimulationSettings<NoInfer<T>['options']>,
): Simulation
export function simulate(game: GameDefinition, settings: SimulationSettings): Simulation {
  const { games = 100 } = settings
  if (!Number.isInteger(games) || games < 1)
    throw new RangeError(`games must be a whole number above 0, not ${games}`)
  const played = Array.from({ length: games }, (_, round) => {
    const each = playRound(game, settings, round)
    settings.onGame?.(round + 1)
    return each
  })
  return summarize(game, settings.bots.length, played)
}

/** Plays one game of a simulation. No game depends on another, so threads can share them out. */
export function playRound(
  game: GameDefinition,
  { bots, seed = 1, ...settings }: SimulationSettings,
  round: number,
  onMove?: MoveListener,
): PlayedGame {
  const seated = inSeatOrder(bots, round).map((bot) => {
    if (typeof bot === 'function') return bot
    if (game.bots === false) throw new RangeError(`${game.name} is for people only: it has no bots`)
    if (BOT_LEVELS.includes(bot)) return botOfLevel(game, bot)
    throw new RangeError(`There is no bot '${bot}'; the levels are ${BOT_LEVELS.join(', ')}`)
  })
  return playGame(game, seated, { ...settings, seed: `${seed}:${round}`, onMove })
}

/** Sums up the games of a simulation, which are in the order of their rounds. */
export function summarize(
  game: GameDefinition,
  seats: number,
  played: readonly PlayedGame[],
): Simulation {
  const types = game.plugins.flatMap(({ actions = {} }) => Object.keys(actions))
  const actions = Object.fromEntries(types.map((type) => [type, 0]))
  const tallies = Array.from({ length: seats }, () => ({
    wins: 0,
    seatWins: 0,
    scores: [] as number[],
  }))
  let outOf: number | undefined
  for (const [round, { result, moves }] of played.entries()) {
    for (const [seat, tally] of inSeatOrder(tallies, round).entries()) {
      const won = Number(hasWon(result, seats, `p${seat + 1}`))
      const bySeat = tallies[seat]
      tally.wins += won
      tally.scores.push(result.scores?.[`p${seat + 1}`] ?? 0)
      if (bySeat) bySeat.seatWins += won
    }
    for (const type of moves) if (type in actions) actions[type] = (actions[type] ?? 0) + 1
    if (result.outOf !== undefined) outOf = Math.max(outOf ?? result.outOf, result.outOf)
  }
  const games = played.length
  const shared = played.flatMap(({ result }) => result.sharedScore ?? [])
  const lengths = played.map(({ moves }) => moves.length).sort((a, b) => a - b)
  return {
    games,
    wins: tallies.map(({ wins }) => wins),
    scores: tallies.map(({ scores }) => meanOf(scores).mean),
    intervals: {
      wins: tallies.map(({ wins }) => rateInterval(wins, games)),
      scores: tallies.map(({ scores }) => meanInterval(scores)),
    },
    winsBySeat: tallies.map(({ seatWins }) => seatWins),
    draws: played.filter(({ result }) => isDrawn(result, seats)).length,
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

/** Whether a player won, alone or with others. Nobody wins a draw. */
export function hasWon(result: GameResult, seats: number, playerId: string): boolean {
  return !isDrawn(result, seats) && result.winners.includes(playerId)
}

function inSeatOrder<Item>(items: readonly Item[], round: number): Item[] {
  return [...items.slice(round % items.length), ...items.slice(0, round % items.length)]
}
