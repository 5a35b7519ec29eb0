import { legalAsShown, withTrueIdsIn } from '../knowledge/aliases.ts'
import { checkHiddenCards } from '../knowledge/hidden-cards.ts'
import { type View, Views } from '../knowledge/view.ts'
import { isEnd, JOIN, RESIGN, type Resignation } from '../rules/built-in-actions.ts'
import type { AnyPlugin } from '../rules/plugin.ts'
import { PluginManager } from '../rules/plugin-manager.ts'
import type { RuleResult } from '../rules/rule.ts'
import { Rulebook } from '../rules/rulebook.ts'
import { Transaction } from '../rules/transaction.ts'
import type { Action, ActionInput, LegalAction, ProcessedAction } from '../state/action.ts'
import type { GameEvent } from '../state/event.ts'
import { createInitialState, start } from '../state/game-changes.ts'
import type { GameState } from '../state/game-state.ts'
import type { GameTypes, Untyped } from '../state/game-types.ts'
import { freezeValues } from '../state/revise.ts'
import { checkSnapshotShape, type GameSnapshot } from '../state/snapshot.ts'
import { UNDO } from '../state/undo-stack.ts'
import { type StateCheck, StateValidationError, StateValidator } from '../state/validator.ts'
import { forgetMoves, mayUndo } from '../undo/stack.ts'
import { randomSecret } from '../utils/hash.ts'
import { copyJson, jsonEqual, replaceTexts } from '../utils/json.ts'
import { SeededRandomProvider } from '../utils/random.ts'
import { ActionHistory } from './action-history.ts'
import type { GameConfig } from './game-config.ts'
import { type EventListener, Listeners } from './listeners.ts'
import { Runner } from './runner.ts'
import { setUp } from './set-up.ts'
import { endsInSharedScore, Simulator } from './simulator.ts'
import { MAX_TIMEOUT_MOVES, timeoutAction } from './timeout.ts'
import { judgeUndo, UndoJudge } from './undo-judge.ts'

/** An engine was used after `destroy()`. */
export class EngineDestroyedError extends Error {
  override readonly name = 'EngineDestroyedError'

  constructor() {
    super('This engine has been destroyed')
  }
}

/**
 * Runs one game: it judges and plays moves, and builds each seat's view. All rules come from its
 * plugins. `startGame` returns one that is ready to play.
 */
export class GameEngine<T extends GameTypes = Untyped, Legal = LegalAction> {
  /** The game's plugins. The list is locked once the game is created or restored. */
  readonly plugins = new PluginManager()
  /** The actions that were accepted since the game was created or restored. */
  readonly history = new ActionHistory()
  readonly #config: GameConfig
  readonly #tx: Transaction
  readonly #listeners: Listeners
  readonly #validator = new StateValidator()
  readonly #views = new Views()
  /** There is one once the list of plugins is locked. */
  #runner: Runner | undefined
  #undoJudge: UndoJudge | undefined
  #validatesEveryAction: boolean
  #stage: 'new' | 'created' | 'destroyed' = 'new'

  /** Makes an engine with no game yet. Call `createGame` and `start`, or `restoreSnapshot`. */
  constructor(config: GameConfig = {}) {
    const random = config.random ?? new SeededRandomProvider(config.seed ?? randomSecret())
    // A copy, since a schema's defaults and the caller's own objects may serve other games too.
    const state = createInitialState(copyJson({ ...config.options }))
    freezeValues(state)
    this.#config = config
    this.#tx = new Transaction(state, random, { maxActions: config.maxActionsPerTick })
    this.#listeners = new Listeners(config.onListenerError)
    this.#validatesEveryAction = config.validate ?? false
    for (const plugin of config.plugins ?? []) this.use(plugin)
  }

