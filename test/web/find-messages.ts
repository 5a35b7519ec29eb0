// Finds the messages that the page's source asks for, and reads their arguments.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { IntlMessageFormat } from 'intl-messageformat'
import { parseAst } from 'vite'

export const ROOT = resolve(import.meta.dirname, '../..')
export const WEB = join(ROOT, 'src/web')

/** Every TypeScript file under a folder. */
export function sourcesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.d)\.tsx?$/.test(name))
    .map((name) => join(folder, name))
}

const programOf = (file, source = readFileSync(file, 'utf8')) =>
  parseAst(source, { lang: file.endsWith('x') ? 'tsx' : 'ts' })

function* nodesOf(node) {
  if (typeof node?.type === 'string') yield node
  for (const child of Object.values(node ?? {})) {
    if (typeof child === 'object') yield* nodesOf(child)
  }
}

/**
 * Each call of `t` or `translate` in a file. Its `english` is absent unless it is a literal, and its
 * `folder` is the one whose `messages` it is looked up in first.
 */
export function callsIn(file, source = readFileSync(file, 'utf8')) {
  const program = programOf(file, source)
  const from = program.body.find(({ specifiers }) =>
    specifiers?.some(({ local }) => local.name === 't'),
  )?.source?.value
  const table = /^src\/games\/[^/]+\/table(?=\/)/.exec(relative(ROOT, file))?.[0]
  const isSites =
    from !== undefined && resolve(dirname(file), from) === join(WEB, 'text/language.ts')
  return [...nodesOf(program)].flatMap(({ type, callee, arguments: given, start }) => {
    const at = type === 'CallExpression' ? ['t', 'translate'].indexOf(callee.name) : -1
    if (at < 0) return []
    const { value } = given[at] ?? {}
    return {
      english: typeof value === 'string' ? value : undefined,
      folder: table && !(at === 0 && isSites) ? join(ROOT, table) : WEB,
      place: `${relative(ROOT, file)}:${source.slice(0, start).split('\n').length}`,
    }
  })
}

/** Some modules of the page, and those of the page that they load at once. */
export function loadedWith(files) {
  const found = new Set(files)
  for (const file of found) {
    for (const { source, importKind, exportKind } of programOf(file).body) {
      const isCode = /^\..*\.tsx?$/.test(source?.value) && (importKind ?? exportKind) !== 'type'
      const imported = isCode && resolve(dirname(file), source.value)
      if (isCode && imported.startsWith(WEB)) found.add(imported)
    }
  }
  return [...found]
}

const [LITERAL, POUND] = [0, 7]

/** The arguments that a message reads, and those of them that it prints. It throws unless it is ICU. */
export function argumentsOf(message) {
  const [read, printed] = [new Set(), new Set()]
  const walk = (elements, plural) => {
    for (const { type, value, options, pluralType } of elements) {
      if (type === POUND) printed.add(plural)
      if (type === LITERAL || type === POUND) continue
      read.add(value)
      if (!options) printed.add(value)
      for (const option of Object.values(options ?? {}))
        walk(option.value, pluralType ? value : plural)
    }
  }
  walk(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).getAst())
  return { read: [...read], printed: [...printed] }
}

/** Why a message is not valid ICU, if it is not. */
export function syntaxFault(message) {
  try {
    argumentsOf(message)
    return undefined
  } catch (error) {
    return `is not ICU (${error.message})`
  }
}

/** What is wrong with a translation. It may leave out a choice, such as a plural, that its language does not need. */
export function faultsOf(english, translation) {
  const fault = syntaxFault(english) ?? syntaxFault(translation)
  if (fault) return [fault]
  const [original, own] = [argumentsOf(english), argumentsOf(translation)]
  return [
    ...own.read.filter((name) => !original.read.includes(name)).map((name) => `adds {${name}}`),
    ...original.printed.filter((name) => !own.read.includes(name)).map((name) => `drops {${name}}`),
  ]
}
