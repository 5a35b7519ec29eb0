// A policy that looks ahead plays itself, and its value learns from the positions that it chose: TD(λ).
// Playing costs far more than learning, so each game is kept, and gone over again and again.
import { type GameDefinition, SeededRandomProvider } from '../../engine/index.ts'
import { LESSON_MOVES, type Lesson } from './lesson.ts'
import { Model } from './model.ts'
import { chanceOf, type Network } from './network.ts'
import { type Position, worthOf } from './planner.ts'
import { type Player, practise, seatsFor } from './practice.ts'
import type { GameShape } from './shape.ts'

/** The share of turns in which it follows any plan, and not its best. */
const EXPLORING_SHARE = { usual: 0.03, small: 0.15 }
const TRACE_DECAY = 0.7
/** More games teach more than better ones do. */
const PRACTICE_BEAM = 3
const POSITIONS_KEPT = 100_000
/** How often a position is learned from, on average. */
const REPEATS = 8
/** The steps at first, for a position of so many features. They shrink as the rounds go by. */
const STEPS = { linear: 0.003, rows: 0.3, head: 0.005, features: 45, rounds: 100 }

/**
 * A small game's few features can each take a longer step. A game's own `score` says most already,
 * and long steps would bury it under the luck of a few games.
 */
const LONGEST_STEPS = { usual: 1, small: 4, scored: 0.04 }

/** The positions that one seat chose in a game, and what came of it. */
export interface Course {
  readonly positions: (Position & { readonly isExplored: boolean })[]
  readonly reward: number
}

/** Plays some games, and returns each seat's course in each. */
export function playCourses(
  game: GameDefinition,
  lesson: Lesson,
): { games: number; courses: Course[] } {
  const random = new SeededRandomProvider(lesson.seed)
  const { planner } = new Model(lesson.weights, lesson.shape, game)
  const courses: Course[] = []
  let games = 0
  for (let played = 0; played < LESSON_MOVES; games++) {
    const chosen = new Map(
      seatsFor(lesson, random).map((id): [string, Course['positions']] => [id, []]),
    )
    const player: Player = ({ state, playerId }) => {
      const plans = planner?.plans(state, playerId, { beam: PRACTICE_BEAM }) ?? []
      const isExplored = random.next() < EXPLORING_SHARE[lesson.shape.isSmall ? 'small' : 'usual']
      const { moves = [], position } = (isExplored ? random.pick(plans) : plans[0]) ?? {}
      if (position) chosen.get(playerId)?.push({ ...position, isExplored })
      return moves
    }
    const seats = new Map([...chosen.keys()].map((id) => [id, player]))
    const { rewardFor, events } = practise(game, seats, lesson.options, random)
    for (const [id, positions] of chosen)
      courses.push({ positions, reward: rewardFor(id, lesson.shape.stakes) })
    played += events.length + 1
  }
  return { games, courses }
}

/** Keeps the latest courses, and teaches a network from them. */
export class CourseMemory {
  readonly #courses: Course[] = []
  /** As a share of the usual step. */
  readonly #longestStep: number
  #positions = 0

  constructor(game: GameDefinition, { isSmall }: GameShape) {
    this.#longestStep = LONGEST_STEPS[isSmall ? 'small' : game.search?.score ? 'scored' : 'usual']
  }

  /** Learns from new courses, and from as many again of those that are kept, several times over. */
  teach(network: Network, fresh: readonly Course[], round: number): void {
    const random = new SeededRandomProvider(`courses:${round}`)
    for (const course of fresh) {
      this.#courses.push(course)
      this.#positions += course.positions.length + 1
    }
    while (this.#positions > POSITIONS_KEPT)
      this.#positions -= (this.#courses.shift()?.positions.length ?? 0) + 1
    const again = Array.from({ length: (REPEATS - 1) * fresh.length }, () =>
      random.pick(this.#courses),
    )
    // The positions of one game are alike, so they are mixed with others before any is learned.
    const targets = [...fresh, ...again].flatMap((course) => targetsOf(network, course))
    const fading = 1 / Math.sqrt(1 + round / STEPS.rounds)
    for (const { features, lead, target } of random.shuffle(targets)) {
      const layer = network.layerOf(features)
      const step =
        fading *
        Math.min(this.#longestStep, STEPS.features / features.length) *
        (target - chanceOf(network.logOdds(features, layer) + lead))
      const steps = {
        linear: STEPS.linear * step,
        rows: STEPS.rows * step,
        head: STEPS.head * step,
      }
      network.addValueGradient(network.weights, features, layer, steps)
    }
  }
}

/** What each position turned out to be worth. What followed a turn of exploring says nothing of those before it. */
function targetsOf(network: Network, { positions, reward }: Course) {
  const targets: (Position & { target: number })[] = []
  let target: number | undefined = reward
  for (const position of [...positions].reverse()) {
    const value = worthOf(network, position)
    if (target !== undefined) targets.push({ ...position, target })
    target = position.isExplored ? undefined : value + TRACE_DECAY * ((target ?? value) - value)
  }
  return targets
}
