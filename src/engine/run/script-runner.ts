import { isCardVisible } from '../knowledge/view.ts'
import type { GameContext } from '../rules/game-context.ts'
import { checkPublic } from '../rules/public-values.ts'
import type { Answer, Asking, ScriptFunction, ScriptRequest } from '../rules/script.ts'
import type { Transaction } from '../rules/transaction.ts'
import type { Move, PlayerAction } from '../state/action.ts'
import { setWaitingFor } from '../state/game-changes.ts'
import type { Player } from '../state/game-state.ts'
import {
  closeQuestion,
  endScript,
  openQuestion,
  withJournal,
  withQuestion,
} from '../state/script-changes.ts'
import { type JournalEntry, ScriptError, type ScriptState } from '../state/script-state.ts'
import { copyJson, jsonEqual, own, textsIn } from '../utils/json.ts'
import { finished } from '../utils/purity.ts'
import { canAnswer } from './answers.ts'
import { mismatchError, Playback, questionName } from './playback.ts'

/** A journal is stored with the state, and read again for every move. */
const JOURNAL_LIMITS = { entries: 500, characters: 32_000 }

/** Runs the scripts of one game. All that it keeps can be worked out again from the state. */
export class ScriptRunner {
  readonly #tx: Transaction
  readonly #ctx: GameContext
  readonly #scripts: ReadonlyMap<string, ScriptFunction>
  #playback: Playback | undefined
  /**
   * The awaited players, after an answer with no handler. It changed nothing, so they can all still
   * answer.
   */
  #knownToHaveAnswers: readonly string[] | undefined

  constructor(tx: Transaction, ctx: GameContext, scripts: ReadonlyMap<string, ScriptFunction>) {
    this.#tx = tx
    this.#ctx = ctx
    this.#scripts = scripts
  }

