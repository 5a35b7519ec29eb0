import { availableParallelism } from 'node:os'
import { judgeOf, ruleOfThumb } from '../../ai/learn/learned-bot.ts'
import { type Answer, JOBS_AT_ONCE, type Job, type Mark, Trainer } from '../../ai/learn/trainer.ts'
import { checkFlags, type GameFlags, requireBots } from '../game-flags.ts'
import { loadGame } from '../load-game.ts'
import { progressBar } from '../progress-bar.ts'
import { Threads } from '../threads.ts'
import { UsageError } from '../usage-error.ts'
import { finalMatches } from './final-matches.ts'
import { checkOutput, loadPolicy, savePolicy } from './policy-file.ts'

const CURVE_WIDTH = 40
/** npm passes a Ctrl-C on, though the terminal has sent it here too. */
const ECHO_MS = 100

const HOW_TO_USE = {
  alone: 'To use it, import it, and add `bots: { basic: learnedBot(policy) }` to the game.',
  advised:
    'To use it, import it, and make the basic bot `learnedBot(policy, { adviser })`, with your present one as the adviser.',
}

interface Flags extends GameFlags {
  readonly out?: string
  readonly from?: string
  readonly seconds: number
  readonly rounds?: number
  readonly seed: string
}

/** `decklet train`: has a game play itself, and writes the policy that it learns. */
export async function train(argument: string, flags: Flags): Promise<void> {
  const game = await loadGame(argument)
  requireBots(game)
  const { seed, options, out = `${game.id}.policy.json` } = flags
  checkFlags(game, flags)
  for (const name of ['seconds', 'rounds'] as const)
    if (flags[name] === 0) throw new UsageError(`--${name} must be 1 or more`)
  const from = flags.from === undefined ? undefined : await loadPolicy(flags.from, game)
  await checkOutput(out, game)

  const { min, max } = flags.players ? { min: flags.players, max: flags.players } : game.seats
  const players = Array.from({ length: max - min + 1 }, (_, more) => min + more)
  const count = Math.min(flags.threads ?? availableParallelism(), JOBS_AT_ONCE)
  let threads: Threads<Job, Answer> | undefined
  const trainer = new Trainer(game, { players, options, seed, from }, (jobs) => {
    threads ??= new Threads(import.meta.url, argument, count)
    return threads.run(jobs)
  })
  const { isCooperative } = trainer.shape
  console.log(
    `${game.name}: mean reward ${isCooperative ? 'together' : 'against random play'}, from 0 to 1`,
  )
  const isStopped = await runRounds(trainer, flags, async (mark) => {
    if (mark.isKept) await savePolicy(out, trainer.best)
    console.log(curveLine(mark))
  }).finally(() => threads?.stop())

  await savePolicy(out, trainer.best)
  console.log(`Wrote ${out}, as it was after round ${trainer.best.rounds}.`)
  console.log(`This run played ${trainer.games} games. --rounds ${trainer.rounds} repeats it.`)
  const adviser = trainer.shape.looksAhead ? undefined : ruleOfThumb(game)
  if (!judgeOf(game)) console.log(HOW_TO_USE[adviser ? 'advised' : 'alone'])
  if (isStopped) return
  const settings = { games: flags.games, players: min, seed, options, isCooperative, adviser }
  console.log(finalMatches(game, trainer.best, settings).join('\n'))
}

/** Trains until the time or the rounds are spent. Returns whether Ctrl-C stopped it sooner. */
async function runRounds(
  trainer: Trainer,
  { rounds, seconds }: Flags,
  onMark: (mark: Mark) => Promise<void>,
): Promise<boolean> {
  const began = performance.now()
  const share = () =>
    rounds ? trainer.rounds / rounds : (performance.now() - began) / 1000 / seconds
  const bar = progressBar('{bar} {games} games')
  let isStopped = false
  let stoppedAt = 0
  const interrupt = () => {
    if (isStopped && performance.now() - stoppedAt < ECHO_MS) return
    bar.stop()
    // Rules that loop never end their round.
    if (isStopped) process.exit(130)
    console.error('Stopping after this round. Press Ctrl-C again to stop at once.')
    isStopped = true
    stoppedAt = performance.now()
  }
  process.on('SIGINT', interrupt)
  try {
    for (let isLast = false; !isLast; ) {
      bar.start(1, share(), { games: trainer.games })
      do {
        await trainer.playRound()
        bar.update(share(), { games: trainer.games })
        isLast = isStopped || share() >= 1
      } while (!isLast && !trainer.isExamDue)
      const mark = await trainer.examine()
      bar.stop()
      await onMark(mark)
    }
    return isStopped
  } finally {
    bar.stop()
    process.off('SIGINT', interrupt)
  }
}

function curveLine({ rounds, reward, isKept }: Mark): string {
  const length = Math.round(CURVE_WIDTH * Math.min(1, Math.max(0, reward)))
  const note = isKept ? '' : ' worse than the best, and not kept'
  return `  round ${String(rounds).padStart(5)}  ${reward.toFixed(2)} ${'█'.repeat(length)}${note}`
}
