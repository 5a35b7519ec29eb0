import { renewAliases } from '../knowledge/aliases.ts'
import { remember } from '../knowledge/memory.ts'
import { addEventAliases, withValueAliases } from '../knowledge/named-cards.ts'
import { Trail } from '../knowledge/trail.ts'
import { type Audience, expandTeams } from '../state/audience.ts'
import type { EventPayload, GameEvent, PrivatePart } from '../state/event.ts'
import type { GameState } from '../state/game-state.ts'
import { type RandomProvider, SeededRandomProvider } from '../utils/random.ts'
import { ActionQueue } from './action-queue.ts'
import type { TeamsAndRoles } from './teams-and-roles.ts'

/** How many actions one dispatch may run, unless its engine says otherwise. */
const MAX_ACTIONS = 1000

/** What a transaction, and the context that writes to it, need to know of a game's declarations. */
export interface Declarations {
  readonly remembers: boolean
  readonly givesAliases: boolean
  readonly lineUp: TeamsAndRoles
  nameOfScript(script: unknown): string | undefined
  declaresGoods(part: 'variables' | 'playerData', name: string): boolean
  declaredAudience(part: 'variables' | 'playerData', name: string): Audience | 'owner' | undefined
}

interface TransactionSettings {
  readonly maxActions?: number | undefined
  readonly isImagined?: boolean
}

/**
 * All of a game that changes: its state and its chance. They change between `begin` and `commit`, one
 * whole dispatch at a time, or with `rollBack` not at all.
 */
export class Transaction {
  state: GameState
  random: RandomProvider
  isOpen = false
  /** While an action's handler runs, the version that the action will leave. */
  actionVersion: number | undefined
  /** What has been emitted since `begin`. */
  events: GameEvent[] = []
  readonly queue: ActionQueue
  readonly trail = new Trail()
  /** No seat sees a search's game, and a failure throws it away. So it needs no aliases and no guards. */
  readonly isImagined: boolean
  #before: GameState
  #position = 0
  #lent: [list: readonly unknown[], items: unknown[]][] = []

  constructor(
    state: GameState,
    random: RandomProvider,
    { maxActions = MAX_ACTIONS, isImagined = false }: TransactionSettings,
  ) {
    this.state = state
    this.random = random
    this.queue = new ActionQueue(maxActions)
    this.isImagined = isImagined
    this.#before = state
  }

  /** Whether the last dispatch drew a random number, if the source can tell. */
  get tookChance(): boolean | undefined {
    const { random } = this
    return random instanceof SeededRandomProvider ? random.position !== this.#position : undefined
  }

  /** Opens the game to changes, and returns the state that they start from. */
  begin(): GameState {
    if (this.isOpen) throw new Error('The engine is mid-dispatch: in a handler, use ctx.dispatch')
    this.isOpen = true
    this.events = []
    this.#before = this.state
    if (this.random instanceof SeededRandomProvider) this.#position = this.random.position
    return this.state
  }

  /** Keeps the changes, adds what seats have learned from them, and returns the events. */
  commit({ remembers, givesAliases }: Declarations): GameEvent[] {
    const { trail, events } = this
    const before = this.#before
    // Players see nothing of the set-up, so they have nothing to remember from it.
    if (remembers && before.status === 'playing' && !trail.isEmpty)
      this.state = remember(before, this.state, trail)
    if (givesAliases && !this.isImagined) {
      const renewed = renewAliases(before, this.state, trail, this.random)
      const mayName = trail.mayNameCards || renewed.aliases !== before.aliases
      this.state = mayName ? withValueAliases(before, renewed) : renewed
      addEventAliases(events, before, this.state)
    }
    this.#close()
    return events
  }

  /** Puts the state and the chance back as they were at `begin`. */
  rollBack(): void {
    this.state = this.#before
    for (const [list, items] of this.#lent.reverse())
      if (!Object.isFrozen(list)) Object.assign(list, items, { length: items.length })
    if (this.random instanceof SeededRandomProvider) this.random.position = this.#position
    this.#close()
  }

  /** Hands a list of the state to a handler. If the move then fails, the list is put back as it is now. */
  lend<List extends readonly unknown[]>(list: List): List {
    if (this.isOpen && !this.isImagined && this.#lent.at(-1)?.[0] !== list)
      this.#lent.push([list, list.slice()])
    return list
  }

  emit(type: string, payload: EventPayload, named: Audience, part?: PrivatePart): void {
    // An event is for those who are in a team now.
    const audience = expandTeams(named, this.state)
    const privatePart = part && { ...part, audience: expandTeams(part.audience, this.state) }
    const stateVersion = this.actionVersion ?? this.state.version
    this.events.push(
      privatePart
        ? { type, payload, audience, stateVersion, private: privatePart }
        : { type, payload, audience, stateVersion },
    )
  }

  #close(): void {
    this.isOpen = false
    this.actionVersion = undefined
    this.queue.reset()
    this.trail.clear()
    if (this.#lent.length > 0) this.#lent = []
  }
}
