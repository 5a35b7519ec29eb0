import type { BoardLayout, LayoutInput, PlacedSpace } from './layout.ts'

const RIM = 0.18
const NUMBERS = 0.5
/** The board is as high as its box allows, within these bounds. */
const [LOWEST, HIGHEST] = [9, 15]

/** A track as backgammon's points: leftwards along the near side, and back along the far one. */
export function layOutPoints(
  { shape, look, box, isTurned }: LayoutInput,
  playerIds: readonly string[],
): BoardLayout {
  const ids = Object.keys(shape.spaces)
  const columns = Math.ceil(ids.length / 2)
  const half = Math.floor(columns / 2)
  const width = RIM + columns + 1 + RIM + (look.tray ? 1 + RIM : 0)
  const height = Math.max(LOWEST, Math.min(HIGHEST, (width * box.height) / box.width))
  const edge = look.coordinates ? NUMBERS : RIM
  const length = height / 2 - edge
  const space = (id: string, x: number, isFirstHalf: boolean): PlacedSpace => {
    const grows = isFirstHalf === isTurned ? 1 : -1
    return { id, x, y: height / 2 - (grows * length) / 2, width: 1, height: length, grows }
  }
  const points = ids.map((id, index) => {
    const column = index < columns ? columns - 1 - index : index - columns
    const x = RIM + column + (column < half ? 0.5 : 1.5)
    return { ...space(id, x, index < columns), isDark: index % 2 === 0 }
  })
  const asides = playerIds.slice(0, 2).flatMap((playerId, seat): PlacedSpace[] => {
    // A checker waits on the bar by the side where it will enter, and near the middle.
    let bar = space(`${look.bar}:${playerId}`, RIM + half + 0.5, seat === 1)
    // It leaves the middle to the cube.
    if (look.cube) bar = { ...bar, y: bar.y - 0.25 * (bar.grows ?? 1), height: length - 0.5 }
    const tray = space(`${look.tray}:${playerId}`, width - RIM - 0.5, seat === 0)
    return [
      ...(look.bar ? [{ ...bar, aside: 'bar', grows: bar.grows === 1 ? -1 : 1 } as const] : []),
      ...(look.tray ? [{ ...tray, aside: 'tray' } as const] : []),
    ]
  })
  const labels = points.map(({ id, x, grows }) => ({
    text: id.slice(shape.prefix.length),
    x,
    y: grows === 1 ? edge / 2 : height - edge / 2,
  }))
  return {
    kind: shape.kind,
    angle: 0,
    width,
    height,
    spaces: [...points, ...asides],
    labels: look.coordinates ? labels : [],
    corners: [],
    sides: [],
    links: [],
  }
}
