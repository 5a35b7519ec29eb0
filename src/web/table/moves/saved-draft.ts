// A move that takes work to compose outlasts a reload. It is kept for this tab only.
import type { TableDocument } from '../../site/game-page.ts'
import type { Entries } from './compose/entries.ts'
import type { Draft } from './narrow.ts'

/** The steps taken towards a move, and what is entered in open fields. */
export interface SavedDraft {
  readonly draft?: Draft | undefined
  readonly entries?: Entries
}

const keyOf = ({ room, you }: TableDocument) => `decklet:draft:${room.id}:${you}`

/** What was saved for this seat. */
export function loadDraft(doc: TableDocument): SavedDraft {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(doc)) ?? '{}')
  } catch {
    return {}
  }
}

/** Saves this seat's draft, or forgets an empty one. */
export function saveDraft(doc: TableDocument, saved: SavedDraft): void {
  try {
    if (!saved.draft && Object.keys(saved.entries ?? {}).length === 0)
      sessionStorage.removeItem(keyOf(doc))
    else sessionStorage.setItem(keyOf(doc), JSON.stringify(saved))
  } catch {
    // Where the browser refuses storage, a draft lasts until the page is left.
  }
}
