import type { ActionInput, GameDefinition } from '../engine/index.ts'
import { RULINGS } from '../engine/replay/replay.ts'
import { RECENT_MOVES } from '../engine/rules/bot.ts'
import {
  AWAY,
  type Ending,
  endingProblem,
  JOIN,
  RESIGN,
  type Resignation,
} from '../engine/rules/built-in-actions.ts'
import { MAX_TIMEOUT_MOVES } from '../engine/run/timeout.ts'
import { eventsIn } from '../engine/state/event.ts'
import { ApiError } from '../protocol/api-error.ts'
import type { Hint, Joined, Verdict } from '../protocol/http.ts'
import type { Ack, ActionMessage, Denial, SayMessage } from '../protocol/messages.ts'
import type { RoomStatus } from '../protocol/seat-document.ts'
import { nextNoShow } from './absence.ts'
import { Bots, checkHintAllowed } from './bots.ts'
import { chatLine, chatRefusal, readersOf } from './chat.ts'
import { isOverdue, moveTime, nextTimeout, timeoutMoves } from './clock.ts'
import { documents, ownHowToPlay } from './documents.ts'
import { planJoin } from './joining.ts'
import { expiresAt, isExcessIdleMove, isOverIdleLimit } from './limits.ts'
import { errorEntry } from './log.ts'
import { deal, Match, type MoveSource, type Step } from './match.ts'
import type { Deletion, Dismissal, Report, RoomHost, RoomState } from './ports.ts'
import { acknowledged, type LogRow, type Position } from './position.ts'
import { countMissedTurn, hasResigned, welcomeBack } from './presence.ts'
import { findSeat, peopleIn, type RoomRecord } from './record.ts'
import { gameOver, NOT_STARTED, RESIGNED, type Refusal, STALE, TOO_MANY_MOVES } from './refusals.ts'
import { nextAttempt, reportDueAt } from './reports.ts'
import { changeSeat, type SeatRequest, vacateSeat } from './seating.ts'
import { isReadyToDeal } from './starting.ts'

/** Limits one run of tasks, so that bots with no delay cannot hold up people's messages. */
const TASKS_AT_A_TIME = 25

/** A task that failed is still due, so without a pause it would be tried every millisecond. */
const PAUSE_AFTER_FAILURE_MS = 5000

/** Something that a room does by itself. Its due time is computed from what is stored. */
interface Task {
  readonly dueAt: number | undefined
  run(): void | Promise<void>
}

/**
 * A room in memory. The other modules decide what should happen; only this stores and publishes.
 */
export class Room implements RoomState {
  readonly host: RoomHost
  readonly howToPlay: readonly string[] | undefined
  #record: RoomRecord
  #match: Match | undefined
  #bots: Bots | undefined
  /** When each first attempt that is under way began. */
  readonly #firstAttempts = new Map<Report, number>()
  #pausedUntil = 0
  #isClosed = false

