// An author's colours, as the properties of styles/base.css.

/** A colour of the site: any opaque CSS colour, or one each for the light and the dark scheme. */
export type SiteColor = string | { readonly light: string; readonly dark: string }

/**
 * The `colors` setting of `mountSite`. Each colour is lightened or darkened as far as is needed to
 * keep text readable.
 */
export interface SiteColors {
  /** The colour of buttons and links. */
  readonly accent?: SiteColor
  /** The colour of the table, and of the home page's banner. */
  readonly felt?: SiteColor
  /** The page's background colour. */
  readonly page?: SiteColor
}

type Rgb = readonly number[]
type Scheme = 'light' | 'dark'

const NAMES = ['accent', 'felt', 'page']
const WHITE = [255, 255, 255]
const BLACK = [0, 0, 0]
/** WCAG's least contrast for text is 4.5. The rest allows for tints and for quiet text. */
const ACCENT_CONTRAST = 5.5
const FELT_CONTRAST = 6.5
const PAGE_CONTRAST = 16

/** Colours the page, and follows the reader's scheme. It throws, and changes nothing, if a colour is bad. */
export function setColors(colors: SiteColors): void {
  const unknown = Object.keys(colors).find((name) => !NAMES.includes(name))
  if (unknown) throw new TypeError(`mountSite: colors has ${NAMES.join(', ')}, but no '${unknown}'`)
  const rule = (scheme: Scheme) => {
    const properties = Object.entries(propertiesOf(colors, scheme))
    return `:root { ${properties.map(([name, rgb]) => `--${name}: rgb(${rgb.join(' ')});`).join(' ')} }`
  }
  // The page's policy would refuse a style element.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(`${rule('light')} @media (prefers-color-scheme: dark) { ${rule('dark')} }`)
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]
}

function propertiesOf(colors: SiteColors, scheme: Scheme): Record<string, Rgb> {
  const isLight = scheme === 'light'
  const [paper, ink] = isLight ? [WHITE, BLACK] : [BLACK, WHITE]
  const read = (name: keyof SiteColors, against: Rgb, contrast: number) => {
    const given = colors[name]
    if (given === undefined) return undefined
    const isPair = typeof given === 'object' && given !== null
    const rgb = isPair ? parse(`${name}.${scheme}`, given[scheme]) : parse(name, given)
    return withContrast(rgb, against, contrast)
  }
  const page = read('page', ink, PAGE_CONTRAST)
  const surface = page
    ? mix(page, WHITE, isLight ? 0.7 : 0.05)
    : mix(paper, ink, isLight ? 0 : 0.12)
  const accent = read(
    'accent',
    isLight ? (page ?? mix(paper, ink, 0.05)) : surface,
    ACCENT_CONTRAST,
  )
  const felt = read('felt', WHITE, FELT_CONTRAST)
  return {
    ...(page && { page, surface, line: mix(page, ink, 0.16) }),
    ...(accent && { accent, 'on-accent': paper, wash: mix(surface, accent, 0.1) }),
    ...(felt && { felt, 'felt-edge': mix(felt, BLACK, 0.4) }),
  }
}

/** A canvas reads every notation that the browser knows. It ignores what needs an element, such as `var()`. */
function parse(name: string, color: unknown): Rgb {
  const canvas = document.createElement('canvas').getContext('2d')
  if (canvas && typeof color === 'string') {
    canvas.fillStyle = 'transparent'
    canvas.fillStyle = color
    canvas.fillRect(0, 0, 1, 1)
    const pixel = [...canvas.getImageData(0, 0, 1, 1).data]
    // Some browsers add a little noise to a canvas, against fingerprinting.
    if ((pixel.pop() ?? 0) > 250) return pixel
  }
  throw new TypeError(
    `mountSite: colors.${name} must be an opaque CSS colour, such as '#7a3cc8', not ${JSON.stringify(color)}`,
  )
}

function withContrast(color: Rgb, against: Rgb, contrast: number): Rgb {
  const away = luminance(against) > 0.2 ? BLACK : WHITE
  for (let percent = 0; percent < 100; percent++) {
    const shade = mix(color, away, percent / 100)
    const ratio = (luminance(shade) + 0.05) / (luminance(against) + 0.05)
    if (Math.max(ratio, 1 / ratio) >= contrast) return shade
  }
  return away
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return from.map((value, index) => Math.round(value + ((to[index] ?? 0) - value) * share))
}

function luminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color.map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  )
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}
