import {
  type ActionInput,
  type GameDefinition,
  type GameEngine,
  type GameEvent,
  type GameSnapshot,
  type GameState,
  type LegalAction,
  type ProcessedAction,
  resumeGame,
  ScriptError,
} from '../engine/index.ts'
import { namesTrueId, withTrueIdsIn } from '../engine/knowledge/aliases.ts'
import { withOwnAliases } from '../engine/knowledge/named-cards.ts'
import { type View, Views } from '../engine/knowledge/view.ts'
import { majorOf, seedOf } from '../engine/replay/verify-replay.ts'
import { RECENT_MOVES } from '../engine/rules/bot.ts'
import { END, type Ending, endGame } from '../engine/rules/built-in-actions.ts'
import { createEngine } from '../engine/run/start-game.ts'
import type { MoveEvents } from '../engine/state/event.ts'
import { forgetMoves } from '../engine/undo/stack.ts'
import { jsonEqual } from '../engine/utils/json.ts'
import { withoutClockOrChance } from '../engine/utils/purity.ts'
import { makePatch } from '../protocol/make-patch.ts'
import { freezeJson } from './freeze-json.ts'
import { describeError, type LogEntry } from './log.ts'
import {
  advance,
  type LoggedMove,
  type LogRow,
  openingPosition,
  type Position,
} from './position.ts'
import { placeOf, type RoomRecord } from './record.ts'
import { GAME_ERROR, NO_SUCH_CARD, type Refusal } from './refusals.ts'
import { checkMoveSize, checkStateSize } from './size-limit.ts'
import { openBanks } from './time-banks.ts'

/** The room keeps its own log, and a state that breaks an invariant must never reach it. */
const ENGINE_SETTINGS = { history: false, validate: true }

/** A row that has yet to be stored, and the position that it leads to. */
export interface Step {
  readonly row: LogRow
  readonly position: Position
}

/** Who made a move, where that was not a bot: a person, under an id, or the clock. */
export type MoveSource = Pick<LoggedMove, 'id' | 'timeout'>

/** When a move was made, and what time banks need to know of that. */
export type MoveTime = Pick<LoggedMove, 'at' | 'resumedAt'>

type Log = (entry: LogEntry, thrown?: unknown) => void

/** Deals a room's game. It throws what the game's set-up throws, or if the game is too large to store. */
export function deal(game: GameDefinition, record: RoomRecord, now: number): Step {
  const { seats } = record
  const engine = createEngine(game, {
    ...ENGINE_SETTINGS,
    players: seats.map((seat) => ({ id: seat.playerId, name: seat.playerId, ...placeOf(seat) })),
    options: record.givenOptions ?? record.options,
    seed: seedOf({ ...record, entropy: seats.map(({ entropy }) => entropy) }),
  })
  const events = withoutClockOrChance(() => [...engine.createGame(), ...engine.start()]).map(
    withOwnAliases,
  )
  const snapshot = engine.createSnapshot() as GameSnapshot
  seal(snapshot.state, undefined, events)
  const row = { seq: 0, move: null, events, patch: [] }
  checkMoveSize(row, snapshot, Number.POSITIVE_INFINITY)
  return { row, position: openingPosition(snapshot, now, { banks: openBanks(game, record) }) }
}

/** A game under way. It is the only part that runs the rules, and none of their errors escapes it. */
export class Match {
  /** Why these rules cannot carry the stored game on. It has no engine then, but can be watched. */
  readonly problem: string | undefined
  readonly #engine: GameEngine | undefined
  readonly #log: Log
  readonly #isForPeopleOnly: boolean
  readonly #views = new Views()
  /** The move that the rules are playing just now. */
  attempt: ActionInput | undefined
  #position: Position
  #recent: readonly MoveEvents[]
  #lastMove: LoggedMove | null = null
  /** The state is no larger than this. */
  #mostBytes = Number.POSITIVE_INFINITY

