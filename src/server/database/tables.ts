/** The tables in which one feature keeps what it knows of people. */
export interface Tables {
  /** Statements that make them, and are safe to repeat. Every name begins with `decklet_`. */
  readonly schema: readonly string[]
  /** The tables that a backup saves. Each has a primary key, and holds no blob. */
  readonly backedUp: readonly BackedUpTable[]
  /** Statements that erase the user whose id is `?1`. They run in this order. */
  readonly erase: readonly string[]
}

/** A table that a backup saves. */
export interface BackedUpTable {
  readonly name: string
  /** The column that holds a user's id, so that a restore can leave out those erased since. */
  readonly userColumn?: string
}
