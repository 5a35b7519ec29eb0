// One tree over moves, and a fresh guess at the hidden cards for each descent. Every player in it
// plays for their own outcome, so teams and larger tables need no telling.
import type { Move } from '../../engine/index.ts'
import { Branches, type Node } from './branches.ts'
import { hasSecrets } from './decoys.ts'
import type { ImaginedGame } from './imagined-game.ts'
import type { Search } from './search.ts'

/** Information set Monte Carlo tree search, for the best of these moves. */
export function treeSearch(
  game: ImaginedGame,
  first: readonly Move[],
  exploration: number,
): Search {
  const root = new Branches()
  // The seat's own cards are the same in every guess, so others who chose by the tree would learn them.
  const isBlind = hasSecrets(game)

  /** An untried move if there is one, and else the best by UCB1. */
  function select(children: Branches, playerId: string, moves: readonly Move[]): Node {
    let best: Node | undefined
    let bestScore = Number.NEGATIVE_INFINITY
    for (const node of children.nodesFor(playerId, moves)) {
      node.offered++
      const { total, visits, offered } = node
      const score =
        visits === 0
          ? 1e9 + game.random.nextUint32()
          : total / visits + exploration * Math.sqrt(Math.log(offered) / visits)
      if (score > bestScore) {
        best = node
        bestScore = score
      }
    }
    if (!best) throw new Error(`'${playerId}' is awaited, but has no move to search`)
    return best
  }

  return {
    *step() {
      game.guess()
      let node = select(root, game.playerId, first)
      const path = [node]
      for (;;) {
        game.play(node.move, node.playerId)
        yield
        const turn = node.visits > 0 && game.turn()
        if (!turn) break
        node.children ??= new Branches()
        const isOthers = isBlind && turn.playerId !== game.playerId
        const moves = isOthers ? [game.quickMove(turn)] : game.movesIn(turn)
        node = select(node.children, turn.playerId, moves)
        path.push(node)
      }
      const outcome = yield* game.playOut()
      for (const each of path) {
        each.visits++
        each.total += outcome[each.playerId] ?? 0
      }
      return 1
    },
    best: () => root.all.sort((a, b) => b.visits - a.visits || b.total - a.total)[0]?.move,
  }
}
