/** Someone in a game. Each key of `data` has a visibility of its own. */
export interface Player<Data = Record<string, unknown>> {
  readonly id: string
  readonly name: string
  readonly data: Readonly<Data>
}

/** A player to seat in a game: an id, or an id with a name. */
export type PlayerInput = string | { readonly id: string; readonly name?: string }
