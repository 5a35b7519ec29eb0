import type { Move } from '../../engine/index.ts'

/** Work that yields once for each move that it imagines, so that it can be cut into equal slices. */
export type Work<Result> = Generator<void, Result, void>

/** A search under way. */
export interface Search {
  /** Searches a little more. It returns how many games it imagined, which is 0 once it is sure. */
  step(): Work<number>
  best(): Move | undefined
}

/** The same text for the same move. */
export function moveKey({ type, payload = {} }: Move): string {
  return ` ${type} ${JSON.stringify(payload)}`
}
