import type { Listing } from '../rules/rulebook.ts'
import type { GameState } from '../state/game-state.ts'

interface List {
  readonly listing: Listing
  readonly playerId: string
  readonly candidates: readonly unknown[]
}

/** The candidates that were listed in one state. A move is judged by them, which spares listing twice. */
export class LatestLists {
  #state: GameState | undefined
  #lists: List[] = []

  keep(state: GameState, listing: Listing, playerId: string, candidates: readonly unknown[]): void {
    if (state !== this.#state) this.#lists = []
    this.#state = state
    if (!this.find(state, listing, playerId)) this.#lists.push({ listing, playerId, candidates })
  }

  find(state: GameState, listing: Listing, playerId: string): readonly unknown[] | undefined {
    if (state !== this.#state) return undefined
    for (const list of this.#lists)
      if (list.listing === listing && list.playerId === playerId) return list.candidates
    return undefined
  }
}
