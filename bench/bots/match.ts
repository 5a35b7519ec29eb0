import type { BotLevel, GameDefinition, GameResult, GameTypes } from 'decklet'
import { botOfLevel, type Thinker, think } from 'decklet/ai'
import { playGame } from '../../src/ai/play-game.ts'
import { meanInterval, meanOf, rateInterval } from '../../src/ai/statistics.ts'

export type Bot = Thinker<GameTypes>

/** What a game counts for the first bot, who sat as `playerId`. With `undefined` it is left out. */
export type Measure = (result: GameResult, playerId: string) => number | undefined

/** One line of the bench. */
export interface Yardstick {
  readonly name: string
  measure(): string | Promise<string>
}

export interface Match {
  readonly name: string
  readonly game: GameDefinition
  /** They move one seat on after each game. */
  readonly bots: readonly (BotLevel | Bot)[]
  readonly games: number
  readonly options?: object
  /** By default, wins. */
  readonly measure?: Measure
}

const isDecided = ({ winners }: GameResult) => winners.length === 1
export const wins: Measure = ({ winners }, id) => Number(winners.includes(id))
export const decidedWins: Measure = (result, id) =>
  isDecided(result) ? wins(result, id) : undefined
/** For two players: a draw is half a point. */
export const points: Measure = (result, id) => decidedWins(result, id) ?? 0.5
export const score: Measure = ({ scores }, id) => scores?.[id] ?? 0
/** Where the lowest score wins: how many points fewer than the others' mean. */
export const pointsSaved: Measure = ({ scores = {} }, id) => {
  const { [id]: own = 0, ...others } = scores
  return meanOf(Object.values(others)).mean - own
}

/** Plays a match, and says how the first bot did and how long it thought where it had a choice. */
export function playMatch({
  game,
  bots,
  games,
  options,
  measure = wins,
}: Omit<Match, 'name'>): string {
  const [first, ...others] = bots.map((bot) =>
    typeof bot === 'string' ? botOfLevel(game, bot) : bot,
  )
  const times: number[] = []
  const timed: Bot = (input) => {
    const started = process.cpuUsage()
    const move = first && think(first, input)
    const { user, system } = process.cpuUsage(started)
    const awaited = input.legal.filter(({ optional }) => !optional)
    if (awaited.length > 1 || awaited[0]?.pick || awaited[0]?.range)
      times.push((user + system) / 1000)
    return move
  }
  const outcomes = Array.from({ length: games }, (_, round) => {
    const seat = round % bots.length
    const seated = [timed, ...others].map((_, at, all) => all.at(at - seat) ?? timed)
    const { result } = playGame(game, seated, {
      seed: `bench:${round}`,
      ...(options && { options }),
    })
    return measure(result, `p${seat + 1}`) ?? []
  }).flat()

  const { mean } = meanOf(outcomes)
  const isShare = measure !== score && measure !== pointsSaved
  const [low, high] = isShare
    ? rateInterval(mean * outcomes.length, outcomes.length)
    : meanInterval(outcomes)
  const show = (value: number) => (isShare ? `${(100 * value).toFixed(1)}%` : value.toFixed(2))
  const slow = times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)] ?? 0
  const pace = `${meanOf(times).mean.toPrecision(3)} ms a move, 95% under ${slow.toPrecision(3)}`
  return `${show(mean)} (${show(low)} to ${show(high)}), ${outcomes.length} games, ${pace}`
}
