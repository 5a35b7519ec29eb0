// Checks that every name in a game's `table` and `words` is one that the game has.
import { IntlMessageFormat } from 'intl-messageformat'
import type { GameDefinition } from '../../engine/index.ts'
import type { Table } from '../../engine/rules/table.ts'
import type { Words } from '../../engine/rules/words.ts'
import { type Kind, type KnownNames, keysOf } from './known-names.ts'

/** The mistakes in a game's `table` and `words`, a line each. */
export interface NameReport {
  /** Names that the declaration rules out, and malformed messages. */
  readonly wrong: readonly string[]
  /** Names that matched nothing in the checked games, though another game might show them. */
  readonly unseen: readonly string[]
}

/** A name, where it is written, and what it may stand for. */
interface Use {
  readonly place: string
  readonly name: string
  readonly kinds: readonly Kind[]
}

const VALUE: readonly Kind[] = ['variable', 'player datum']
const NAMES_LISTED = 12
/** By part of `words`, what its keys name. */
const KEYS = {
  ask: ['question'],
  phase: ['phase'],
  event: ['event'],
  card: ['card type'],
  cardText: ['card type'],
  cardNote: ['card type'],
  zone: ['zone'],
  value: [...VALUE, 'field', 'part of a score'],
} satisfies Partial<Record<keyof Words, readonly Kind[]>>
/** The other parts are plain text. */
const MESSAGES = [
  ...(keysOf(KEYS) as (keyof typeof KEYS)[]),
  ...(['action', 'term', 'option', 'denial', 'reason'] as const),
]

/**
 * Finds the names that match nothing, and the messages that are not valid ICU.
 *
 * A board, an option, or a value in `table` is surely wrong. So is a phase or an event if the game
 * declares them, and an action or a question if it has no scripts. Undeclared events are not
 * checked until every action has been played.
 */
export function checkNames(game: GameDefinition, known: KnownNames): NameReport {
  const languages = Object.entries(game.words ?? {})
  const uses = [
    ...usesInTable(game.table ?? {}),
    ...usesOfActions('table.moves', keysOf(game.table?.moves), known),
    ...languages.flatMap(([language, words]) => usesInWords(`words.${language}`, words, known)),
  ]
  const places = [...(game.teams ?? []), ...keysOf(game.roles)]
  const labelsPlace = ({ name, kinds }: Use) =>
    kinds.includes('part of a score') && places.includes(name)
  const unmatched = uses
    .filter((use) => !labelsPlace(use))
    .filter(({ name, kinds }) => kinds.every((kind) => !known.of(kind).some(matcher(kind, name))))
  const isWrong = ({ kinds }: Use) => kinds.every((kind) => known.isComplete(kind))
  // An event that nothing declares may well belong to an action that was never played.
  const isExcused = ({ kinds }: Use) => kinds.includes('event') && !known.hasPlayedAll()
  // Where no look names a spot, `spot` may be a field of the game's own.
  const looks = Object.values({ ...game.table?.suits, ...game.table?.cards })
  const namesSpots = looks.some((look) => look?.spots)
  return {
    wrong: [
      ...describe(unmatched.filter(isWrong), known),
      ...(namesSpots ? known.straySpots() : []),
      ...languages.flatMap(([language, words]) => malformed(`words.${language}`, words)),
    ],
    unseen: [
      ...describe(
        unmatched.filter((use) => !isWrong(use) && !isExcused(use)),
        known,
      ),
      ...(namesSpots ? [] : known.straySpots()),
    ],
  }
}

function uses(place: string, names: string | readonly string[] = [], ...kinds: Kind[]): Use[] {
  return [names].flat().map((name) => ({ place, name, kinds }))
}

