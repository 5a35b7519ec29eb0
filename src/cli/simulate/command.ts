import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { availableParallelism } from 'node:os'
import { dirname } from 'node:path'
import { summarize } from '../../ai/simulate.ts'
import { BOT_LEVELS, type BotLevel } from '../../engine/rules/bot.ts'
import { checkFlags, type GameFlags, requireBots } from '../game-flags.ts'
import { loadGame } from '../load-game.ts'
import { progressBar } from '../progress-bar.ts'
import { readText } from '../read-text.ts'
import { Threads } from '../threads.ts'
import { UsageError } from '../usage-error.ts'
import type { GameRecord, Round } from './game-record.ts'
import { REPORT_START, reportOf } from './report.ts'
import { summaryOf } from './summary.ts'

interface Flags extends GameFlags {
  readonly bots: readonly string[]
  readonly seed: string
  readonly json?: boolean
  readonly report?: string | true
}

/** `decklet simulate`: plays bot matches, and reports on them. */
export async function runSimulation(argument: string, flags: Flags): Promise<void> {
  const game = await loadGame(argument)
  requireBots(game)
  const { games, seed, options, players = Math.max(flags.bots.length, game.seats.min) } = flags
  checkFlags(game, { ...flags, players })
  if (flags.bots.length > players) {
    throw new UsageError(`--bots names ${flags.bots.length} bots, but --players is ${players}`)
  }
  const bots = Array.from({ length: players }, (_, seat) =>
    levelOf(flags.bots[seat] ?? flags.bots.at(-1)),
  )
  const reportPath = flags.report === true ? `${game.id}.report.html` : flags.report
  if (reportPath !== undefined) await prepareReport(reportPath)

  const settings = { bots, seed, options, listsUses: reportPath !== undefined }
  const rounds = Array.from({ length: games }, (_, round) => ({ ...settings, round }))
  const records = await playRounds(argument, rounds, flags.threads)
  const simulation = summarize(game, players, records)
  console.log(
    flags.json
      ? JSON.stringify({ game: game.id, bots, ...simulation }, null, 2)
      : summaryOf(game, bots, simulation),
  )
  if (reportPath === undefined) return
  await writeFile(reportPath, await reportOf({ game, bots, seed, options, records, simulation }))
  console.error(`Wrote ${reportPath}`)
}

function levelOf(name: string | undefined): BotLevel {
  const level = BOT_LEVELS.find((each) => each === name)
  if (level) return level
  throw new UsageError(
    `--bots: there is no level '${name ?? ''}'; they are ${BOT_LEVELS.join(', ')}`,
  )
}

/** Checks the report's path first, so that a bad one does not waste a whole simulation. */
async function prepareReport(path: string): Promise<void> {
  if (path === '') throw new UsageError("--report: the file's name is empty")
  if (existsSync(path) && !(await readText(path)).startsWith(REPORT_START))
    throw new UsageError(`--report: ${path} exists, and is no report`)
  await mkdir(dirname(path), { recursive: true })
}

async function playRounds(
  argument: string,
  rounds: readonly Round[],
  threads = availableParallelism(),
): Promise<GameRecord[]> {
  const count = Math.min(threads, rounds.length)
  const pool = new Threads<Round, GameRecord>(import.meta.url, argument, count)
  const bar = progressBar('{bar} {value}/{total} games, {eta}s left')
  bar.start(rounds.length, 0)
  try {
    return await pool.run(rounds, () => bar.increment())
  } finally {
    bar.stop()
    await pool.stop()
  }
}
