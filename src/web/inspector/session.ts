import { botOfLevel, thinkInSlices } from '../../ai/levels.ts'
import type { RoomEvent } from '../../client/index.ts'
import {
  type ActionInput,
  type BotLevel,
  eventsFor,
  type GameDefinition,
  type GameEngine,
  type GameEvent,
  type GameSnapshot,
  type GameState,
  type GameTypes,
  resumeGame,
  SeededRandomProvider,
} from '../../engine/index.ts'
import { withTrueIdsIn } from '../../engine/knowledge/aliases.ts'
import { createEngine } from '../../engine/run/start-game.ts'
import { t } from '../text/language.ts'
import type { Course, Step } from './course.ts'

const SETTINGS = { validate: true, history: false }

/** One point in a game's history. */
export interface HistoryEntry {
  /** What led to it. The first has none. */
  readonly step?: Step
  readonly label: string
  readonly events: readonly GameEvent[]
  readonly snapshot: GameSnapshot<GameTypes>
}

/** A course as today's rules play it. `error` is what stopped them, at the step after the last entry. */
export function playCourse(
  game: GameDefinition,
  { start, steps }: Pick<Course, 'start' | 'steps'>,
): { entries: HistoryEntry[]; error?: unknown } {
  const entries: HistoryEntry[] = []
  try {
    const isDealt = 'state' in start
    const engine = isDealt
      ? resumeGame(game, start, SETTINGS)
      : createEngine(game, { ...SETTINGS, ...start })
    const events = isDealt ? [] : [...engine.createGame(), ...engine.start()]
    entries.push({ label: t('The deal'), events, snapshot: engine.createSnapshot() })
    for (const step of steps) entries.push(playStep(engine, step))
    return { entries }
  } catch (error) {
    return { entries, error }
  }
}

/** A new engine at an entry, so that nothing done with it can alter the history. */
export function engineAt(game: GameDefinition, { snapshot }: HistoryEntry): GameEngine<GameTypes> {
  return resumeGame(game, snapshot, SETTINGS)
}

/** The entry that follows a step. A denial is thrown, with its code. */
export function afterStep(game: GameDefinition, entry: HistoryEntry, step: Step): HistoryEntry {
  return playStep(engineAt(game, entry), step)
}

function playStep(engine: GameEngine<GameTypes>, given: Step): HistoryEntry {
  const step = given === 'timeout' ? given : withTrueIds(engine.getState() as GameState, given)
  const played = step === 'timeout' ? engine.timeout() : [engine.dispatch(step)]
  const denial = played.find(({ allowed }) => !allowed)
  if (denial) throw new DeniedError(`${denial.denyCode}: ${denial.denyReason}`)
  const moves = played.map(({ action }) => labelOf(action)).join(', ')
  return {
    step,
    label: step === 'timeout' ? t('Timeout: {moves}', { moves }) : moves,
    events: played.flatMap(({ events }) => events),
    snapshot: engine.createSnapshot(),
  }
}

/** Other rules may draw other aliases. */
function withTrueIds(state: GameState, { type, payload, playerId }: ActionInput): ActionInput {
  return { type, payload: withTrueIdsIn(state, payload), playerId }
}

/** A bot's move for a seat. The bot knows only what that seat does. */
export async function botMove(
  game: GameDefinition,
  past: readonly HistoryEntry[],
  entry: HistoryEntry,
  { playerId, level }: { playerId: string; level: BotLevel },
): Promise<Step> {
  const engine = engineAt(game, entry)
  const input = {
    playerId,
    options: entry.snapshot.state.options,
    view: engine.viewFor(playerId),
    legal: engine.legalActions(playerId),
    events: eventsTold(past, playerId),
    random: new SeededRandomProvider(`bot:${entry.snapshot.random?.seed}:${past.length}`),
  }
  const move = await thinkInSlices(botOfLevel(game, level), input, () => true, { hidesPace: false })
  if (!move)
    throw new DeniedError(
      t('The {level} bot makes no move for {playerId} here', { level, playerId }),
    )
  return { ...move, playerId }
}

/** The events of these entries that a seat, or a spectator, was sent. */
export function eventsTold(entries: readonly HistoryEntry[], playerId: string | null): RoomEvent[] {
  return entries.flatMap(({ events }, seq) =>
    eventsFor(events, playerId).map((event) => ({ seq, ...event })),
  )
}

/** A move that the rules refuse, or that a bot does not make. */
export class DeniedError extends Error {
  override readonly name = 'Not played'
}

/** A step in one line. */
export function labelOf(step: Step): string {
  if (step === 'timeout') return t('Time out')
  return `${step.playerId ?? 'The game'} ${step.type} ${JSON.stringify(step.payload) ?? ''}`
}
