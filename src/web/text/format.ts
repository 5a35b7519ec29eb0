// ICU messages, as text. Nothing here makes markup.
import { IntlMessageFormat } from 'intl-messageformat'

/** What a message is given. */
export type Arguments = Readonly<Record<string, string | number | boolean | null | undefined>>

type Elements = ReturnType<IntlMessageFormat['getAst']>

/** `TYPE.select` of the ICU parser, which intl-messageformat does not export. */
const SELECT = 5

const compiled = new Map<string, IntlMessageFormat>()

/**
 * The key under which a `select` reads an argument's raw value. `{who}` can then print "Ann", while
 * `{who, select, you {…}}` matches `you`.
 */
export function selectorOf(name: string): string {
  return `?${name}`
}

/** Fills a message in. An argument that is missing prints nothing. It throws if the message is malformed. */
export function format(message: string, language: string, given: Arguments = {}): string {
  if (!/[{']/.test(message)) return message
  const key = `${language} ${message}`
  const formatter = compiled.get(key) ?? compile(message, language)
  compiled.set(key, formatter)
  const values = new Proxy(given, {
    has: () => true,
    get: (_, name: string) => given[name] ?? given[name.replace(/^\?/, '')] ?? '',
  })
  return [formatter.format<string>(values)].flat().join('')
}

function compile(message: string, language: string): IntlMessageFormat {
  const parsed = new IntlMessageFormat(message, language, undefined, { ignoreTag: true })
  return new IntlMessageFormat(withSelectors(parsed.getAst()), language)
}

function withSelectors(elements: Elements): Elements {
  return elements.map((element) => {
    if (!('options' in element)) return element
    const options = Object.entries(element.options).map(([name, option]) => [
      name,
      { ...option, value: withSelectors(option.value) },
    ])
    const value = element.type === SELECT ? selectorOf(element.value) : element.value
    return { ...element, value, options: Object.fromEntries(options) }
  })
}
