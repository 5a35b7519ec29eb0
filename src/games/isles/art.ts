// The pictures of Isles. Each is drawn in a box of 100 by 100.

type Place = readonly [x: number, y: number, scale?: number]

const svg = (body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`

/** One drawing at several places, the furthest first. */
const scatter = (drawing: string, places: readonly Place[]) =>
  `<defs><g id="a">${drawing}</g></defs>${places
    .map(([x, y, scale = 1]) => `<use href="#a" transform="translate(${x} ${y})scale(${scale})"/>`)
    .join('')}`

const FIR =
  '<ellipse cy="9" rx="7" ry="2" opacity=".2"/><path d="M-1 5h2v4h-2z" fill="#5a3a1e"/><path d="M0-12 5-4H3l4 5H5l3 5H-8l3-5h-2l4-5h-2z" fill="#17512c"/><path d="M0-12V6h-8l3-5h-2l4-5h-2z" fill="#2c7a3f"/>'
const SHEEP =
  '<ellipse cy="7" rx="8" ry="1.6" opacity=".15"/><path d="M-4 3v4M3 3v4" stroke="#3c3833" stroke-width="1.5"/><path d="M-6 3a3 3 0 0 1 0-6a4 4 0 0 1 6-2a4 4 0 0 1 6 3a3 3 0 0 1-2 6z" fill="#fffdf6"/><ellipse cx="7" cy="-2" rx="3" ry="2.3" fill="#3c3833"/>'
const EAR =
  '<path d="M0 11V-6" stroke="#9a6a12"/><path d="M0-12q3 4 0 7q-3-3 0-7M0-2q0-5 4-6q1 5-4 6M0-2q0-5-4-6q-1 5 4 6M0 3q0-5 4-6q1 5-4 6M0 3q0-5-4-6q-1 5 4 6" fill="#fff0b0" stroke="#a9761a" stroke-width=".8"/>'
const BRICKS =
  '<ellipse cy="6" rx="11" ry="2" opacity=".2"/><path d="M-9 1h9v5h-9zM0 1h9v5H0zM-4.5-4h9v5h-9z" fill="#9c3a1e" stroke="#f0b48a" stroke-width=".9"/>'
const PEAK =
  '<path d="M0-15 16 10h-32z" fill="#56606f"/><path d="M0-15-3-2 2 3 0 10h-16z" fill="#7c8797"/><path d="M0-15 6-6 2-7-1-3-3-7-6-5z" fill="#fbfdff"/>'
const CACTUS =
  '<ellipse cy="9" rx="6" ry="1.5" opacity=".15"/><path d="M0 8V-8M0 2h-5v-6M0-1h5v-5" fill="none" stroke="#5c8a45" stroke-width="3"/>'
const SHIP =
  '<path d="M0-11V4h-10q7-6 10-15M2-8q7 5 7 12H2z" fill="#fffdf6"/><path d="M-11 6h22l-4 5H-7z" fill="#6b4423"/>'

/** Round the edge of a hex, since its number covers the middle. */
const RING: readonly Place[] = [
  [50, 19],
  [31, 29],
  [69, 29],
  [21, 49],
  [79, 49],
  [30, 69],
  [70, 69],
  [50, 79],
]
const ground = (color: string, lines: string) =>
  `<path d="${lines}" fill="none" stroke="${color}" stroke-width="3"/>`
const SLOPES = 'M14 42q18-12 36-4t36-2M14 62q20-8 36 0t36-4M34 80q14-6 32 0'
const FURROWS = 'M34 20h32M16 32h68M14 44h72M14 56h72M16 68h68M34 80h32'

const WAVE = '<path d="M-4 0q2-2 4 0t4 0" fill="none" stroke="#8cc6e6" stroke-width=".6"/>'

/** The water round the island. */
export const SEA = svg(
  `<rect width="100" height="100" fill="#2478ab"/><circle cx="50" cy="50" r="49" fill="#3690c2"/>${scatter(
    WAVE,
    [
      [8, 8],
      [15, 15],
      [88, 8],
      [93, 20],
      [7, 82],
      [14, 92],
      [86, 87],
      [93, 94],
    ],
  )}`,
)

/** The hexes. */
export const TERRAIN_LOOKS = {
  forest: { color: '#4c9a4f', art: svg(ground('#428c47', SLOPES) + scatter(FIR, RING)) },
  hills: {
    color: '#d47a45',
    art: svg(
      ground('#c2683a', SLOPES) +
        scatter(BRICKS, [
          [50, 20, 1.2],
          [25, 36],
          [75, 36],
          [26, 64],
          [74, 64],
          [50, 79, 1.2],
        ]),
    ),
  },
  pasture: {
    color: '#a4cf62',
    art: svg(
      ground('#93c053', SLOPES) +
        scatter(SHEEP, [
          [49, 20, 1.2],
          [24, 38, 1.1],
          [74, 36, 1.1],
          [25, 63],
          [74, 62],
          [49, 79, 1.2],
        ]),
    ),
  },
  fields: { color: '#eec549', art: svg(ground('#e0b238', FURROWS) + scatter(EAR, RING)) },
  mountains: {
    color: '#a9b1bc',
    art: svg(
      scatter(PEAK, [
        [50, 22],
        [30, 34, 0.9],
        [70, 34, 0.9],
        [27, 59, 0.9],
        [73, 59, 0.9],
        [50, 76, 0.8],
      ]),
    ),
  },
  desert: {
    color: '#ecdcaa',
    art: svg(
      ground('#dcc78c', SLOPES) +
        scatter(CACTUS, [
          [50, 22],
          [76, 52, 1.1],
          [44, 77, 0.8],
        ]),
    ),
  },
}

/** A number's token, with a dot for each way to roll it. The likeliest are red. */
export function numberArt(number: number): string {
  const ways = 6 - Math.abs(7 - number)
  const dots = Array.from(
    { length: ways },
    (_, at) => `<circle cx="${55 - 5 * ways + 10 * at}" cy="76" r="3.7"/>`,
  )
  return svg(
    `<circle cx="50" cy="50" r="49" fill="#fbf3dc"/><g fill="${ways === 5 ? '#c4271c' : '#2e2a24'}"><text x="50" y="64" font-family="Georgia,serif" font-size="58" font-weight="700" text-anchor="middle">${number}</text>${dots.join('')}</g>`,
  )
}

const harbour = (color: string, drawing: string, rate: number) => ({
  color,
  art: svg(
    `<circle cx="50" cy="50" r="49" fill="${color}"/>${scatter(drawing, [[50, 30, 2.2]])}<rect x="14" y="56" width="72" height="34" rx="15" fill="#fbf3dc"/><text x="50" y="85" font-family="system-ui,sans-serif" font-size="34" font-weight="800" text-anchor="middle" fill="#2e2a24">${rate}:1</text>`,
  ),
})

/** The harbours, in the colours of the hexes whose goods they take. */
export const HARBOUR_LOOKS = {
  'any-harbour': harbour('#3f8fc4', SHIP, 3),
  'wood-harbour': harbour(TERRAIN_LOOKS.forest.color, FIR, 2),
  'clay-harbour': harbour(TERRAIN_LOOKS.hills.color, BRICKS, 2),
  'wool-harbour': harbour(TERRAIN_LOOKS.pasture.color, SHEEP, 2),
  'grain-harbour': harbour(TERRAIN_LOOKS.fields.color, EAR, 2),
  'ore-harbour': harbour(TERRAIN_LOOKS.mountains.color, PEAK, 2),
}

/** The pieces, and the development cards. */
export const PIECE_LOOKS = {
  settlement: { path: 'M50 14 84 46v38H16V46Z' },
  city: { path: 'M28 4 52 28v18h44v46H4V28Z' },
  robber: {
    color: '#33303a',
    path: 'M50 4q19 8 19 26q0 9-7 14q14 14 16 50H22q2-36 16-50q-7-5-7-14q0-18 19-26Z',
  },
  knight: {
    color: '#7a4fb0',
    path: 'M50 6q18 10 38 10q2 56-38 78Q10 72 12 16q20 0 38-10ZM45 24v14H29v10h16v28h10V48h16V38H55V24Z',
  },
  roadworks: { color: '#a8622a', path: 'M36 8h11v16h6V8h11l30 84H55V70H45v22H6ZM46 36v22h8V36Z' },
  plenty: {
    color: '#2f8347',
    path: 'M6 48h88L80 92H20ZM16 44a15 15 0 1 1 28 0ZM56 44a15 15 0 1 1 28 0ZM37 20a13 13 0 1 1 26 0a13 13 0 1 1-26 0Z',
  },
  levy: { color: '#b8352c', path: 'M6 24l24 22 20-34 20 34 24-22-10 50H16ZM16 80h68v10H16Z' },
  landmark: {
    color: '#b98410',
    path: 'M50 4 66 18H34ZM38 22h24v14H38ZM36 40h28l8 46h10v10H18V86h10ZM8 16l24 9v8L8 42ZM92 16 68 25v8l24 9Z',
  },
}
