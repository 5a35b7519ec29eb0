import type { GameState, Move } from '../../engine/index.ts'
import { jsonEqual } from '../../engine/utils/json.ts'
import { keyOf } from './search.ts'

/** A move in the tree. `offered` counts the descents in which it was legal. */
export interface Node {
  readonly playerId: string
  readonly move: Move
  visits: number
  offered: number
  total: number
  children: Branches | undefined
  /** Where it leads and what may follow, if no guess or chance can change that. */
  known: { readonly state: GameState; readonly choices: readonly Node[] } | undefined
}

/** Every move that has been legal at one point of the tree, in any guess at the hidden cards. */
export class Branches {
  readonly #byKey = new Map<string, Node>()
  #latest: readonly Node[] = []

  get all(): Node[] {
    return [...this.#byKey.values()]
  }

  /** The node of each move, made if it is new. */
  nodesFor(playerId: string, moves: readonly Move[]): readonly Node[] {
    // Most descents offer the moves that the last one did, and comparing is cheaper than keying.
    const isRepeat =
      moves.length === this.#latest.length &&
      moves.every((move, index) => isNodeOf(this.#latest[index], playerId, move))
    if (!isRepeat) this.#latest = moves.map((move) => this.#nodeFor(playerId, move))
    return this.#latest
  }

  #nodeFor(playerId: string, move: Move): Node {
    const key = playerId + keyOf(move)
    let node = this.#byKey.get(key)
    if (!node) {
      node = {
        playerId,
        move,
        visits: 0,
        offered: 0,
        total: 0,
        children: undefined,
        known: undefined,
      }
      this.#byKey.set(key, node)
    }
    return node
  }
}

function isNodeOf(node: Node | undefined, playerId: string, { type, payload }: Move): boolean {
  return (
    node?.playerId === playerId && node.move.type === type && jsonEqual(node.move.payload, payload)
  )
}
