import type { StandardJSONSchemaV1 } from '@standard-schema/spec'
import { isRecord } from '../utils/json.ts'
import type { GameDefinition } from './game-definition.ts'
import { parseOptions } from './start-game.ts'

/** What a page needs to offer a game. */
export interface GameInfo {
  readonly id: string
  readonly name: string
  readonly version: string
  readonly seats: { readonly min: number; readonly max: number }
  readonly summary?: string | undefined
  readonly howToPlay?: readonly string[] | undefined
  /** A JSON Schema. It lists no option if the game's schema library cannot write one. */
  readonly options: Readonly<Record<string, unknown>>
}

/** How zod and valibot are told to write what JSON Schema cannot express as "any value". */
const LENIENT = { unrepresentable: 'any', errorMode: 'ignore' }

/** Describes a game as JSON. It never throws, so one game cannot spoil a list of many. */
export function gameInfo(game: GameDefinition): GameInfo {
  const { id, name, version, seats, summary, howToPlay } = game
  const options = optionsSchema(game) ?? { type: 'object', properties: {} }
  return { id, name, version, seats, summary, howToPlay, options }
}

function optionsSchema(game: GameDefinition): Record<string, unknown> | undefined {
  const strict = writeSchema(game)
  if (strict) return strict
  const lenient = writeSchema(game, LENIENT)
  // A default such as a Date is written as text, which a form would send and the game refuse.
  for (const [key, option] of Object.entries(lenient?.properties ?? {})) {
    if (isRecord(option) && !accepts(game, { [key]: option.default })) delete option.default
  }
  return lenient
}

/** A fresh JSON copy of what the game's schema library writes, if it can write anything. */
function writeSchema(
  { options }: GameDefinition,
  libraryOptions?: Record<string, unknown>,
): Record<string, unknown> | undefined {
  try {
    const standard: Partial<StandardJSONSchemaV1.Props> | undefined = options?.['~standard']
    const written = standard?.jsonSchema?.input({ target: 'draft-2020-12', libraryOptions })
    const schema: unknown = JSON.parse(JSON.stringify(written ?? null))
    return isRecord(schema) ? schema : undefined
  } catch {
    return undefined
  }
}

function accepts(game: GameDefinition, options: object): boolean {
  try {
    return parseOptions(game, options).problem === undefined
  } catch {
    return false
  }
}
