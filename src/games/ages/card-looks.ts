// Each card's look and text follow from its row, so a new row needs only its name translated.
import type { CardLook, Words } from '../../index.ts'
import { FACES, type Face } from './cards.ts'

/** The pieces that a language makes a card's text from. */
interface Phrases {
  /** By its name in the file, a card's name. A stage is named for its monument. */
  readonly names?: Readonly<Record<string, string>>
  readonly terms: Readonly<Record<string, string>>
  after(names: string): string
  leadsTo(names: string): string
  makes(items: string): string
  per(gains: string, things: string, cities: string): string
  science(sign: string): string
  cheapens(sort: string, sides: string): string
  readonly gift: string
  readonly salvage: string
}

const COLOR_LOOKS = {
  monument: { color: '#e8dcb5' },
  stage: { color: '#d8c48a' },
  raw: { color: '#c8955f' },
  craft: { color: '#c9ced6' },
  trade: { color: '#f7d774' },
  army: { color: '#b5382f' },
  civic: { color: '#2f6db5' },
  science: { color: '#74c48c' },
  guild: { color: '#6b3fa0' },
} satisfies Record<Face['colour'], CardLook>

const GOODS = {
  wood: '🌲',
  stone: '🪨',
  clay: '🧱',
  ore: '⛏️',
  cloth: '🧵',
  glass: '🧪',
  paper: '📜',
  coin: '🪙',
}
const SIGNS: Readonly<Record<string, string>> = {
  ...GOODS,
  star: '🔭',
  wheel: '⚙️',
  script: '🪶',
  any: '🔭/⚙️/🪶',
  raw: '🟫',
  craft: '⬜',
  trade: '🟨',
  army: '🟥',
  civic: '🟦',
  science: '🟩',
  guild: '🟪',
  stage: '🏛️',
  defeat: '🏳️',
  gift: '🎁',
  salvage: '♻️',
}

const CHAIN_SIGNS = {
  after: (names: string) => `🔗${names}`,
  leadsTo: (names: string) => `→${names}`,
}

/** The icon of each thing that a card can cost. */
export const goodsLooks = Object.fromEntries(
  Object.entries(GOODS).map(([kind, icon]) => [kind, { icon }]),
)

/** What a card gives, in signs. An arrow points to each neighbour whom it concerns. */
function signsOf(face: Face): string {
  const { makes, points, coins, shields, science, per, of, cheapens, power } = face
  const sign = (word = '') => SIGNS[word] ?? ''
  const sides = (text: string) =>
    `${of.includes('left') ? '◂' : ''}${text}${of.includes('right') ? '▸' : ''}`
  const gains = [coins > 0 && `${coins}🪙`, points > 0 && `${points}★`].filter(Boolean).join(' ')
  if (cheapens) return `${sides(sign(cheapens))}\n=1🪙`
  if (per.length > 0) return `${gains}\n×${sides(per.map(sign).join(''))}`
  const made = makes.map((kinds) => kinds.map(sign).join('/')).join('')
  return made + gains + '🛡️'.repeat(shields) + sign(science) + sign(power)
}

/** Each card's cost, and what it gives. */
export const cardLooks: Readonly<Record<string, CardLook>> = Object.fromEntries(
  FACES.map((face) => {
    const { name, colour, cost } = face
    const goods = cost.map((kind) => [kind, cost.filter((each) => each === kind).length])
    return [name, { ...COLOR_LOOKS[colour], icon: signsOf(face), cost: Object.fromEntries(goods) }]
  }),
)

/** The name and the text of every card, and the terms, in one language. */
export function cardWords(
  phrases: Phrases,
): Pick<Words, 'card' | 'cardText' | 'cardNote' | 'term'> {
  const { names = {}, terms } = phrases
  const nameOf = ({ name, monument = name }: Pick<Face, 'name' | 'monument'>) =>
    name.replace(monument, names[monument] ?? monument)
  const term = (word = '') => terms[word] ?? word
  const counted = (items: readonly string[]) =>
    [...new Set(items)]
      .map((item) => `${items.filter((each) => each === item).length} ${item}`)
      .join(', ')
  function textOf(face: Face): string {
    const { makes, per, science, cheapens, power } = face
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
      ...chainOf(face, phrases),
    ]
      .filter(Boolean)
      .join(' ')
  }
  /** The cards that make this one free, and those that it makes free. */
  function chainOf({ name, after }: Face, say: Pick<Phrases, 'after' | 'leadsTo'>): string[] {
    const before = after.map((each) => nameOf({ name: each })).join(' / ')
    const next = FACES.filter((face) => face.after.includes(name)).map(nameOf)
    return [before && say.after(before), next[0] && say.leadsTo(next.join(', '))].flatMap(
      (line) => line || [],
    )
  }
  return {
    card: Object.fromEntries(FACES.map((face) => [face.name, nameOf(face)])),
    cardText: Object.fromEntries(FACES.map((face) => [face.name, textOf(face)])),
    cardNote: Object.fromEntries(
      FACES.map((face) => [face.name, chainOf(face, CHAIN_SIGNS).join('\n')]),
    ),
    term: terms,
  }
}
