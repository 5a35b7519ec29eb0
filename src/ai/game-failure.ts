import type { Move } from '../engine/index.ts'

/** How far a game between bots has come. It is kept current, in case something throws. */
export interface FailurePlace {
  readonly seed: string | number
  /** How many moves had been made, unless the deal itself failed. */
  moves?: number | undefined
  playerId?: string | undefined
  /** Absent while a move is being listed or chosen. */
  move?: Move | undefined
}

/** An error that says in which game, and at which move, its cause was thrown. */
export function gameFailure(cause: unknown, { seed, moves, playerId, move }: FailurePlace): Error {
  const doing = move
    ? `${playerId ?? 'the clock'} ${move.type} ${JSON.stringify(move.payload ?? {})}`
    : `as ${playerId ?? 'the clock'} chose a move`
  const where = moves === undefined ? 'in the deal' : `at move ${moves + 1}: ${doing}`
  const message = cause instanceof Error ? cause.message : String(cause)
  return new Error(`${message}\nWith seed ${JSON.stringify(seed)}, ${where}`, { cause })
}
