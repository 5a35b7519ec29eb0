import { de } from './de.ts'
import { en } from './en.ts'
import { ja } from './ja.ts'
import { zh } from './zh.ts'

const listOf = (words: string): readonly string[] => words.trim().split(/\s+/)

/** The words that can be dealt, by language. A replay is verified by dealing again, so a change needs a new major version. */
export const LISTS = { en: listOf(en), de: listOf(de), ja: listOf(ja), zh: listOf(zh) }
