import { withNewcomer } from '../knowledge/newcomer.ts'
import { noteTakenBack } from '../knowledge/sight.ts'
import { ActionQueueOverflowError } from '../rules/action-queue.ts'
import {
  type Ending,
  endGame,
  isEnd,
  isSeatAction,
  JOIN,
  markSeat,
  RESIGN,
  type SeatAction,
} from '../rules/built-in-actions.ts'
import { GameContext } from '../rules/game-context.ts'
import { GameReader } from '../rules/game-reader.ts'
import type { GamePlugin } from '../rules/plugin.ts'
import type { Rulebook } from '../rules/rulebook.ts'
import type { Transaction } from '../rules/transaction.ts'
import type { Action, ActionInput } from '../state/action.ts'
import type { GameEvent } from '../state/event.ts'
import { setWaitingFor } from '../state/game-changes.ts'
import type { GameState } from '../state/game-state.ts'
import { addPlayer, isEliminated } from '../state/player-changes.ts'
import { earlyOutcome, type Loss } from '../state/results.ts'
import { freezeValues, revise } from '../state/revise.ts'
import { resumeQuestion, suspendQuestion } from '../state/script-changes.ts'
import { ScriptError } from '../state/script-state.ts'
import { UNDO } from '../state/undo-stack.ts'
import { takeBack } from '../undo/stack.ts'
import { makeId } from '../utils/id.ts'
import { finished } from '../utils/purity.ts'
import { Referee } from './referee.ts'
import { ScriptRunner } from './script-runner.ts'
import { setUpLatePlayer } from './set-up.ts'

/** Event handlers can form a loop without any action, so events have a bound too. */
const EVENTS_PER_ACTION = 100

/** The most steps that scripts may take in one dispatch. */
const MAX_SCRIPT_STEPS = 2000

interface RunnerSettings {
  /** Throws if what a dispatch has done must not be kept. A set-up has no action. */
  readonly check?: (before: GameState, action?: Action) => void
  /** Whether the game is cooperative. It is asked only when one player is left. */
  readonly playsTogether?: () => boolean
  /** The game's code reads each state through this. */
  readonly read?: ((state: GameState) => GameState) | undefined
}

/** Runs a game's code, for an engine or for a search. `play` is the path of every move. */
export class Runner {
  readonly referee: Referee
  readonly context: GameContext
  readonly scripts: ScriptRunner
  readonly rulebook: Rulebook
  readonly #tx: Transaction
  readonly #settings: RunnerSettings

  constructor(rulebook: Rulebook, tx: Transaction, settings: RunnerSettings) {
    const { read } = settings
    const source = read
      ? {
          get state() {
            return read(tx.state)
          },
        }
      : tx
    this.rulebook = rulebook
    this.#tx = tx
    this.#settings = settings
    this.context = new GameContext(tx, rulebook, source)
    this.scripts = new ScriptRunner(tx, this.context, rulebook.scripts)
    this.referee = new Referee(rulebook, new GameReader(source), this.scripts, !tx.isImagined)
  }

  /** Plays an allowed action and all that it sets off. If anything throws, nothing has changed. */
  play(action: Action): GameEvent[] {
    const tx = this.#tx
    const before = tx.begin()
    try {
      if (isEnd(action)) this.#end(action.payload)
      else if (this.isUndo(action)) this.#takeBack(action)
      else {
        this.#execute(action)
        this.#settle()
        this.#conclude(before, action)
        this.#settings.check?.(before, action)
      }
      return tx.commit(this.rulebook)
    } catch (error) {
      tx.rollBack()
      throw error
    }
  }

  /** Like `play`, for the work that comes before the first move. */
  prepare(work: (ctx: GameContext) => void): GameEvent[] {
    const tx = this.#tx
    const before = tx.begin()
    try {
      work(this.context)
      this.#settle()
      this.#settings.check?.(before)
      return tx.commit(this.rulebook)
    } catch (error) {
      tx.rollBack()
      throw error
    }
  }

  /** Fills in what the sender of an action may leave out. */
  complete(input: ActionInput, payload = input.payload): Action {
    const { type, playerId, timestamp = 0 } = input
    const id = input.id ?? makeId('action', this.#tx.state.version + 1)
    return { id, type, payload: payload ?? {}, playerId, timestamp }
  }

  /** A game without undo may have an action of that name. */
  isUndo({ type }: Action): boolean {
    return this.rulebook.hasUndo && type === UNDO
  }

  /** Runs an action's handler, which raises the version by one however much it changes. */
  #execute(action: Action): void {
    const tx = this.#tx
    const { script, version } = tx.state
    tx.queue.count()
    tx.trail.action ??= action
    tx.actionVersion = version + 1
    if (isSeatAction(action)) this.#playSeatAction(action)
    else if (script && this.referee.isAnswer(action)) this.scripts.answer(script, action)
    else this.rulebook.handlers.execute(this.context, action)
    this.#setVersion(version + 1)
  }

  /** Hands each event to the plugins, runs each queued action and steps any script on, until none is left. */
  #settle(eventsHandled = 0): void {
    const { events, queue } = this.#tx
    for (let steps = 0; ; ) {
      while (eventsHandled < events.length) {
        if (eventsHandled > queue.limit * EVENTS_PER_ACTION)
          throw new ActionQueueOverflowError(queue.limit)
        this.#handleEvent(events[eventsHandled++] as GameEvent)
      }
      const queued = queue.shift()
      if (queued) this.#executeQueued(queued)
      else if (!this.#advanceScript(++steps)) return
    }
  }

