/** A search as a generator: it yields now and then, so that its caller can do other work. */
export type Sliced<Result> = Generator<void, Result, void>

/** How many positions a search visits between pauses. */
export const SLICE_NODES = 1000

/** Runs a search to its end. */
export function runToEnd<Result>(search: Sliced<Result>): Result {
  for (;;) {
    const step = search.next()
    if (step.done) return step.value
  }
}
