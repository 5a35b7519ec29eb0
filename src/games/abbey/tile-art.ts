// Draws a tile from its parts, in a box of 100 by 100.
import type { CardLook } from '../../index.ts'
import type { Part, Tile } from './tiles.ts'

type Point = readonly [x: number, y: number]

const SIDES = [12, 3, 6, 9]
const CENTRE: Point = [50, 50]
const ROOFS = ['#c2492f', '#a93b2a', '#d9683a', '#4f6f94']

/** Carries a point by the north side round to the side with this hour. */
function onSide(hour: number, [x, y]: Point): Point {
  return hour % 12 === 0 ? [x, y] : onSide(hour - 3, [100 - y, x])
}

const between = ([x1, y1]: Point, [x2, y2]: Point, share = 0.5): Point => [
  Math.round(x1 + (x2 - x1) * share),
  Math.round(y1 + (y2 - y1) * share),
]
const distance = ([x1, y1]: Point, [x2, y2]: Point) => Math.hypot(x2 - x1, y2 - y1)
const hasHour = ({ hours }: Part, hour: number) => hours.some((each) => (each - hour) % 12 === 0)

/** Where a follower stands. */
function spotOf(part: Part): Point {
  const [first = 12, second = first] = part.hours
  if (part.kind === 'abbey') return CENTRE
  if (part.kind === 'field') {
    const corner = SIDES.find((side) => hasHour(part, side + 1) && hasHour(part, side + 2))
    if (corner) return onSide(corner, [81, 19])
    const whole = SIDES.find((side) => hasHour(part, side - 1) && hasHour(part, side + 1))
    if (whole) return onSide(whole, [50, 15])
    return first % 3 === 1 ? onSide(first - 1, [71, 13]) : onSide(first + 1, [29, 13])
  }
  if (part.hours.length > 2) return [50, 42]
  const depth = part.kind === 'road' ? 19 : first === second ? 15 : 8
  return between(onSide(first, [50, depth]), onSide(second, [50, depth]))
}

/** A city's walls, each a curve from the corner where it leaves the rim to the one where it returns. */
function wallsOf(city: Part): [Point, Point, Point, Point][] {
  return city.hours.flatMap((side) => {
    const gap = [1, 2, 3].findIndex((steps) => hasHour(city, side + 3 * steps))
    if (gap === 0) return []
    const from = onSide(side, [100, 0])
    const to = onSide(side + 3 * (gap < 0 ? 4 : gap + 1), [0, 0])
    // A wall from one corner to the opposite one bows, to leave room for a road.
    const middle = gap === 2 ? onSide(side, [43, 43]) : CENTRE
    return [[from, between(from, middle, 0.8), between(to, middle, 0.8), to]]
  })
}

function along([a, b, c, d]: [Point, Point, Point, Point], share: number): Point {
  const mix = (from: Point, to: Point) => between(from, to, share)
  return mix(mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d)))
}

const use = (id: string, [x, y]: Point, fill?: string) =>
  `<use href="#${id}" x="${x}" y="${y}"${fill ? ` fill="${fill}"` : ''}/>`

const SHAPES = {
  house:
    '<path d="M-5 0h10v6H-5z" fill="#fbf1d8" stroke="#8a6a42" stroke-width=".5"/><path d="M-6.5 .5-4-5h8L6.5 .5z"/><path d="M-1 2.500h2V6h-2z" fill="#6b4a2c"/>',
  tower:
    '<circle cy="1" r="5.5" opacity=".25"/><circle r="5" fill="#ece5d3" stroke="#6f6553"/><circle r="2.8" fill="#b4432d"/>',
  tree: '<ellipse cx="1" cy="4" rx="5" ry="2" opacity=".16"/><circle r="4.6" fill="#3f7a3a"/><circle cx="-1.2" cy="-1.4" r="2.6" fill="#5c9a48"/>',
  grass: '<path d="M-3 0l1 2M0-1v3M3 0 2 2" stroke="#6d9f45" stroke-linecap="round"/>',
  shield:
    '<path d="M-7-8H7v8q0 6-7 9-7-3-7-9z" fill="#2456a6" stroke="#fff" stroke-width="1.6"/><path d="M0-5 4 0 0 5-4 0z" fill="#ffd65a"/>',
  abbey:
    '<circle r="27" fill="#b5d27a" stroke="#4d853e" stroke-width="3" stroke-dasharray="0 3.2" stroke-linecap="round"/><path d="M-18 14h38l3 4h-38z" opacity=".18"/><path d="M-19-1h38v16h-38z" fill="#f3e7cb" stroke="#8a7550" stroke-width=".7"/><path d="M-22 0l5-10h34l5 10z" fill="#b4432d"/><path d="M-7-14H7v30H-7z" fill="#fffaea" stroke="#8a7550" stroke-width=".7"/><path d="M-9-13 0-28l9 15z" fill="#4f6f94"/><path d="M0-27v-8m-3 3h6" stroke="#7a5a12" stroke-width="1.5"/><path d="M-3 16V8q3-5 6 0v8zM-15 10V5q2-3 4 0v5zM11 10V5q2-3 4 0v5z" fill="#5b4129"/><circle cy="-5" r="3" fill="#e0a92e"/>',
}

