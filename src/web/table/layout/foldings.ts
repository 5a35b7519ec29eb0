// The order in which a table gives things up, until it fits its screen.

/**
 * One saving. `places` keeps the gist of the other players, and `strip` only their faces. `board`
 * lets a board be narrower than the screen, `areas` puts away most of what lies beside it, and
 * `middle` all of that. `own` keeps the hand and the gist of one's own place, and `scroll` lets the rest scroll.
 */
export type Fold = 'places' | 'board' | 'strip' | 'areas' | 'own' | 'middle' | 'scroll'

/** Some folds, and the widths of a card that are tried with them, from the largest down. */
export interface Folding {
  readonly folds: readonly Fold[]
  readonly sizes: readonly number[]
}

/** Folds, and the width of a card in pixels. All else on the table is sized from that. */
export interface Fit {
  readonly folds: readonly Fold[]
  readonly size: number
}

const SIZES = [110, 101, 93, 86, 80, 74, 69, 64, 60, 56, 52, 48, 45, 42, 39, 36, 33]
const CROWDED_SIZE = 36
/** A table grows back only by this many sizes or more, so that it does not change at every move. */
const LEAST_GROWTH = 3
/** From this many other players, they become a strip before the cards become hard to read. */
const MANY = 6

const folding = (largest: number, smallest: number, ...folds: Fold[]): Folding => ({
  folds,
  sizes: SIZES.filter((size) => size <= largest && size >= smallest),
})

/** The ways to draw a table, from the best to the last resort. */
export function foldingsFor(hasBoard: boolean, others: number, hasRosters = false): Folding[] {
  // Lists of names have nothing to fold, and no button that would unfold it.
  if (hasRosters)
    return hasBoard ? [folding(110, 48), folding(48, 33, 'board')] : [folding(110, 33)]
  if (!hasBoard) {
    return [
      folding(110, 39),
      folding(110, others < MANY ? 33 : 45, 'places'),
      folding(110, 33, 'places', 'strip'),
      folding(110, 33, 'places', 'strip', 'own'),
    ]
  }
  // Once the board has given way, it gets whatever is saved, and the cards stay small.
  return [
    folding(110, 48),
    folding(110, 48, 'places'),
    ...(others < MANY ? [folding(48, 42, 'places', 'board')] : []),
    folding(48, 42, 'places', 'board', 'strip'),
    folding(48, 42, 'places', 'board', 'strip', 'areas'),
    folding(48, 36, 'places', 'board', 'strip', 'areas', 'own'),
    folding(48, 36, 'places', 'board', 'strip', 'areas', 'own', 'middle'),
  ]
}

/** The first folding that fits, at its largest size. The `last` fit is kept unless it fails, or a far better one is found. */
export function findFit(
  foldings: readonly Folding[],
  last: Fit | undefined,
  fits: (folds: readonly Fold[], size: number) => boolean,
): Fit {
  const at = foldings.findIndex(({ folds }) => folds.join() === last?.folds.join())
  if (last && at >= 0) {
    const { sizes = [] } = foldings[at] ?? {}
    const larger = sizes[sizes.indexOf(last.size) - LEAST_GROWTH]
    const better = foldings[at - 1]
    const roomy = better?.sizes.at(-1 - LEAST_GROWTH) ?? better?.sizes[0]
    const canImprove =
      (better && roomy && fits(better.folds, roomy)) || (larger && fits(last.folds, larger))
    if (!canImprove && fits(last.folds, last.size)) return last
  }
  const fitsAtAll = ({ folds, sizes }: Folding) => fits(folds, sizes.at(-1) ?? 0)
  if (last?.folds.includes('scroll') && !foldings.slice(-1).some(fitsAtAll)) return last
  const found = foldings.find(fitsAtAll)
  if (!found) return { folds: [...(foldings.at(-1)?.folds ?? []), 'scroll'], size: CROWDED_SIZE }
  const { folds, sizes } = found
  let [low, high] = [0, sizes.length - 1]
  while (low < high) {
    const middle = (low + high) >> 1
    if (fits(folds, sizes[middle] ?? 0)) high = middle
    else low = middle + 1
  }
  return { folds, size: sizes[low] ?? CROWDED_SIZE }
}
