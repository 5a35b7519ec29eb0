const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu

/** One line of someone else's text, with JSON escapes for whatever a terminal would act on. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** A share from 0 to 1, as in "12.5%". */
export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`
}
