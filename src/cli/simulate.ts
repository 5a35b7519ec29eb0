import progress from 'cli-progress'
import { type Simulation, simulate } from '../ai/index.ts'
import { BOT_LEVELS, type BotLevel } from '../engine/bot/bot.ts'
import type { GameDefinition } from '../engine/index.ts'
import { loadGame } from './load-game.ts'
import { checkFlags, type GameFlags, unusedActions } from './settings.ts'
import { UsageError } from './usage-error.ts'

interface Flags extends GameFlags {
  readonly bots: readonly string[]
  readonly seed: string
  readonly json?: boolean
}

/** `decklet simulate`: plays bot matches, and reports on them. */
export async function runSimulation(argument: string, flags: Flags): Promise<void> {
  const game = await loadGame(argument)
  const { games, seed, options, players = Math.max(flags.bots.length, game.seats.min) } = flags
  checkFlags(game, { ...flags, players })
  if (flags.bots.length > players) {
    throw new UsageError(`--bots names ${flags.bots.length} bots, but --players is ${players}`)
  }
  const bots = Array.from({ length: players }, (_, seat) =>
    levelOf(flags.bots[seat] ?? flags.bots.at(-1)),
  )
  // It goes to standard error, and only to a terminal.
  const bar = new progress.SingleBar({
    clearOnComplete: true,
    format: '{bar} {value}/{total} games, {eta}s left',
  })
  bar.start(games, 0)
  let result: Simulation
  try {
    result = simulate(game, { bots, games, seed, options, onGame: (done) => bar.update(done) })
  } finally {
    bar.stop()
  }
  console.log(
    flags.json
      ? JSON.stringify({ game: game.id, bots, ...result }, null, 2)
      : report(game, bots, result),
  )
}

function levelOf(name: string | undefined): BotLevel {
  const level = BOT_LEVELS.find((each) => each === name)
  if (level) return level
  throw new UsageError(
    `--bots: there is no level '${name ?? ''}'; they are ${BOT_LEVELS.join(', ')}`,
  )
}

function report(game: GameDefinition, bots: readonly string[], result: Simulation): string {
  const { moves, actions, sharedScore } = result
  return [
    ...(sharedScore ? sharedResults(game, result, sharedScore) : rivalResults(game, bots, result)),
    `Moves in a game: ${moves.least} to ${moves.most}, ${moves.mean.toFixed(1)} on average`,
    ...unusedActions(game, actions),
  ].join('\n')
}

/** The bots won or lost together, so there is nothing to tell them apart by. */
function sharedResults(
  game: GameDefinition,
  { games, wins }: Simulation,
  { mean, interval, outOf }: NonNullable<Simulation['sharedScore']>,
): string[] {
  const most = outOf === undefined ? '' : ` of ${outOf}`
  const range = interval.map((end) => end.toFixed(1)).join(' to ')
  return [
    `${game.name}: ${games} games played together, ${wins[0]} of them won`,
    `Shared mean score, with a 95% interval: ${mean.toFixed(1)}${most} (${range})`,
  ]
}

function rivalResults(game: GameDefinition, bots: readonly string[], result: Simulation): string[] {
  const { games, wins, scores, intervals, winsBySeat, draws } = result
  const percent = (share = 0) => `${(100 * share).toFixed(1)}%`
  const keepsScore = scores.some((score) => score !== 0)
  const byBot = bots.map((bot, index) => {
    const won = `${percent((wins[index] ?? 0) / games).padStart(6)} (${intervals.wins[index]?.map(percent).join(' to ')})`
    const range = intervals.scores[index]?.map((end) => end.toFixed(1)).join(' to ')
    return `  ${bot.padEnd(8)}${won}${keepsScore ? `, mean score ${scores[index]?.toFixed(1)} (${range})` : ''}`
  })
  return [
    `${game.name}: ${games} games, ${draws} of them drawn`,
    'Wins by bot, with 95% intervals:',
    ...byBot,
    'Wins by seat:',
    ...winsBySeat.map(
      (won, seat) => `  ${`p${seat + 1}`.padEnd(8)}${percent(won / games).padStart(6)}`,
    ),
  ]
}
