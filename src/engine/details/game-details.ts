import type { StandardJSONSchemaV1 } from '@standard-schema/spec'
import { type BoardShape, shapeOf } from '../board/board-look.ts'
import type { GameDefinition } from '../rules/game-definition.ts'
import type { CardLook, Table } from '../rules/table.ts'
import type { TeamsAndRoles } from '../rules/teams-and-roles.ts'
import { type Words, wordsIn } from '../rules/words.ts'
import { parseOptions } from '../run/start-game.ts'
import { isRecord } from '../utils/json.ts'
import { textFieldsOf } from './text-fields.ts'

/** What a page needs to offer a game. */
export interface GameInfo extends TeamsAndRoles {
  readonly id: string
  readonly name: string
  readonly version: string
  readonly seats: { readonly min: number; readonly max: number }
  readonly summary?: string | undefined
  readonly howToPlay?: readonly string[] | undefined
  /** Present if the game is for people only. */
  readonly bots?: false
  /** Present if it takes players after its start. */
  readonly takesLatePlayers?: true
  /** Present if a newcomer may take a seat that was given up. */
  readonly takeOver?: true
  /** A JSON Schema. It lists no option if the game's schema library cannot write one. */
  readonly options: Readonly<Record<string, unknown>>
}

/** How zod and valibot are told to write what JSON Schema cannot express as "any value". */
const LENIENT = { unrepresentable: 'any', errorMode: 'ignore' }

/** Describes a game as JSON. It never throws, so one game cannot spoil a list of many. */
export function gameInfo(game: GameDefinition): GameInfo {
  const { id, name, version, seats, summary, howToPlay, teams, roles, plugins } = game
  const options = optionsSchema(game) ?? { type: 'object', properties: {} }
  return {
    ...{ id, name, version, seats, summary, howToPlay, options },
    ...(teams && { teams }),
    ...(roles && { roles }),
    ...(game.bots === false && { bots: false }),
    ...(plugins.some(({ onJoin }) => onJoin) && { takesLatePlayers: true }),
    ...(plugins.some(({ takeOver }) => takeOver) && { takeOver: true }),
  }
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

/** All that a client needs to draw a game, in one language. */
export interface GameDetails extends GameInfo {
  /** Each `art` and `picture` in it is an address. One that does not begin with `/` is relative to `/api/games/`. */
  readonly table: Table
  readonly boards: Readonly<Record<string, BoardShape>>
  readonly words: Words
  /** The languages that the game has words in. */
  readonly languages: readonly string[]
  /**
   * Present if players can type text: the names of the fields and values that hold it, which are to be
   * shown as they are. `votes.*` stands for the keys of `votes`.
   */
  readonly textFields?: readonly string[]
}

const LOOKS = ['cards', 'suits'] as const

/** Describes a game as JSON, with its table. */
export function gameDetails(
  game: GameDefinition,
  language?: string,
  info: GameInfo = gameInfo(game),
): GameDetails {
  const boards = game.plugins.flatMap(({ boards = {} }) => Object.entries(boards))
  const addressOf = (part: string, name: string) =>
    `${game.id}/art?of=${encodeURIComponent(`${part}.${name}`)}`
  const withAddress = (part: string, name: string, look: CardLook | undefined) =>
    isSvg(look?.art) ? { ...look, art: addressOf(part, name) } : look
  const looks = LOOKS.flatMap((part) => {
    const given = game.table?.[part]
    return given
      ? [
          [
            part,
            Object.fromEntries(
              Object.entries(given).map(([name, look]) => [name, withAddress(part, name, look)]),
            ),
          ],
        ]
      : []
  })
  const boardLooks = Object.entries(game.table?.boards ?? {}).map(([name, look]) => [
    name,
    isSvg(look.picture) ? { ...look, picture: addressOf('boards', name) } : look,
  ])
  if (boardLooks.length > 0) looks.push(['boards', Object.fromEntries(boardLooks)])
  const textFields = textFieldsOf(game)
  return {
    ...infoIn(game, info, language),
    table: { ...game.table, ...Object.fromEntries(looks) },
    boards: Object.fromEntries(boards.map(([name, board]) => [name, shapeOf(board)])),
    words: wordsIn(game.words, language),
    languages: Object.keys(game.words ?? {}),
    ...(textFields.length > 0 && { textFields }),
  }
}

/** What the list of games says of one, in a language. */
export function infoIn(
  game: GameDefinition,
  info: GameInfo,
  language: string | undefined,
): GameInfo {
  const {
    name = info.name,
    summary = info.summary,
    howToPlay = info.howToPlay,
  } = wordsIn(game.words, language)
  return { ...info, name, summary, howToPlay }
}

/** The SVG text that an address of `gameDetails` stands for. */
export function artOf({ table }: GameDefinition, key: string): string | undefined {
  const looks = LOOKS.flatMap((part) =>
    Object.entries(table?.[part] ?? {}).map(([name, look]) => ({
      key: `${part}.${name}`,
      ...look,
    })),
  )
  const pictures = Object.entries(table?.boards ?? {}).map(([name, { picture }]) => ({
    key: `boards.${name}`,
    art: picture,
  }))
  const art = [...looks, ...pictures].find((look) => look.key === key)?.art
  return isSvg(art) ? art : undefined
}

function isSvg(art: string | undefined): boolean {
  return art?.trimStart().startsWith('<') ?? false
}
