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
  type GameTypes,
  type ProcessedAction,
  resumeGame,
  SeededRandomProvider,
} from '../../engine/index.ts'
import { createEngine } from '../../engine/run/start-game.ts'
import { t } from '../text/language.ts'

const SETTINGS = { validate: true, history: false }

/** How a game is dealt. */
export interface Deal {
  readonly seats: number
  readonly seed: string
  readonly options: object
}

/** One point in a game's history. */
export interface HistoryEntry {
  /** What led to it. */
  readonly label: string
  readonly events: readonly GameEvent[]
  readonly snapshot: GameSnapshot<GameTypes>
}

/** Deals a game, and returns the first entry of its history. */
export function deal(game: GameDefinition, { seats, seed, options }: Deal): HistoryEntry {
  const players = Array.from({ length: seats }, (_, index) => `p${index + 1}`)
  const engine = createEngine(game, { ...SETTINGS, players, seed, options })
  const events = [...engine.createGame(), ...engine.start()]
  return { label: t('The deal'), events, snapshot: engine.createSnapshot() }
}

/** A new engine at an entry, so that nothing done with it can alter the history. */
export function engineAt(game: GameDefinition, { snapshot }: HistoryEntry): GameEngine<GameTypes> {
  return resumeGame(game, snapshot, SETTINGS)
}

/** The entry that follows a move. A denial is thrown, with its code. */
export function afterMove(
  game: GameDefinition,
  entry: HistoryEntry,
  move: ActionInput,
): HistoryEntry {
  const engine = engineAt(game, entry)
  const { type, payload, playerId } = move
  return entryAfter(engine, engine.dispatch({ type, payload, playerId }))
}

function entryAfter(engine: GameEngine<GameTypes>, played: ProcessedAction): HistoryEntry {
  if (!played.allowed) throw new DeniedError(`${played.denyCode}: ${played.denyReason}`)
  return { label: labelOf(played), events: played.events, snapshot: engine.createSnapshot() }
}

/** The entry that follows a player's resigning, or someone's sitting down in a seat. */
export function afterSeatChange(
  game: GameDefinition,
  entry: HistoryEntry,
  change: 'resign' | 'join',
  playerId: string,
): HistoryEntry {
  const engine = engineAt(game, entry)
  return entryAfter(engine, engine[change](playerId))
}

/** The entry that follows a timeout. */
export function afterTimeout(game: GameDefinition, entry: HistoryEntry): HistoryEntry {
  const engine = engineAt(game, entry)
  const played = engine.timeout()
  return {
    label: t('Timeout: {moves}', { moves: played.map(labelOf).join(', ') }),
    events: played.flatMap(({ events }) => events),
    snapshot: engine.createSnapshot(),
  }
}

/** The entry that follows a bot's move for a seat. The bot knows only what that seat does. */
export async function afterBot(
  game: GameDefinition,
  past: readonly HistoryEntry[],
  entry: HistoryEntry,
  { playerId, level }: { playerId: string; level: BotLevel },
): Promise<HistoryEntry> {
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
  return afterMove(game, entry, { ...move, playerId })
}

/** The events of these entries that a seat, or a spectator, was sent. */
export function eventsTold(entries: readonly HistoryEntry[], playerId: string | null): RoomEvent[] {
  return entries.flatMap(({ events }, seq) =>
    eventsFor(events, playerId).map((event) => ({ seq, ...event })),
  )
}

class DeniedError extends Error {
  override readonly name = 'Not played'
}

function labelOf({ action }: ProcessedAction): string {
  return `${action.playerId ?? 'The game'} ${action.type} ${JSON.stringify(action.payload) ?? ''}`
}
