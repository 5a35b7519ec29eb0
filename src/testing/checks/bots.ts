import { botOfLevel, type Thinker, think } from '../../ai/index.ts'
import {
  type ActionInput,
  type BotLevel,
  eventsFor,
  type GameEngine,
  type GameTypes,
} from '../../engine/index.ts'
import { withoutUndo } from '../../engine/undo/stack.ts'
import type { Checkpoint, SeatMoves } from '../checkpoint.ts'
import { describeMove } from '../conformance-error.ts'
import { firstProblem, type Problem, type Trial } from '../trial.ts'

const STEPS_OF_EVENTS = 8

/** A bot's move, given just what a seat knows after a step. */
export function askBot(
  { steps, random }: Trial,
  bot: Thinker<GameTypes>,
  engine: GameEngine,
  playerId: string,
  stepNumber: number,
): ActionInput | undefined {
  const recent = steps.slice(Math.max(0, stepNumber + 1 - STEPS_OF_EVENTS), stepNumber + 1)
  const move = think(bot, {
    playerId,
    options: engine.getState().options,
    view: engine.viewFor(playerId),
    legal: withoutUndo(engine.getState(), engine.legalActions(playerId)),
    events: recent.flatMap(({ events }) => eventsFor(events, playerId)),
    random,
  })
  return move && { type: move.type, payload: move.payload ?? {}, playerId }
}

/** The game's quick bots move whenever they are awaited, and only legally. */
export function checkBots(checkpoint: Checkpoint): Problem {
  return firstProblem(['random', 'basic'] as const, (level) =>
    firstProblem(checkpoint.seats, (seat) => checkBot(checkpoint, level, seat)),
  )
}

/** The game's strong bot moves, and legally, for one awaited seat. */
export function checkStrongBot(checkpoint: Checkpoint): Problem {
  return firstProblem(checkpoint.focus.slice(0, 1), (seat) => checkBot(checkpoint, 'strong', seat))
}

function checkBot(
  checkpoint: Checkpoint,
  level: BotLevel,
  { playerId, legal }: SeatMoves,
): Problem {
  const { trial, sandbox, step, state } = checkpoint
  const { game } = trial
  const isOwn = game.bots?.[level] ?? (level === 'strong' && game.search)
  if (!isOwn || legal.length === 0) return undefined
  const bot = botOfLevel(game, level)
  const move = askBot(trial, bot, sandbox.at(step.after), playerId, step.number)
  if (!move) {
    const isAwaited = state.waitingFor.includes(playerId)
    return isAwaited ? `the ${level} bot gives no move for ${playerId}, who is awaited` : undefined
  }
  const { allowed, denyReason } = sandbox.attempt(step.after, move)
  return allowed ? undefined : `the ${level} bot's ${describeMove(move)} is denied: ${denyReason}`
}
