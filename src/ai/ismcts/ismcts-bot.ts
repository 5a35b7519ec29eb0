import type { BotInput, GameDefinition, GameTypes, Move } from '../../engine/index.ts'
import { botFor, type Thinking } from '../../engine/rules/bot.ts'
import type { SearchGuide } from '../../engine/rules/search-guide.ts'
import type { Work } from '../../engine/run/work.ts'
import { alphaBetaSearch, suitsAlphaBeta } from './alpha-beta-search.ts'
import { defaultsFor, SLICE_PRICE } from './budget.ts'
import { searchDecoys } from './decoys.ts'
import { flatSearch } from './flat-search.ts'
import { ImaginedGame } from './imagined-game.ts'
import { planSearch } from './plan-search.ts'
import { isImagining } from './quick-move.ts'
import { hasSecrets } from './secrets.ts'
import { Slicer } from './slicer.ts'
import { treeSearch } from './tree-search.ts'

/**
 * A search may finish its last round after its budget is spent, so a padded one must run longer than
 * the budget.
 */
const PADDING = 1.2
const FEWEST_SLICES = 24
/** Few `iterations` mean a short search, however large the budget of moves is. */
const USUAL_GAME_LENGTH = 20

/** With `hidesPace`, others can time the bot, so it does the same work whatever its seat holds. */
export type RoomInput = BotInput<GameTypes> & { readonly hidesPace?: boolean }

/** How to search. Budgets count work and not time, so the same input always gives the same move. */
export type SearchSettings = Pick<SearchGuide, 'iterations' | 'moveBudget' | 'exploration' | 'flat'>

/**
 * Makes a bot for any game, which guesses at what its seat cannot see and searches those guesses.
 * The bot is a generator that pauses between slices of work; `think` runs it to its end.
 *
 * With a policy it tries the five best moves, favours guesses that explain the others' moves, and
 * takes the policy's estimate after six moves, unless the end is near. With the game's own `basic`
 * bot it tries every move. With two players and nothing hidden it also uses alpha-beta until it
 * meets chance, and with a `score` that alone chooses. Everyone plays for their own outcome, or for
 * the score where nobody wins.
 *
 * In a room it pads its work by searching other deals, which does not change its move: to 1.2 times
 * `moveBudget`, or 24 moves for each of the `iterations` if that is fewer. `think` and `simulate`
 * do not pad. The work can still vary with what the seat holds:
 * - with long games and a `moveBudget` of over 20 times `iterations`;
 * - in a `flat` search with a low `moveBudget`, if trying each move once takes over a fifth of it;
 * - with private values of hundreds of items, since the budget goes by the state's size, and only
 *   cards are dealt afresh;
 * - in a room that wakes in mid-delay, where the move comes when the search ends.
 */
export function ismctsBot(
  game: GameDefinition,
  settings: SearchSettings = {},
): (input: BotInput<GameTypes>) => Thinking {
  return function* (input: RoomInput) {
    if (isImagining()) return botFor(game, 'random')(input)
    const chosenOptional = optionalMove(game, input)
    if (input.legal.every(({ optional }) => optional) || (chosenOptional && !input.hidesPace))
      return chosenOptional
    // What is kept from an earlier search costs nothing here, so only the sampler's own price counts.
    const imagined = yield* new Slicer(SLICE_PRICE).run(ImaginedGame.prepare(game, input))
    // Even an ordinary deal is slow in a new process.
    yield
    yield* new Slicer(SLICE_PRICE).run(imagined.guess())
    const isPadded = input.hidesPace && hasSecrets(imagined.state, input.playerId)

    const defaults = defaultsFor(game, imagined.prices, imagined.preparedFor)
    const iterations = settings.iterations ?? game.search?.iterations ?? defaults.iterations
    const givenBudget = settings.moveBudget ?? game.search?.moveBudget
    const exploration = settings.exploration ?? game.search?.exploration ?? defaults.exploration
    const flat = settings.flat ?? game.search?.flat ?? defaults.flat
    const { movePrice } = imagined
    const budget = movePrice * (givenBudget ?? defaults.moveBudget)
    const padded = PADDING * Math.min(budget, movePrice * iterations * USUAL_GAME_LENGTH)
    const limit = PADDING * Math.max(budget, movePrice * defaults.moveBudget)
    const movesInSlice = Math.ceil((isPadded ? padded : budget) / movePrice / FEWEST_SLICES)
    const slicer = new Slicer(Math.min(SLICE_PRICE, movePrice * movesInSlice), imagined.spent)
    const played = { games: 0 }

    function* search(world: ImaginedGame, moves: readonly Move[]): Work<Move | undefined> {
      if (moves.length <= 1) return moves[0]
      const planner = world.policy?.planner
      if (planner) return yield* planSearch(world, planner, moves, budget)
      const { step, best } = yield* flat
        ? flatSearch(world, moves, limit)
        : treeSearch(world, moves, exploration)
      for (let games = 0; games < iterations && world.spent < budget; ) {
        const round = step()
        let progress = round.next()
        for (; !progress.done; progress = round.next()) {
          yield progress.value
          if (world.spent >= limit) return best()
        }
        if (progress.value === 0) break
        games += progress.value
        played.games += progress.value
      }
      return best()
    }

    function* choose(): Work<Move | undefined> {
      const moves = chosenOptional ? [chosenOptional] : imagined.firstMoves()
      yield imagined.bill()
      if (moves.length <= 1 || !suitsAlphaBeta(game, imagined.state))
        return yield* search(imagined, moves)
      const alphaBeta = yield* alphaBetaSearch(game, imagined)
      const nodes = Math.min(givenBudget ?? defaults.nodes, iterations * USUAL_GAME_LENGTH)
      // With a score or a learned value, looking ahead is enough. Without one it can only prove wins and losses.
      if (game.search?.score || imagined.policy?.planner)
        return (yield* alphaBeta(undefined, nodes)) ?? (yield* search(imagined, moves))
      const found = yield* search(imagined, moves)
      return (yield* alphaBeta(found, nodes / 3)) ?? found
    }

    const move = yield* slicer.run(choose())
    if (!isPadded) return move
    const isEnough = () =>
      slicer.spent >= padded && (played.games >= iterations || slicer.spent >= budget)
    yield* slicer.run(searchDecoys(game, input, search, played), isEnough)
    return move
  }
}

/** The search imagines only moves that the game waits for. The `basic` bot decides on the others. */
function optionalMove(game: GameDefinition, input: BotInput<GameTypes>): Move | undefined {
  const optional = input.legal.filter((legal) => legal.optional)
  const move = optional.length > 0 ? botFor(game, 'basic')(input) : undefined
  return optional.some(({ type }) => type === move?.type) ? move : undefined
}
