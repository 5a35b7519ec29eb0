// What games share for writing their words in several languages.
import type { Words } from '../index.ts'

type Sentences = Readonly<Record<string, string>>

/** Words whose usual `rules`, by their English text, serve both as `howToPlay` and in `text`. */
export function withRules({ rules, ...words }: Words & { readonly rules: Sentences }): Words {
  return { ...words, howToPlay: Object.values(rules), text: { ...rules, ...words.text } }
}

/** A sentence and its translation, once with each of these numbers in place of `{n}`. */
export function withNumbers(
  numbers: readonly number[],
  english: string,
  translation: string,
): Sentences {
  const filled = (sentence: string, number: number) => sentence.replace('{n}', String(number))
  return Object.fromEntries(
    numbers.map((each) => [filled(english, each), filled(translation, each)]),
  )
}

/** A part of a message that prints the text at a number's place in a list. */
export function byNumber(field: string, texts: Iterable<string>): string {
  const cases = [...texts].map((text, at) => `${at} {${text}}`)
  return `{${field}, select, ${cases.join(' ')} other {…}}`
}
