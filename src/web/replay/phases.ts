import type { Frame } from './recording.ts'

/**
 * The moves at which phases begin, and the last move, for a game whose players mostly move at once.
 * Single moves show little there, since nothing happens until all have moved.
 */
export function phaseStops(frames: readonly Frame[]): number[] | undefined {
  const starts = [...frames.keys()].filter(
    (at) => at === 0 || frames[at]?.view?.turn !== frames[at - 1]?.view?.turn,
  )
  const last = frames.length - 1
  const stops = [...new Set([...starts, last])]
  let movesAtOnce = 0
  for (const [index, at] of stops.entries()) {
    const isShared = (frames[at]?.view?.waitingFor.length ?? 0) > 1
    if (isShared) movesAtOnce += (stops[index + 1] ?? at) - at
  }
  return last > 0 && movesAtOnce > last / 2 ? stops : undefined
}
