import { endingProblem, isEnd, isSeatAction, judgeSeatAction } from '../rules/built-in-actions.ts'
import type { GameReader } from '../rules/game-reader.ts'
import { deny, firstDenial, ok, type RuleResult } from '../rules/rule.ts'
import type { OpenAction, Rulebook } from '../rules/rulebook.ts'
import type { AnswerDefinition } from '../rules/script.ts'
import type { Action, LegalAction, PlayerAction } from '../state/action.ts'
import type { GameState } from '../state/game-state.ts'
import { isEliminated } from '../state/player-changes.ts'
import { copyJson, own } from '../utils/json.ts'
import { parseWith } from '../utils/schema.ts'
import { judgeAnswer, legalAnswers } from './answers.ts'
import { LatestLists } from './latest-lists.ts'
import { EMPTY_PAYLOADS, judgeListed, type Ruling, readPayload } from './listed.ts'
import { openMoves } from './open-moves.ts'
import type { ScriptRunner } from './script-runner.ts'

const GAME_OVER = deny('the game is over', 'GAME_OVER')
const NOT_STARTED = deny('the game has not started', 'NOT_STARTED')
const NO_PLAYER = deny('action has no playerId', 'NO_PLAYER')
const UNKNOWN_PLAYER = deny('there is no such player in this game', 'UNKNOWN_PLAYER')
const ELIMINATED = deny('you are out of the game', 'ELIMINATED')
const QUESTION_OPEN = deny('a question must be answered first', 'QUESTION_OPEN')
const NOT_YOUR_TURN = deny('it is not your turn', 'NOT_YOUR_TURN')

/** A shorter list is as quick to make again as to keep. */
const FEWEST_KEPT = 16

/** The one source of legality: it judges the actions that are sent, and lists those it would allow. */
export class Referee {
  /** How many moves it has considered for its lists, legal or not. A search pays for each. */
  considered = 0
  readonly #rulebook: Rulebook
  readonly #listed: readonly OpenAction[]
  readonly #game: GameReader
  readonly #scripts: ScriptRunner
  readonly #lists: LatestLists | undefined

  /** With `judgesListed`, it expects to judge the moves that it lists, and keeps its lists for that. */
  constructor(rulebook: Rulebook, game: GameReader, scripts: ScriptRunner, judgesListed: boolean) {
    this.#lists = judgesListed ? new LatestLists() : undefined
    this.#rulebook = rulebook
    this.#listed = [...rulebook.openActions.values()]
    this.#game = game
    this.#scripts = scripts
  }

  /** Whether an action is one of the answers to the open question, from someone who is being asked. */
  isAnswer(action: Action): action is PlayerAction {
    const { waitingFor } = this.#game.state
    return waitingFor.some((id) => id === action.playerId) && this.#answerTo(action) !== undefined
  }