/** It stands where roads end, and is small so that a field is seen to pass it. */
const INN = `<circle cx="50" cy="52" r="10" fill="#dfb877" stroke="#86794c"/>${use('house', [50, 51], ROOFS[0])}`

function drawRoad({ hours }: Part): string {
  const [from, to = CENTRE] = hours.map((hour) => onSide(hour, [50, 0]))
  return `M${from}Q${CENTRE} ${to}`
}

function drawCity(city: Part): string {
  const walls = wallsOf(city)
  const outline = city.hours.map((side) => {
    const end = onSide(side, [100, 0])
    const wall = walls.find(([from]) => distance(from, end) === 0)
    return `L${end}${wall ? `C${wall.slice(1).join(' ')}` : ''}`
  })
  const wall = walls.map(([from, ...rest]) => `M${from}C${rest.join(' ')}`).join('')
  const [first = 12] = city.hours
  const shield = onSide(first, [50, 15])
  const houses = [
    ...city.hours.flatMap((side) => [
      ...[31, 50, 69].map((x) => onSide(side, [x, x === 50 ? 13 : 8])),
      ...(hasHour(city, side + 3) ? [onSide(side, [88, 11]), onSide(side, [69, 29])] : []),
      ...(hasHour(city, side + 6) ? [onSide(side, [50, 36])] : []),
    ]),
    ...(city.hours.length > 2 ? [onSide(12, [50, 32]), onSide(12, [50, 52])] : []),
  ].filter((at, index, all) => {
    const taken = [...all.slice(0, index), ...(city.hasShield ? [shield] : [])]
    return taken.every((other) => distance(at, other) > 11)
  })
  return [
    `<path d="M${onSide(first, [0, 0])}${outline.join('')}z" fill="#dfb877"/>`,
    ...houses.map((at, index) => use('house', at, ROOFS[index % ROOFS.length])),
    wall &&
      `<g fill="none"><path d="${wall}" stroke="#6f6553" stroke-width="6.5"/><path d="${wall}" stroke="#ece5d3" stroke-width="4.5"/><path d="${wall}" stroke="#a79c84" stroke-width="1.8" stroke-dasharray="2.5"/></g>`,
    ...walls.flatMap((each) => [0.27, 0.73].map((share) => use('tower', along(each, share)))),
    city.hasShield ? use('shield', shield) : '',
  ].join('')
}

/** Trees stand in the corners and grass by the sides, where neither can be taken for a border. */
function drawField(field: Part, seed: number): string {
  return SIDES.flatMap((side) => [
    hasHour(field, side - 1) ? use('grass', onSide(side, [33, 9])) : '',
    hasHour(field, side + 1) ? use('grass', onSide(side, [66, 15])) : '',
    ...(hasHour(field, side + 1) && hasHour(field, side + 2) && (seed + side / 3) % 3 > 0
      ? [use('tree', onSide(side, [88, 11])), use('tree', onSide(side, [80, 17]))]
      : []),
  ]).join('')
}

/** A tile's picture, and the places on it where followers stand. */
export function tileLook({ count, parts }: Tile): CardLook {
  const all = (kind: Part['kind']) => parts.filter((part) => part.kind === kind)
  const roads = all('road').map(drawRoad).join('')
  const picture = [
    '<path d="M0 0h100v100H0z" fill="#93c05c"/>',
    ...all('field').map((field) => drawField(field, count)),
    roads &&
      `<g fill="none"><path d="${roads}" stroke="#86794c" stroke-width="10"/><path d="${roads}" stroke="#f6edd2" stroke-width="7.5"/></g>`,
    ...all('city').map(drawCity),
    ...all('abbey').map(() => use('abbey', CENTRE)),
    all('road').length > 1 ? INN : '',
    '<path d="M0 0h100v100H0z" fill="none" stroke="#000" stroke-opacity=".18"/>',
  ].join('')
  const shapes = Object.entries(SHAPES)
    .filter(([id]) => picture.includes(`"#${id}"`))
    .map(([id, shape]) => `<g id="${id}">${shape}</g>`)
  return {
    shape: 'tile',
    art: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><defs>${shapes.join('')}</defs>${picture}</svg>`,
    spots: Object.fromEntries(parts.map((part) => [part.spot, spotOf(part)])),
  }
}