  /** Takes the script's next step, asks its next question, or ends it. */
  advance(script: ScriptState): void {
    const playback = this.#playbackOf(script)
    const { request } = playback
    if (!request) this.#tx.state = endScript(this.#tx.state)
    else if (request.kind === 'ask') this.#ask(script, playback, request)
    else {
      const value = finished(request.run(this.#ctx), `A step of the script '${script.name}'`)
      this.#record(playback, "a step's result", value === undefined ? {} : { value })
    }
  }

  /** What the open question asks, as the script wrote it. It throws if the rules no longer fit the journal. */
  asking(script: ScriptState): Asking {
    const { request } = this.#playbackOf(script)
    const asked = script.question?.name
    if (request?.kind === 'ask' && questionName(request.question) === asked) return request.question
    throw mismatchError(script.name, 'at the end of its journal', asked, request)
  }

  /** The default answer of the open question, if it has one. */
  defaultAnswer(script: ScriptState): Move | undefined {
    const { otherwise } = this.asking(script)
    return typeof otherwise === 'string' ? { type: otherwise, payload: {} } : otherwise
  }

  /** Plays an answer that has been allowed. */
  answer(script: ScriptState, action: PlayerAction): void {
    const tx = this.#tx
    const playback = this.#playbackOf(script)
    const asking = this.asking(script)
    const { until, secret } = asking
    const { question } = script
    if (!question) return
    const { playerId, type, payload } = action
    const others = tx.state.waitingFor.filter((id) => id !== playerId)
    const isPass = until === 'first' && jsonEqual(this.defaultAnswer(script), { type, payload })
    const isLast = others.length === 0 || (until === 'first' && !isPass)
    const isSealed = until === 'all' && !secret
    const sealed = isSealed ? { ...question.sealed, [playerId]: { type, payload } } : undefined
    if (isLast) tx.state = closeQuestion(tx.state)
    else {
      if (sealed) tx.state = withQuestion(tx.state, { ...question, sealed })
      tx.state = setWaitingFor(tx.state, others)
      if (!asking.answers[type]?.handle) this.#knownToHaveAnswers = tx.state.waitingFor
    }

    const given = sealed ? sealedInOrder(question.players, sealed) : [{ playerId, type, payload }]
    for (const each of isSealed && !isLast ? [] : given)
      this.#handle(asking, { ...action, ...each })
    if (!isLast) return
    const told = secret ? question.players : isSealed ? given : isPass ? undefined : given[0]
    const asked = question.name
    this.#record(playback, 'an answer', told ? { asked, value: told } : { asked })
  }

  /** Stops waiting for those whom a move has left with no answer. Returns whether that ends the question. */
  skipPlayersWithoutAnswers(script: ScriptState): boolean {
    const tx = this.#tx
    const { question } = script
    const isKnown = this.#knownToHaveAnswers === tx.state.waitingFor
    this.#knownToHaveAnswers = undefined
    if (!question || isKnown) return false
    const asking = this.asking(script)
    const { waitingFor } = tx.state
    const able = waitingFor.filter((id) => canAnswer(this.#ctx, asking, id))
    if (able.length > 0 && able.length === waitingFor.length) return false
    const players = question.players.filter((id) => able.includes(id) || !waitingFor.includes(id))
    if (able.length > 0) {
      tx.state = setWaitingFor(withQuestion(tx.state, { ...question, players }), able)
      return false
    }
    const playback = this.#playbackOf(script)
    const given = sealedInOrder(players, question.sealed ?? {})
    tx.state = closeQuestion(tx.state)
    for (const each of given) this.#handle(asking, { id: '', timestamp: 0, ...each })
    const value = asking.secret ? players : asking.until === 'all' ? given : undefined
    const asked = question.name
    this.#record(playback, 'an answer', value ? { asked, value } : { asked })
    return true
  }

  #handle({ answers }: Asking, action: PlayerAction): void {
    if (this.#tx.state.status !== 'playing') return
    const answer = answers[action.type]
    if (answer?.shows) this.#showCardsIn(action)
    finished(answer?.handle?.(this.#ctx, action), "An answer's handler")
  }

  /** A card that the player names without seeing it is a guess, and must stay hidden. */
  #showCardsIn({ playerId, payload }: PlayerAction): void {
    const { state } = this.#tx
    const seen = textsIn(payload).filter(
      (id) => Object.hasOwn(state.cards, id) && isCardVisible(state, id, playerId),
    )
    if (seen.length > 0) this.#ctx.revealCards(seen, 'public')
  }

  #ask(script: ScriptState, playback: Playback, request: ScriptRequest & { kind: 'ask' }): void {
    const tx = this.#tx
    const { question: asking } = request
    const name = questionName(asking)
    const problem = questionProblem(request.players, asking, tx.state.players)
    if (problem) throw new ScriptError(script.name, `asks '${name}' ${problem}`)
    const players = request.players.filter((id) => canAnswer(this.#ctx, asking, id))
    if (players.length === 0) {
      const isList = asking.secret || asking.until === 'all'
      this.#record(playback, 'an answer', isList ? { asked: name, value: [] } : { asked: name })
      return
    }
    tx.state = openQuestion(tx.state, name, players, {
      ...asking,
      about: copyJson(asking.about),
    })
    if (tx.isImagined) return
    this.#checkPublic(script.name, `something in the question '${name}'`, asking.about)
    checkSize(script)
    // Only a second run shows that a room could wake from here. It must fail this move, and not that wake.
    const again = new Playback(this.#scriptNamed(script.name), script)
    const second = again.request?.kind === 'ask' ? again.request : undefined
    const isSame =
      second !== undefined &&
      questionName(second.question) === name &&
      jsonEqual(second.players, request.players) &&
      jsonEqual(second.question.about, asking.about)
    if (!isSame) throw mismatchError(script.name, 'at the end of its journal', name, again.request)
    // The game goes on from the second run, so that it is the same whether or not its room slept.
    this.#playback = again
  }

  /** Adds to the journal, unless a handler has ended the script meanwhile. */
  #record(playback: Playback, what: string, entry: JournalEntry): void {
    const tx = this.#tx
    const { script } = tx.state
    if (script?.journal !== playback.journal) return
    this.#checkPublic(script.name, what, entry.value)
    playback.feed(typeof entry.value === 'object' ? copyJson(entry) : entry)
    tx.state = withJournal(tx.state, playback.journal)
  }

  #playbackOf(script: ScriptState): Playback {
    if (this.#playback?.journal !== script.journal) {
      this.#playback = new Playback(this.#scriptNamed(script.name), script)
    }
    return this.#playback
  }

  #scriptNamed(name: string): ScriptFunction {
    const script = this.#scripts.get(name)
    if (script) return script
    throw new ScriptError(name, "is under way, but is no longer among the game's scripts")
  }

  /** A search trusts its scripts, and its guesses do not say who has seen which card. */
  #checkPublic(script: string, what: string, value: unknown): void {
    if (!this.#tx.isImagined) checkPublic(this.#tx.state, script, what, value)
  }
}

function sealedInOrder(
  players: readonly string[],
  sealed: Readonly<Record<string, Move>>,
): Answer[] {
  return players.flatMap((playerId) => {
    const move = own(sealed, playerId)
    return move ? { playerId, type: move.type, payload: move.payload ?? {} } : []
  })
}

function questionProblem(
  players: readonly string[],
  asking: Asking,
  seated: readonly Player[],
): string | undefined {
  const { answers, until, otherwise, secret, seconds } = asking
  for (const id of players)
    if (!seated.some((player) => player.id === id)) return `of '${id}', who is not a player`
  if (players.length > 1 && !until) return "of several players, so it needs until: 'first' or 'all'"
  if (players.some((id, at) => players.indexOf(id) < at)) return 'of one player twice'
  if (until === 'first' && !otherwise)
    return 'until the first objects, so it needs otherwise: the answer that is no objection'
  if (until === 'first' && secret) return 'until the first objects, which cannot be secret'
  if (seconds !== undefined && !(seconds > 0 && Number.isFinite(seconds)))
    return `with ${seconds} seconds`
  const fallback = typeof otherwise === 'object' ? otherwise.type : otherwise
  if (fallback !== undefined && !Object.hasOwn(answers, fallback)) {
    return `with the default '${fallback}', which is none of its answers`
  }
  for (const type in answers) {
    if (answers[type]?.payload && !answers[type].candidates && !answers[type].vary)
      return `with the answer ${type}, whose payload needs candidates`
  }
  return undefined
}

function checkSize({ name, journal }: ScriptState): void {
  const { entries, characters } = JOURNAL_LIMITS
  const isShort =
    jsonLengthBound(journal) <= characters || JSON.stringify(journal).length <= characters
  if (journal.length <= entries && isShort) return
  throw new ScriptError(
    name,
    `has a journal past its limit of ${entries} entries or ${characters} characters. End it sooner, and hand on with ctx.run`,
  )
}

/** A bound on a value's length as JSON. Writing a journal out costs more than running its script. */
function jsonLengthBound(value: unknown): number {
  if (typeof value === 'string') return 6 * value.length + 2
  if (typeof value !== 'object' || value === null) return 25
  let length = 2
  if (Array.isArray(value)) for (const item of value) length += jsonLengthBound(item) + 1
  else
    for (const key in value)
      length += jsonLengthBound(key) + jsonLengthBound((value as Record<string, unknown>)[key]) + 2
  return length
}
