import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { describe, expect, test } from 'vitest'
import { gameInfo } from '../../src/engine/details/game-details.ts'
import { CAUSES } from '../../src/games/diplomacy/index.ts'
import { hosted } from '../../src/games/hosted.ts'
import {
  callsIn,
  faultsOf,
  loadedWith,
  ROOT,
  sourcesIn,
  syntaxFault,
  WEB,
} from './find-messages.ts'

const LANGUAGES = ['de', 'ja', 'zh']
/** These hand on the message that they were given. */
const FORWARDERS = /^src\/web\/text\/(language|table-text)\.ts:/

const GAMES = join(ROOT, 'src/games')
const tables = hosted.map(({ id }) => join(GAMES, id, 'table')).filter(existsSync)
/** Diplomacy's table words a cause by its code, so that call stands for every message of `CAUSES`. */
const withCauses = (call) =>
  call.place.startsWith('src/games/diplomacy/table/reasons.ts:') && call.english === undefined
    ? Object.values(CAUSES).map((english) => ({ ...call, english }))
    : call
const calls = [WEB, ...tables]
  .flatMap(sourcesIn)
  .flatMap((file) => callsIn(file))
  .flatMap(withCauses)
const literals = calls.filter(({ english }) => english !== undefined)
const homeFiles = new Set(
  loadedWith([join(WEB, 'main.tsx'), ...sourcesIn(join(WEB, 'home'))]).map((file) =>
    relative(ROOT, file),
  ),
)
const load = async (file) => (existsSync(file) ? (await import(file)).default : {})
/** One fault a line, so that a failure lists them all. */
const expectNone = (faults) => expect([...new Set(faults)].join('\n')).toBe('')

describe('the check itself', () => {
  test('finds calls, and not comments, strings or methods', () => {
    const source = `// t('a')\nconst b = "t('b')"\nx.t('c')\nconst d = <p title={t('d')}>{t(b)}</p>`
    const found = callsIn(join(WEB, 'page.tsx'), source)
    expect(found.map(({ english }) => english)).toEqual(['d', undefined])
    expect(found[0].place).toBe('src/web/page.tsx:4')
  })

  test.each([
    ['{name} wins', '{name} gewinnt', []],
    ['{name} wins', '{nme} gewinnt', ['adds {nme}', 'drops {name}']],
    ['{n, plural, one {# card} other {# cards}}', 'Karten', ['drops {n}']],
    ['{n, plural, one {card} other {cards}}', '牌', []],
    ['{name} wins', '{name gewinnt', [expect.stringContaining('is not ICU')]],
  ])('judges %s as %s', (english, translation, faults) => {
    expect(faultsOf(english, translation)).toEqual(faults)
  })
})

test('every message is a literal, so that it can be found', () => {
  const hidden = calls.filter(
    ({ english, place }) => english === undefined && !FORWARDERS.test(place),
  )
  expectNone(hidden.map(({ place }) => place))
})

describe.each(LANGUAGES)('the site in %s', async (language) => {
  const catalogOf = (folder) => join(folder, 'messages', `${language}.ts`)
  const first = await load(catalogOf(WEB))
  const site = { ...first, ...(await load(join(WEB, 'messages', language, 'later.ts'))) }
  const catalogs = await Promise.all(
    [
      ...sourcesIn(join(WEB, 'messages', language)).map((file) => ({ folder: WEB, file })),
      ...tables.map((folder) => ({ folder, file: catalogOf(folder) })),
    ].map(async (catalog) => ({ ...catalog, messages: await load(catalog.file) })),
  )
  const entries = catalogs.flatMap(({ folder, file, messages }) =>
    Object.entries(messages).map(([english, text]) => ({
      folder,
      file: relative(ROOT, file),
      english,
      text,
    })),
  )
  const isInTable = ({ folder, english }) =>
    folder !== WEB && entries.some((entry) => entry.folder === folder && entry.english === english)

  test('has every message', () => {
    const missing = literals.filter(
      (call) => !Object.hasOwn(site, call.english) && !isInTable(call),
    )
    expectNone(missing.map(({ place, english }) => `${place} lacks: ${english}`))
  })

  test("has the home page's messages among those that load first", () => {
    expect(homeFiles).toContain('src/web/text/failures.ts')
    const late = literals.filter(
      ({ place, english }) => homeFiles.has(place.split(':')[0]) && !Object.hasOwn(first, english),
    )
    expectNone(late.map(({ place, english }) => `${place} must not wait for: ${english}`))
  })

  test('has no message that is unused', () => {
    const used = new Set(
      literals.map((call) => `${isInTable(call) ? call.folder : WEB} ${call.english}`),
    )
    const unused = entries.filter(({ folder, english }) => !used.has(`${folder} ${english}`))
    expectNone(unused.map(({ file, english }) => `${file} does not need: ${english}`))
  })

  test('is valid ICU, with the arguments of the English', () => {
    expectNone(
      entries.flatMap(({ file, english, text }) =>
        faultsOf(english, text).map((fault) => `${file} ${fault}: ${english}`),
      ),
    )
  })

  test('translates each message in one way', () => {
    const clashes = entries.flatMap((entry) => {
      const first = entries.find(
        ({ folder, english }) => folder === entry.folder && english === entry.english,
      )
      return first.text === entry.text
        ? []
        : `${entry.english}: "${first.text}" in ${first.file}, "${entry.text}" in ${entry.file}`
    })
    expectNone(clashes)
  })
})

