import type { RandomProvider } from '../random/random-provider.ts'

/**
 * Returns the function that gives each place an item from its options, each way exactly as likely.
 * There must be a way. The work doubles with each place, so it suits only a few.
 */
export function countedWays(
  options: readonly (readonly number[])[],
  random: RandomProvider,
): () => number[] {
  const counts = new Map<number, number>()
  // `taken` has a bit for each item that an earlier place holds.
  const waysWith = (place: number, taken: number, item: number) =>
    taken & (1 << item) ? 0 : waysFrom(place + 1, taken | (1 << item))
  function waysFrom(place: number, taken: number): number {
    const ways =
      counts.get(taken) ??
      options[place]?.reduce((sum, item) => sum + waysWith(place, taken, item), 0) ??
      1
    counts.set(taken, ways)
    return ways
  }
  return () => {
    let taken = 0
    let way = random.int(0, waysFrom(0, 0) - 1)
    return options.map((items, place) => {
      for (const item of items) {
        const ways = waysWith(place, taken, item)
        if (way < ways) {
          taken |= 1 << item
          return item
        }
        way -= ways
      }
      throw new Error('There is no way to fill the places')
    })
  }
}
