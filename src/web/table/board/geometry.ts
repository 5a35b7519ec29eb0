// Plane geometry for drawing. `y` grows downwards, so a positive angle is clockwise.
import type { Point } from '../../../engine/board/board.ts'

/** A point, turned about the origin. */
export function turned({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)]
  return { x: x * cos - y * sin, y: x * sin + y * cos }
}

/** A point, moved by a step or by so many times that. */
export function moved({ x, y }: Point, step: Point, times = 1): Point {
  return { x: x + times * step.x, y: y + times * step.y }
}

/** How far two points are from each other. */
export function apart(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}

/** Whether a point lies within an outline: a ray from it crosses that an odd number of times. */
export function isInside({ x, y }: Point, outline: readonly Point[]): boolean {
  const crossings = sidesOf(outline).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  )
  return crossings.length % 2 === 1
}

/** Whether a corner of either outline comes within a gap of the other. */
export function touch(a: readonly Point[], b: readonly Point[], gap: number): boolean {
  const reaches = (corners: readonly Point[], outline: readonly Point[]) =>
    sidesOf(outline).some((side) => corners.some((corner) => distanceTo(side, corner) < gap))
  return reaches(a, b) || reaches(b, a)
}

/** The data of a path through some points. */
export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(3)} ${y.toFixed(3)}`).join('L')}`
}

function sidesOf(outline: readonly Point[]): [Point, Point][] {
  return outline.map((from, at) => [from, outline[(at + 1) % outline.length] ?? from])
}

function distanceTo([from, to]: readonly [Point, Point], point: Point): number {
  const way = moved(to, from, -1)
  const along = ((point.x - from.x) * way.x + (point.y - from.y) * way.y) / apart(from, to) ** 2
  return apart(point, moved(from, way, Math.max(0, Math.min(1, along || 0))))
}
