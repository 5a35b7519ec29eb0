// One tree over moves, and a fresh guess at the hidden cards for each descent. Every player in it
// plays for their own outcome, so teams and larger tables need no telling.
import type { Move } from '../../engine/index.ts'
import { Branches, type Node } from './branches.ts'
import type { ImaginedGame } from './imagined-game.ts'
import type { Search } from './search.ts'
import { hasSecrets, hidesNothing } from './secrets.ts'

/** Information set Monte Carlo tree search, for the best of these moves. */
export function treeSearch(
  game: ImaginedGame,
  first: readonly Move[],
  exploration: number,
): Search {
  const firstChoices = new Branches().nodesFor(game.playerId, first)
  // The seat's own cards are the same in every guess, so others who chose by the tree would learn them.
  const isBlind = hasSecrets(game.state, game.playerId)
  const start = hidesNothing(game.state) ? game.state : undefined

  /** An untried move if there is one, and else the best by UCB1. */
  function select(choices: readonly Node[]): Node {
    let best: Node | undefined
    let bestScore = Number.NEGATIVE_INFINITY
    // Most moves have been offered equally often, and a logarithm is dear.
    let [lastOffered, logOffered] = [1, 0]
    for (const node of choices) {
      const { total, visits } = node
      if (++node.offered !== lastOffered) {
        lastOffered = node.offered
        logOffered = Math.log(lastOffered)
      }
      const score =
        visits === 0
          ? 1e9 + game.random.nextUint32()
          : total / visits + exploration * Math.sqrt(logOffered / visits)
      if (score > bestScore) {
        best = node
        bestScore = score
      }
    }
    if (!best) throw new Error('A player is awaited, but has no move to search')
    return best
  }

  return {
    *step() {
      if (start) game.goTo(start)
      else game.guess()
      let isCertain = start !== undefined
      let node = select(firstChoices)
      const path = [node]
      for (;;) {
        let choices = node.known?.choices
        if (node.known) game.goTo(node.known.state)
        if (!choices) {
          const { position } = game.random
          game.play(node.move, node.playerId)
          yield
          const turn = node.visits > 0 && game.turn()
          if (!turn) break
          isCertain &&= game.random.position === position
          const isOthers = isBlind && turn.playerId !== game.playerId
          const moves = isOthers ? [game.quickMove(turn)] : game.movesIn(turn)
          node.children ??= new Branches()
          choices = node.children.nodesFor(turn.playerId, moves)
          if (isCertain) node.known = { state: game.state, choices }
        }
        node = select(choices)
        path.push(node)
      }
      const outcome = yield* game.playOut()
      for (const each of path) {
        each.visits++
        each.total += outcome[each.playerId] ?? 0
      }
      return 1
    },
    best: () => firstChoices.toSorted((a, b) => b.visits - a.visits || b.total - a.total)[0]?.move,
  }
}
