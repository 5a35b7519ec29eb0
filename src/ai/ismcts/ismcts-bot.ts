import { botFor, type Thinking } from '../../engine/bot/bot.ts'
import type { SearchGuide } from '../../engine/bot/search-guide.ts'
import type { BotInput, GameDefinition, GameTypes, Move } from '../../engine/index.ts'
import { alphaBetaSearch, suitsAlphaBeta } from './alpha-beta-search.ts'
import { defaultNodes, defaultsFor } from './budget.ts'
import { searchDecoys } from './decoys.ts'
import { flatSearch } from './flat-search.ts'
import { ImaginedGame } from './imagined-game.ts'
import { isImagining } from './quick-move.ts'
import type { Work } from './search.ts'
import { hasSecrets } from './secrets.ts'
import { treeSearch } from './tree-search.ts'

const MOVES_PER_SLICE = 1000
/**
 * A search finishes its last round after its budget is spent, so a padded one must run longer than
 * the budget.
 */
const PADDING = 1.2
const SLICES = 24
/** Few `iterations` mean a short search, however large the budget of moves is. */
const USUAL_GAME_LENGTH = 20

/** With `hidesPace`, others can time the bot, so it does the same work whatever its seat holds. */
export type RoomInput = BotInput<GameTypes> & { readonly hidesPace?: boolean }

/** How to search. Budgets count work and not time, so the same input always gives the same move. */
export type SearchSettings = Pick<SearchGuide, 'iterations' | 'moveBudget' | 'exploration' | 'flat'>

/**
 * Makes a bot for any game, which guesses at what its seat cannot see and searches those guesses.
 * The bot is a generator that pauses between slices of work; `think` runs it to its end.
 */
export function ismctsBot(
  game: GameDefinition,
  settings: SearchSettings = {},
): (input: BotInput<GameTypes>) => Thinking {
  return function* (input: RoomInput) {
    if (isImagining()) return botFor(game, 'random')(input)
    const defaults = defaultsFor(game, input.view)
    const iterations = settings.iterations ?? game.search?.iterations ?? defaults.iterations
    const moveBudget = settings.moveBudget ?? game.search?.moveBudget ?? defaults.moveBudget
    const exploration = settings.exploration ?? game.search?.exploration ?? defaults.exploration
    const flat = settings.flat ?? game.search?.flat ?? defaults.flat
    const paddedMoves = PADDING * Math.min(moveBudget, iterations * USUAL_GAME_LENGTH)
    const chosenOptional = optionalMove(game, input)
    if (input.legal.every(({ optional }) => optional) || (chosenOptional && !input.hidesPace))
      return chosenOptional
    const imagined = new ImaginedGame(game, input)
    const isPadded = input.hidesPace && hasSecrets(imagined.state, input.playerId)
    const slice = Math.min(
      MOVES_PER_SLICE,
      Math.ceil((isPadded ? paddedMoves : moveBudget) / SLICES),
    )
    const spent = { games: 0, moves: 0 }

    function* search(world: ImaginedGame, moves: readonly Move[]): Work<Move | undefined> {
      if (moves.length <= 1) return moves[0]
      const { step, best } = flat ? flatSearch(world, moves) : treeSearch(world, moves, exploration)
      for (let games = 0; games < iterations && world.moves < moveBudget; ) {
        const more = yield* step()
        if (more === 0) break
        games += more
        spent.games += more
      }
      return best()
    }

    const moves = chosenOptional ? [chosenOptional] : imagined.firstMoves()
    const start = imagined.state
    const alphaBeta =
      moves.length > 1 && suitsAlphaBeta(game, start) ? alphaBetaSearch(game, imagined) : undefined
    const nodeBudget = settings.moveBudget ?? game.search?.moveBudget ?? defaultNodes(input.view)
    const maxNodes = Math.min(nodeBudget, iterations * USUAL_GAME_LENGTH)
    // With a score, looking ahead is enough. Without one it can only prove wins and losses.
    const scored = alphaBeta && game.search?.score && (yield* alphaBeta(undefined, maxNodes))
    if (scored) return scored

    const work = search(imagined, moves)
    let progress = work.next()
    for (; !progress.done; progress = work.next()) if (++spent.moves % slice === 0) yield
    if (alphaBeta && !game.search?.score)
      return (yield* alphaBeta(progress.value, maxNodes / 3)) ?? progress.value
    if (!isPadded) return progress.value

    const decoys = searchDecoys(game, input, search, spent)
    while (spent.moves < paddedMoves || (spent.games < iterations && spent.moves < moveBudget)) {
      decoys.next()
      if (++spent.moves % slice === 0) yield
    }
    return progress.value
  }
}

/** The search imagines only moves that the game waits for. The `basic` bot decides on the others. */
function optionalMove(game: GameDefinition, input: BotInput<GameTypes>): Move | undefined {
  const optional = input.legal.filter((legal) => legal.optional)
  const move = optional.length > 0 ? botFor(game, 'basic')(input) : undefined
  return optional.some(({ type }) => type === move?.type) ? move : undefined
}
