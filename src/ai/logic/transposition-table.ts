/** What a search learned of a position. Wins and losses are counted in moves from that position. */
export interface TableEntry {
  readonly score: number
  readonly bound: 'exact' | 'lower' | 'upper'
  readonly depth: number
  /** No line was cut off by `depth`, so a deeper search would say the same. */
  readonly proven: boolean
  /** Where the best move stands in the list of moves. */
  readonly bestIndex: number
}

/** Holds at most `size` positions. When it is full, it forgets the older half. */
export class TranspositionTable {
  readonly #size: number
  #newer = new Map<string, TableEntry>()
  #older = new Map<string, TableEntry>()

  constructor(size: number) {
    this.#size = size
  }

  get(key: string): TableEntry | undefined {
    return this.#newer.get(key) ?? this.#older.get(key)
  }

  set(key: string, entry: TableEntry): void {
    if (this.#newer.size + this.#older.size >= this.#size) this.#older.clear()
    if (this.#newer.size >= this.#size / 2) {
      this.#older = this.#size > 1 ? this.#newer : this.#older
      this.#newer = new Map()
    }
    this.#newer.set(key, entry)
  }
}

/** Whether an entry says all that a search to `depth`, within `alpha` and `beta`, needs to know. */
export function isConclusive(
  entry: TableEntry,
  depth: number,
  alpha: number,
  beta: number,
): boolean {
  // A deeper entry would play better, but then a score would depend on what the table had kept.
  if (entry.depth !== depth && !(entry.proven && entry.depth < depth)) return false
  if (entry.bound === 'exact') return true
  return entry.bound === 'lower' ? entry.score >= beta : entry.score <= alpha
}
