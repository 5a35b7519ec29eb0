/**
 * What undo needs to take one move back: the old value of each part of the state that it changed.
 */
export interface Reversal {
  /** `null` also stands for a field that was not there. */
  readonly fields: Readonly<Record<string, unknown>>
  /** Of a record, only the entries that were changed or removed. */
  readonly entries: Readonly<Record<string, Readonly<Record<string, unknown>>>>
  /** Of a record whose keys changed, the old index of each that left its place, or `null` if it is new. */
  readonly places?: Readonly<Record<string, Readonly<Record<string, number | null>>>>
}

/** The moves that one seat may take back, oldest first. No view shows them. */
export interface UndoStack {
  readonly playerId: string
  readonly moves: readonly Reversal[]
}

/** The type of the move that takes a seat's last one back. */
export const UNDO = 'UNDO'

/** The legal actions that are left to a bot. A game without `undo` may have an UNDO of its own. */
export function withoutUndo<Legal extends { readonly type: string }>(
  { undo }: { readonly undo?: UndoStack | undefined },
  legal: readonly Legal[],
): readonly Legal[] {
  return undo ? legal.filter(({ type }) => type !== UNDO) : legal
}
