import { type ActionInput, botFor, type GameEngine, resumeGame } from '../engine/index.ts'
import { moveOfHistory } from '../engine/replay/replay-engine.ts'
import { randomVariant } from '../engine/rules/bot.ts'
import { JOIN } from '../engine/rules/built-in-actions.ts'
import { createEngine } from '../engine/run/start-game.ts'
import { jsonEqual } from '../engine/utils/json.ts'
import { checkAwaited, checkLeavers } from './checks/awaited.ts'
import { askBot } from './checks/bots.ts'
import { checkAndFreeze } from './checks/plain-json.ts'
import { type CheckName, describeMove } from './conformance-error.ts'
import { failOnThrow, failure, playersIn, runCheck, type Step, type Trial } from './trial.ts'

/** A move that a room would fail must fail here too. */
export const AS_IN_A_ROOM = { history: false, validate: true }

const TIMEOUT_CHANCE = 0.03
/**
 * How often an optional move is made. Games take these in turn, and some get none, since a move
 * such as resigning would cut every game short.
 */
const OPTIONAL_CHANCES = [0, 0.25, 0.05]
/** How often someone arrives, where a game lets them. Games take these in turn, to suit short and long ones. */
const ARRIVAL_CHANCES = [0.02, 0.25, 0.08, 0]

/** Plays a trial's game to its end, with the checks that are cheap enough for every move. */
export function playOut(trial: Trial): void {
  const { game, players, seed, options, maxMoves, steps } = trial
  const engine = createEngine(game, { players, seed, options, ...AS_IN_A_ROOM }) as GameEngine
  const events = failOnThrow(trial, 'no-crash', () => [...engine.createGame(), ...engine.start()])
  record(trial, engine, { events })
  while (engine.getState().status === 'playing') {
    if (steps.length > maxMoves) {
      throw failure(trial, 'ends', `the game goes on after ${maxMoves} moves (maxMoves)`)
    }
    const arrival = lateArrival(trial, engine)
    if (arrival) play(trial, engine, arrival, 'arrivals')
    else playNext(trial, engine)
  }
}

function lateArrival({ game, seed, random }: Trial, engine: GameEngine): ActionInput | undefined {
  const seated = engine.getState().players.length
  if (seated === game.seats.max || !game.plugins.some(({ onJoin }) => onJoin)) return undefined
  const isDue = random.next() < (ARRIVAL_CHANCES.at(seed % ARRIVAL_CHANCES.length) ?? 0)
  return isDue ? { type: JOIN, payload: { playerId: `p${seated + 1}` } } : undefined
}

/** Plays a resignation or a take-over, and then some moves more, with the same checks. */
export function playOn(trial: Trial, engine: GameEngine, change: ActionInput, moves: number): void {
  play(trial, engine, change, change.type === JOIN ? 'arrivals' : 'resignations')
  for (let left = moves; left > 0 && engine.getState().status === 'playing'; left--)
    playNext(trial, engine)
}

function playNext(trial: Trial, engine: GameEngine): void {
  const optional = failOnThrow(trial, 'no-crash', () => optionalMove(trial, engine))
  if (optional) play(trial, engine, optional, 'listed-accepted')
  else if (engine.getState().waitingFor.length > 0 && trial.random.next() >= TIMEOUT_CHANCE)
    playBot(trial, engine)
  else if (failOnThrow(trial, 'timeouts', () => engine.hasTimeoutAction()))
    playTimeout(trial, engine)
  else playBot(trial, engine)
}

function optionalMove({ seed, random }: Trial, engine: GameEngine) {
  if (random.next() >= (OPTIONAL_CHANCES.at(seed % OPTIONAL_CHANCES.length) ?? 0)) return undefined
  const playerId = random.pick(playersIn(engine.getState()))
  const optional = engine.legalActions(playerId).filter(({ optional }) => optional)
  if (optional.length === 0) return undefined
  return { ...randomVariant(random.pick(optional), random), playerId }
}

function playBot(trial: Trial, engine: GameEngine): void {
  const { game, random, steps } = trial
  const playerId = random.pick(engine.getState().waitingFor)
  const bot = botFor(game, 'random')
  const move = failOnThrow(trial, 'bots', () =>
    askBot(trial, bot, engine, playerId, steps.length - 1),
  )
  if (!move) throw failure(trial, 'bots', `the random bot gives no move for ${playerId}`)
  const isListed =
    !game.bots?.random ||
    engine
      .legalActions(playerId)
      .some(({ type, payload }) => type === move.type && jsonEqual(payload, move.payload))
  play(trial, engine, move, isListed ? 'listed-accepted' : 'bots')
}

function playTimeout(trial: Trial, engine: GameEngine): void {
  // A timeout may be several moves. A copy finds them, so that each is a step of its own here.
  const timeOut = () => {
    const copy = resumeGame(trial.game, engine.createSnapshot())
    copy.timeout()
    return copy.history.getAll()
  }
  for (const entry of failOnThrow(trial, 'timeouts', timeOut)) {
    const { type, payload, playerId } = moveOfHistory(entry).input
    play(trial, engine, { type, payload, playerId }, 'timeouts')
  }
}

function play(trial: Trial, engine: GameEngine, move: ActionInput, ifDenied: CheckName): void {
  const before = engine.createSnapshot()
  // The move is listed before it is tried, so that a crash is reported with it.
  trial.steps.push({
    number: trial.steps.length,
    play: { before, move },
    events: [],
    after: before,
  })
  const { allowed, denyReason, events } = failOnThrow(trial, 'no-crash', () =>
    engine.dispatch(move),
  )
  trial.steps.pop()
  if (!allowed) throw failure(trial, ifDenied, `${describeMove(move)} is denied: ${denyReason}`)
  record(trial, engine, { play: { before, move }, events })
}

function record(trial: Trial, engine: GameEngine, step: Pick<Step, 'play' | 'events'>): void {
  const after = engine.createSnapshot()
  trial.steps.push({ ...step, number: trial.steps.length, after })
  runCheck(trial, 'plain-json', () => checkAndFreeze({ state: after.state, events: step.events }))
  runCheck(trial, 'awaited', () => checkAwaited(engine))
  runCheck(trial, 'leavers', () => checkLeavers(trial.game, engine))
}
