import {
  type GameDefinition,
  type GameEvent,
  type GameResult,
  type GameState,
  type GameTypes,
  type Move,
  type ProcessedAction,
  SeededRandomProvider,
} from '../engine/index.ts'
import { botInput, inGame, type Thinker } from '../engine/rules/bot.ts'
import { createEngine } from '../engine/run/start-game.ts'
import { type FailurePlace, gameFailure } from './game-failure.ts'
import { think } from './levels.ts'

/** Hears of a player's move, with the state in which it was made. */
export type MoveListener = (playerId: string, move: Move, state: GameState) => void

interface GameSettings {
  readonly seed: string
  readonly options?: object
  readonly maxMoves?: number
  readonly onMove?: MoveListener | undefined
}

interface Played {
  readonly result: GameResult
  readonly moves: string[]
}

/** One game, played as a room would: those who are not awaited get their chance first. */
export function playGame(
  game: GameDefinition,
  bots: readonly Thinker<GameTypes>[],
  settings: GameSettings,
): Played {
  const place = { seed: settings.seed }
  try {
    return play(game, bots, settings, place)
  } catch (error) {
    throw gameFailure(error, place)
  }
}

function play(
  game: GameDefinition,
  bots: readonly Thinker<GameTypes>[],
  { seed, options, maxMoves = 100_000, onMove }: GameSettings,
  place: FailurePlace,
): Played {
  const seats = bots.map((bot, seat) => {
    const playerId = `p${seat + 1}`
    return {
      bot: inGame(bot, game),
      playerId,
      random: new SeededRandomProvider(`bot:${seed}:${playerId}`),
    }
  })
  const players = seats.map(({ playerId }) => playerId)
  const engine = createEngine(game, { players, seed, options, history: false })
  const told: { events: readonly GameEvent[] }[] = [
    { events: [...engine.createGame(), ...engine.start()] },
  ]
  const moves: string[] = []

  function ask({ bot, playerId, random }: (typeof seats)[number]): ProcessedAction | undefined {
    place.playerId = playerId
    const legal = engine.legalActions(playerId)
    if (legal.length === 0) return undefined
    const move = think(
      bot,
      botInput(playerId, {
        state: engine.getState(),
        view: engine.viewFor(playerId),
        moves: told,
        legal,
        random,
      }),
    )
    place.move = move
    if (move) onMove?.(playerId, move, engine.getState() as GameState)
    const played = move && engine.dispatch({ type: move.type, payload: move.payload, playerId })
    if (played?.allowed === false)
      throw new Error(`The bot's ${move?.type} for ${playerId} is denied: ${played.denyReason}`)
    return played
  }

  for (;;) {
    const { result, waitingFor } = engine.getState()
    place.moves = moves.length
    place.move = undefined
    if (result) return { result, moves }
    if (moves.length >= maxMoves) throw new Error(`The game goes on after ${maxMoves} moves`)
    const isAwaited = ({ playerId }: { playerId: string }) => waitingFor.includes(playerId)
    let played: ProcessedAction | undefined
    for (const seat of seats.filter((each) => !isAwaited(each))) played ??= ask(seat)
    const mover = seats.find(isAwaited)
    if (mover) played ??= ask(mover)
    if (!played) place.playerId = undefined
    const made = played ? [played] : engine.timeout()
    if (made.length === 0) throw new Error(`No bot moves, and no clock can`)
    for (const { action, events } of made) {
      moves.push(action.type)
      told.push({ events })
    }
  }
}
