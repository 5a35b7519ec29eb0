// What a rehearsal has taught about one game's hidden values, kept for every later guess.

import type { GameDefinition } from '../../rules/game-definition.ts'
import type { Work } from '../../run/work.ts'
import type { GameState } from '../../state/game-state.ts'
import { jsonEqual } from '../../utils/json.ts'
import { lastWrite, type Moment, type Rehearsal, rehearse } from './rehearsal.ts'
import { type Relation, relationsOf } from './relations.ts'
import type { Seating } from './seating.ts'
import { type Situation, situationOf } from './situations.ts'
import { type Slot, valueIn } from './slots.ts'
import { countsOf, progressOf, readingPrice, type Term, termsOf } from './terms.ts'

/** For how many settings of players and options a game's patterns are kept. */
const TABLES_KEPT = 8

/** A rehearsal, which goes on wherever the last search that needed it stopped. */
interface Study {
  work: Work<Patterns>
  patterns?: Patterns
}

const kept = new WeakMap<GameDefinition, Map<string, Study>>()

/** The patterns of a game with this seating and the options of `fresh`. `deal` deals such a game from a seed. */
export function* patternsOf(
  game: GameDefinition,
  fresh: GameState,
  deal: (seed: number) => GameState,
  seating: Seating,
): Work<Patterns> {
  const tables = kept.get(game) ?? new Map<string, Study>()
  kept.set(game, tables)
  const key = JSON.stringify([seating, fresh.options])
  const study = tables.get(key) ?? { work: findPatterns(game, fresh, deal) }
  tables.delete(key)
  tables.set(key, study)
  for (const old of [...tables.keys()].slice(0, -TABLES_KEPT)) tables.delete(old)
  while (!study.patterns) {
    const step = study.work.next()
    if (!step.done) yield step.value
    else if (step.value) study.patterns = step.value
    // It threw for another search, and has nothing more to give.
    else study.work = findPatterns(game, fresh, deal)
  }
  return study.patterns
}

function* findPatterns(
  game: GameDefinition,
  fresh: GameState,
  deal: (seed: number) => GameState,
): Work<Patterns> {
  const rehearsal = yield* rehearse(game, deal)
  const open = [...(yield* termsOf(rehearsal.open, rehearsal.moments)), ...countsOf(fresh)]
  const secret = yield* termsOf(rehearsal.secret, rehearsal.moments)
  return new Patterns(rehearsal, [...secret, ...open], [...progressOf(fresh), ...open])
}

/** Each part is worked out when it is first asked for. */
export class Patterns {
  readonly rehearsal: Rehearsal
  readonly #terms: readonly Term[]
  readonly #signs: readonly Term[]
  readonly #situations = new Map<string, Situation>()
  readonly #drawn = new Map<string, ReadonlySet<string>>()
  readonly #openings = new Map<string, readonly Moment[]>()
  readonly #relations = new Map<string, readonly Relation[]>()

  constructor(rehearsal: Rehearsal, terms: readonly Term[], signs: readonly Term[]) {
    this.rehearsal = rehearsal
    this.#terms = terms
    this.#signs = signs
  }

  *relationsOf(slot: Slot): Work<readonly Relation[]> {
    const found =
      this.#relations.get(slot.name) ?? (yield* relationsOf(this.rehearsal, slot, this.#terms))
    this.#relations.set(slot.name, found)
    return found
  }

  /** The moments whose values in these slots could be a state's. With `question`, it had just been asked. */
  *momentsLike(
    state: GameState,
    slots: readonly Slot[],
    question?: string,
  ): Work<readonly Moment[]> {
    const key = JSON.stringify([question, slots.map(({ name }) => name)])
    let situation = this.#situations.get(key)
    if (!situation) {
      const moments = question === undefined ? this.rehearsal.moments : this.openingsOf(question)
      situation = situationOf(this.rehearsal, moments, slots, this.#signs)
      this.#situations.set(key, situation)
      yield slots.length * readingPrice(moments)
    }
    return yield* situation.like(state)
  }

  /** The moments at which a secret question had just been asked. There are none if its answers move cards. */
  openingsOf(name: string): readonly Moment[] {
    const known = this.#openings.get(name)
    if (known) return known
    const { moments } = this.rehearsal
    const isAsked = ({ state }: Moment) => state.script?.question?.name === name
    const isOpening = ({ state: { script, waitingFor } }: Moment) =>
      jsonEqual(script?.question?.players, waitingFor)
    const movesCards = moments.some(
      (moment, index) =>
        isAsked(moment) &&
        !isOpening(moment) &&
        moment.state.zones !== moments[index - 1]?.state.zones,
    )
    const openings = movesCards ? [] : moments.filter((each) => isAsked(each) && isOpening(each))
    this.#openings.set(name, openings)
    return openings
  }

  /** As JSON, each value that the deal, or a move that took a chance, left in a slot. */
  valuesDrawnFor(slot: Slot): ReadonlySet<string> {
    const known = this.#drawn.get(slot.name)
    if (known) return known
    const drawn = this.rehearsal.moments.filter((moment) => lastWrite(moment, slot)?.tookChance)
    const values = new Set(drawn.map(({ state }) => JSON.stringify(valueIn(state, slot))))
    this.#drawn.set(slot.name, values)
    return values
  }
}