test('the site hosts every game that has a folder', () => {
  const folders = readdirSync(GAMES).filter((name) => !name.includes('.'))
  expect(hosted.map(({ id }) => id).sort()).toEqual(folders.sort())
})

const textOf = (files) => files.map((file) => readFileSync(file, 'utf8')).join('\n')
const engineSource = textOf(sourcesIn(join(ROOT, 'src/engine')))

/** A language's words as `[path, text]`, such as `['action STEAL', 'Steal']`. */
function textsOf(words = {}) {
  return Object.entries(words).flatMap(([part, value = {}]) =>
    typeof value === 'string'
      ? [[part, value]]
      : Object.entries(value).map(([name, text]) => [`${part} ${name}`, text]),
  )
}

/** The rules of each room that has one switch or choice set otherwise, where they differ from the usual. */
function otherRules(game) {
  const options = Object.entries(gameInfo(game).options.properties ?? {})
  const usual = Object.fromEntries(options.map(([key, schema]) => [key, schema.default]))
  return options
    .flatMap(([key, schema]) =>
      (schema.type === 'boolean' ? [true, false] : (schema.enum ?? [])).map(
        (value) => game.howToPlayWith?.({ ...usual, [key]: value }) ?? [],
      ),
    )
    .filter((rules) => rules.join() !== game.howToPlay?.join())
    .flat()
}

describe.each(hosted)('the words of $id', (game) => {
  const { id, name, summary, howToPlay, words = {} } = game
  const english = new Map(textsOf({ name, summary, howToPlay, ...words.en }))
  const rules = otherRules(game).map((rule) => `text ${rule}`)
  const own = sourcesIn(join(GAMES, id)).filter(
    (file) => !/^(words|table)\b[^.]/.test(relative(join(GAMES, id), file)),
  )
  const source = [
    textOf(own),
    JSON.stringify(gameInfo(game)),
    game.howToPlay?.join(),
    engineSource,
  ].join('\n')
  const texts = LANGUAGES.map((language) => [language, new Map(textsOf(words[language]))])

  test('are all in each language', () => {
    // What English leaves to a default still needs the other two languages, once one has it.
    const needed = [...english.keys(), ...rules, ...texts.flatMap(([, each]) => [...each.keys()])]
    expectNone(
      texts.flatMap(([language, each]) =>
        needed
          .filter((path) => !each.has(path) && english.get(path) !== '')
          .map((path) => `src/games/${id}/words lacks in ${language}: ${path}`),
      ),
    )
  })

  test('name nothing that the game does not have', () => {
    const isNamed = (path) => {
      const [, part, key = ''] = /^(\w+) ?(.*)$/s.exec(path)
      // A sentence may be put together round a number.
      const pieces = key.split(part === 'text' ? /[\d,]*\d|\{\w+\}/ : /[.:]/)
      return part !== 'howToPlay' && pieces.every((piece) => source.includes(piece))
    }
    expectNone(
      texts.flatMap(([language, each]) =>
        [...each.keys()]
          .filter((path) => !english.has(path) && !rules.includes(path) && !isNamed(path))
          .map((path) => `src/games/${id}/words does not need in ${language}: ${path}`),
      ),
    )
  })

  test('are valid ICU', () => {
    expectNone(
      [['en', english], ...texts].flatMap(([language, each]) =>
        [...each]
          .filter(([, text]) => syntaxFault(text))
          .map(([path, text]) => `${path} in ${language} ${syntaxFault(text)}`),
      ),
    )
  })
})
