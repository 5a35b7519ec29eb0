import {
  type BotInput,
  type GameDefinition,
  type GameEvent,
  type GameResult,
  type GameState,
  type GameTypes,
  type LegalAction,
  type Move,
  SeededRandomProvider,
} from '../../engine/index.ts'
import { hasVariants } from '../../engine/rules/bot.ts'
import type { ImaginedTurn, SearchGuide } from '../../engine/rules/search-guide.ts'
import { Simulator } from '../../engine/run/simulator.ts'
import type { Work } from '../../engine/run/work.ts'
import { prepareSampler, type Sampler } from '../../engine/sample/sample-state.ts'
import { eventsFor } from '../../engine/state/event.ts'
import { isDrawn } from '../../engine/state/results.ts'
import type { Judge } from '../learn/judge.ts'
import { judgeOf } from '../learn/learned-bot.ts'
import { rewardOf, rewardOfLead } from '../learn/reward.ts'
import { isForced, variantsOf } from '../variants.ts'
import { pricesAt, type TablePrices } from './budget.ts'
import { quickMove } from './quick-move.ts'

/** Each player's outcome, from 0 to 1. */
export type PlayerOutcomes = Readonly<Record<string, number>>

const GUESSES_TRIED = 30
/** How many guesses are set against the last one, where a policy weighs them. */
const GUESSES_COMPARED = 4
/** How many moves a game is played on before it may be estimated. */
const HORIZON = 6
/** An imagined game that goes on for longer is a draw. */
const LONGEST_PLAY_OUT = 2000

/** A game as one seat imagines it. It is built from that seat's view, and from nothing else. */
export class ImaginedGame {
  readonly playerId: string
  readonly random: SeededRandomProvider
  readonly prices: TablePrices
  /** The price of each imagined move. It is whole, so that equal work adds up to equal sums. */
  readonly movePrice: number
  /** The price of all that has been billed. */
  spent = 0
  /** The game's, if its `basic` bot is one. */
  readonly policy: Judge | undefined
  readonly #game: GameDefinition
  readonly #guide: SearchGuide<GameTypes>
  readonly #input: BotInput<GameTypes>
  readonly #simulator: Simulator
  readonly #sampler: Sampler
  readonly #likelihood: ReturnType<NonNullable<SearchGuide<GameTypes>['likelihood']>> | undefined
  readonly #scoreGuess: ((guess: GameState) => number) | undefined
  /** How many moves have been imagined in all. */
  #moves = 0
  #unbilled = 0
  /** The events of the moves that have been imagined since the guess. */
  #events: GameEvent[] = []
  #lastGuess: { state: GameState; score: number } | undefined

  /** Makes one. It has no state until its first `guess`. */
  static *prepare(game: GameDefinition, input: BotInput<GameTypes>): Work<ImaginedGame> {
    const random = new SeededRandomProvider(input.random.next())
    const sampler = yield* prepareSampler(game, input, random)
    return new ImaginedGame(game, input, random, sampler)
  }

  private constructor(
    game: GameDefinition,
    input: BotInput<GameTypes>,
    random: SeededRandomProvider,
    sampler: Sampler,
  ) {
    this.playerId = input.playerId
    this.random = random
    this.prices = pricesAt(game, input.view, sampler.surcharges)
    this.movePrice = Math.round(this.prices.quickMove)
    this.#game = game
    this.#guide = game.search ?? {}
    this.#input = input
    this.#simulator = new Simulator(game.plugins, this.random, { isInPlace: true })
    this.#sampler = sampler
    this.#likelihood = this.#guide.likelihood?.(input)
    this.policy = judgeOf(game)
    this.#scoreGuess = this.#likelihood ? undefined : this.policy?.guessScorer(input)
  }

  /** What it cost to make. */
  get preparedFor(): number {
    return this.#sampler.price
  }

  /** Adds to the next bill. */
  charge(price: number): void {
    this.#unbilled += price
  }

  /** The price of all that has been done since the last bill, for a search to yield. */
  bill(): number {
    const price = this.#unbilled + this.prices.listing(this.#simulator.takeConsidered())
    this.#unbilled = 0
    this.spent += price
    return price
  }