function usesInTable(table: Table): Use[] {
  return [
    ...Object.entries(table.areas ?? {}).flatMap(([name, area]) => [
      ...uses(`table.areas.${name}.zones`, area.zones, 'zone'),
      ...uses(`table.areas.${name}.board`, area.board, 'board'),
      ...uses(`table.areas.${name}.show`, area.show, 'variable'),
    ]),
    ...Object.entries(table.boards ?? {}).flatMap(([name, look]) => [
      ...uses('table.boards', name, 'board'),
      ...uses(`table.boards.${name}.alert`, look.alert, 'variable'),
      ...uses(`table.boards.${name}.rolled`, look.rolled, 'variable'),
      ...uses(`table.boards.${name}.callouts`, look.callouts, 'variable'),
      ...uses(`table.boards.${name}.cube`, Object.values(look.cube ?? {}), 'variable'),
      ...uses(`table.boards.${name}.beside`, look.beside, 'zone'),
      ...uses(`table.boards.${name}.bar`, look.bar, 'zone'),
      ...uses(`table.boards.${name}.tray`, look.tray, 'zone'),
    ]),
    ...uses('table.player.zones', keysOf(table.player?.zones), 'zone'),
    ...uses('table.player.own', keysOf(table.player?.own), 'zone'),
    ...uses('table.player.show', table.player?.show, 'player datum'),
    ...uses('table.cards', keysOf(table.cards), 'card type'),
    ...uses('table.suits', keysOf(table.suits), 'suit'),
    ...uses('table.values', keysOf(table.values), ...VALUE),
    ...uses('table.fallbacks', table.fallbacks, 'action'),
    ...uses('table.tint', table.tint, ...VALUE),
    ...uses('table.hide', table.hide, ...VALUE),
    ...uses('table.counted.values', table.counted?.values.split('.')[0], 'variable'),
    ...uses('table.counted.players', table.counted?.players?.split('.')[0], 'variable'),
    ...uses('table.counted.phase', table.counted?.phase, 'phase'),
    ...uses('table.counted.wild', keysOf(table.counted?.wild), 'option'),
    ...uses('table.trick.zone', table.trick?.zone, 'zone'),
    ...uses('table.trick.played', table.trick?.played, 'event'),
    ...uses('table.trick.taken', table.trick?.taken, 'event'),
    ...uses('table.recap', table.recap, 'event'),
  ]
}

/** Each key is `TYPE` or `TYPE.field`. */
function usesOfActions(place: string, keys: readonly string[], known: KnownNames): Use[] {
  const fields = keys.filter((key) => key !== head(key) && known.of('action').includes(head(key)))
  return [...uses(place, keys.map(head), 'action'), ...uses(place, fields, 'field')]
}

function head(key: string): string {
  return key.split('.')[0] ?? key
}

function usesInWords(place: string, words: Words, known: KnownNames): Use[] {
  return [
    ...Object.entries(KEYS).flatMap(([part, kinds]) =>
      uses(`${place}.${part}`, keysOf(words[part as keyof typeof KEYS]), ...kinds),
    ),
    ...usesOfActions(`${place}.action`, keysOf(words.action), known),
    ...uses(`${place}.option`, keysOf(words.option).map(head), 'option'),
    ...uses(`${place}.reason`, reasonsInDoubt(words, known), 'reason'),
  ]
}

/**
 * Random play seldom reaches every ending, such as a stalemate. So a reason that never came up is
 * doubted only where one that did has no words, as it would if its key were misspelt.
 */
function reasonsInDoubt(words: Words, known: KnownNames): string[] {
  const worded = keysOf(words.reason)
  return known.ownReasons().every((reason) => worded.includes(reason)) ? [] : worded
}

/** A field may go without its action. A zone goes by its id, by the part before the colon, or by a pattern with `*`. */
function matcher(kind: Kind, name: string): (known: string) => boolean {
  if (kind === 'field') return (known) => known === name || known.endsWith(`.${name}`)
  if (kind !== 'zone') return (known) => known === name
  const source = name.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')
  const pattern = new RegExp(`^${source}(:|$)`)
  return (known) => pattern.test(known)
}

/** One line for each name, however many languages repeat it. */
function describe(unmatched: readonly Use[], known: KnownNames): string[] {
  const lines = new Map<string, string>()
  for (const { place, name, kinds } of unmatched) {
    const what = `'${name}' matches no ${kinds.join(' or ')}`
    const names = kinds.flatMap((kind) => choicesFor(name, kind, known))
    const listed =
      names.slice(0, NAMES_LISTED).join(', ') + (names.length > NAMES_LISTED ? ', …' : '')
    const key = `${place.replace(/^words\.[^.]+/, '')} ${what}`
    if (!lines.has(key)) lines.set(key, `${place}: ${what} (known: ${listed || 'none'})`)
  }
  return [...lines.values()]
}

/** The names that may have been meant, those that begin alike first. */
function choicesFor(name: string, kind: Kind, known: KnownNames): string[] {
  const names = known.of(kind)
  if (kind === 'field') return names.filter((each) => each.split('.')[0] === name.split('.')[0])
  const short = new Set(names.map((each) => (kind === 'zone' ? each.replace(/:.*/, ':*') : each)))
  const beginsAlike = (each: string) => Number(each[0]?.toLowerCase() === name[0]?.toLowerCase())
  return [...short].sort((a, b) => beginsAlike(b) - beginsAlike(a))
}

function malformed(place: string, words: Words): string[] {
  return MESSAGES.flatMap((part) =>
    Object.entries(words[part] ?? {}).flatMap(([name, message]) => {
      try {
        if (message !== undefined)
          new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true })
        return []
      } catch (error) {
        const reason = (error instanceof Error ? error.message : String(error))
          .toLowerCase()
          .replaceAll('_', ' ')
        return `${place}.${part}.${name}: ${JSON.stringify(message)} is not a valid ICU message (${reason})`
      }
    }),
  )
}
