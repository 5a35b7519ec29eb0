/** A part of a message that prints the text at a number's place in a list. */
export function byNumber(field: string, texts: Iterable<string>): string {
  const cases = [...texts].map((text, at) => `${at} {${text}}`)
  return `{${field}, select, ${cases.join(' ')} other {…}}`
}
