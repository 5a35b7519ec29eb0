/** Counts by kind, such as `{ wood: 2, ore: 1 }`. A kind that is left out counts as none. */
export type Bundle<Kind extends string = string> = Readonly<Partial<Record<Kind, number>>>

/** A bundle's kinds and counts, without those of which it has none. */
export function entriesOf<Kind extends string>(bundle: Bundle<Kind>): [Kind, number][] {
  return Object.entries(bundle).filter(([, count]) => count) as [Kind, number][]
}

/** How many there are in a bundle, of all kinds together. */
export function totalOf(bundle: Bundle): number {
  return Object.values(bundle).reduce<number>((total, count = 0) => total + count, 0)
}

/** Whether `holding` has at least what `bundle` has, of every kind. */
export function covers(holding: Bundle, bundle: Bundle): boolean {
  return entriesOf(bundle).every(([kind, count]) => (holding[kind] ?? 0) >= count)
}

/** Several bundles as one. */
export function addBundles<Kind extends string>(...bundles: readonly Bundle<Kind>[]): Bundle<Kind> {
  const sum: Partial<Record<Kind, number>> = {}
  for (const [kind, count] of bundles.flatMap(entriesOf)) sum[kind] = (sum[kind] ?? 0) + count
  return sum
}
