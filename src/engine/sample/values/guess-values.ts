// A guess at the variables, player data and teams that a seat cannot see, for a game with no `sample`.
// Values are drawn from like moments of a rehearsal, late choices are made again by legal moves, and
// a guess that breaks an invariant, or a relation that always held, is drawn again.

import type { View } from '../../knowledge/view.ts'
import type { GameDefinition } from '../../rules/game-definition.ts'
import { Simulator } from '../../run/simulator.ts'
import {
  DEAL_PRICE,
  type Surcharges,
  surchargesOf,
  TRIAL_PRICE,
  type Work,
  weightOf,
} from '../../run/work.ts'
import { setWaitingFor } from '../../state/game-changes.ts'
import type { GameState } from '../../state/game-state.ts'
import { jsonEqual } from '../../utils/json.ts'
import type { RandomProvider } from '../../utils/random.ts'
import { answerAgain, chooseAgain, type Stage } from './choose-again.ts'
import { type Draw, drawer, withGuessedCards } from './draws.ts'
import { type Patterns, patternsOf } from './patterns.ts'
import { lastWrite, type Moment } from './rehearsal.ts'
import type { Relation } from './relations.ts'
import { seatingOf } from './seating.ts'
import { isShown, type Slot, slotsIn, valueIn, withValues } from './slots.ts'

/**
 * In draws and moves. After so much for one view, the best draws are used again. It goes on for
 * longer while none has been without fault.
 */
const WORK = { usual: 400, most: 1600 }
/** One that is used again may not suit the cards that are guessed with it. */
const REUSES_TRIED = 4
/** Setting and checking the values of so many costs about as much as trying a move. */
const HOLDERS_IN_A_TRIAL = 4
/** A value that the seat sees is matched only if chance gives it often enough. */
const MOST_VALUES_MATCHED = 12

/** The hidden values of one player, or of the table. */
interface Holder {
  readonly slots: readonly Slot[]
  readonly moments: readonly Moment[]
  readonly relations: readonly Relation[]
}

interface Attempt {
  readonly draws: readonly Draw[]
  readonly state: GameState
  /** By holder, how many things are wrong with its values. */
  readonly faults: readonly number[]
}

/** What `valueGuesser` works from. */
export interface ValueSources {
  readonly view: View
  /** A fresh game, and that game brought up to date with the view. */
  readonly fresh: GameState
  readonly known: GameState
  deal(seed?: number): GameState
  /** Whether a slot is left to the guess at roles. */
  isRole(slot: Slot): boolean
}

/** If the seat cannot see some values: the function that adds a guess at them to a state. */
export function* valueGuesser(
  game: GameDefinition,
  sources: ValueSources,
  random: RandomProvider,
): Work<((state: GameState) => Work<GameState>) | undefined> {
  const { view, fresh, deal, isRole } = sources
  const isToGuess = (slot: Slot) => !isShown(view, slot) && !isRole(slot)
  if (view.status !== 'playing' || !slotsIn(fresh).some(isToGuess)) return undefined
  const patterns = yield* patternsOf(game, fresh, deal, seatingOf(game, view))
  const slots = patterns.rehearsal.secret.filter(isToGuess)
  if (slots.length === 0) return undefined
  const asked =
    view.question?.secret && patterns.openingsOf(view.question.name).length > 0
      ? view.question
      : undefined
  const position = asked ? setWaitingFor(sources.known, asked.players) : sources.known
  const holders: Holder[] = []
  for (const seat of new Set(slots.map((slot) => slot.seat))) {
    const held = slots.filter((slot) => slot.seat === seat)
    const relations: Relation[] = []
    for (const slot of held) relations.push(...(yield* patterns.relationsOf(slot)))
    const moments = yield* patterns.momentsLike(position, held, asked?.name)
    holders.push({ slots: held, moments, relations })
  }
  const guesser = new ValueGuesser(game, patterns, holders, asked?.name, sources, random)
  return (state) => guesser.guess(state)
}

class ValueGuesser {
  readonly #game: GameDefinition
  readonly #patterns: Patterns
  readonly #sources: ValueSources
  readonly #stage: Stage
  readonly #holders: readonly Holder[]
  /** The secret question that some have answered, if its answers can be given again. */
  readonly #question: string | undefined
  /** The secrets that the seat sees, which tell of those that were drawn with them. */
  readonly #ownSecrets: readonly Slot[]
  readonly #surcharges: Surcharges
  /** The price of the deals that have not yet been yielded. */
  #owed = 0
  #best = { faults: Number.POSITIVE_INFINITY, draws: [] as (readonly Draw[])[] }

