import * as z from 'zod'
import { readRows } from '../../index.ts'
import text from './cards.csv' with { type: 'text' }

/** The raw resources. The other three are crafted. */
export const RAW = ['wood', 'stone', 'clay', 'ore'] as const
/** The signs on science cards. */
export const SIGNS = ['star', 'wheel', 'script'] as const
const RESOURCES = [...RAW, 'cloth', 'glass', 'paper'] as const
/** The sorts of card, in the order that a city lays them out. */
export const COLOURS = [
  'monument',
  'stage',
  'raw',
  'craft',
  'trade',
  'army',
  'civic',
  'science',
  'guild',
] as const

const number = z.coerce.number<string>().int().min(0)
const listOf = <Item>(item: z.ZodType<Item, string>, separator = /\s+/) =>
  z
    .string()
    .transform((cell) => cell.split(separator))
    .pipe(z.array(item))
    .default([])

const row = z.strictObject({
  name: z.string(),
  /** A monument and its stages are of no age. */
  age: number.max(3).default(0),
  colour: z.enum(COLOURS),
  /** For each copy, the fewest players with whom it is used. */
  players: listOf(number),
  cost: listOf(z.enum([...RESOURCES, 'coin'])),
  /** Any of these buildings makes it free. */
  after: listOf(z.string()),
  /** What it makes in each turn. `wood/clay` is one or the other. */
  makes: listOf(listOf(z.enum(RESOURCES), /\//).unwrap()),
  points: number.default(0),
  coins: number.default(0),
  shields: number.default(0),
  science: z.enum([...SIGNS, 'any']).optional(),
  /** Its points and coins are for each of these, in the cities that `of` names. */
  per: listOf(z.enum([...COLOURS, 'defeat'])),
  of: listOf(z.enum(['own', 'left', 'right'])),
  /** Such resources cost 1 coin from the neighbours that `of` names. */
  cheapens: z.enum(['raw', 'craft']).optional(),
  power: z.enum(['gift', 'salvage']).optional(),
  /** The monument that it is a stage of. */
  monument: z.string().optional(),
})

/** What is printed on a card. */
export type Face = z.output<typeof row>
/** Something that a building costs or makes. */
export type Resource = (typeof RESOURCES)[number]

/** Every row of `cards.csv`. */
export const FACES: readonly Face[] = readRows(text, row, 'cards.csv')

const byName = new Map(FACES.map((face) => [face.name, face]))

/** What is printed on this card. */
export function faceOf({ type }: { readonly type: string }): Face {
  const face = byName.get(type)
  if (!face) throw new Error(`cards.csv has no card '${type}'`)
  return face
}
