import { botFor, randomVariant } from '../../engine/bot/bot.ts'
import type { ImaginedTurn, SearchGuide } from '../../engine/bot/search-guide.ts'
import { isDrawn } from '../../engine/core/results.ts'
import { Simulator } from '../../engine/core/simulator.ts'
import {
  type BotInput,
  type GameDefinition,
  type GameResult,
  type GameState,
  type GameTypes,
  type LegalAction,
  type Move,
  SeededRandomProvider,
} from '../../engine/index.ts'
import { createSampler } from '../../engine/sample/sample-state.ts'
import { viewOf } from '../../engine/view/view.ts'
import type { Work } from './search.ts'

/** Each player's outcome, from 0 to 1. */
export type Outcome = Readonly<Record<string, number>>

const GUESSES_TRIED = 30
const VARIANTS_TRIED = 6
/** An imagined game that goes on for longer is a draw. */
const LONGEST_PLAY_OUT = 2000

/** A game as one seat imagines it. It is built from that seat's view, and from nothing else. */
export class ImaginedGame {
  readonly playerId: string
  readonly random: SeededRandomProvider
  /** How many moves have been imagined in all. */
  moves = 0
  readonly #game: GameDefinition
  readonly #guide: SearchGuide<GameTypes>
  readonly #input: BotInput<GameTypes>
  readonly #simulator: Simulator
  readonly #sample: () => GameState
  readonly #likelihood: ReturnType<NonNullable<SearchGuide<GameTypes>['likelihood']>> | undefined

  constructor(game: GameDefinition, input: BotInput<GameTypes>) {
    this.playerId = input.playerId
    this.random = new SeededRandomProvider(input.random.next())
    this.#game = game
    this.#guide = game.search ?? {}
    this.#input = input
    this.#simulator = new Simulator(game.plugins, this.random)
    this.#sample = createSampler(game, input, this.random)
    this.#likelihood = this.#guide.likelihood?.(input)
    this.guess()
  }

  /** The current guess, with the moves that have been imagined since. */
  get state(): GameState {
    return this.#simulator.state
  }

  /** Guesses afresh at all that is hidden. Likelier guesses come up more often. */
  guess(): void {
    let best: { state: GameState; odds: number } | undefined
    for (let tries = 0; tries < GUESSES_TRIED; tries++) {
      const state = this.#sample()
      this.#simulator.state = state
      const odds = this.#likelihood?.(this.#simulator.game) ?? 1
      if (odds >= 1 || this.random.next() < odds) return
      if (!best || odds > best.odds) best = { state, odds }
    }
    if (best) this.#simulator.state = best.state
  }

  /** Gives the function that comes back to this point, with the same luck ahead. */
  bookmark(): () => void {
    const { state } = this.#simulator
    const { position } = this.random
    return () => {
      this.#simulator.state = state
      this.random.position = position
    }
  }

  /** The decision in hand, after any pause. There is none once the outcome is known. */
  turn(): ImaginedTurn | undefined {
    const simulator = this.#simulator
    for (let pauses = 0; pauses < LONGEST_PLAY_OUT && !this.#outcome(); pauses++) {
      const { waitingFor, clock } = simulator.state
      const playerId = waitingFor.includes(this.playerId) ? this.playerId : waitingFor[0]
      if (playerId !== undefined) return this.turnOf(playerId)
      if (!clock?.onTimeout) break
      this.play({ type: clock.onTimeout })
    }
    return undefined
  }

  turnOf(playerId: string): ImaginedTurn {
    return new LazyTurn(this.#simulator, playerId, this.random)
  }

  /** The moves to search in the seat's own turn. */
  firstMoves(): readonly Move[] {
    return this.movesIn(this.turnOf(this.playerId))
  }

  /** The moves to search in a turn. */
  movesIn(turn: ImaginedTurn): readonly Move[] {
    const guided = this.#guide.moves?.(turn)
    if (guided) return guided
    const moves: Move[] = []
    for (const legal of turn.legal) {
      if (legal.pick || legal.range) moves.push(...this.#variantsOf(legal))
      else moves.push({ type: legal.type, payload: legal.payload })
    }
    return moves
  }

  /** What the quick policy plays in a turn. */
  quickMove(turn: ImaginedTurn): Move {
    if (this.#guide.rollout) return this.#guide.rollout(turn)
    const { game, playerId, legal, random } = turn
    if (!this.#game.bots?.random) return randomVariant(random.pick(legal), random)
    const view = viewOf(game.state, playerId)
    const move = botFor(
      this.#game,
      'random',
    )({ ...this.#input, playerId, view, legal, events: [], random })
    return move ?? random.pick(legal)
  }

  play(move: Move, playerId?: string): void {
    this.moves++
    this.#simulator.play(move, playerId)
  }

  /** Plays on with the quick policy until the outcome is known. */
  *playOut(): Work<Outcome> {
    const end = this.moves + LONGEST_PLAY_OUT
    for (let turn = this.turn(); turn && this.moves < end; turn = this.turn()) {
      this.play(this.quickMove(turn), turn.playerId)
      yield
    }
    return this.#outcome() ?? outcomeOf(this.#simulator.state, { winners: [] })
  }

  #outcome(): Outcome | undefined {
    const { state, game } = this.#simulator
    const early = this.#guide.outcome?.(game, this.#input)
    return early ?? (state.result ? outcomeOf(state, state.result) : undefined)
  }

  #variantsOf(legal: LegalAction): Move[] {
    const { type, payload, range, pick } = legal
    if (pick) return Array.from({ length: VARIANTS_TRIED }, () => randomVariant(legal, this.random))
    if (!range || typeof payload !== 'object') return [{ type, payload }]
    // Closer together at the low end, where one step matters more.
    const values = Array.from({ length: VARIANTS_TRIED }, (_, step) =>
      Math.round((range.max - range.min + 1) ** (step / (VARIANTS_TRIED - 1))),
    )
    return [...new Set(values)].map((value) => ({
      type,
      payload: { ...payload, [range.field]: range.min + value - 1 },
    }))
  }
}

/** A rollout that knows its move does not pay for listing them all. */
class LazyTurn implements ImaginedTurn {
  readonly game: ImaginedTurn['game']
  readonly playerId: string
  readonly random: ImaginedTurn['random']
  readonly #simulator: Simulator
  #legal: LegalAction[] | undefined

  constructor(simulator: Simulator, playerId: string, random: ImaginedTurn['random']) {
    this.game = simulator.game
    this.playerId = playerId
    this.random = random
    this.#simulator = simulator
  }

  get legal(): LegalAction[] {
    this.#legal ??= this.#simulator.legalActions(this.playerId).filter(({ optional }) => !optional)
    return this.#legal
  }
}

/** A win is 1 and a loss 0. Where nobody wins, or everybody does, it is a half for each. A shared score counts as its share. */
function outcomeOf({ players }: GameState, result: GameResult): Outcome {
  const { winners, sharedScore = 0, outOf } = result
  const even = outOf ? sharedScore / outOf : isDrawn(result, players.length) ? 0.5 : undefined
  const outcome: Record<string, number> = {}
  for (const { id } of players) outcome[id] = even ?? Number(winners.includes(id))
  return outcome
}
