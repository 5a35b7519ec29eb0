// How scripts and their questions change the state.
import { setWaitingFor } from './game-changes.ts'
import type { GameState } from './game-state.ts'
import { revise } from './revise.ts'
import type { JournalEntry, Question, ScriptCall, ScriptState } from './script-state.ts'
import { mainTurnOf } from './turn-clock.ts'

/** What the state keeps of how a question was asked. */
interface QuestionTerms {
  readonly about?: Question['about'] | undefined
  readonly until?: Question['until'] | undefined
  readonly secret?: boolean | undefined
  readonly otherwise?: unknown
  readonly seconds?: number | undefined
}

/** Starts a script or, if one is under way, lines it up. */
export function queueScript(state: GameState, call: ScriptCall): GameState {
  const { script } = state
  return withScript(
    state,
    script ? { ...script, next: [...(script.next ?? []), call] } : newScriptState(call),
  )
}

/** Goes on to the next script, if there is one. */
export function endScript(state: GameState): GameState {
  const [call, ...next] = state.script?.next ?? []
  return withScript(state, call && newScriptState(call, next.length > 0 ? next : undefined))
}

/** Drops every script. The turn that a question interrupted goes on. */
export function dropScripts(state: GameState): GameState {
  return withScript(closeQuestion(state), undefined)
}

/** The state with another journal. */
export function withJournal(state: GameState, journal: readonly JournalEntry[]): GameState {
  const { script } = state
  if (!script) return state
  return withScript(state, { name: script.name, args: script.args, journal, next: script.next })
}

/** The state with the open question replaced. */
export function withQuestion(state: GameState, question: Question | undefined): GameState {
  const { script } = state
  if (!script) return state
  const { name, args, journal, next } = script
  return withScript(state, { name, args, journal, next, question })
}

/** Interrupts the turn, and awaits these players. */
export function openQuestion(
  state: GameState,
  name: string,
  players: readonly string[],
  { about = {}, until, secret, otherwise, seconds }: QuestionTerms,
): GameState {
  const { waitingFor } = state
  const continues = mainTurnOf(state)
  const usesTurnClock = seconds === undefined && players.every((id) => waitingFor.includes(id))
  const interrupts = interruptedBy(state, { ...state.clock, continues })
  const question: { -readonly [Key in keyof Question]: Question[Key] } = {
    name,
    players,
    about,
    interrupts,
  }
  if (until) question.until = until
  if (secret) question.secret = true
  if (otherwise) question.hasDefault = true
  if (usesTurnClock) question.usesTurnClock = true
  const limit = usesTurnClock ? state.clock?.seconds : seconds
  const clock = limit === undefined ? { continues } : { seconds: limit, continues }
  return nextDecision(withQuestion(state, question), players, clock)
}

/** Lets the interrupted turn go on, if a question is open. */
export function closeQuestion(state: GameState): GameState {
  const interrupted = state.script?.question?.interrupts
  if (!interrupted) return state
  const { waitingFor, clock, anyOne } = interrupted
  return nextDecision(withQuestion(state, undefined), waitingFor, clock, anyOne)
}

/** The state as if no question were open, for a hook that knows only of turns. */
export function suspendQuestion(state: GameState): GameState {
  const interrupted = state.script?.question?.interrupts
  if (!interrupted) return state
  return setWaitingFor(withQuestion(state, undefined), interrupted.waitingFor, interrupted.anyOne)
}

/** Goes back to the question that was set aside. If the hook has ended its turn or its script, it is dropped. */
export function resumeQuestion(state: GameState, asked: GameState): GameState {
  const question = asked.script?.question
  if (!question || state.status !== 'playing') return state
  const isRunning = state.script?.journal === asked.script?.journal
  if (state.turn !== asked.turn) return isRunning ? endScript(state) : state
  if (!isRunning)
    return nextDecision(state, state.waitingFor, question.interrupts.clock, state.anyOne)
  const interrupts = interruptedBy(state, question.interrupts.clock)
  return setWaitingFor(withQuestion(state, { ...question, interrupts }), asked.waitingFor)
}

function interruptedBy(
  { waitingFor, anyOne }: GameState,
  clock: Question['interrupts']['clock'],
): Question['interrupts'] {
  return anyOne ? { waitingFor, clock, anyOne } : { waitingFor, clock }
}

/** `turn` rises, so that a move which was chosen for the last decision is not taken for this one. */
function nextDecision(
  state: GameState,
  players: readonly string[],
  clock: GameState['clock'],
  anyOne?: true,
): GameState {
  const next = revise(setWaitingFor(state, players, anyOne))
  next.turn = state.turn + 1
  next.clock = clock
  return next
}

function newScriptState({ name, args }: ScriptCall, next?: readonly ScriptCall[]): ScriptState {
  return { name, args, journal: [], next }
}

function withScript(state: GameState, script: ScriptState | undefined): GameState {
  const next = revise(state)
  next.script = script
  return next
}
