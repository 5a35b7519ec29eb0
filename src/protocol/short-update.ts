// The short form of an `update`, for a client that offers `SHORT_UPDATES` among its subprotocols.
import type { UpdateMessage } from './messages.ts'
import type { PatchOperation } from './patch.ts'
import type { RoomEvent } from './seat-document.ts'

/** Offered beside the subprotocol itself. A server that does not know it sends the long form. */
export const SHORT_UPDATES = 'decklet.short'

const VIEW = '/view/'

/** A removal, a replacement or an addition. A path with no leading slash is inside the view. */
type Edit = readonly [path: string, value?: unknown, isAdded?: 1]

/** An `update` without the names of its operations' fields, or each event's `seq`. */
export interface ShortUpdate {
  readonly type: 'update'
  readonly seq: number
  readonly edits: readonly Edit[]
  readonly events: readonly Omit<RoomEvent, 'seq'>[]
}

/** The short form of an update, all of whose events are of its own move. */
export function makeShortUpdate({ seq, patch, events }: UpdateMessage): ShortUpdate {
  return {
    type: 'update',
    seq,
    edits: patch.map(makeEdit),
    events: events.map(({ type, payload }) => ({ type, payload })),
  }
}

/** An update in its long form, whichever it came in. */
export function parseUpdate(update: UpdateMessage | ShortUpdate): UpdateMessage {
  if (!('edits' in update)) return update
  const { seq, edits, events } = update
  return {
    type: 'update',
    seq,
    patch: edits.map(parseEdit),
    events: events.map((event) => ({ seq, ...event })),
  }
}

function makeEdit(operation: PatchOperation): Edit {
  const { path: whole } = operation
  const path =
    whole.startsWith(VIEW) && whole[VIEW.length] !== '/' ? whole.slice(VIEW.length) : whole
  if (operation.op === 'remove') return [path]
  return operation.op === 'add' ? [path, operation.value, 1] : [path, operation.value]
}

function parseEdit(edit: Edit): PatchOperation {
  const [short, value, isAdded] = edit
  const path = short.startsWith('/') ? short : VIEW + short
  return edit.length === 1
    ? { op: 'remove', path }
    : { op: isAdded ? 'add' : 'replace', path, value }
}