  /** A game under an older major version is migrated, and its `position` is then a new one. */
  constructor(
    game: GameDefinition | undefined,
    position: Position,
    recent: readonly MoveEvents[],
    log: Log,
  ) {
    this.#position = position
    this.#recent = recent
    this.#log = log
    this.#isForPeopleOnly = game?.bots === false
    if (!game || this.state.status !== 'playing') return
    this.#position = this.guard(() => migrate(game, position)) ?? position
    const { snapshot } = this.#position
    this.problem = versionProblem(game, snapshot)
    if (this.problem) return
    try {
      this.#engine = resume(game, snapshot)
    } catch (thrown) {
      this.report(thrown)
      const fault =
        thrown instanceof ScriptError
          ? `does not fit the journal of the script '${thrown.script}'`
          : "rejects this game's state"
      this.problem = `version ${game.version} of the rules ${fault}`
    }
  }

  get position(): Position {
    return this.#position
  }

  /** The latest moves' events, for a client that connects and for bots. */
  get recent(): readonly MoveEvents[] {
    return this.#recent
  }

  get state(): GameState {
    return this.#position.snapshot.state
  }

  viewFor(playerId: string | null): View {
    return this.#views.of(this.state, playerId)
  }

  legalActions(playerId: string | null): LegalAction[] {
    return this.guard(() => this.#engine?.legalActions(playerId)) ?? []
  }

  /** Each move that the game is waiting for from a player: the last resort of a bot or a clock. */
  awaitedMoves(playerId: string): ActionInput[] {
    if (this.#isForPeopleOnly) return []
    const awaited = this.legalActions(playerId).filter(({ optional }) => !optional)
    return awaited.map(({ type, payload }) => ({ type, payload, playerId }))
  }

  /** Whether a clock has a move to play. In a game for people only it may have none. */
  hasTimeoutAction(playerId?: string): boolean {
    return this.guard(() => this.#engine?.hasTimeoutAction(playerId)) ?? true
  }

  /** The next move that a clock would play: for the turn, or for one player. */
  timeoutAction(playerId?: string): ActionInput | undefined {
    return this.guard(() => this.#engine?.timeoutAction(playerId))
  }

  /**
   * Plays a move, and hands it to `keep` to store. If that refuses it or throws, the game is as it
   * was.
   */
  play(
    input: ActionInput,
    source: MoveSource & MoveTime,
    keep: (step: Step) => Refusal | undefined,
  ): LogRow | Refusal {
    const engine = this.#engine
    const before = this.#position
    if (source.id !== undefined && namesTrueId(this.state, input.payload)) return NO_SUCH_CARD
    // The log has true ids, so that a replay does not depend on how aliases are drawn.
    const payload = withTrueIdsIn(this.state, input.payload) ?? {}
    this.attempt = { ...input, payload }
    const processed = this.guard(() =>
      withoutClockOrChance(() => engine?.dispatch({ ...input, payload })),
    )
    this.attempt = undefined
    if (!engine || !processed) return GAME_ERROR
    const denial = refusalIn(processed)
    if (denial) return denial
    try {
      const { action } = processed
      const events = processed.events.map(withOwnAliases)
      const snapshot = engine.createSnapshot()
      if (!this.guard(() => seal(snapshot.state, this.state, events))) return GAME_ERROR
      const { type, playerId = null } = action
      const last = this.#lastMove
      const isFirstTimeout =
        source.timeout &&
        playerId !== null &&
        !(last?.timeout && last.playerId === playerId && before.turn.seq < before.seq)
      const { waitingFor: late, clock } = this.state
      const cutsOff = source.timeout && playerId === null && clock?.seconds === undefined
      const row: LogRow = {
        seq: before.seq + 1,
        // The payload as it was sent: a replay passes it through the schema again.
        move: { playerId, type, payload, ...source, ...(cutsOff && { late }) },
        events: isFirstTimeout
          ? [timedOut({ playerId, type, payload }, this.state, snapshot.state), ...events]
          : events,
        patch: makePatch(before.snapshot, snapshot),
      }
      const bytes = this.guard(() => checkMoveSize(row, snapshot, this.#mostBytes))
      if (bytes === undefined) return GAME_ERROR
      const outcome = this.#commit(row, snapshot, keep)
      if (outcome === row) this.#mostBytes = bytes
      return outcome
    } finally {
      if (this.#position === before) engine.restoreSnapshot(before.snapshot)
    }
  }

  /** Why a person's move would be refused, if the rules can say so without its being made. */
  whyNot(input: ActionInput & { playerId: string }): Refusal | undefined {
    if (namesTrueId(this.state, input.payload)) return NO_SUCH_CARD
    const judged = this.guard(() =>
      withoutClockOrChance(() => this.#engine?.whyNot({ ...input, payload: input.payload ?? {} })),
    )
    return judged && refusalIn(judged)
  }

  /** Finishes the game as the operator says. It needs no rules, so it works on a stopped game. */
  end(ending: Ending, time: MoveTime, keep: (step: Step) => undefined): LogRow {
    const before = this.#position.snapshot
    const { state, events } = endGame(before.state, ending)
    const snapshot = { ...before, state }
    const move = { playerId: null, type: END, payload: ending, ...time }
    const row = { seq: this.#position.seq + 1, move, events, patch: makePatch(before, snapshot) }
    this.#commit(row, snapshot, keep)
    return row
  }

  /** Runs a game's own code. If it throws, that is logged, and there is no result. */
  guard<Result>(gameCode: () => Result): Result | undefined {
    try {
      return gameCode()
    } catch (thrown) {
      this.report(thrown)
      return undefined
    }
  }

  /** Logs what a game's own code threw. */
  report(thrown: unknown): void {
    const error = describeError(thrown, Object.values(this.state.cards))
    this.#log({ level: 'error', event: 'game.threw', seq: this.#position.seq, error }, thrown)
  }

  #commit(
    row: LogRow,
    snapshot: GameSnapshot,
    keep: (step: Step) => Refusal | undefined,
  ): LogRow | Refusal {
    const position = advance(this.#position, row, snapshot)
    const refusal = keep({ row, position })
    if (refusal) return refusal
    this.#position = position
    this.#lastMove = row.move
    this.#recent = [...this.#recent.slice(1 - RECENT_MOVES), row]
    return row
  }
}

function refusalIn(processed: ProcessedAction): Refusal | undefined {
  if (processed.allowed) return undefined
  const { denyCode: code = 'DENIED', denyReason: reason, denyArgs: args } = processed
  return { code, reason, ...(args && { args }) }
}

/**
 * Makes sure that what is stored is what was played. A change in place would be in no patch, so the
 * state is frozen, and code that tries one throws.
 */
function seal(state: GameState, sealed?: GameState, events: readonly GameEvent[] = []): GameState {
  freezeJson(state, sealed, 'state')
  for (const { type, payload, private: part } of events) {
    freezeJson(payload, undefined, `The event ${type}: payload`)
    freezeJson(part?.payload ?? null, undefined, `The event ${type}: private payload`)
  }
  return state
}

/** Tells the table that the clock, and not the player, made the moves that follow. */
function timedOut(
  move: { playerId: string; type: string; payload: unknown },
  before: GameState,
  after: GameState,
): GameEvent {
  const { playerId } = move
  const event = { type: 'TIMED_OUT', audience: 'public', stateVersion: after.version } as const
  if (!before.script?.question?.hasDefault) return { ...event, payload: { playerId } }
  // The answer may be a secret, and its fields may hold true ids.
  const told = jsonEqual(move.payload, {}) && {
    private: { audience: [playerId], payload: { answer: move.type } },
  }
  return { ...event, payload: { playerId, hasDefault: true }, ...told }
}

function resume(game: GameDefinition, snapshot: GameSnapshot): GameEngine {
  seal(snapshot.state)
  return resumeGame(game, snapshot, ENGINE_SETTINGS) as GameEngine
}

/** A game under an older major version, brought up to this one. It throws if the result is invalid. */
function migrate(game: GameDefinition, position: Position): Position {
  const { snapshot } = position
  const stored = snapshot.game?.version ?? game.version
  if (!game.migrate || majorOf(stored) >= majorOf(game.version)) return position
  // A copy, so that a migration that edits in place and then fails has spoiled nothing.
  // What undo keeps fits only the state as it was stored.
  const state = forgetMoves(game.migrate(JSON.parse(JSON.stringify(snapshot.state)), stored))
  const migrated = { ...snapshot, game: { id: game.id, version: game.version }, state }
  resume(game, migrated)
  checkStateSize(migrated)
  return { ...position, snapshot: migrated }
}

function versionProblem(game: GameDefinition, snapshot: GameSnapshot): string | undefined {
  const stored = snapshot.game?.version ?? game.version
  if (majorOf(stored) === majorOf(game.version)) return undefined
  const cause = majorOf(stored) > majorOf(game.version) ? 'is older' : 'cannot migrate it'
  return `this game is under version ${stored} of the rules, and version ${game.version} ${cause}`
}