  #handleEvent(event: GameEvent): void {
    for (const { type, handle } of this.rulebook.eventHandlers) {
      if (type !== event.type && type !== '*') continue
      const result: unknown = handle(this.context, event)
      if (result !== undefined) finished(result, `The handler of the event '${type}'`)
    }
  }

  #executeQueued(queued: ActionInput): void {
    const { action, verdict } = this.referee.judgeQueued(this.complete(queued))
    if (!verdict.allowed)
      throw new Error(`The game queued '${action.type}', which was denied: ${verdict.reason}`)
    this.#execute(action)
  }

  /** Returns false if no script can go on. */
  #advanceScript(steps: number): boolean {
    const { script, status, version } = this.#tx.state
    if (!script || status !== 'playing') return false
    // A question that was open before this move may have lost its answers to it.
    if (script.question) return steps === 1 && this.scripts.skipPlayersWithoutAnswers(script)
    if (steps > MAX_SCRIPT_STEPS) {
      const problem = `never asks or ends: it took ${MAX_SCRIPT_STEPS} steps in one move`
      throw new ScriptError(script.name, problem)
    }
    this.#tx.actionVersion = version + 1
    this.scripts.advance(script)
    this.#setVersion(version + 1)
    return true
  }

  /** Ends a game that has no contest left, or lets it go on without those who have left it. */
  #conclude(before: GameState, action: Action): void {
    const tx = this.#tx
    if (tx.state.status !== 'playing' || !(tx.state.resigned || tx.state.eliminated)) return
    const loss = lossIn(action, before, tx.state)
    if (loss) this.#endIfDecided(loss)
    if (isSeatAction(action) && action.type === RESIGN) this.#leave(action.payload.playerId)
    const { state } = tx
    const out = state.waitingFor.filter((id) => isEliminated(state, id))
    if (out.length > 0 && out.length === state.waitingFor.length) {
      throw new Error(
        `The game waits only for the eliminated ${out.join(', ')}: pass the turn on after ctx.eliminate`,
      )
    }
    if (out.length === 0) return
    const awaited = state.waitingFor.filter((id) => !out.includes(id))
    tx.state = setWaitingFor(state, awaited, state.anyOne)
  }

  #endIfDecided(loss: Loss): void {
    const { state, events } = this.#tx
    if (state.status !== 'playing') return
    const { playsTogether = () => false } = this.#settings
    // A later plugin's standings replace an earlier one's.
    const scorer = this.rulebook.plugins.findLast(({ standings }) => standings)
    const outcome = earlyOutcome(state, loss, scorer?.standings?.(this.context), playsTogether)
    if (!outcome) return
    const eventsHandled = events.length
    this.context.finish(outcome)
    this.#settle(eventsHandled)
  }

  #leave(playerId: string): void {
    const { state, events } = this.#tx
    if (state.status !== 'playing' || !this.rulebook.plugins.some(({ onLeave }) => onLeave)) return
    const eventsHandled = events.length
    this.#callHooks('onLeave', (plugin) => plugin.onLeave?.(this.context, playerId))
    this.#settle(eventsHandled)
    this.#endIfDecided('resignation')
  }

  #playSeatAction(action: SeatAction): void {
    const { context } = this
    const tx = this.#tx
    const { playerId } = action.payload
    const isNew = !tx.state.players.some(({ id }) => id === playerId)
    if (action.type === JOIN && isNew) {
      const { name = playerId } = action.payload
      tx.state = withNewcomer(addPlayer(tx.state, { id: playerId, name }), playerId)
    }
    tx.state = markSeat(tx.state, action)
    if (action.type === RESIGN) {
      const resignation = { playerId, reason: action.payload.reason }
      context.announce('PLAYER_RESIGNED', { ...resignation })
      this.#callHooks('onResign', (plugin) => plugin.onResign?.(context, resignation))
    } else if (action.type !== JOIN) {
      const absence = { playerId, isAway: action.payload.isAway }
      this.#callHooks('onAway', (plugin) => plugin.onAway?.(context, absence))
    } else if (isNew) {
      context.announce('PLAYER_JOINED', { playerId })
      setUpLatePlayer(context, playerId, this.rulebook.plugins)
      this.#callHooks('onJoin', (plugin) => plugin.onJoin?.(context, playerId))
    } else context.announce('PLAYER_JOINED', { playerId, tookOver: true })
  }

  /** Calls a hook of each plugin. It knows only of turns, so an open question is set aside meanwhile. */
  #callHooks(name: string, call: (plugin: GamePlugin) => unknown): void {
    const tx = this.#tx
    const asked = tx.state
    tx.state = suspendQuestion(asked)
    for (const plugin of this.rulebook.plugins) {
      if (tx.state.status !== 'playing') return
      finished(call(plugin), name)
    }
    tx.state = resumeQuestion(tx.state, asked)
  }

  /** No plugin hears of this event, so the state is exactly as it was before the move. */
  #takeBack({ playerId }: Action): void {
    const tx = this.#tx
    const before = tx.state
    tx.state = takeBack(before)
    freezeValues(tx.state, before)
    noteTakenBack(before, tx.state, tx.trail)
    tx.emit('MOVE_UNDONE', { playerId }, 'public')
  }

  /** An operator's ending runs none of the game's code, which may be what is broken. */
  #end(ending: Ending): void {
    const { state, events } = endGame(this.#tx.state, ending)
    this.#tx.state = state
    this.#tx.events.push(...events)
  }

  #setVersion(version: number): void {
    const tx = this.#tx
    const next = revise(tx.state)
    next.version = version
    tx.state = next
    tx.actionVersion = undefined
  }
}

function lossIn(action: Action, before: GameState, after: GameState): Loss | undefined {
  if (isSeatAction(action) && action.type === RESIGN)
    return action.payload.endsGame ? 'abandoned' : 'resignation'
  const hasThinned =
    before.eliminated !== after.eliminated || before.visibility.teams !== after.visibility.teams
  return hasThinned ? 'elimination' : undefined
}
