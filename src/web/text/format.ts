// ICU messages, as text. Nothing here makes markup.
import { IntlMessageFormat } from 'intl-messageformat'

/** What a message is given. */
export type Arguments = Readonly<Record<string, string | number | boolean | null | undefined>>

type Elements = ReturnType<IntlMessageFormat['getAst']>

/** From `TYPE` of the ICU parser, which intl-messageformat does not export. */
const [LITERAL, NUMBER, SELECT, PLURAL, POUND] = [0, 2, 5, 6, 7] as const

/** The argument for a field that the player has yet to choose. It prints as it is, even as a number. */
export const OPEN = '…'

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
  const open = { type: LITERAL, value: OPEN }
  return elements.map((element) => {
    if (element.type === NUMBER) {
      const options = { [OPEN]: { value: [open] }, other: { value: [element] } }
      return { type: SELECT, value: element.value, options }
    }
    if (!('options' in element)) return element
    const options = Object.fromEntries(
      Object.entries(element.options).map(([name, { value }]) => [
        name,
        { value: withSelectors(value) },
      ]),
    )
    if (element.type !== PLURAL) return { ...element, value: selectorOf(element.value), options }
    const value = options.other?.value.map((each) => (each.type === POUND ? open : each)) ?? []
    return { ...element, options: { ...options, [`=${OPEN}`]: { value } } }
  })
}
