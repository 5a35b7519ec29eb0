// A move that takes work to compose outlasts a reload. It is kept for this tab only.
import { loadForTab, saveForTab } from '../../session/storage.ts'
import type { TableDocument } from '../../site/game-page.ts'
import type { Entries } from './compose/entries.ts'
import type { Draft } from './narrow.ts'

/** The steps taken towards a move, and what is entered in open fields. */
export interface SavedDraft {
  readonly draft?: Draft | undefined
  readonly entries?: Entries
}

const keyOf = ({ room, you }: TableDocument) => `draft:${room.id}:${you}`

/** What was saved for this seat. */
export function loadDraft(doc: TableDocument): SavedDraft {
  return loadForTab(keyOf(doc)) ?? {}
}

/** Saves this seat's draft, or forgets an empty one. */
export function saveDraft(doc: TableDocument, saved: SavedDraft): void {
  const isEmpty = !saved.draft && Object.keys(saved.entries ?? {}).length === 0
  saveForTab(keyOf(doc), isEmpty ? undefined : saved)
}
