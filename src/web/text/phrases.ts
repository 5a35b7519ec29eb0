import { language } from './language.ts'

/** An identifier as lower-case words: `PLAY_CARD`, `playCard` and `play-card` give "play card". */
export function words(identifier: string): string {
  return identifier
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[_:-]+/g, ' ')
    .toLowerCase()
    .replace(/\buno\b/, 'UNO')
}

/** The text with a capital first letter. */
export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** An identifier as a heading or a button shows it. */
export function title(identifier: string): string {
  return capitalize(words(identifier))
}

/** "1 card", "2 cards". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** "A, B and C". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(language() === 'en' ? 'en-GB' : language()).format(items)
}
