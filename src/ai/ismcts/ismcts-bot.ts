import { botFor, type Thinking } from '../../engine/bot/bot.ts'
import type { SearchGuide } from '../../engine/bot/search-guide.ts'
import type { BotInput, GameDefinition, GameTypes, Move } from '../../engine/index.ts'
import { hasSecrets, searchDecoys } from './decoys.ts'
import { flatSearch } from './flat-search.ts'
import { ImaginedGame } from './imagined-game.ts'
import type { Work } from './search.ts'
import { treeSearch } from './tree-search.ts'

const DEFAULTS = { iterations: 2000, moveBudget: 40_000, exploration: 0.7, flat: false }
const MOVES_PER_SLICE = 1000
/** A search finishes its last round after the budget is spent, so padding has to go further. */
const PADDING = 1.2
const PADDED_SLICES = 24
/** Few `iterations` mean a short search, however large the budget of moves is. */
const USUAL_GAME_LENGTH = DEFAULTS.moveBudget / DEFAULTS.iterations

/** With `hidesPace`, others can time the bot, so it does the same work whatever its seat holds. */
export type RoomInput = BotInput<GameTypes> & { readonly hidesPace?: boolean }

/** How to search. Budgets count work and not time, so the same input always gives the same move. */
export type SearchSettings = Pick<SearchGuide, keyof typeof DEFAULTS>

/** A bot for any game, which searches from its seat's view alone. It pauses between slices. */
export function ismctsBot(
  game: GameDefinition,
  settings: SearchSettings = {},
): (input: BotInput<GameTypes>) => Thinking {
  const { iterations, moveBudget, exploration, flat } = { ...DEFAULTS, ...game.search, ...settings }
  const paddedMoves = PADDING * Math.min(moveBudget, iterations * USUAL_GAME_LENGTH)
  const paddedSlice = Math.min(MOVES_PER_SLICE, Math.ceil(paddedMoves / PADDED_SLICES))

  return function* (input: RoomInput) {
    const aside = optionalMove(game, input)
    if (input.legal.every(({ optional }) => optional) || (aside && !input.hidesPace)) return aside
    const imagined = new ImaginedGame(game, input)
    const isPadded = input.hidesPace && hasSecrets(imagined)
    const slice = isPadded ? paddedSlice : MOVES_PER_SLICE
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

    const work = search(imagined, aside ? [aside] : imagined.firstMoves())
    let progress = work.next()
    for (; !progress.done; progress = work.next()) if (++spent.moves % slice === 0) yield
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
