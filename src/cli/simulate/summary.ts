import type { Simulation } from '../../ai/index.ts'
import type { GameDefinition } from '../../engine/index.ts'
import { percent } from '../format.ts'
import { unusedActions } from '../game-flags.ts'

/** A simulation's result, as text for the terminal. */
export function summaryOf(
  game: GameDefinition,
  bots: readonly string[],
  result: Simulation,
): string {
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
