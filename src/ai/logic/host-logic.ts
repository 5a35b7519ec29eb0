import {
  type Card,
  defineAction,
  defineGame,
  type GameContext,
  type GameDefinition,
  type GamePlugin,
  type GameReader,
  type LegalAction,
} from '../../engine/index.ts'
import type { Bots, Seat } from '../../engine/rules/bot.ts'
import type { Table } from '../../engine/rules/table.ts'
import { bulkOf, listingPrice } from '../../engine/run/work.ts'
import type { Schema } from '../../engine/utils/schema.ts'
import type { Prices } from './alpha-beta.ts'
import { type GameLogic, movesOf, playListed } from './game-logic.ts'
import { type BestMove, findBestMove, MinimaxEngine } from './minimax-engine.ts'
import { checkLimit } from './settings.ts'
import { SLICE_NODES, withoutPrices } from './slices.ts'

type MoveOf<Logic extends GameLogic> = ReturnType<Logic['getAllValidMoves']>[number]

/** The GameTypes of a hosted GameLogic. */
export interface HostedTypes<Board, Options extends object> {
  readonly variables: { board: Board }
  readonly playerData: object
  readonly options: Options
  readonly card: Card
}

/** What `hostLogic` takes: the game's name, and how to create, save and load its `GameLogic`. */
export interface LogicHosting<Logic extends GameLogic, Board, Options extends object>
  extends Pick<GameDefinition, 'id' | 'name' | 'version' | 'summary' | 'howToPlay' | 'words'> {
  /** Two by default. The first seat is player 1. */
  readonly seats?: GameDefinition['seats']
  readonly options?: Schema<Options>
  readonly table?: Table<HostedTypes<unknown, object>>
  /** The starting position. */
  create(options: NoInfer<Options>, playerCount: number): Logic
  /** A position as plain JSON, which everyone sees. */
  save(logic: Logic): Board
  /** The position that `save` was given. */
  load(board: Board, options: NoInfer<Options>): Logic
  /** Why a finished position ends the game, as the result's `reason`. */
  reason?(logic: Logic): string
  /** For the bots: how good an unfinished position is for `player`. */
  readonly heuristicFn?: (logic: Logic, player: number) => number
  /** The furthest that `strong` looks ahead. 64 moves by default. */
  readonly depth?: number
  /** The most positions that `strong` visits for a move. 50,000 by default. A large one, or one with many moves, counts as several. */
  readonly maxNodes?: number
  /** Each takes the place of the minimax bot of its level. */
  readonly bots?: NoInfer<
    Bots<HostedTypes<Board, Options>, LegalAction<'MOVE', { move: MoveOf<Logic> }>>
  >
}

/**
 * Makes a game of a GameLogic, with the variable `board`, the action `MOVE` and minimax bots.
 *
 * The turn follows `currentPlayer`, and a draw has no winners. A move that is not listed is denied
 * as `BAD_PAYLOAD`.
 */
export function hostLogic<
  Logic extends GameLogic,
  Board,
  Options extends object = Record<never, never>,
>(
  hosting: LogicHosting<Logic, Board, Options>,
): GameDefinition<HostedTypes<Board, Options>, { MOVE: { move: MoveOf<Logic> } }>
export function hostLogic(hosting: Hosting): GameDefinition {
  const {
    id,
    name,
    version,
    seats = { min: 2, max: 2 },
    options,
    summary,
    howToPlay,
    table,
    words,
  } = hosting
  for (const needed of ['create', 'save', 'load'] as const) {
    if (typeof hosting[needed] !== 'function') throw new Error(`Game '${id}' needs ${needed}()`)
  }
  const bots = { ...minimaxBots(hosting), ...hosting.bots }
  const plugins = [rulesOf(hosting)] as const
  return defineGame({
    id,
    name,
    version,
    seats,
    summary,
    howToPlay,
    table,
    words,
    options,
    plugins,
    bots,
  })
}

type Hosting = LogicHosting<GameLogic, unknown, object>
type Types = HostedTypes<unknown, object>

function rulesOf(hosting: Hosting): GamePlugin<Types> {
  const { id, name, version } = hosting
  // Listing, judging and playing a move all start from one board, so the last one loaded is kept.
  let last: { board: unknown; options: object; logic: GameLogic; moves: unknown[] } | undefined
  function position({ variables: { board }, options }: GameReader<Types>) {
    if (last && last.board === board && last.options === options) return last
    const logic = hosting.load(board, options)
    last = { board, options, logic, moves: movesOf(logic) }
    return last
  }

  function enterPosition(ctx: GameContext<Types>, logic: GameLogic): void {
    const seatOf = (player: number) => {
      const playerId = ctx.state.players[player - 1]?.id
      if (playerId === undefined) throw new Error(`Game '${id}' has no seat for player ${player}`)
      return playerId
    }
    ctx.setVariable('board', hosting.save(logic))
    if (!logic.isGameOver && position(ctx).moves.length > 0)
      ctx.beginTurn(seatOf(logic.currentPlayer))
    else {
      const winners = logic.winner ? [seatOf(logic.winner)] : []
      ctx.finish(hosting.reason ? { winners, reason: hosting.reason(logic) } : { winners })
    }
  }

  const MOVE = defineAction<Types>()({
    candidates: (game) => position(game).moves.map((move) => ({ move })),
    handle(ctx, { playerId, payload: { move } }) {
      // A clone, since `load` may have kept parts of the stored board.
      const logic = position(ctx).logic.clone()
      playListed(logic, move)
      ctx.announce('MOVED', { playerId, move })
      enterPosition(ctx, logic)
    },
  })

  return {
    id,
    name,
    version,
    variables: { board: { initial: null, visibility: 'public' } },
    actions: { MOVE },
    setup: (ctx) => enterPosition(ctx, hosting.create(ctx.options, ctx.playerIds.length)),
  }
}

const DEFAULT_NODES = 50_000
/** In microseconds, for a board of up to this bulk. */
const NODE = { price: 3, bulk: 150 }

function pricesFor(board: unknown, maxNodes: number): Prices {
  return {
    node: NODE.price * Math.max(1, bulkOf(board) / NODE.bulk),
    listing: listingPrice,
    slice: NODE.price * SLICE_NODES,
    most: NODE.price * Math.max(maxNodes, DEFAULT_NODES),
  }
}

function minimaxBots(hosting: Hosting): Bots<Types> {
  const { heuristicFn, depth = 64, maxNodes = DEFAULT_NODES } = hosting
  const guide = heuristicFn && { heuristicFn }
  checkLimit('maxDepth', depth, 1)
  checkLimit('maxNodes', maxNodes, 1)
  const deep = { ...guide, maxDepth: depth, maxNodes }
  const shallow = new MinimaxEngine({ ...guide, maxDepth: Math.min(2, depth), maxNodes: 2000 })
  const position = ({ view, options }: Seat<Types>) => hosting.load(view.variables.board, options)
  const actionOf = ({ move }: BestMove<unknown>) => ({ type: 'MOVE', payload: { move } })
  return {
    basic(input) {
      if (input.legal.length === 0) return undefined
      return actionOf(shallow.findBestMove(position(input), input.random))
    },
    *strong(input) {
      if (input.legal.length <= 1) return input.legal[0]
      const prices = pricesFor(input.view.variables.board, maxNodes)
      return actionOf(
        yield* withoutPrices(findBestMove(deep, prices, position(input), input.random)),
      )
    },
  }
}
