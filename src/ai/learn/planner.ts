// A policy that tries its moves, through the seat's own turn, and judges the positions that they lead to.
import {
  type GameDefinition,
  type GameState,
  type Move,
  SeededRandomProvider,
} from '../../engine/index.ts'
import { Simulator } from '../../engine/run/simulator.ts'
import { variantsOf } from '../variants.ts'
import { type Reader, Reading } from './features/reading.ts'
import { viewFeatures, wholeOf } from './features/view.ts'
import { combine, hashOf } from './hash.ts'
import { chanceOf, type Network } from './network.ts'
import { rewardOf } from './reward.ts'

/** So many positions in mid-turn are followed further, for up to so many moves. */
const BEAM = 12
const LONGEST_PLAN = 8
const THEN = hashOf('then')

/** Some moves of one seat, up to where another moves, chance is taken or the game ends. */
export interface Plan {
  readonly moves: readonly Move[]
  /** What the seat can expect then, from 0 to 1. */
  readonly value: number
  /** Of the position that was judged. A game that has ended needs none. */
  readonly features?: readonly number[]
}

interface Node extends Plan {
  readonly state: GameState
  readonly features: readonly number[]
}

/** Plans turns in a game with nothing hidden. It takes no luck into account that has yet to be drawn. */
export class Planner {
  /** How many moves it has tried. A search pays for each. */
  tried = 0
  readonly #network: Network
  readonly #reader: Reader
  readonly #random = new SeededRandomProvider('planner')
  /** For the values of open fields. */
  readonly #luck = new SeededRandomProvider('variants')
  readonly #simulator: Simulator

  constructor(network: Network, reader: Reader, game: GameDefinition) {
    this.#network = network
    this.#reader = reader
    this.#simulator = new Simulator(game.plugins, this.#random, { isInPlace: true })
  }

  get isCooperative(): boolean {
    return this.#reader.shape.isCooperative
  }

  /** What a seat can expect from a position that its move has led to. */
  valueOf(state: GameState, playerId: string): number {
    if (state.result) return this.#rewardIn(state, playerId)
    return chanceOf(this.#network.logOdds(this.#featuresOf(state, playerId)))
  }

  /** The plans that begin with these moves, by default all that are awaited, best first. */
  plans(
    state: GameState,
    playerId: string,
    { first, beam = BEAM }: { first?: readonly Move[]; beam?: number } = {},
  ): Plan[] {
    const simulator = this.#simulator
    const plans: Plan[] = []
    const seen = new Set<number>()
    this.#random.position = 0
    this.#luck.position = 0
    let nodes: Node[] = [
      { state, moves: [], value: 0, features: this.#featuresOf(state, playerId) },
    ]
    for (let length = 1; nodes.length > 0; length++) {
      const next: Node[] = []
      for (const node of nodes) {
        for (const move of (length === 1 && first) || this.#movesIn(node.state, playerId)) {
          const { position } = this.#random
          const moves = [...node.moves, move]
          simulator.state = node.state
          simulator.play(move, playerId)
          this.tried++
          const after = simulator.state
          if (this.#random.position !== position) {
            // The move itself stands for all that its luck might bring.
            plans.push(
              this.#judged(moves, [...node.features, combine(THEN, hashOf(JSON.stringify(move)))]),
            )
          } else if (after.result) plans.push({ moves, value: this.#rewardIn(after, playerId) })
          else {
            const features = this.#featuresOf(after, playerId)
            // Moves in another order often lead to the same place.
            const key = features.reduce(
              (sum, each) => (sum + Math.imul(each, 0x9e3779b1) + (each >>> 9)) | 0,
              0,
            )
            if (length > 1 && seen.has(key)) continue
            seen.add(key)
            const judged = this.#judged(moves, features)
            if (after.waitingFor[0] === playerId && length < LONGEST_PLAN)
              next.push({ ...judged, state: after })
            else plans.push(judged)
          }
        }
      }
      // Where every move goes round in a circle, the last positions will have to do.
      if (next.length === 0 && plans.length === 0 && length > 1) plans.push(...nodes)
      nodes = next.sort(byValue).slice(0, beam)
    }
    return plans.sort(byValue)
  }

  #movesIn(state: GameState, playerId: string): Move[] {
    this.#simulator.state = state
    const moves: Move[] = []
    for (const legal of this.#simulator.legalActions(playerId))
      if (!legal.optional) moves.push(...variantsOf(legal, this.#luck))
    return moves
  }

  #judged(moves: readonly Move[], features: readonly number[]) {
    return { moves, features, value: chanceOf(this.#network.logOdds(features)) }
  }

  #featuresOf(state: GameState, playerId: string): number[] {
    this.#simulator.state = state
    const seen = { view: this.#simulator.viewFor(playerId), playerId, events: [] }
    const view = viewFeatures(new Reading(this.#reader, seen))
    return view.facts.concat(view.details, this.#reader.shape.isSmall ? wholeOf(view) : [])
  }

  #rewardIn({ result, players }: GameState, playerId: string): number {
    return rewardOf(
      result,
      players.map(({ id }) => id),
      playerId,
      this.#reader.shape.stakes,
    )
  }
}

function byValue(a: Plan, b: Plan): number {
  return b.value - a.value
}
