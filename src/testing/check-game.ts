import { type GameDefinition, type GameTypes, SeededRandomProvider } from '../engine/index.ts'
import { TRUE_IDS } from '../engine/knowledge/aliases.ts'
import { isSeatAction } from '../engine/rules/built-in-actions.ts'
import { parseOptions, seatCountProblem } from '../engine/run/start-game.ts'
import { withoutClockOrChance } from '../engine/utils/purity.ts'
import { type Checkpoint, checkpointAfter } from './checkpoint.ts'
import { checkBots } from './checks/bots.ts'
import { checkHiddenCopies } from './checks/hidden-copies.ts'
import { checkHiddenGoods } from './checks/hidden-goods.ts'
import { checkHiddenNames } from './checks/hidden-names.ts'
import { checkJournalCopies, checkJournalTellsNothing } from './checks/journals.ts'
import { checkKnowledge } from './checks/knowledge.ts'
import { checkExamplesFound, checkListedAccepted, checkProbes } from './checks/listed-accepted.ts'
import { checkNonInterference } from './checks/non-interference.ts'
import { checkReplays } from './checks/replays.ts'
import { checkResignations } from './checks/resignations.ts'
import { checkSampling } from './checks/sampling.ts'
import { checkSecretMoves } from './checks/secret-moves.ts'
import { checkSecretValues } from './checks/secret-values.ts'
import { checkSnapshots } from './checks/snapshots.ts'
import { checkStrongBot } from './checks/strong-bot.ts'
import { checkTwins } from './checks/twins.ts'
import { checkUndo } from './checks/undo.ts'
import { chooseSteps } from './choose-steps.ts'
import type { CheckName } from './conformance-error.ts'
import { randomLineUp } from './line-ups.ts'
import { playOut } from './play-out.ts'
import { Sandbox } from './sandbox.ts'
import { failOnThrow, type Problem, runCheck, type Step, type Trial } from './trial.ts'

/** The settings of `checkGame`. All are optional. */
export interface CheckSettings<Options = object> {
  /** How many games to play. 10 by default. */
  readonly games?: number
  /** The first game's seed; each next game's is one more. 1 by default. */
  readonly seed?: number
  /** The number of players. By default the games cycle through every number that the game seats. */
  readonly players?: number
  /** The options that every game is played with. */
  readonly options?: Partial<Options>
  /** A game that needs more moves than this fails as endless. 20,000 by default. */
  readonly maxMoves?: number
  /** How many moves of each game get the costly checks. 16 by default; `Infinity` is all. */
  readonly samples?: number
  /**
   * The action types that may reveal something about hidden cards or choices, such as a peek at a
   * suit. The checks for leaks skip these moves.
   *
   * They can still throw a `HiddenCardError`.
   */
  readonly reveals?: readonly string[]
}

/**
 * What `checkGame` returns: how many games and moves it played. An action that is missing from
 * `actions` was never played, and so was not checked.
 */
export interface CheckReport {
  readonly games: number
  readonly moves: number
  /** How many moves there were of each type. */
  readonly actions: Readonly<Record<string, number>>
}

/** The order matters: each check assumes that those before it have passed. */
const COSTLY_CHECKS: readonly [name: CheckName, check: (checkpoint: Checkpoint) => Problem][] = [
  ['knowledge', checkKnowledge],
  ['snapshots', checkSnapshots],
  ['listed-accepted', checkListedAccepted],
  ['listed-accepted', checkExamplesFound],
  ['hidden-names', checkHiddenNames],
  ['non-interference', checkNonInterference],
  ['hidden-copies', checkHiddenCopies],
  ['hidden-copies', checkSecretValues],
  ['hidden-goods', checkHiddenGoods],
  ['journals', checkJournalCopies],
  ['journals', checkJournalTellsNothing],
  ['secret-moves', checkSecretMoves],
  ['undo', checkUndo],
  ['no-crash', checkProbes],
  ['sampling', checkSampling],
  ['bots', checkBots],
]

/**
 * Plays a game at random, and checks that it ends, replays exactly, lists its legal moves correctly
 * and leaks no secret. It throws a `ConformanceError` at the first fault.
 *
 * The players are `p1`, `p2` and so on, in random teams and roles. The checks for leaks do not find:
 * - a copy of a card's `value`, a face copied in the deal, or a number copied by a move that ends
 *   the game, changes the phase or uses chance;
 * - a copy of a dealt secret that is not exact, or that spectators do not get;
 * - hidden goods that are told of without the name of a kind, or in a later move;
 * - a secret choice that the move which ends the turn tells;
 * - a hidden number or boolean as a choice, unless it equals the payload's field and the move uses
 *   no chance;
 * - an id of letters alone or digits alone, such as `As`, inside a sentence;
 * - a fault in a payload field that no legal action ever has.
 *
 * A journal's secret is found only where a seat's view and events stay the same, which may take
 * more `games`. The checks that deal again, and the search of denials, take two players at each
 * sampled move, one of them awaited.
 */
