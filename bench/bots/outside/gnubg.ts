// Rates a backgammon bot's turns in games that GNU Backgammon plays against itself, with no lookahead.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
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
import { backgammon } from '../trained.ts'

const game: GameDefinition = backgammon
const players = ['p1', 'p2']
const random = new SeededRandomProvider(1)
const simulator = new Simulator(game.plugins, random)

/** The millipoints that a level loses in each turn that has a choice. */
export function lossesOf(level: BotLevel, games: number, seed: string): number[] {
  const losses: number[] = []
  let states = Array.from({ length: games }, (_, round) => {
    return startGame(game, { players, seed: `${seed}:${round}` }).getState() as GameState
  })
  // All games go on together, since each call starts the program again.
  while (states.length > 0) {
    const turns = states.map((state) => ({ state, ends: endsOf(state) }))
    const equities = equitiesOf(turns.flatMap(({ ends }) => ends.map(boardOf)))
    states = turns.flatMap(({ state, ends }) => {
      const worths = equities.splice(0, ends.length).map((equity) => -equity)
      if (ends.some(({ result }) => result)) return []
      const best = Math.max(...worths)
      if (ends.length > 1) {
        const played = keyOf(turnOf(level, state))
        losses.push(1000 * (best - (worths[ends.map(keyOf).indexOf(played)] ?? Number.NaN)))
      }
      return after(ends[worths.indexOf(best)] ?? state, { type: 'CONFIRM' })
    })
  }
  return losses
}

function after(state: GameState, move: Move): GameState {
  simulator.state = state
  simulator.play(move, state.waitingFor[0])
  return simulator.state
}

function hopsIn(state: GameState) {
  simulator.state = state
  return simulator.legalActions(state.waitingFor[0] ?? '').filter(({ type }) => type === 'MOVE')
}

/** Each position in which the mover can end the turn. */
function endsOf(start: GameState): GameState[] {
  const ends = new Map<string, GameState>()
  for (let states = [start]; states.length > 0; ) {
    const next = new Map<string, GameState>()
    for (const state of states) {
      const hops = state.result ? [] : hopsIn(state)
      if (hops.length === 0) ends.set(keyOf(state), state)
      for (const each of hops.map((hop) => after(state, hop)))
        next.set(keyOf(each) + JSON.stringify(each.variables), each)
    }
    states = [...next.values()]
  }
  return [...ends.values()]
}

function turnOf(level: BotLevel, state: GameState): GameState {
  const legal = hopsIn(state)
  const input = botInput(state.waitingFor[0] ?? '', { state, moves: [], legal, random })
  const move = legal.length > 0 && think(botOfLevel(game, level), input)
  return move ? turnOf(level, after(state, move)) : state
}

/** The mover's checkers and then the other's, each from their own first point to the bar. */
function boardOf({ zones, waitingFor: [mover] }: GameState): number[][] {
  return (mover === 'p1' ? players : players.toReversed()).map((id) => {
    const points = Array.from({ length: 24 }, (_, at) => String(id === 'p1' ? at + 1 : 24 - at))
    return [...points, `bar:${id}`].map(
      (zoneId) => zones[zoneId]?.cards.filter(({ ownerId }) => ownerId === id).length ?? 0,
    )
  })
}

const keyOf = (state: GameState) => boardOf(state).join()

function equitiesOf(boards: readonly number[][][]): number[] {
  const folder = mkdtempSync(join(tmpdir(), 'gnubg-'))
  const file = join(folder, 'boards.json')
  try {
    writeFileSync(file, JSON.stringify(boards))
    execFileSync('gnubg', ['-t', '-q', '-r', '-p', join(import.meta.dirname, 'gnubg.py')], {
      env: { ...process.env, BOARDS: file },
    })
    return JSON.parse(readFileSync(file, 'utf8'))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