  constructor(
    game: GameDefinition,
    patterns: Patterns,
    holders: readonly Holder[],
    question: string | undefined,
    sources: ValueSources,
    random: RandomProvider,
  ) {
    const { view, known, isRole } = sources
    const { open, secret } = patterns.rehearsal
    this.#game = game
    this.#patterns = patterns
    this.#sources = sources
    this.#stage = { simulator: new Simulator(game.plugins, random), random, open, work: 0 }
    this.#question = question
    this.#holders = holders
    this.#surcharges = surchargesOf(known)
    this.#ownSecrets = secret.filter((slot) => {
      if (!isShown(view, slot) || isRole(slot)) return false
      const drawn = patterns.valuesDrawnFor(slot)
      return drawn.size <= MOST_VALUES_MATCHED && drawn.has(JSON.stringify(valueIn(known, slot)))
    })
  }

  *guess(state: GameState): Work<GameState> {
    const stage = this.#stage
    const weight = weightOf(this.#surcharges)
    let last: Attempt | undefined
    while (weight * stage.work < (this.#best.faults > 0 ? WORK.most : WORK.usual)) {
      stage.work++
      last = yield* this.#pricedAttempt(state, this.#draw(last))
      const faults = totalOf(last)
      if (faults < this.#best.faults) this.#best = { faults, draws: [] }
      if (faults === this.#best.faults) this.#best.draws.push(last.draws)
      if (faults === 0) return last.state
    }
    const reuse = () => this.#pricedAttempt(state, stage.random.pick(this.#best.draws))
    let best = yield* reuse()
    for (let tries = 1; tries < REUSES_TRIED && totalOf(best) > this.#best.faults; tries++) {
      const other = yield* reuse()
      if (totalOf(other) < totalOf(best)) best = other
    }
    return best.state
  }

  *#pricedAttempt(guess: GameState, draws: readonly Draw[]): Work<Attempt> {
    const before = this.#stage.work
    this.#owed = 0
    const attempt = this.#attempt(guess, draws)
    const trials = this.#stage.work - before + this.#holders.length / HOLDERS_IN_A_TRIAL
    yield Math.round(trials * TRIAL_PRICE) + this.#surcharges.move + this.#owed
    return attempt
  }

  #deal(): GameState {
    this.#stage.work += this.#surcharges.deal / TRIAL_PRICE
    this.#owed += DEAL_PRICE
    return this.#sources.deal()
  }

  /** New draws for all or, after an attempt, for those at fault. They share a moment where they can. */
  #draw(last: Attempt | undefined): Draw[] {
    const { simulator, random } = this.#stage
    const isLeftToChance = (slot: Slot) => this.#patterns.valuesDrawnFor(slot).size > 1
    const drawOn = drawer(simulator, () => this.#deal(), isLeftToChance)
    const used: Moment[] = []
    return this.#holders.map(({ moments }, index) => {
      const kept = last?.faults[index] === 0 ? last.draws[index] : undefined
      if (kept) return kept
      const moment = used.find((each) => moments.includes(each)) ?? random.pick(moments)
      used.push(moment)
      return drawOn(moment)
    })
  }

  #attempt(guess: GameState, draws: readonly Draw[]): Attempt {
    const holders = this.#holders.map((holder, index) => ({ holder, draw: draws[index] as Draw }))
    let state = guess
    for (const { holder, draw } of holders) {
      state = withValues(state, holder.slots, (slot) => {
        const source = draw.sourceOf(slot)
        return withGuessedCards(valueIn(source, slot), source, guess)
      })
    }
    const couldChoose = holders.map(({ holder, draw }) => {
      if (this.#question !== undefined) return true
      const chosen = chooseAgain(state, draw.moment, holder.slots, this.#stage)
      state = chosen ?? state
      return chosen !== undefined
    })
    const slots = this.#holders.flatMap((holder) => holder.slots)
    const answered = this.#question === undefined ? state : answerAgain(state, slots, this.#stage)
    const whole = answered ?? state
    const faults = holders.map(
      ({ holder, draw }, index) =>
        Number(!couldChoose[index]) +
        holder.relations.filter((holdsIn) => !holdsIn(whole)).length +
        this.#ownSecrets.filter((own) => this.#contradicts(own, draw, holder)).length,
    )
    // Nothing says whose values an invariant objects to, so all are drawn again.
    const isBroken = !answered || (faults.every((count) => count === 0) && !this.#isValid(whole))
    return { draws, state: whole, faults: isBroken ? faults.map((count) => count + 1) : faults }
  }

  /** Whether the luck that gave a holder its values gave the seat another than the one it has. */
  #contradicts(own: Slot, draw: Draw, { slots }: Holder): boolean {
    const write = lastWrite(draw.moment, own)
    const isDrawnWith = (slot: Slot) =>
      lastWrite(draw.moment, slot) === write && this.#patterns.valuesDrawnFor(slot).size > 1
    if (!write?.tookChance || !slots.some(isDrawnWith)) return false
    return !jsonEqual(valueIn(draw.sourceOf(own), own), valueIn(this.#sources.known, own))
  }

  #isValid(state: GameState): boolean {
    return this.#game.plugins.every(({ stateChecks = {} }) =>
      Object.values(stateChecks).every((check) => (check(state) ?? true) === true),
    )
  }
}

function totalOf({ faults }: Attempt): number {
  return faults.reduce((sum, count) => sum + count, 0)
}