export function checkGame<T extends GameTypes, Payloads>(
  game: GameDefinition<T, Payloads>,
  settings?: CheckSettings<NoInfer<T>['options']>,
): CheckReport
export function checkGame(game: GameDefinition, settings: CheckSettings = {}): CheckReport {
  return checkGameAndNotify(game, settings, () => {})
}

/** Like `checkGame`, and calls `onPassed` with each game that has passed. */
export function checkGameAndNotify(
  game: GameDefinition,
  settings: CheckSettings,
  onPassed: (trial: Trial) => void,
): CheckReport {
  checkSettings(game, settings)
  const { games = 10, seed: firstSeed = 1, options = {}, reveals = [] } = settings
  const { maxMoves = 20_000, samples = 16 } = settings
  const { min, max } = game.seats
  // The checks compare views with states. Only `checkTwins` needs the ids that seats are shown.
  const withTrueIds = { ...game, plugins: [...game.plugins, TRUE_IDS] }
  const actions: Record<string, number> = {}
  let moves = 0
  for (let index = 0; index < games; index++) {
    const seed = firstSeed + index
    const count = settings.players ?? min + (index % (max - min + 1))
    const random = new SeededRandomProvider(`check:${seed}`)
    const players = randomLineUp(game, count, random)
    const trial: Trial = {
      game: withTrueIds,
      seed,
      players,
      options,
      maxMoves,
      reveals,
      random,
      steps: [],
    }
    const courses = [trial]
    withoutClockOrChance(() => {
      playOut(trial)
      runCostlyChecks(trial, () => chooseSteps(trial, samples))
      checkTwins(trial, game)
      const branch = checkResignations(trial)
      if (!branch || !game.plugins.some(({ onLeave, takeOver }) => onLeave ?? takeOver)) return
      // Such rules may have moves that come up only once someone has left.
      runCostlyChecks(branch, () => seatChangesIn(branch, samples))
      courses.push(branch)
    })
    for (const course of courses) onPassed(course)
    for (const { play } of new Set(courses.flatMap(({ steps }) => steps))) {
      if (!play) continue
      actions[play.move.type] = (actions[play.move.type] ?? 0) + 1
      moves++
    }
  }
  return { games, moves, actions }
}

/** A few of the steps at which someone left or took over, since the rules may then show a secret. */
function seatChangesIn({ steps, random }: Trial, samples: number): Step[] {
  const changes = steps.filter(({ play }) => play && isSeatAction(play.move))
  return random.shuffle(changes).slice(0, Math.ceil(samples / 4))
}

function runCostlyChecks(trial: Trial, choose: () => readonly Step[]): void {
  runCheck(trial, 'replays', () => checkReplays(trial))
  const sandbox = failOnThrow(trial, 'no-crash', () => new Sandbox(trial), 0)
  const checkpoints = choose().map((step) =>
    failOnThrow(trial, 'no-crash', () => checkpointAfter(trial, sandbox, step), step.number),
  )
  for (const [name, check] of COSTLY_CHECKS) {
    for (const checkpoint of checkpoints)
      runCheck(trial, name, () => check(checkpoint), checkpoint.step.number)
  }
  checkStrongBot(trial, sandbox)
}

function checkSettings(game: GameDefinition, settings: CheckSettings): void {
  for (const name of ['games', 'players', 'maxMoves', 'samples'] as const) {
    const value = settings[name] ?? 1
    const isAll = name === 'samples' && value === Number.POSITIVE_INFINITY
    if (isAll || (Number.isInteger(value) && value > 0)) continue
    throw new RangeError(`${name} must be a whole number above 0, not ${value}`)
  }
  if (!Number.isSafeInteger(settings.seed ?? 1)) {
    throw new RangeError(`seed must be a whole number, not ${settings.seed}`)
  }
  const wrongCount = seatCountProblem(game, settings.players ?? game.seats.min)
  if (wrongCount) throw new RangeError(wrongCount)
  const { problem } = parseOptions(game, settings.options)
  if (problem) throw new TypeError(`Bad options for ${game.name}: ${problem}`)
}
