// Games that are made up to strain a search: with very many legal moves, or a very large state.
import {
  defineGame,
  endTurn,
  type GameDefinition,
  privateVariable,
  publicVariable,
  squareGrid,
  TurnPlugin,
} from 'decklet'
import { type GameLogic, hostLogic, learnedBot, type Policy } from 'decklet/ai'
import * as z from 'zod'
import { WEIGHT_COUNT } from '../../src/ai/learn/network.ts'
import { toPolicy } from '../../src/ai/learn/policy.ts'

const TURNS = 60
const upTo = (count: number) => Array.from({ length: count }, (_, n) => n)
const worthOf = (n: number) => (n * 37) % 101

/** What makes a game heavy, and which of the searches it gets. */
export interface Strain {
  /** Legal moves in each turn. */
  readonly moves?: number
  /** Numbers in a list that each move copies. */
  readonly numbers?: number
  /** Cards in a deck that nobody sees. */
  readonly cards?: number
  /** The deck is shown once before it is shuffled, so that everyone remembers what it holds. */
  readonly isShown?: boolean
  /** Spaces along each side of a board. */
  readonly side?: number
  readonly hasSecret?: boolean
  readonly guide?: 'score' | 'basic' | 'policy' | 'rollout'
  /** Told of each list of legal moves that is made. */
  readonly onList?: (moves: number) => void
}

/** Two players name numbers in turn, and whoever's are worth more wins. */
export function heavyGame(strain: Strain): GameDefinition {
  const { moves = 10, numbers = 0, cards = 0, side = 1, isShown, hasSecret, guide, onList } = strain
  const scored = defineGame({
    id: 'heavy',
    name: 'Heavy',
    version: '1.0.0',
    seats: { min: 2, max: 2 },
    plugins: [TurnPlugin],
    boards: { board: squareGrid({ columns: side, rows: side }) },
    variables: { list: publicVariable(upTo(numbers)) },
    playerData: {
      total: publicVariable(0),
      bonus: hasSecret ? privateVariable(0) : publicVariable(0),
    },
    search: {
      score: (table, own) =>
        table.playerIds.reduce(
          (sum, id) => sum + (id === own ? 1 : -1) * table.player(id).data.total,
          0,
        ),
    },
    setup(ctx) {
      for (const id of ctx.playerIds) ctx.setPlayerData(id, 'bonus', ctx.random.int(0, 9))
      const pile = upTo(cards).map((n) => ({ id: `c${n}`, type: `t${n}`, data: null }))
      ctx.addZone({ id: 'pile', visibility: 'secret' })
      ctx.addCards(pile, 'pile')
      ctx.shuffleZone('pile')
    },
    actions: {
      NAME: {
        payload: z.object({ n: z.int() }),
        candidates() {
          onList?.(moves)
          return upTo(moves).map((n) => ({ n }))
        },
        handle(ctx, { playerId, payload: { n } }) {
          ctx.gain(playerId, 'total', worthOf(n) + ctx.player(playerId).data.bonus)
          if (isShown && ctx.state.turn <= 2) {
            ctx.setZoneVisibility('pile', ctx.state.turn === 1 ? 'public' : 'secret')
            ctx.shuffleZone('pile')
          }
          if (numbers > 0) ctx.setVariable('list', ctx.variables.list.with(n % numbers, n))
          if (ctx.state.turn < TURNS) return endTurn(ctx)
          const [first = 0, second = 0] = ctx.state.players.map(({ data }) => data.total)
          ctx.finish({ winners: [first > second ? 'p1' : 'p2'] })
        },
      },
    },
  })
  if (guide === 'score') return scored
  const game: GameDefinition = { ...scored, search: {} }
  if (guide === 'basic') return { ...game, bots: { basic: ({ legal }) => legal[1] } }
  if (guide === 'rollout')
    return { ...game, search: { rollout: (turn) => turn.random.pick(turn.legal) } }
  if (guide === 'policy')
    return {
      ...game,
      bots: { basic: learnedBot(blankPolicy(game)) },
    }
  return game
}

/** A policy to which all moves are alike. */
function blankPolicy(game: GameDefinition): Policy {
  const shape = {
    looksAhead: false,
    hides: true,
    hasBoards: false,
    isCooperative: false,
    isSmall: false,
    kinds: [],
    numbers: [],
  }
  return toPolicy(game, { rounds: 0, shape, weights: new Float32Array(WEIGHT_COUNT) })
}

/** The same game as a `GameLogic`. */
export function heavyLogic({ moves = 10, onList }: Strain): GameDefinition {
  const logicAt = (
    turn: number,
    lead: number,
  ): GameLogic<number> & { board: [number, number] } => ({
    board: [turn, lead],
    currentPlayer: 1 + (turn % 2),
    isGameOver: turn === TURNS,
    winner: turn < TURNS ? null : lead > 0 ? 1 : 2,
    clone() {
      return logicAt(...this.board)
    },
    getAllValidMoves() {
      onList?.(moves)
      return upTo(moves)
    },
    makeMove(n) {
      const [now, ahead] = this.board
      Object.assign(this, logicAt(now + 1, ahead + (now % 2 ? -1 : 1) * worthOf(n)))
      return true
    },
    getStateKey() {
      return this.board.join()
    },
  })
  return hostLogic({
    id: 'heavy',
    name: 'Heavy',
    version: '1.0.0',
    create: () => logicAt(0, 0),
    save: ({ board }) => board,
    load: (board) => logicAt(...board),
  })
}

/** By name. Each is made only when it is asked for. */
export const HEAVY_GAMES: Readonly<Record<string, () => GameDefinition>> = {
  ...Object.fromEntries(
    [1000, 10_000].flatMap((moves) => [
      [`${moves} moves`, () => heavyGame({ moves })],
      [`${moves} moves, a score`, () => heavyGame({ moves, guide: 'score' })],
      [`${moves} moves, a secret`, () => heavyGame({ moves, hasSecret: true })],
      [`${moves} moves, a basic bot`, () => heavyGame({ moves, hasSecret: true, guide: 'basic' })],
      [`${moves} moves, a policy`, () => heavyGame({ moves, hasSecret: true, guide: 'policy' })],
      [`${moves} moves, a GameLogic`, () => heavyLogic({ moves })],
    ]),
  ),
  '100000 numbers': () => heavyGame({ numbers: 100_000, hasSecret: true }),
  '5000 hidden cards': () => heavyGame({ cards: 5000, hasSecret: true }),
  '5000 remembered cards': () => heavyGame({ cards: 5000, isShown: true, hasSecret: true }),
  '2500 spaces': () => heavyGame({ side: 50, hasSecret: true, guide: 'basic' }),
}
