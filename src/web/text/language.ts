// The language of the page. A message goes by its English text, so one that is not translated shows as that.
import { load, save } from '../session/storage.ts'
import { type Arguments, format } from './format.ts'
import { chooseLanguage, directionOf, writingOf } from './language-tags.ts'

/** Translations for `t`: each key is an English message, and its value is the translated ICU message. */
export type Messages = Readonly<Record<string, string>>

/** One entry of `mountSite`'s `languages`: a new language, or changes to a built-in one. */
export interface Language {
  /**
   * The language's own name, such as `Français`, for the language menu. A built-in language needs
   * none.
   */
  readonly name?: string
  /** Messages that add to the built-in ones or replace them, or a function that loads such messages. */
  readonly messages?: Messages | (() => Promise<Messages>)
}

const BUILT_IN: Readonly<Record<string, { name: string; load(): Promise<{ default: Messages }> }>> =
  {
    en: { name: 'English', load: async () => ({ default: {} }) },
    de: { name: 'Deutsch', load: () => import('../messages/de.ts') },
    ja: { name: '日本語', load: () => import('../messages/ja.ts') },
    zh: { name: '简体中文', load: () => import('../messages/zh.ts') },
  }

/** The messages of rooms, tables, replays and the inspector, which would weigh on the home page. */
const LATER: Readonly<Record<string, () => Promise<{ default: Messages }>>> = {
  de: () => import('../messages/de/later.ts'),
  ja: () => import('../messages/ja/later.ts'),
  zh: () => import('../messages/zh/later.ts'),
}

let current = 'en'
let names: Readonly<Record<string, string>> = { en: 'English' }
let messages: Messages = {}
let addedMessages: Messages = {}

/** The language in use, such as `de`. */
export function language(): string {
  return current
}

/** The built-in language whose catalogs serve a tag: `de` for a site's own `de-CH`. */
export function catalogLanguage(tag: string): string {
  return Object.keys(BUILT_IN).find((each) => writingOf(each) === writingOf(tag)) ?? 'en'
}

/** What each of the site's languages calls itself, by tag. */
export function languages(): Readonly<Record<string, string>> {
  return names
}

/**
 * Translates an English ICU message into the page's language, and fills in its arguments. A message
 * with no translation stays in English. Call it while rendering: when a module loads, the language
 * may not be known yet.
 */
export function t(english: string, given?: Arguments): string {
  return translate(messages, english, given)
}

/** Like `t`, with the messages of one part of the site before the site's own. An author's come before both. */
export function translate(own: Messages, english: string, given?: Arguments): string {
  const found = [addedMessages, own, messages].find((each) => Object.hasOwn(each, english))?.[
    english
  ]
  try {
    if (found !== undefined) return format(found, current, given)
  } catch (error) {
    reportError(error)
  }
  return format(english, 'en', given)
}

/** Picks the language, by the reader's choice or else their browser's, and loads only that one. */
export async function startLanguage(added: Readonly<Record<string, Language>> = {}): Promise<void> {
  const tags = Object.keys({ ...BUILT_IN, ...added })
  names = Object.fromEntries(
    tags.map((tag) => [tag, added[tag]?.name ?? BUILT_IN[tag]?.name ?? tag]),
  )
  const wanted = [load<string>('language') ?? [], navigator.languages].flat()
  current = (await chooseLanguage(wanted, tags)) ?? 'en'
  document.documentElement.dir = directionOf(current)
  document.documentElement.lang = current === 'zh' ? 'zh-Hans' : current
  const given = added[current]?.messages
  try {
    const [own, more] = await Promise.all([
      BUILT_IN[catalogLanguage(current)]?.load(),
      typeof given === 'function' ? given() : given,
    ])
    messages = own?.default ?? {}
    addedMessages = more ?? {}
  } catch (error) {
    // English is better than no page.
    reportError(error)
  }
}

/** Adds the messages that only the screens beyond the home page need. */
export async function loadMoreMessages(): Promise<void> {
  const more = await LATER[catalogLanguage(current)]?.().catch(reportError)
  messages = { ...messages, ...more?.default }
}

/** Remembers the reader's choice, and shows the page in it. */
export function switchLanguage(tag: string): void {
  save('language', tag)
  location.reload()
}