  /** Judges an action from outside. A player may name only what is open to players. */
  judge(action: Action): Ruling<Action> {
    if (
      action.playerId !== undefined &&
      !this.#rulebook.openActions.has(action.type) &&
      !this.#answerTo(action)
    ) {
      // An internal action gets the same answer as one that does not exist.
      const { script } = this.#game.state
      const answers = script?.question ? Object.keys(this.#scripts.asking(script).answers) : []
      const reason = `no such action; the actions are ${[...new Set([...answers, ...this.#rulebook.openActions.keys()])].join(', ')}`
      return { action, verdict: deny(reason, 'UNKNOWN_ACTION') }
    }
    if (this.#game.state.status === 'finished') return { action, verdict: GAME_OVER }
    if (!isEnd(action)) return this.#judge(action, true)
    const problem = endingProblem(this.#game.state, action.payload)
    return { action, verdict: problem ? deny(problem, 'BAD_PAYLOAD') : ok() }
  }

  /**
   * The denial of a move that is not listed. A move with open fields is not
   * judged: its verdict may rest on a secret, which a player learns only by making the move.
   */
  whyNot(action: Action): RuleResult | undefined {
    const isOpen = this.#rulebook.openActions.get(action.type)?.vary ?? this.#answerTo(action)?.vary
    return isOpen ? undefined : this.judge(action).verdict
  }

  /** Judges an action that the game itself sent. It may be internal, and need not be listed. */
  judgeQueued(sent: Action): Ruling<Action> {
    return this.#judge(sent, false)
  }

  #judge(sent: Action, mustBeListed: boolean): Ruling<Action> {
    const game = this.#game
    const { state } = game
    if (isSeatAction(sent))
      return { action: sent, verdict: judgeSeatAction(state, sent, this.#rulebook) }
    const open = this.#rulebook.openActions.get(sent.type)
    const answer = state.script && this.#answerTo(sent)
    if (answer && this.isAnswer(sent)) return judgeAnswer(game, answer, sent)
    if (answer && !open)
      return { action: sent, verdict: checkSender(state, sent.playerId) ?? NOT_YOUR_TURN }
    if (!open) return this.#judgeInternal(sent)

    const read = readPayload(open, sent.payload)
    if (read.denial) return { action: sent, verdict: read.denial }
    const { id, type, playerId, timestamp } = sent
    if (playerId === undefined)
      return { action: sent, verdict: checkSender(state, playerId) ?? NO_PLAYER }
    const action = { id, type, payload: read.value, playerId, timestamp }
    const denial = checkSender(state, playerId) ?? checkTurnAndPhase(state, open, playerId)
    if (denial || !mustBeListed) return { action, verdict: denial ?? this.#byRules(action) }
    const known = this.#lists?.find(state, open, playerId)
    return judgeListed(game, open, action, sent.payload, this.#byRules, known)
  }

  #judgeInternal(sent: Action): Ruling<Action> {
    const schema = this.#rulebook.internalActions.get(sent.type)?.payload
    const parsed = schema ? parseWith(schema, sent.payload) : { value: sent.payload }
    if (parsed.problem !== undefined)
      return { action: sent, verdict: deny(parsed.problem, 'BAD_PAYLOAD') }
    const action = { ...sent, payload: parsed.value }
    return { action, verdict: this.#byRules(action) }
  }

  readonly #byRules = (action: Action): RuleResult =>
    this.#rulebook.rules.validate({ state: this.#game.state, action, game: this.#game })

  legalActions(playerId: string): LegalAction[] {
    const game = this.#game
    const { state } = game
    const isAwaited = state.waitingFor.includes(playerId)
    if (checkSender(state, playerId)) return []
    const { script } = state
    const asking = script?.question && this.#scripts.asking(script)
    const legal = asking && isAwaited ? legalAnswers(game, asking, playerId) : []
    this.considered += legal.length
    for (const definition of this.#listed) {
      if (asking && (!definition.optional || (isAwaited && own(asking.answers, definition.type))))
        continue
      if (!(isAwaited || definition.outOfTurn) || !isInPhase(state, definition)) continue
      const optional =
        definition.optional || !isAwaited || definition.botsSkip?.(game, playerId) === true
      this.#list(definition, playerId, optional, legal)
    }
    return legal
  }

  /** Adds to `legal` those of an action's candidates that the rules allow. */
  #list(definition: OpenAction, playerId: string, optional: boolean, legal: LegalAction[]): void {
    const game = this.#game
    const { state } = game
    const { type, exact, vary } = definition
    const rules = exact ? [] : this.#rulebook.rules.rulesFor(type)
    const isAllowed = (payload: unknown) => {
      const action = { id: '', type, payload, playerId, timestamp: 0 }
      this.considered++
      return firstDenial(rules, { state, action, game }).allowed
    }
    if (vary) {
      const judge = rules.length > 0 ? isAllowed : undefined
      for (const move of openMoves(game, definition, playerId, judge)) {
        if (!judge) this.considered++
        legal.push(optional ? { type, ...move, optional } : { type, ...move })
      }
      return
    }
    const candidates = definition.candidates?.(game, playerId)
    const isKept = this.#lists && candidates && candidates.length >= FEWEST_KEPT
    if (isKept) this.#lists?.keep(state, definition, playerId, candidates)
    for (const candidate of candidates ?? EMPTY_PAYLOADS) {
      if (rules.length === 0) this.considered++
      else if (!isAllowed(candidate)) continue
      // A caller may change what it is given, and must not thereby change what is allowed.
      const payload = isKept ? copyJson(candidate) : candidate
      legal.push(optional ? { type, payload, optional } : { type, payload })
    }
  }

  #answerTo({ type, playerId }: Action): AnswerDefinition | undefined {
    const { script } = this.#game.state
    if (!script?.question || playerId === undefined) return undefined
    return own(this.#scripts.asking(script).answers, type)
  }
}

/** The denial, if the game is not being played or the sender is not one of its players. */
function checkSender(state: GameState, playerId: string | undefined): RuleResult | undefined {
  if (state.status !== 'playing') return state.status === 'waiting' ? NOT_STARTED : GAME_OVER
  if (playerId === undefined) return NO_PLAYER
  if (isEliminated(state, playerId)) return ELIMINATED
  return state.players.some(({ id }) => id === playerId) ? undefined : UNKNOWN_PLAYER
}

function isInPhase(state: GameState, { phases }: OpenAction): boolean {
  return phases === undefined || phases.includes(state.phase)
}

/** The denial, if it is not the sender's turn, a question is open or the phase is wrong. */
function checkTurnAndPhase(
  state: GameState,
  definition: OpenAction,
  playerId: string | undefined,
): RuleResult | undefined {
  if (!definition.outOfTurn && !state.waitingFor.some((id) => id === playerId)) return NOT_YOUR_TURN
  if (state.script?.question && !definition.optional) return QUESTION_OPEN
  if (isInPhase(state, definition)) return undefined
  return deny(`that move belongs to the ${definition.phases?.join(' or ')} phase`, 'WRONG_PHASE')
}