  /** Does other work on this game's account. */
  *paying<Result>(work: Work<Result>): Work<Result> {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value
      this.spent += step.value
      yield step.value
    }
  }

  /** The current guess, with the moves that have been imagined since. */
  get state(): GameState {
    return this.#simulator.state
  }

  /** Guesses afresh at all that is hidden. Likelier guesses come up more often. */
  guess(): Work<void> {
    this.#events = []
    return this.paying(
      this.#scoreGuess ? this.#guessByPolicy(this.#scoreGuess) : this.#guessByGuide(),
    )
  }

  /** A Metropolis walk, since a learned score says only how two guesses compare. */
  *#guessByPolicy(scoreGuess: (guess: GameState) => number): Work<void> {
    for (let tries = 0; tries < GUESSES_COMPARED; tries++) {
      const state = yield* this.#sampler.sample()
      const score = scoreGuess(state)
      if (!this.#lastGuess || this.random.next() < Math.exp(score - this.#lastGuess.score))
        this.#lastGuess = { state, score }
      this.#simulator.state = this.#lastGuess.state
    }
  }

  *#guessByGuide(): Work<void> {
    let best: { state: GameState; odds: number } | undefined
    for (let tries = 0; tries < GUESSES_TRIED; tries++) {
      const state = yield* this.#sampler.sample()
      this.#simulator.state = state
      const odds = this.#likelihood?.(this.#simulator.game) ?? 1
      if (odds >= 1 || this.random.next() < odds) return
      if (!best || odds > best.odds) best = { state, odds }
    }
    if (best) this.#simulator.state = best.state
  }

  /** Goes on from a state that it has been in before, without that state's imagined events. */
  goTo(state: GameState): void {
    this.#events = []
    this.#simulator.state = state
  }

  /** Returns the function that comes back to this point, with the same luck ahead. */
  bookmark(): () => void {
    const { state } = this.#simulator
    const { position } = this.random
    const told = this.#events.length
    return () => {
      this.#events.length = told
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
    const settled = this.policy?.settledMove?.(this.#input)
    return settled ? [settled] : this.movesIn(this.turnOf(this.playerId))
  }

  /** Whether the game's `search.moves` says which moves to search. */
  get listsMoves(): boolean {
    return this.#guide.moves !== undefined
  }

  /** Whether the game's `search.rollout` makes the quick moves. */
  get hasRollout(): boolean {
    return this.#guide.rollout !== undefined
  }

  /** The moves to search in a turn. */
  movesIn(turn: ImaginedTurn): readonly Move[] {
    const guided = this.#guide.moves?.(turn)
    if (guided) return guided
    const moves: Move[] = []
    for (const legal of turn.legal) {
      if (hasVariants(legal)) moves.push(...variantsOf(legal, this.random))
      else moves.push({ type: legal.type, payload: legal.payload })
    }
    return moves
  }

  /** What the quick policy plays in a turn. */
  quickMove(turn: ImaginedTurn): Move {
    return quickMove(this.#game, turn, this)
  }

  judge(move: Move, playerId: string): Move | undefined {
    return this.#simulator.judge(move, playerId)
  }

  /** What a bot would be given in a turn. Of the real events, everyone is given what this seat was told. */
  inputFor({ playerId, legal, random }: Omit<ImaginedTurn, 'game'>): BotInput<GameTypes> {
    const readEvents = () => [...this.#input.events, ...eventsFor(this.#events, playerId)]
    const { options } = this.#input
    return {
      playerId,
      options,
      view: this.#simulator.viewFor(playerId),
      legal,
      random,
      get events() {
        return readEvents()
      },
    }
  }

  play(move: Move, playerId?: string): void {
    this.#moves++
    this.#unbilled += this.movePrice
    const events = this.#simulator.play(move, playerId)
    if (!this.#guide.rollout) this.#events.push(...events)
  }

  /** Whether a game can be judged before it is over. */
  get canEstimate(): boolean {
    return (
      !this.#guide.outcome &&
      (this.#guide.score !== undefined || (this.policy !== undefined && !this.policy.planner))
    )
  }

  /** Plays quick moves until the outcome is known, or until it can be estimated after `horizon` of them. */
  *playOut(horizon = HORIZON): Work<PlayerOutcomes> {
    const start = this.#moves
    for (
      let turn = this.turn();
      turn && this.#moves < start + LONGEST_PLAY_OUT;
      turn = this.turn()
    ) {
      const estimate = this.#moves >= start + horizon && this.#estimate(turn)
      if (estimate) return estimate
      this.play(this.quickMove(turn), turn.playerId)
      yield this.bill()
    }
    return this.#outcome() ?? this.#outcomeOf({ winners: [] })
  }

  /** The game's `score`, or else the policy's value, which knows only positions where the seat has a choice. */
  #estimate(turn: ImaginedTurn): PlayerOutcomes | undefined {
    const { game, playerId } = turn
    const guide = this.#guide
    if (playerId !== this.playerId || !this.canEstimate) return undefined
    if (guide.score) return this.#byPlayer((id) => rewardOfLead(guide.score?.(game, id) ?? 0))
    if (!this.policy || isForced(turn.legal)) return undefined
    return { [playerId]: this.policy.value(this.inputFor(turn)) }
  }

  /** A win is 1, a loss 0 and a draw a half. Scores count where nobody wins, and to a policy as they did in training. */
  #outcomeOf(result: GameResult): PlayerOutcomes {
    const { playerIds } = this.#simulator.game
    const isDraw = isDrawn(result, playerIds.length)
    const byScore = result.winners.length === 0 || isDraw || result.sharedScore !== undefined
    return this.#byPlayer((id) =>
      this.policy || byScore
        ? rewardOf(result, playerIds, id, this.policy?.stakes)
        : Number(result.winners.includes(id)),
    )
  }

  #byPlayer(outcomeFor: (playerId: string) => number): PlayerOutcomes {
    const outcome: Record<string, number> = {}
    for (const { id } of this.state.players) outcome[id] = outcomeFor(id)
    return outcome
  }

  #outcome(): PlayerOutcomes | undefined {
    const { state, game } = this.#simulator
    const early = this.#guide.outcome?.(game, this.#input)
    return early ?? (state.result ? this.#outcomeOf(state.result) : undefined)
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