  /** Adds a plugin. It throws once the game has been created or restored. */
  use(plugin: AnyPlugin): this {
    this.#assertAlive()
    if (this.#runner) throw new Error(`Add plugin '${plugin.id}' before createGame()`)
    this.plugins.register(plugin)
    return this
  }

  /**
   * Adds an invariant. From then on the state is checked after every action, unless the engine was
   * made with `validate: false`.
   */
  addStateCheck(name: string, check: StateCheck<T>): this {
    this.#assertAlive()
    this.#validator.addStateCheck(name, check as StateCheck)
    this.#validatesEveryAction = this.#config.validate ?? true
    return this
  }

  /**
   * Seats the players, runs each plugin's set-up, and returns the events of that. The game's status
   * is then `waiting`, until `start`.
   */
  createGame(): readonly GameEvent[] {
    const runner = this.#lockPlugins()
    if (this.#stage === 'created') throw new Error('This engine already holds a game')
    const { players = [], game } = this.#config
    const events = runner.prepare((ctx) => setUp(ctx, players, runner.rulebook, game?.version))
    this.#stage = 'created'
    this.#listeners.notify(events)
    return events
  }

  /** Starts play, announces `GAME_STARTED`, and returns the events that followed. */
  start(): readonly GameEvent[] {
    const runner = this.#requireGame()
    const { status } = this.#tx.state
    if (status !== 'waiting') throw new Error(`A game that is ${status} cannot be started`)
    const events = runner.prepare((ctx) => {
      this.#tx.state = start(this.#tx.state)
      ctx.announce('GAME_STARTED')
    })
    this.#listeners.notify(events)
    return events
  }

  /**
   * Judges an action and, if it is allowed, plays it and all that it sets off. A denial is
   * returned, not thrown. If the game's code throws, the error is passed on and nothing has
   * changed. `timeout` marks the action in the history as played by a clock.
   */
  dispatch(input: ActionInput, { timeout = false } = {}): ProcessedAction {
    const processed = this.#processAction(input, timeout)
    this.#listeners.notify(processed.events)
    return processed
  }

  /**
   * Returns the denial that `dispatch` would give a player's move, and never plays it. There is
   * none for a legal move, or for one with open fields.
   */
  whyNot(input: ActionInput & { playerId: string }): ProcessedAction | undefined {
    const runner = this.#requireGame()
    const { state } = this.#tx
    const action = runner.complete(input, withTrueIdsIn(state, input.payload))
    const verdict = runner.isUndo(action) ? judgeUndo(state, action) : runner.referee.whyNot(action)
    return verdict && this.#denialOf(action, verdict)
  }

  /** Resigns for a player, whether or not it is their turn. It is recorded as a move. */
  resign(
    playerId: string,
    { reason = 'resigned' }: Partial<Pick<Resignation, 'reason'>> = {},
  ): ProcessedAction {
    return this.dispatch({ type: RESIGN, payload: { playerId, reason } })
  }

  /**
   * Seats someone in a game under way: a new player if it has `onJoin`, or in a resigned player's
   * place if it has `takeOver`. It is recorded as a move.
   */
  join(playerId: string, { name }: { readonly name?: string } = {}): ProcessedAction {
    const payload = name === undefined ? { playerId } : { playerId, name }
    return this.dispatch({ type: JOIN, payload })
  }

  /**
   * Plays the moves that a clock would when time runs out, until the turn has passed, and returns
   * them. If any of them fails, it throws and nothing has changed. With `bots: false` it stops where
   * it would have to make a move up, so there may be none.
   */
  timeout(): ProcessedAction[] {
    const tx = this.#tx
    const before = this.createSnapshot()
    const recorded = this.history.size
    const moves: ProcessedAction[] = []
    try {
      while (tx.state.turn === before.state.turn && this.hasTimeoutAction()) {
        if (moves.length === MAX_TIMEOUT_MOVES) throw new Error('No timeout move ends this turn')
        const move = this.#processAction(this.timeoutAction(), true)
        if (!move.allowed) {
          throw new Error(`The timeout move '${move.action.type}' was denied: ${move.denyReason}`)
        }
        moves.push(move)
      }
    } catch (error) {
      this.#load(before)
      this.history.truncate(recorded)
      throw error
    }
    this.#listeners.notify(moves.flatMap(({ events }) => events))
    return moves
  }

  /**
   * Returns the next move that a clock would play, without playing it. With `playerId`, it is the
   * move for that one of the awaited players. It throws if `hasTimeoutAction` says that there is none.
   */
  timeoutAction(playerId?: string): ActionInput {
    const action = timeoutAction(this.#requireGame(), this.#tx, this.#config, playerId)
    if (action) return action
    throw new Error('No clock can move now: the game has bots: false, and no onTimeout applies')
  }

  /** Whether a clock has a move to play now. It always has, unless the game has `bots: false`. */
  hasTimeoutAction(playerId?: string): boolean {
    const runner = this.#requireGame()
    if (this.#tx.state.status !== 'playing') return false
    if (!this.#config.isForPeopleOnly) return true
    return timeoutAction(runner, this.#tx, this.#config, playerId) !== undefined
  }

  /** The moves that a player may make now. A spectator (`null`) has none. */
  legalActions(playerId: string | null): Legal[] {
    this.#assertAlive()
    if (playerId === null || !this.#runner) return []
    const legal = legalAsShown(this.#tx.state, this.#runner.referee.legalActions(playerId))
    if (this.#undoJudge && mayUndo(this.#tx.state, playerId))
      legal.push({ type: UNDO, payload: {}, optional: true })
    return legal as Legal[]
  }

  /** The game as a player, or a spectator (`null`), may see it. It is safe to send to them. */
  viewFor(playerId: string | null): View<T> {
    this.#requireGame()
    return this.#views.of(this.#tx.state, playerId) as View<T>
  }

  /** The whole state, secrets included. Never send it to a player: use `viewFor`. */
  getState(): GameState<T> {
    this.#assertAlive()
    return this.#tx.state as GameState<T>
  }

  /**
   * Listens to one type of event, or with `*` to all, secret ones included. The listener is called
   * once the move is complete. Returns a function that stops listening.
   */
  on(type: string, listener: EventListener): () => void {
    this.#assertAlive()
    return this.#listeners.add(type, listener)
  }

  /** Throws a StateValidationError if the state breaks an invariant. */
  validateState(): void {
    this.#requireGame()
    this.#validate(this.#tx.state)
  }

  /** Returns all that is needed to resume the game, as JSON. It holds every secret. */
  createSnapshot(): GameSnapshot<T> {
    this.#requireGame()
    const { state, random } = this.#tx
    const isSeeded = random instanceof SeededRandomProvider
    return {
      format: 1,
      game: this.#config.game ?? null,
      state: state as GameState<T>,
      random: isSeeded ? { seed: random.seed, position: random.position } : null,
    }
  }

  /**
   * Replaces the game with a snapshot's, and empties the history. A new engine needs no
   * `createGame` first. It throws if the snapshot is damaged, or is of another game.
   */
  restoreSnapshot(snapshot: GameSnapshot<GameTypes>): void {
    const { scripts } = this.#lockPlugins()
    if (this.#tx.isOpen) throw new Error('A snapshot cannot be restored mid-dispatch')
    checkSnapshotShape(snapshot)
    const { game } = this.#config
    if (game && snapshot.game && game.id !== snapshot.game.id) {
      throw new Error(`This snapshot is of '${snapshot.game.id}', not of '${game.id}'`)
    }
    const state = snapshot.state as GameState
    this.#validate(state)
    if (state.script?.question) scripts.asking(state.script)
    this.#load(snapshot)
    this.history.clear()
    this.#stage = 'created'
  }

  /** Releases plugins, listeners and history. Every later call throws an `EngineDestroyedError`. */
  destroy(): void {
    this.#stage = 'destroyed'
    this.#runner = undefined
    this.#listeners.clear()
    this.plugins.clear()
    this.history.clear()
  }

  /** Judges a move, has the runner play it, and records it. */
  #processAction(input: ActionInput, timeout: boolean): ProcessedAction {
    const runner = this.#requireGame()
    const tx = this.#tx
    const before = tx.state
    const sent = runner.complete(input, withTrueIdsIn(before, input.payload))
    const isUndo = runner.isUndo(sent)
    const { action, verdict } = isUndo
      ? { action: sent, verdict: judgeUndo(before, sent) }
      : runner.referee.judge(sent)
    const denial = this.#denialOf(action, verdict)
    if (denial) return denial
    const keepsHistory = this.#config.history !== false
    const isTransformed = keepsHistory && !jsonEqual(sent.payload, action.payload)
    const given = isTransformed ? { givenPayload: copyJson(sent.payload) } : undefined

    const events = runner.play(action)

    // A deploy may have turned undo off, and the stack must not outlast the next move.
    if (!isUndo && !isEnd(action))
      tx.state =
        this.#undoJudge?.record(before, action, tx.state, tx.tookChance) ?? forgetMoves(tx.state)
    if (keepsHistory) {
      const stateVersion = tx.state.version
      const entry = timeout ? { action, stateVersion, timeout } : { action, stateVersion }
      this.history.record(given ? { ...entry, ...given } : entry)
    }
    return { action, allowed: true, events }
  }

  #denialOf(action: Action, verdict: RuleResult): ProcessedAction | undefined {
    if (verdict.allowed) return undefined
    const { reason: denyReason, code: denyCode, args } = verdict
    const shown = args && { denyArgs: replaceTexts(copyJson(args), this.#tx.state.aliases) }
    return { action, allowed: false, denyReason, denyCode, ...shown, events: [] }
  }

  /** The last step of a dispatch. What it throws rolls the dispatch back. */
  #check(before: GameState, action: Action | undefined): void {
    const { state, events, trail } = this.#tx
    freezeValues(state, before)
    if (!action || this.#validatesEveryAction) this.#validate(state, action && before)
    if (this.#config.validate)
      checkHiddenCards(events, before, state, trail, () => this.#choicesIn(before, action))
  }

  /** The legal actions that the sender of a move had. */
  #choicesIn(before: GameState, action: Action | undefined): LegalAction[] {
    const simulator = new Simulator(this.plugins.getAll(), this.#tx.random)
    simulator.state = before
    return simulator.legalActions(action?.playerId ?? '')
  }

  /** Returns the runner, which the first call makes from the plugins. */
  #lockPlugins(): Runner {
    this.#assertAlive()
    if (this.#runner) return this.#runner
    const plugins = this.plugins.getAll()
    const rulebook = new Rulebook(plugins, this.#config.maxPlayers)
    for (const { stateChecks = {} } of rulebook.plugins)
      for (const [name, check] of Object.entries(stateChecks))
        this.#validator.addStateCheck(name, check)
    if (rulebook.hasUndo) this.#undoJudge = new UndoJudge(plugins)
    this.plugins.lock()
    this.#runner = new Runner(rulebook, this.#tx, {
      check: (before, action) => this.#check(before, action),
      playsTogether: () => endsInSharedScore(plugins, this.#tx.state),
    })
    return this.#runner
  }

  #load({ state, random }: GameSnapshot<GameTypes>): void {
    freezeValues(state as GameState)
    this.#tx.state = state as GameState
    if (random) this.#tx.random = new SeededRandomProvider(random.seed, random.position)
  }

  #validate(state: GameState, before?: GameState): void {
    const { valid, violations } = this.#validator.validate(state, before)
    if (!valid) throw new StateValidationError(violations)
  }

  #assertAlive(): void {
    if (this.#stage === 'destroyed') throw new EngineDestroyedError()
  }

  /** Throws if there is no game: before `createGame`, or after `destroy`. */
  #requireGame(): Runner {
    if (this.#runner && this.#stage === 'created') return this.#runner
    this.#assertAlive()
    throw new Error('This engine holds no game yet: call createGame() or restoreSnapshot()')
  }
}
