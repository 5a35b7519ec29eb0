// The text of a game's own table. Its catalogs are loaded with it, and never with the site.
import { type Arguments, selectorOf } from './format.ts'
import { catalogLanguage, language, type Messages, type t, translate } from './language.ts'
import { subjectOf } from './names.ts'

type Catalogs = Readonly<Record<string, () => Promise<{ default: Messages }>>>

/** Loads a table's catalog for the language in use, and returns that table's `t`. */
export async function tableText(catalogs: Catalogs): Promise<typeof t> {
  // A table in English is better than none.
  const loaded = await catalogs[catalogLanguage(language())]?.().catch((error: unknown) =>
    reportError(error),
  )
  const own = loaded?.default ?? {}
  return (english, given) => translate(own, english, given)
}

/** Players as a message's arguments. Each prints as a subject, and `select` sees `you` for the reader. */
export function playerArguments(
  doc: Parameters<typeof subjectOf>[0],
  ids: Readonly<Record<string, unknown>>,
): Arguments {
  return Object.fromEntries(
    Object.entries(ids).flatMap(([name, id]) => [
      [name, subjectOf(doc, id)],
      [selectorOf(name), id === doc.you ? 'you' : 'other'],
    ]),
  )
}
