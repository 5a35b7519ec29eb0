// Each card's look and text follow from its row, so a new row needs only its name translated.
import type { CardLook, Words } from '../../index.ts'
import { FACES, type Face } from './cards.ts'

/** The pieces that a language makes a card's text from. */
interface Phrases {
  /** By its name in the file, a card's name. A stage is named for its monument. */
  readonly names?: Readonly<Record<string, string>>
  readonly terms: Readonly<Record<string, string>>
  cost(items: string): string
  after(names: string): string
  makes(items: string): string
  per(gains: string, things: string, cities: string): string
  science(sign: string): string
  cheapens(sort: string, sides: string): string
  readonly gift: string
  readonly salvage: string
}

const LOOKS: Record<Face['colour'], CardLook> = {
  monument: { color: '#8a6d1d', icon: '🏛️' },
  stage: { color: '#8a6d1d', icon: '🏗️' },
  raw: { color: '#7a4a22' },
  craft: { color: '#5f6670' },
  trade: { color: '#a66a00', icon: '⚖️' },
  army: { color: '#b5382f', icon: '🛡️' },
  civic: { color: '#2f6db5', icon: '⛲' },
  science: { color: '#2c7a45' },
  guild: { color: '#6b3fa0', icon: '👥' },
}
const ICONS: Readonly<Record<string, string>> = {
  wood: '🪵',
  stone: '🪨',
  clay: '🧱',
  ore: '⛏️',
  cloth: '🧵',
  glass: '🧪',
  paper: '📜',
  star: '✴️',
  wheel: '⚙️',
  script: '✒️',
}

/** Each card's colour, and an icon for what it makes or is. */
export const cardLooks: Readonly<Record<string, CardLook>> = Object.fromEntries(
  FACES.map(({ name, colour, makes, science }) => {
    const signs = [...makes.flat(), science ?? ''].flatMap((each) => ICONS[each] ?? [])
    const icon = signs.length > 0 && signs.length <= 2 ? { icon: signs.join('') } : {}
    return [name, { ...LOOKS[colour], ...icon }]
  }),
)

/** The name and the text of every card, and the terms, in one language. */
export function cardWords(phrases: Phrases): Pick<Words, 'card' | 'cardText' | 'term'> {
  const { names = {}, terms } = phrases
  const nameOf = ({ name, monument = name }: Pick<Face, 'name' | 'monument'>) =>
    name.replace(monument, names[monument] ?? monument)
  const term = (word = '') => terms[word] ?? word
  const counted = (items: readonly string[]) =>
    [...new Set(items)]
      .map((item) => `${items.filter((each) => each === item).length} ${item}`)
      .join(', ')
  function textOf(face: Face): string {
    const { cost, after, makes, per, science, cheapens, power } = face
    const cities = face.of.map(term).join(', ')
    const gains = Object.entries({ '★': face.points, '🪙': face.coins, '🛡️': face.shields })
      .flatMap(([icon, count]) => (count > 0 ? `+${count}${icon}` : []))
      .join(' ')
    return [
      makes.length > 0 && phrases.makes(counted(makes.map((kinds) => kinds.map(term).join(' / ')))),
      per.length > 0 ? phrases.per(gains, per.map(term).join(' / '), cities) : gains,
      science && phrases.science(term(science)),
      cheapens && phrases.cheapens(term(cheapens), cities),
      power && phrases[power],
      cost.length > 0 && phrases.cost(counted(cost.map(term))),
      after.length > 0 && phrases.after(after.map((name) => nameOf({ name })).join(' / ')),
    ]
      .filter(Boolean)
      .join(' ')
  }
  return {
    card: Object.fromEntries(FACES.map((face) => [face.name, nameOf(face)])),
    cardText: Object.fromEntries(FACES.map((face) => [face.name, textOf(face)])),
    term: terms,
  }
}
