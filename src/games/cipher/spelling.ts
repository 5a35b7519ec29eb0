// Words as people type them.

const UMLAUTS: Readonly<Record<string, string>> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' }
const KATAKANA_TO_HIRAGANA = 0x60

/** What two ways of typing one word share, whatever their case, width, spaces, accents or kana. */
export function spelling(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => UMLAUTS[letter] ?? letter)
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA))
    .normalize('NFD')
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}|[^\p{L}\p{M}\p{N}]/gu, '')
}

/** Whether a text is one word. Hyphens and apostrophes may be part of it. */
export function isOneWord(text: string): boolean {
  return spelling(text) !== '' && /^[\p{L}\p{M}\p{N}'’・·-]+$/u.test(text.normalize('NFKC').trim())
}

/** The words of a list that has commas, semicolons or line ends between them. */
export function wordsIn(list: string): string[] {
  return list.split(/[,;，、；\n]/).flatMap((word) => word.trim() || [])
}
