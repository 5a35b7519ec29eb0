import type { Move } from '../../../engine/state/action.ts'
import { isComposed } from '../../../engine/state/open-fields.ts'
import type { TableDocument } from '../../site/game-page.ts'
import { type Entries, entriesFor } from './compose/entries.ts'
import type { Hinted } from './hinted.ts'
import { type Draft, type Narrowed, NO_DRAFT, onlySheet } from './narrow.ts'
import type { Route } from './routes.ts'
import { reversedOffer } from './trades.ts'

/** Kept in a ref and not in state, since the two taps of a drag come with no render between them. */
export interface MoveInProgress {
  draft: Draft
  entries: Entries
  /** The turn in which a ghost was last shown. */
  turn?: unknown
  /** The space of a spread that was last tapped. */
  space?: string
  /** Whether the draft is that of a move which was refused. */
  isRefused?: boolean
  /** The hint that the draft was last set for. */
  hint?: Move | undefined
  /** The sheet that last opened by itself. Once it is closed, it stays so. */
  opened?: string | undefined
  /** Whether the player began the draft. A sheet that opened by itself must not hold up Back. */
  isByHand?: boolean
  /** How many moves have been sent. */
  count: number
  /**
   * While a move awaits its answer: the move, the document it was made in, the predicted one, and the
   * controls shown.
   */
  sent?:
    | {
        readonly move: Move
        readonly doc: TableDocument
        readonly guess: TableDocument
        readonly shown: Narrowed
      }
    | undefined
}

/** A hint starts the move afresh, or opens its sheet and fills that in. */
export function followHint(inProgress: MoveInProgress, hinted: Hinted, doc: TableDocument): void {
  const { route, payload, taken } = hinted
  inProgress.turn = payload.turn
  inProgress.isByHand = true
  inProgress.draft = isComposed(route.action) ? { taken, picked: [] } : NO_DRAFT
  if (isComposed(route.action))
    inProgress.entries = {
      ...inProgress.entries,
      ...entriesFor(route, payload, reversedOffer(doc)),
    }
}

/** Opens a sheet that is all the player is asked for, once. */
export function openOnlySheet(inProgress: MoveInProgress, routes: readonly Route[]): void {
  const draft = onlySheet(routes)
  const name = draft && JSON.stringify(draft)
  if (draft && name !== inProgress.opened) Object.assign(inProgress, { draft, isByHand: false })
  inProgress.opened = name
}
