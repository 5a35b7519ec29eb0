// One game between sets of weights. Each is given only what a bot in its seat would be.

import {
  type GameDefinition,
  type GameEvent,
  type GameResult,
  type GameState,
  type Move,
  type RandomProvider,
  startGame,
} from '../../engine/index.ts'
import { botInput } from '../../engine/rules/bot.ts'
import { Simulator } from '../../engine/run/simulator.ts'
import { type FailurePlace, gameFailure } from '../game-failure.ts'
import { isForced } from '../variants.ts'
import { type Decision, decide, drawIndex } from './decision.ts'
import { chancesOf } from './weights.ts'

/** A game that takes more moves is given up. */
const LONGEST_GAME = 3000

/** Which games to practise. */
export interface PracticeSettings {
  /** The numbers of players to choose from. */
  readonly players: readonly number[]
  readonly options?: object | undefined
}

type GameSettings = Pick<PracticeSettings, 'options'> & { readonly temperature: number }

/** A choice that a seat had, and made. */
export interface Step {
  readonly playerId: string
  /** The true state, which only the lesson on guessing reads, and how many moves led to it. */
  readonly state: GameState
  readonly moves: number
  readonly decision: Decision
  readonly chances: readonly number[]
  readonly chosen: number
}

/** A game that has been played. It has no result if it was given up. */
export interface Practice {
  readonly result: GameResult | null
  readonly steps: readonly Step[]
  /** The events of each move. */
  readonly moves: readonly { readonly events: readonly GameEvent[] }[]
}

/** The ids of the players of one game. */
export function seatsFor({ players }: PracticeSettings, random: RandomProvider): string[] {
  return Array.from({ length: random.pick(players) }, (_, seat) => `p${seat + 1}`)
}

/** Plays a game, with these weights for each player. */
export function practise(
  game: GameDefinition,
  seats: ReadonlyMap<string, Float32Array>,
  settings: GameSettings,
  random: RandomProvider,
): Practice {
  const place = { seed: random.nextUint32() }
  try {
    return playToEnd(game, seats, settings, random, place)
  } catch (error) {
    throw gameFailure(error, place)
  }
}

function playToEnd(
  game: GameDefinition,
  seats: ReadonlyMap<string, Float32Array>,
  { options, temperature }: GameSettings,
  random: RandomProvider,
  place: FailurePlace,
): Practice {
  const simulator = new Simulator(game.plugins, random, { isInPlace: true })
  const engine = startGame(game, { players: [...seats.keys()], seed: place.seed, options })
  simulator.state = engine.getState() as GameState
  const steps: Step[] = []
  const moves: { events: readonly GameEvent[] }[] = []
  function play(move: Move, playerId?: string): void {
    place.move = move
    moves.push({ events: simulator.play(move, playerId) })
  }
  while (moves.length < LONGEST_GAME && !simulator.state.result) {
    const { waitingFor, clock } = simulator.state
    const playerId = waitingFor.length > 0 ? random.pick(waitingFor) : undefined
    place.moves = moves.length
    place.playerId = playerId
    place.move = undefined
    if (playerId === undefined) {
      if (!clock?.onTimeout) throw new Error('Nobody can move, and no timeout ends this turn')
      play({ type: clock.onTimeout })
      continue
    }
    const legal = simulator.legalActions(playerId).filter(({ optional }) => !optional)
    const [first] = legal
    const weights = seats.get(playerId)
    if (!first || !weights) throw new Error(`'${playerId}' is awaited, but has no legal action`)
    if (isForced(legal)) {
      play(first, playerId)
      continue
    }
    const decision = decide(
      weights,
      botInput(playerId, {
        state: simulator.state,
        view: simulator.viewFor(playerId),
        moves,
        legal,
        random,
      }),
    )
    const chances = chancesOf(decision.scores, temperature)
    const chosen = drawIndex(chances, random)
    steps.push({ playerId, state: simulator.state, moves: moves.length, decision, chances, chosen })
    play(decision.moves[chosen] ?? first, playerId)
  }
  return { result: simulator.state.result, steps, moves }
}
