import type { GameDefinition } from '../engine/index.ts'
import { parseOptions, seatCountProblem } from '../engine/run/start-game.ts'
import { UsageError } from './usage-error.ts'

/** The flags that the commands which play a game share. */
export interface GameFlags {
  readonly games: number
  readonly players?: number
  readonly options?: object
  readonly threads?: number
}

/** Throws a UsageError if the flags do not fit the game. */
export function checkFlags(
  game: GameDefinition,
  { games, players, options, threads }: GameFlags,
): void {
  if (threads === 0) throw new UsageError('--threads must be 1 or more')
  if (games < 1) throw new UsageError('--games must be 1 or more')
  const wrongCount = players !== undefined && seatCountProblem(game, players)
  if (wrongCount) throw new UsageError(wrongCount)
  const { problem } = parseOptions(game, options)
  if (problem) throw new UsageError(`--options: ${problem}`)
}

/** Throws a UsageError for a game that has no bots to match or to train. */
export function requireBots({ name, bots }: GameDefinition): void {
  if (bots !== false) return
  throw new UsageError(
    `${name} is for people only (bots: false), so no bot can play it. To test its rules, use decklet check`,
  )
}

/** A line about the actions that never came up, if there are any. */
export function unusedActions(
  game: GameDefinition,
  counts: Readonly<Record<string, number>>,
): string[] {
  const types = game.plugins.flatMap(({ actions = {} }) => Object.keys(actions))
  const unused = types.filter((type) => !counts[type])
  return unused.length > 0 ? [`Never played: ${unused.join(', ')}`] : []
}
