// Chess against Stockfish, which is held to a rating. Its mistakes have no seed, so no two runs are the same.
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { botOfLevel, think } from 'decklet/ai'
import {
  type BotLevel,
  type GameDefinition,
  type GameState,
  type Move,
  SeededRandomProvider,
  startGame,
} from '../../../src/engine/index.ts'
import { botInput } from '../../../src/engine/rules/bot.ts'
import { Simulator } from '../../../src/engine/run/simulator.ts'
import { points } from '../match.ts'
import { chess } from '../trained.ts'

const game: GameDefinition = chess
const players = ['p1', 'p2']
const MILLISECONDS_A_MOVE = 20

const uciOf = ({ payload }: Move) => {
  const { from, to, promotion = '' } = Object(payload)
  return `${from}${to}${promotion}`
}

/** A level's points in each game. It has each colour in turn. */
export async function pointsOf(level: BotLevel, elo: number, games: number): Promise<number[]> {
  const { stdin, stdout } = spawn('stockfish')
  const lines = createInterface(stdout)[Symbol.asyncIterator]()
  stdin.write(`setoption name UCI_LimitStrength value true\nsetoption name UCI_Elo value ${elo}\n`)

  async function reply(moves: readonly string[]): Promise<string | undefined> {
    stdin.write(`position startpos moves ${moves.join(' ')}\ngo movetime ${MILLISECONDS_A_MOVE}\n`)
    for (let line = await lines.next(); !line.done; line = await lines.next())
      if (line.value.startsWith('bestmove')) return line.value.split(' ')[1]
    return undefined
  }

  async function play(seat: string, seed: number): Promise<number> {
    const random = new SeededRandomProvider(seed)
    const simulator = new Simulator(game.plugins, random)
    const played: string[] = []
    simulator.state = startGame(game, { players, seed }).getState() as GameState
    for (let { state } = simulator; ; { state } = simulator) {
      if (state.result) return points(state.result, seat) ?? 0
      const [playerId = ''] = state.waitingFor
      const legal = simulator.legalActions(playerId).filter(({ optional }) => !optional)
      const answer = playerId === seat ? undefined : await reply(played)
      const move =
        playerId === seat
          ? think(botOfLevel(game, level), botInput(seat, { state, moves: [], legal, random }))
          : legal.find((each) => uciOf(each) === answer)
      if (!move) throw new Error(`There is no legal move ${answer} after ${played.join(' ')}`)
      simulator.play(move, playerId)
      played.push(uciOf(move))
    }
  }

  try {
    const all: number[] = []
    for (let round = 0; round < games; round++) all.push(await play(`p${1 + (round % 2)}`, round))
    return all
  } finally {
    stdin.end()
  }
}
