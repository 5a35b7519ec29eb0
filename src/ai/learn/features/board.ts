// What a space means in a position: its neighbourhood, the groups that it touches, and the paths through it.
import { combine, hashOf } from '../hash.ts'
import type { Goal, Site } from './geometry.ts'
import type { Reading } from './reading.ts'

const [EMPTY, OWN, OTHERS, NOBODYS] = [1, 2, 3, 4]
const FAR = 99
const ARC = hashOf('arc')
const CELL = hashOf('cell')
const GROUPS = hashOf('groups')
const LAST = hashOf('last')
const LINKS = hashOf('links')
const PATH = hashOf('path')

/** The shortest ways from each end of a seat's goal, counted in empty spaces. */
interface Paths {
  readonly from: Uint8Array
  readonly to: Uint8Array
  readonly length: number
  /** By distance from the start, how many spaces lie on a shortest path. One alone must be taken. */
  readonly widths: Uint8Array
}

/** The boards of one view. It works out each thing once, and only when a move asks. */
export class BoardReading {
  readonly #reading: Reading
  readonly #holders: number[] = []
  readonly #groups: { size: number }[] = []
  #paths: readonly Paths[] | undefined
  #last: Site | null | undefined

  constructor(reading: Reading) {
    this.#reading = reading
  }

  /** How far the viewer and the other seat are from joining their sides, if that is the game. */
  addLengths(features: number[]): void {
    const [own, other] = this.#allPaths()
    if (!own || !other) return
    features.push(
      combine(PATH, own.length),
      combine(PATH + 1, other.length),
      combine(PATH + 2, own.length - other.length),
    )
  }

  /** Adds the features of a space that a move names. */
  addSpace({ single, rare }: Record<'single' | 'rare', number[]>, path: number, site: Site): void {
    const reading = this.#reading
    const { geometry } = reading.reader
    const add = (feature: number) => single.push(combine(path, feature))
    const ring = geometry.ringOf(site)
    const last = this.#lastSite()
    const heldAt = (at: number) => {
      const each = (ring[at % ring.length] as (typeof ring)[number]).site
      return each === last ? 0 : this.#holder(each)
    }
    let pattern = reading.seat % 2
    for (let at = 0; at < ring.length; at++) {
      pattern = combine(pattern, 8 * (ring[at]?.hour ?? 0) + heldAt(at))
      // Three neighbours in a row read the same from any side, and in a mirror.
      const [before, middle, after] = [heldAt(at), heldAt(at + 1), heldAt(at + 2)]
      if (before === EMPTY && middle === EMPTY && after === EMPTY) continue
      add(ARC + 25 * Math.min(before, after) + 5 * Math.max(before, after) + middle)
    }
    rare.push(combine(path, pattern))
    const distance =
      last?.board === site.board ? Math.min(4, site.board.distance(site.id, last.id)) : 5
    add(LAST + distance)
    for (const id of geometry.cellsBy(site)) {
      for (const card of reading.view.zones[id]?.cards ?? []) {
        const { hash, kinds, ranks } = reading.reader.faces.of(card)
        for (const feature of [hash, ...kinds, ...ranks]) add(combine(CELL, feature))
      }
    }
    if (site.board.kind === 'track') return
    this.#addGroups(add, site)
    const [own, other] = this.#allPaths().map((paths) => standingOn(paths, site))
    if (!own || !other) return
    const detours = 5 * own.detour + other.detour
    const lead = Math.max(-3, Math.min(3, other.length - own.length))
    add(combine(PATH, detours))
    add(combine(combine(PATH + 1, own.hash), Math.min(5, own.length)))
    add(combine(combine(PATH + 2, other.hash), Math.min(5, other.length)))
    add(combine(combine(PATH + 3, other.hash), distance))
    rare.push(
      combine(combine(PATH + 4, own.hash), other.hash),
      combine(combine(PATH + 5, detours), lead),
    )
  }

