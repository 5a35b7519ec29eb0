// One game for training. Each player is given only what a bot in its seat would be.
import {
  type BotInput,
  type GameDefinition,
  type GameEvent,
  type GameResult,
  type GameState,
  type GameTypes,
  type LegalAction,
  type Move,
  type RandomProvider,
  startGame,
} from '../../engine/index.ts'
import { botInput } from '../../engine/rules/bot.ts'
import { Simulator } from '../../engine/run/simulator.ts'
import { resultOf } from '../../engine/state/results.ts'
import { type FailurePlace, gameFailure } from '../game-failure.ts'
import { rewardOf, rewardOfLead } from './reward.ts'

/** A game that drags on is cut off after so many moves: sooner where it can say who is ahead. */
const LONGEST_GAME = { scored: 800, other: 3000 }

/** Which games to practise. */
export interface PracticeSettings {
  /** The numbers of players to choose from. */
  readonly players: readonly number[]
  readonly options?: object | undefined
}

/** A moment at which a seat is awaited. */
export interface Turn {
  readonly playerId: string
  /** The true state. A player may read it only in a game with nothing hidden. */
  readonly state: GameState
  /** How many moves led to it. */
  readonly moves: number
  readonly legal: readonly LegalAction[]
  /** What a bot would be given. It must be asked for before the move is made. */
  input(): BotInput<GameTypes>
  /** So must the seat's lead, which is 0 unless the game has a `search.score`. */
  lead(): number
}

/** Chooses a seat's next move, or several that it is sure to be able to make in a row. */
export type Player = (turn: Turn) => readonly Move[]

/** A game that has been played. */
export interface Practice {
  /** Absent if it was cut off. */
  readonly result: GameResult | null
  /** Of each move. */
  readonly events: readonly { readonly events: readonly GameEvent[] }[]
  /** What it was worth to a player, or how they stood when it was cut off. */
  rewardFor(playerId: string, stakes: number | undefined): number
}

/** The ids of the players of one game. */
export function seatsFor({ players }: PracticeSettings, random: RandomProvider): string[] {
  return Array.from({ length: random.pick(players) }, (_, seat) => `p${seat + 1}`)
}

/** Plays a game. What the rules throw comes with the seed and the move. */
export function practise(
  game: GameDefinition,
  seats: ReadonlyMap<string, Player>,
  options: object | undefined,
  random: RandomProvider,
): Practice {
  const place: FailurePlace = { seed: random.nextUint32() }
  const players = [...seats.keys()]
  const simulator = new Simulator(game.plugins, random, { isInPlace: true })
  const scorer = game.plugins.findLast(({ standings }) => standings)
  const longest = LONGEST_GAME[scorer || game.search?.score ? 'scored' : 'other']
  const events: { events: readonly GameEvent[] }[] = []

  function chooseMoves(playerId: string): readonly Move[] {
    const { state } = simulator
    const legal = simulator.legalActions(playerId).filter(({ optional }) => !optional)
    if (legal.length === 0) throw new Error(`'${playerId}' is awaited, but has no legal action`)
    const input = () =>
      botInput(playerId, { state, view: simulator.viewFor(playerId), moves: events, legal, random })
    const lead = () => game.search?.score?.(simulator.game, playerId) ?? 0
    const turn = { playerId, state, moves: events.length, legal, input, lead }
    return seats.get(playerId)?.(turn) ?? []
  }

  function playTurn(): void {
    const { waitingFor, clock } = simulator.state
    const playerId = waitingFor.length > 0 ? random.pick(waitingFor) : undefined
    place.moves = events.length
    place.playerId = playerId
    place.move = undefined
    const timeout = clock?.onTimeout ? [{ type: clock.onTimeout }] : []
    const moves = playerId === undefined ? timeout : chooseMoves(playerId)
    if (moves.length === 0) throw new Error('Nobody can move, and no timeout ends this turn')
    for (const move of moves) {
      place.moves = events.length
      place.move = move
      events.push({ events: simulator.play(move, playerId) })
    }
  }

  try {
    simulator.state = startGame(game, {
      players,
      seed: place.seed,
      options,
    }).getState() as GameState
    while (events.length < longest && !simulator.state.result) playTurn()
  } catch (error) {
    throw gameFailure(error, place)
  }
  const { state, game: table } = simulator
  function rewardFor(playerId: string, stakes: number | undefined): number {
    const lead = state.result ? undefined : game.search?.score?.(table, playerId)
    if (lead !== undefined) return rewardOfLead(lead)
    const standings = state.result ? undefined : scorer?.standings?.(table)
    const standing = standings && resultOf(state, { winners: [], ...standings })
    return rewardOf(state.result ?? standing ?? null, players, playerId, stakes)
  }
  return { result: state.result, events, rewardFor }
}
