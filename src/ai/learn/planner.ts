// A policy that tries its moves, through the seat's own turn, and judges the positions that they lead to.
import {
  type BotInput,
  type GameDefinition,
  type GameState,
  type GameTypes,
  type Move,
  SeededRandomProvider,
} from '../../engine/index.ts'
import { hasVariants } from '../../engine/rules/bot.ts'
import { Simulator } from '../../engine/run/simulator.ts'
import { createSampler } from '../../engine/sample/sample-state.ts'
import { UNDO } from '../../engine/state/undo-stack.ts'
import { variantsOf } from '../variants.ts'
import { type Reader, Reading } from './features/reading.ts'
import { viewFeatures, wholeOf } from './features/view.ts'
import { combine, hashOf } from './hash.ts'
import { chanceOf, type Network } from './network.ts'
import { logOddsOfLead, rewardOf } from './reward.ts'
import type { Weighing } from './weighing.ts'

/** So many positions in mid-turn are followed further, for up to so many moves. */
const BEAM = 12
const LONGEST_PLAN = 8
/** As a score, a sure win is worth so much more than a sure loss. */
const POINTS_FOR_A_WIN = 50
/** How much more than playing on an ending must be worth. */
const ENDING_MARGIN = 0.1
const THEN = hashOf('then')

/** Some moves of one seat, up to where another moves, chance is taken or the game ends. */
export interface Plan {
  readonly moves: readonly Move[]
  /** What the seat can expect then, from 0 to 1. */
  readonly value: number
  /** Of the position that was judged. A game that has ended needs none. */
  readonly position?: Position
}

/** A position as its value is learned. `lead` is what the game's own `search.score` makes of it, as log odds. */
export interface Position {
  readonly features: readonly number[]
  readonly lead: number
}

/** What a seat can expect from a position, from 0 to 1. */
export function worthOf(network: Network, { features, lead }: Position): number {
  return chanceOf(network.logOdds(features) + lead)
}

interface Node extends Plan {
  readonly state: GameState
  readonly position: Position
}

/** Plans turns in a game with nothing hidden. It takes no luck into account that has yet to be drawn. */
export class Planner {
  /** How many moves it has tried. A search pays for each. */
  tried = 0
  readonly #game: GameDefinition
  readonly #network: Network
  readonly #reader: Reader
  readonly #random = new SeededRandomProvider('planner')
  /** For the values of open fields. */
  readonly #luck = new SeededRandomProvider('variants')
  readonly #simulator: Simulator

  constructor(network: Network, reader: Reader, game: GameDefinition) {
    this.#game = game
    this.#network = network
    this.#reader = reader
    this.#simulator = new Simulator(game.plugins, this.#random, { isInPlace: true })
  }

  get isCooperative(): boolean {
    return this.#reader.shape.isCooperative
  }

  /** Scores each awaited move by the best plan that begins with it. */
  weigh(input: BotInput<GameTypes>): Weighing {
    const { legal, random, playerId } = input
    const moves = legal.flatMap((each) => (each.optional ? [] : variantsOf(each, random)))
    if (moves.length <= 1) return { moves, scores: moves.map(() => 0) }
    const plans = this.plans(this.#stateOf(input), playerId, { first: moves })
    const bestAfter = (move: Move) =>
      plans.find((plan) => plan.moves[0] === move)?.value ?? -Infinity
    return { moves, scores: moves.map((move) => POINTS_FOR_A_WIN * bestAfter(move)) }
  }

  /** An optional move that ends the game, such as taking a draw, if that is clearly better than playing on. */
  goodEnding(input: BotInput<GameTypes>): Move | undefined {
    const { playerId, legal } = input
    const optional = legal.filter(
      (each) => each.optional && each.type !== UNDO && !hasVariants(each),
    )
    if (optional.length === 0) return undefined
    const state = this.#stateOf(input)
    return optional.find((move) => {
      this.#simulator.state = state
      this.#simulator.play(move, playerId)
      const after = this.#simulator.state
      const worth = after.result ? this.#rewardIn(after, playerId) : 0
      return worth > ENDING_MARGIN && worth > this.#prospectIn(state, playerId) + ENDING_MARGIN
    })
  }

  /** What a seat can expect from a position that its move has led to. */
  valueOf(state: GameState, playerId: string): number {
    if (state.result) return this.#rewardIn(state, playerId)
    return worthOf(this.#network, this.#positionOf(state, playerId))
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
      { state, moves: [], value: 0, position: this.#positionOf(state, playerId) },
    ]
    for (let length = 1; nodes.length > 0; length++) {
      const next: Node[] = []
      for (const node of nodes) {
        for (const move of (length === 1 && first) || this.#movesIn(node.state, playerId)) {
          const drawn = this.#random.position
          const moves = [...node.moves, move]
          simulator.state = node.state
          simulator.play(move, playerId)
          this.tried++
          const after = simulator.state
          if (this.#random.position !== drawn) {
            // The move itself stands for all that its luck might bring.
            const { features, lead } = node.position
            const then = combine(THEN, hashOf(JSON.stringify(move)))
            plans.push(this.#judged(moves, { features: [...features, then], lead }))
          } else if (after.result) plans.push({ moves, value: this.#rewardIn(after, playerId) })
          else {
            const position = this.#positionOf(after, playerId)
            // Moves in another order often lead to the same place.
            const key = wholeOf(position.features)
            if (length > 1 && seen.has(key)) continue
            seen.add(key)
            const judged = this.#judged(moves, position)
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

  /** The game's own `score` counts first: a rival may make more of a lead than the policy could. */
  #prospectIn(state: GameState, playerId: string): number {
    if (this.#game.search?.score) return chanceOf(this.#positionOf(state, playerId).lead)
    const [best] = state.waitingFor.includes(playerId) ? this.plans(state, playerId) : []
    return best?.value ?? this.valueOf(state, playerId)
  }

  #stateOf(input: BotInput<GameTypes>): GameState {
    return createSampler(this.#game, input, input.random)()
  }

  #movesIn(state: GameState, playerId: string): Move[] {
    this.#simulator.state = state
    const moves: Move[] = []
    for (const legal of this.#simulator.legalActions(playerId))
      if (!legal.optional) moves.push(...variantsOf(legal, this.#luck))
    return moves
  }

  #judged(moves: readonly Move[], position: Position) {
    return { moves, position, value: worthOf(this.#network, position) }
  }

  #positionOf(state: GameState, playerId: string): Position {
    const simulator = this.#simulator
    simulator.state = state
    const seen = { view: simulator.viewFor(playerId), playerId, events: [] }
    const { facts, details } = viewFeatures(new Reading(this.#reader, seen))
    const features = facts.concat(details)
    if (this.#reader.shape.isSmall) features.push(wholeOf(features))
    const lead = this.#game.search?.score?.(simulator.game, playerId) ?? 0
    return { features, lead: logOddsOfLead(lead) }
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