  /** The groups beside a space, and those that two empty neighbours link it to. */
  #addGroups(add: (feature: number) => void, site: Site): void {
    const { geometry } = this.#reading.reader
    const touched: { size: number }[] = []
    const beyond: Site[] = []
    const [groups, links] = [
      [0, 0],
      [0, 0],
    ]
    const count = (counts: number[], each: Site) => {
      const side = this.#holder(each) - OWN
      if (side !== 0 && side !== 1) return
      const group = this.#groupOf(each)
      if (touched.includes(group)) return
      touched.push(group)
      counts[side] = (counts[side] ?? 0) + 1
      add(combine(GROUPS + side + (counts === links ? 2 : 0), 32 - Math.clz32(group.size)))
    }
    const ring = geometry.ringOf(site)
    for (const each of ring) count(groups, each.site)
    for (const each of ring) {
      if (this.#holder(each.site) !== EMPTY) continue
      for (const { site: far } of geometry.ringOf(each.site)) {
        if (this.#holder(far) === EMPTY || far === site) continue
        if (beyond.includes(far)) count(links, far)
        else beyond.push(far)
      }
    }
    const [own = 0, others = 0] = groups
    add(combine(combine(GROUPS, own), others + 8))
    add(combine(combine(combine(LINKS, links[0] ?? 0), links[1] ?? 0), own))
  }

  #holder(site: Site): number {
    let holder = this.#holders[site.index]
    if (holder === undefined) {
      const { view, playerId } = this.#reading
      const top = view.zones[site.id]?.cards.at(-1)
      holder = !top
        ? EMPTY
        : top.ownerId === undefined
          ? NOBODYS
          : top.ownerId === playerId
            ? OWN
            : OTHERS
      this.#holders[site.index] = holder
    }
    return holder
  }

  #groupOf(start: Site): { size: number } {
    const known = this.#groups[start.index]
    if (known) return known
    const group = { size: 0 }
    const members = [start]
    this.#groups[start.index] = group
    for (const member of members) {
      for (const { site } of this.#reading.reader.geometry.ringOf(member)) {
        if (this.#groups[site.index] || this.#holder(site) !== this.#holder(start)) continue
        this.#groups[site.index] = group
        members.push(site)
      }
    }
    group.size = members.length
    return group
  }

  /** The space that was last named in an event. */
  #lastSite(): Site | null {
    if (this.#last !== undefined) return this.#last
    const { events, view, reader } = this.#reading
    const values = events.slice(-4).flatMap(({ payload }) => Object.values(payload))
    const isSpace = (value: unknown): value is string =>
      typeof value === 'string' &&
      value in view.zones &&
      reader.geometry.siteOf(value) !== undefined
    const id = values.findLast(isSpace)
    this.#last = (id !== undefined && reader.geometry.siteOf(id)) || null
    return this.#last
  }

  /** The viewer's, and then the other seat's. */
  #allPaths(): readonly Paths[] {
    const { seat, reader } = this.#reading
    const [own, other] = [seat % 2, 1 - (seat % 2)].map((side) => reader.geometry.goals[side])
    this.#paths ??= own && other ? [this.#pathsOf(own, OWN), this.#pathsOf(other, OTHERS)] : []
    return this.#paths
  }

  #pathsOf([starts, ends]: Goal, holder: number): Paths {
    const [from, to] = [this.#distances(starts, holder), this.#distances(ends, holder)]
    const length = Math.min(...ends.map(({ index }) => from[index] ?? FAR))
    const widths = new Uint8Array(FAR + 1)
    from.forEach((steps, index) => {
      if (this.#holders[index] === EMPTY && steps + (to[index] ?? FAR) - 1 === length)
        (widths[steps] as number)++
    })
    return { from, to, length, widths }
  }

  /** A breadth-first search in which the seat's own spaces cost nothing. */
  #distances(starts: readonly Site[], holder: number): Uint8Array {
    const { geometry } = this.#reading.reader
    const distances = new Uint8Array(geometry.size).fill(FAR)
    let [level, next]: [Site[], Site[]] = [[], []]
    const reach = (site: Site, steps: number) => {
      if (distances[site.index] !== FAR) return
      const held = this.#holder(site)
      if (held !== holder && held !== EMPTY) return
      distances[site.index] = held === holder ? steps : steps + 1
      ;(held === holder ? level : next).push(site)
    }
    for (const site of starts) reach(site, 0)
    for (let steps = 0; level.length + next.length > 0 && steps < FAR - 1; steps++) {
      for (const each of level) for (const { site } of geometry.ringOf(each)) reach(site, steps)
      ;[level, next] = [next, []]
    }
    return distances
  }
}

/** How much longer than the shortest a path through a space is, and how few spaces would do in its place. */
function standingOn({ from, to, length, widths }: Paths, { index }: Site) {
  const [start = FAR, end = FAR] = [from[index], to[index]]
  const detour = Math.max(0, Math.min(4, start + end - 1 - length))
  const width = detour === 0 ? Math.min(5, widths[start] ?? 0) : 0
  return { detour, length, hash: 64 * detour + 8 * width + Math.min(4, start, end) }
}
