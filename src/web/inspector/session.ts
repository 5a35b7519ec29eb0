import { botOfLevel, thinkAside } from '../../ai/levels.ts'
import type { RoomEvent } from '../../client/index.ts'
import { createEngine } from '../../engine/game/start-game.ts'
import {
  type ActionInput,
  type Difficulty,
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
import { t } from '../text/language.ts'

const SETTINGS = { validate: true, history: false }

/** How a game is dealt. */
export interface Deal {
  readonly seats: number
  readonly seed: string
  readonly options: object
}

/** One point in a game's history. */
export interface Moment {
  /** What led to it. */
  readonly label: string
  readonly events: readonly GameEvent[]
  readonly snapshot: GameSnapshot<GameTypes>
}

/** The first moment of a game. */
export function deal(game: GameDefinition, { seats, seed, options }: Deal): Moment {
  const players = Array.from({ length: seats }, (_, index) => `p${index + 1}`)
  const engine = createEngine(game, { ...SETTINGS, players, seed, options })
  const events = [...engine.createGame(), ...engine.start()]
  return { label: t('The deal'), events, snapshot: engine.createSnapshot() }
}

/** An engine of its own at a moment, so that nothing done with it can alter the history. */
export function engineAt(game: GameDefinition, { snapshot }: Moment): GameEngine<GameTypes> {
  return resumeGame(game, snapshot, SETTINGS)
}

/** The moment after a move. A denial is thrown, with its code. */
export function afterMove(game: GameDefinition, moment: Moment, move: ActionInput): Moment {
  const engine = engineAt(game, moment)
  const { type, payload, playerId } = move
  const played = engine.dispatch({ type, payload, playerId })
  if (!played.allowed) throw new DeniedError(`${played.denyCode}: ${played.denyReason}`)
  return { label: labelOf(played), events: played.events, snapshot: engine.createSnapshot() }
}

/** The moment after the clock has run out. */
export function afterTimeout(game: GameDefinition, moment: Moment): Moment {
  const engine = engineAt(game, moment)
  const played = engine.timeout()
  return {
    label: t('Timeout: {moves}', { moves: played.map(labelOf).join(', ') }),
    events: played.flatMap(({ events }) => events),
    snapshot: engine.createSnapshot(),
  }
}

/** The moment after a bot has moved for a seat, knowing only what that seat does. */
export async function afterBot(
  game: GameDefinition,
  past: readonly Moment[],
  moment: Moment,
  { playerId, level }: { playerId: string; level: Difficulty },
): Promise<Moment> {
  const engine = engineAt(game, moment)
  const input = {
    playerId,
    options: moment.snapshot.state.options,
    view: engine.viewFor(playerId),
    legal: engine.legalActions(playerId),
    events: eventsTold(past, playerId),
    random: new SeededRandomProvider(`bot:${moment.snapshot.random?.seed}:${past.length}`),
  }
  const move = await thinkAside(botOfLevel(game, level), input, () => true, { hidesPace: false })
  if (!move)
    throw new DeniedError(
      t('The {level} bot makes no move for {playerId} here', { level, playerId }),
    )
  return afterMove(game, moment, { ...move, playerId })
}

/** All that a seat, or a spectator, was told in these moments. */
export function eventsTold(moments: readonly Moment[], playerId: string | null): RoomEvent[] {
  return moments.flatMap(({ events }, seq) =>
    eventsFor(events, playerId).map((event) => ({ seq, ...event })),
  )
}

class DeniedError extends Error {
  override readonly name = 'Not played'
}

function labelOf({ action }: ProcessedAction): string {
  return `${action.playerId ?? 'The game'} ${action.type} ${JSON.stringify(action.payload) ?? ''}`
}