  constructor(host: RoomHost, record: RoomRecord) {
    this.host = host
    this.#record = record
    this.howToPlay = ownHowToPlay(host, record)
    const stored = host.store.loadPosition()
    if (!stored) return
    const { position } = this.#loadMatch(stored)
    if (position !== stored) {
      host.store.savePosition(position)
      host.log({ level: 'info', event: 'game.migrated', to: host.game?.version })
    }
    // Before the event that woke the room, which might be a move that looks late.
    this.update(this.#withStopState())
  }

  get record(): RoomRecord {
    return this.#record
  }

  get match(): Match | undefined {
    return this.#match
  }

  get isClosed(): boolean {
    return this.#isClosed
  }

  get status(): RoomStatus {
    if (this.stopReason !== undefined) return 'stopped'
    return this.#match?.state.status ?? 'waiting'
  }

  /** Worked out, not stored, so that a deploy that removes the cause lets the game go on. */
  get stopReason(): string | undefined {
    const { match, record } = this
    const { game, limits } = this.host
    if (match?.state.status === 'finished') return undefined
    if (!game) return `this server no longer hosts the game '${record.game}'`
    if (record.halted?.gameVersion === game.version) return record.halted.reason
    if (match && match.position.seq >= limits.movesPerRoom) {
      return match.problem ?? `a room may have at most ${limits.movesPerRoom} moves`
    }
    return match?.problem
  }

  /** Stores a record, if it is a changed one, and deals if the room is ready. */
  update(changed: RoomRecord): void {
    const game = this.#gameToDeal(changed)
    if (changed === this.#record && !game) return
    const record = { ...changed, revision: this.#record.revision + 1 }
    if (game) {
      this.#deal(game, record)
      return
    }
    this.host.store.saveRecord(record)
    this.#record = record
    this.publish()
    this.#recordRemovals()
    this.#recordAbsences()
  }

  /** Seats someone, or finds their seat. In a game under way, arriving is a move. */
  join(request: SeatRequest): Joined {
    const { record, joined, isArriving } = planJoin(this, request)
    if (isArriving) this.#arrive(record, joined.playerId)
    else this.update(record === this.#record ? record : { ...record, othersAreWaiting: undefined })
    this.update(welcomeBack(this, joined.playerId))
    return joined
  }

  /** Frees a seat or, once the game has started, marks it as away. */
  leave(playerId: string): void {
    if (this.status === 'waiting') this.vacate(playerId, 'left')
    if (this.status !== 'playing') return
    // Going and coming back may each be a move.
    if (isOverIdleLimit(this, playerId)) throw new ApiError('FORBIDDEN', TOO_MANY_MOVES.reason)
    this.update(changeSeat(this.#record, playerId, { away: true, seenAt: this.host.now() }))
  }

  /** Frees a seat before the start. Its chat and its connections go with it. */
  vacate(playerId: string, why: Dismissal, record = this.#record): void {
    const { store, connections } = this.host
    store.atomically(() => {
      store.chat.forgetSeat(playerId)
      this.update(vacateSeat(record, playerId, this.host.now()))
    })
    connections.close(playerId, why)
  }

  /** Before the start, passes on an absent host's role or, in a quick match, frees absent seats. */
  handleNoShows(): void {
    for (
      let next = nextNoShow(this);
      next && next.dueAt <= this.host.now();
      next = nextNoShow(this)
    ) {
      if (this.#record.quickMatch) this.vacate(next.absentId, 'left')
      else this.update({ ...this.#record, host: next.presentId })
    }
  }

  /** Gives the game up for a player. A game that no person is left in ends. */
  resign(playerId: string, reason: Resignation['reason'] = 'resigned'): void {
    if (hasResigned(this, playerId)) return
    if (this.status !== 'playing') throw new ApiError('WRONG_STATUS', 'no game is under way')
    const outcome = this.#playResignation(playerId, reason)
    if ('code' in outcome) throw new ApiError('FORBIDDEN', outcome.reason)
  }

  /** Finishes a game that is under way or stopped, as the operator says. */
  end(ending: Ending): void {
    const match = this.#match
    if (!match)
      throw new ApiError('WRONG_STATUS', 'the game has not started: delete the room instead')
    if (this.status === 'finished') return
    const problem = endingProblem(match.state, ending)
    if (problem) throw new ApiError('BAD_REQUEST', problem)
    const { store } = this.host
    this.#publishMove(
      match.end(ending, moveTime(this), (step) => void store.append(step.row, step.position)),
    )
  }

  /** Deletes all that the room has stored, and closes its connections. */
  delete(why: Deletion): void {
    const { connections, log } = this.host
    log({ level: 'info', event: `room.${why}`, status: this.status })
    this.host.delete?.(this, why)
    this.close()
    for (const viewer of [null, ...this.#record.seats.map(({ playerId }) => playerId)]) {
      connections.close(viewer, why)
    }
  }

  /** Takes a person's move: once for each id, and only for the turn that it was chosen in. */
  act(playerId: string, { id, action, seq }: Omit<ActionMessage, 'type'>): Ack | Denial {
    const first = this.#match && acknowledged(this.#match.position, playerId, id)
    if (first !== undefined) return { type: 'ack', id, seq: first }
    // Several banks may have run out, and each must be dealt with before this move.
    for (let seats = this.#record.seats.length; seats > 0 && isOverdue(this); seats--)
      this.#timeOut()
    if (this.status === 'playing' && hasResigned(this, playerId))
      return { type: 'denied', id, ...RESIGNED }
    this.update(welcomeBack(this, playerId))
    this.#recordAbsences()
    const position = this.#match?.position
    if (position && this.status === 'playing' && seq !== undefined) {
      if (seq < position.turn.seq || seq > position.seq) return { type: 'denied', id, ...STALE }
    }
    const outcome = this.#play({ type: action.type, payload: action.payload, playerId }, { id })
    return 'code' in outcome
      ? { type: 'denied', id, ...outcome }
      : { type: 'ack', id, seq: outcome.seq }
  }

  /** Why a person's move would be refused. Nothing is played or stored. */
  whyNot(playerId: string, { type, payload }: ActionMessage['action']): Verdict {
    const { match, status } = this
    if (status === 'waiting') return { denial: NOT_STARTED }
    if (!match || status !== 'playing') return { denial: gameOver(this.stopReason) }
    if (hasResigned(this, playerId)) return { denial: RESIGNED }
    return { denial: match.whyNot({ type, payload, playerId }) ?? null }
  }

  /** Stores a line of chat and delivers it, once for each id. */
  say(from: string, said: Omit<SayMessage, 'type'>): Ack | Denial {
    const { id } = said
    const { chat } = this.host.store
    const first = chat.acknowledged(from, id)
    if (first !== undefined) return { type: 'ack', id, seq: first }
    const refusal = chatRefusal(this, chat, from, said)
    if (refusal) return { type: 'denied', id, ...refusal }
    const message = chatLine(this, chat, from, said)
    const seq = this.#match?.position.seq ?? 0
    chat.append(message, seq)
    this.host.connections.sendChat(message, readersOf(this.#record, message))
    return { type: 'ack', id, seq }
  }

  /** The strong bot's move, for a person whose opponents are all bots. */
  hint(playerId: string): Promise<Hint> {
    checkHintAllowed(this, playerId)
    if (this.#bots && this.status === 'playing') return this.#bots.hint(playerId)
    throw new ApiError('WRONG_STATUS', 'no game is under way')
  }

  /** Brings every connection up to date. */
  publish(row?: LogRow): void {
    this.host.connections.publish(documents(this), (viewer) => (row ? eventsIn([row], viewer) : []))
  }

  /**
   * Sends a report, if one is pending. Its retry is stored first, in case this attempt never
   * returns. A first attempt that `isPrompt` spares that row, since nearly all succeed.
   */
  async sendReport(report: Report, { isPrompt = false } = {}): Promise<void> {
    if (report.pendingSince(this) === undefined) return
    const { retryField } = report
    const isFirst = isPrompt && !this.hasTried(report)
    const retry = nextAttempt(this.#record[retryField], this.host.now())
    if (isFirst) this.#firstAttempts.set(report, this.host.now())
    else this.update({ ...this.#record, [retryField]: retry })
    let recordChanges: Partial<RoomRecord> | undefined
    try {
      recordChanges = await report.send(this)
    } finally {
      if (isFirst) this.#firstAttempts.delete(report)
      const outcome = recordChanges
        ? { ...recordChanges, [retryField]: undefined }
        : isFirst && { [retryField]: this.#record[retryField] ?? retry }
      if (outcome && !this.#isClosed) this.update({ ...this.#record, ...outcome })
    }
  }

  /** Whether an attempt to send a report is under way, or has failed. */
  hasTried(report: Report): boolean {
    return this.#firstAttempts.has(report) || this.#record[report.retryField] !== undefined
  }

  /** When `runDueTasks` must next be called, if ever. Any other call may change it. */
  dueAt(): number | undefined {
    const time = Math.min(...this.#tasks().map(({ dueAt }) => dueAt ?? Number.POSITIVE_INFINITY))
    return Number.isFinite(time) ? Math.max(time, this.#pausedUntil) : undefined
  }

  /** Does what is due. A call that comes early, or twice, finds nothing to do. */
  async runDueTasks(maxTasks = TASKS_AT_A_TIME): Promise<void> {
    try {
      // In production a search holds the clock back, so the time that has come shows only after it.
      const searches = this.#bots?.searchesEnded()
      if (searches && !this.#dueTask()) await searches
      for (let done = 0; done < maxTasks; done++) {
        const task = this.#dueTask()
        if (!task) return
        await task.run()
      }
    } catch (error) {
      this.#taskFailed(error)
    }
  }

  /** Lets a strong bot use its delay. A host calls it after each event. */
  thinkAhead(): void {
    if (!this.#isClosed) this.#bots?.thinkAhead()
  }

  /** Stops the bots' searches and all tasks. */
  close(): void {
    this.#isClosed = true
  }

  #dueTask(): Task | undefined {
    const now = this.host.now()
    return this.#tasks().find(({ dueAt }) => dueAt !== undefined && dueAt <= now)
  }

  #tasks(): Task[] {
    if (this.#isClosed) return []
    const { reports } = this.host
    const changed = this.#withStopState()
    const botsAt = this.#bots?.dueAt()
    const mustWaitForReport = reports.some(
      (each) => each.keepsRoom && each.pendingSince(this) !== undefined,
    )
    return [
      {
        dueAt: changed !== this.#record || this.#gameToDeal(changed) ? 0 : undefined,
        run: () => this.update(changed),
      },
      { dueAt: nextNoShow(this)?.dueAt, run: () => this.handleNoShows() },
      { dueAt: botsAt, run: () => this.#playBot() },
      { dueAt: nextTimeout(this)?.at, run: () => this.#timeOut() },
      ...reports.map((report) => ({
        dueAt: reportDueAt(this, report, this.#firstAttempts.get(report)),
        run: () => {
          const sent = this.sendReport(report).catch((error: unknown) => this.#taskFailed(error))
          // Bots and clocks must not wait for the world outside.
          return this.status === 'playing' || !report.keepsRoom ? undefined : sent
        },
      })),
      {
        dueAt: mustWaitForReport || botsAt !== undefined ? undefined : expiresAt(this),
        run: () => this.delete('expired'),
      },
    ]
  }

  #taskFailed(error: unknown): void {
    this.host.log(errorEntry('task.failed', error))
    this.#pausedUntil = this.host.now() + PAUSE_AFTER_FAILURE_MS
  }

  /**
   * Makes those whom the operator removed resign. In a stopped game that waits until it resumes.
   */
  #recordRemovals(): void {
    for (const { playerId, removed } of this.#record.seats) {
      if (removed && !hasResigned(this, playerId)) this.#playResignation(playerId, 'removed')
    }
  }

  /** The seat and its move are stored together, so that neither is ever without the other. */
  #arrive(seated: RoomRecord, playerId: string): void {
    const { store, connections } = this.host
    const record = { ...seated, revision: this.#record.revision + 1 }
    const isTakeOver = findSeat(this.#record, playerId) !== undefined
    const outcome = this.#play({ type: JOIN, payload: { playerId } }, undefined, (step) => {
      store.atomically(() => {
        if (isTakeOver) store.chat.forgetSeat(playerId)
        store.saveRecord(record)
        store.append(step.row, step.position)
      })
      this.#record = record
      // Before the move is published, which may show the seat a new secret.
      if (isTakeOver) connections.close(playerId, 'left')
      return undefined
    })
    if ('code' in outcome)
      throw new ApiError('ROOM_FULL', `no seat can be taken now: ${outcome.reason}`)
    this.#recordAbsences()
  }

  #playResignation(playerId: string, reason: Resignation['reason']): LogRow | Refusal {
    const remaining = peopleIn(this.#record).filter((seat) => !hasResigned(this, seat.playerId))
    const payload = { playerId, reason, ...(remaining.length === 1 && { endsGame: true }) }
    return this.#play({ type: RESIGN, payload })
  }

  /** Tells a game that asks for it who is away. If its hook fails, it is told again at the next change. */
  #recordAbsences(): void {
    if (!this.host.game?.plugins.some(({ onAway }) => onAway)) return
    for (const { playerId, away: isAway = false } of this.#record.seats) {
      const isKnown = isAway === (this.#match?.state.away?.includes(playerId) ?? false)
      if (!isKnown) this.#play({ type: AWAY, payload: { playerId, isAway } })
    }
  }

  async #playBot(): Promise<void> {
    const choice = await this.#bots?.choose()
    if (this.#isClosed || this.status !== 'playing') return
    if (!choice && isOverdue(this)) this.#timeOut()
    if (!choice || choice.seq !== this.#match?.position.seq) return
    if (!this.#playFirst(choice.moves) && choice.isRequired) {
      this.#halt(`the game has no working move for ${choice.playerId}`)
    }
  }

  /** Deals with the first clock that has run out. An empty time bank may cost its player the game. */
  #timeOut(): void {
    const lateId = nextTimeout(this)?.playerId
    const forfeits = lateId !== undefined && this.host.game?.outOfTime !== 'timeout'
    if (!forfeits || 'code' in this.#playResignation(lateId, 'time')) this.#playForClock(lateId)
  }

  /** Plays what the clock plays, move by move, until the turn has passed or that player is done. */
  #playForClock(lateId: string | undefined): void {
    const match = this.#match
    if (!match) return
    const before = match.position
    const isLate = () =>
      this.status === 'playing' &&
      match.position.turn === before.turn &&
      match.hasTimeoutAction(lateId) &&
      (lateId === undefined || match.state.waitingFor.includes(lateId))
    for (let moves = 0; isLate(); moves++) {
      if (moves === MAX_TIMEOUT_MOVES) this.#halt('no timeout ends this turn')
      else if (!this.#playFirst(timeoutMoves(match, lateId), { timeout: true })) {
        const playerId = lateId ?? match.state.waitingFor[0]
        this.#halt(
          playerId === undefined
            ? 'nobody can move, and no timeout ends this turn'
            : `the game has no working move for ${playerId}`,
        )
      }
    }
    if (this.status === 'playing') this.update(countMissedTurn(this, before, lateId))
  }

  #playFirst(moves: Iterable<ActionInput>, source?: MoveSource): boolean {
    for (const move of moves) if (!('code' in this.#play(move, source))) return true
    return false
  }

  /** The one path of a move, whoever makes it. */
  #play(
    input: ActionInput,
    source?: MoveSource,
    keep = (step: Step) => this.#storeMove(step),
  ): LogRow | Refusal {
    const { match, status, host } = this
    if (status === 'waiting') return NOT_STARTED
    if (!match || status !== 'playing') return gameOver(this.stopReason)
    const { turn } = match.position
    const made = { ...source, ...moveTime(this) }
    const row = match.play(input, made, keep)
    if ('code' in row) return row
    if (input.playerId !== undefined) this.#bots?.forget(input.playerId)
    this.#publishMove(row)
    if (match.position.turn !== turn) host.onTurn?.(this)
    return row
  }

  #publishMove(row: LogRow): void {
    const isFinished = this.#match?.state.result
    if (isFinished) this.host.log({ level: 'info', event: 'game.finished', moves: row.seq })
    this.publish(row)
  }

  #storeMove(step: Step): Refusal | undefined {
    if (isExcessIdleMove(this, step)) return TOO_MANY_MOVES
    this.host.store.append(step.row, step.position)
    return undefined
  }

  /** The game, if a room with this record is ready for its deal. */
  #gameToDeal(record: RoomRecord): GameDefinition | undefined {
    const { game } = this.host
    const isHalted = record.halted?.gameVersion === game?.version
    if (this.#match || isHalted || !isReadyToDeal(game, record)) return undefined
    return this.host.mayDeal?.(record) === false ? undefined : game
  }

  #deal(game: GameDefinition, filled: RoomRecord): void {
    const { host } = this
    const record = {
      ...filled,
      isStartAsked: undefined,
      awaitsRating: (peopleIn(filled).length > 1 && !filled.seeded) || undefined,
      startVersion: game.version,
      rulings: RULINGS,
      startedAt: host.now(),
    }
    let dealt: Step | undefined
    try {
      const step = deal(game, filled, host.now())
      dealt = step
      host.store.atomically(() => {
        host.store.saveRecord(record)
        host.store.append(step.row, step.position)
      })
    } catch (error) {
      if (dealt) throw error
      host.log(errorEntry('game.threw', error), error)
      this.#halt("the game's set-up failed", filled)
      return
    }
    this.#record = record
    this.#loadMatch(dealt.position)
    host.log({ level: 'info', event: 'game.started', seats: record.seats.length })
    this.publish(dealt.row)
    host.onTurn?.(this)
  }

  #loadMatch(position: Position): Match {
    const { game, store, log } = this.host
    const recent = [...store.events(position.seq - RECENT_MOVES, position.seq)]
    this.#match = new Match(game, position, recent, log)
    this.#bots = new Bots(this, this.#match)
    return this.#match
  }

  /** Stops a game whose own code cannot continue. */
  #halt(reason: string, record = this.#record): void {
    const { game, log } = this.host
    log({ level: 'error', event: 'game.halted', reason })
    this.update({ ...record, halted: { reason, gameVersion: game?.version ?? '' } })
  }

  /**
   * Notes in the record that the game has stopped or resumed. On resuming, the turn's clock
   * restarts.
   */
  #withStopState(): RoomRecord {
    const record = this.#record
    const isStopped = this.status === 'stopped'
    if (!this.#match || isStopped === (record.wasStopped ?? false)) return record
    if (isStopped) return { ...record, wasStopped: true }
    return { ...record, wasStopped: undefined, resumedAt: this.host.now() }
  }
}
