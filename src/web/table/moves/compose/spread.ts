// A bundle whose kinds are spaces is made by taps on the board, which a sheet would cover.
import type { Move } from '../../../../engine/state/action.ts'
import { type Bundle, entriesOf, totalOf } from '../../../../engine/state/bundle.ts'
import { type CountsField, openFields } from '../../../../engine/state/open-fields.ts'
import { own } from '../../../../engine/utils/json.ts'
import { isSpaceOf } from '../../board/places.ts'
import { moveOf, NO_DRAFT } from '../narrow.ts'
import type { Route } from '../routes.ts'
import type { TableDetails } from '../targets.ts'
import { type Entries, entryOf, sheetName, valueIn } from './entries.ts'

/** A number that is being shared out among spaces. */
export interface Spread {
  readonly route: Route
  readonly open: CountsField
  readonly counts: Bundle
  /** The spaces that may get any. */
  readonly spaces: readonly string[]
  /** The move, once enough is shared out. */
  readonly move: Move | undefined
  /** The most that a space can have, with what the others have now. */
  capOf(space: string): number
  /** The entries with a space's count set, as far as it can be. */
  entriesWith(space: string, count: number): Entries
}

/** The spread that a sheet's routes ask for, if it is all that they ask for. */
export function spreadOf(
  [route, ...otherRoutes]: readonly Route[],
  details: TableDetails | undefined,
  entries: Entries,
): Spread | undefined {
  const [open, ...otherFields] = route ? openFields(route.action) : []
  if (!route || open?.kind !== 'counts' || otherRoutes[0] || otherFields[0]) return undefined
  const spaces = entriesOf(open.from).map(([id]) => id)
  const isOnBoard = spaces.length > 0 && spaces.every((id) => isSpaceOf(details?.boards ?? {}, id))
  const way = own(details?.table?.moves ?? {}, `${route.action.type}.${open.field}`)
  if (!isOnBoard || way === 'button') return undefined
  const key = `${sheetName(route)} ${open.field}`
  // `valueIn` has checked that it is a bundle.
  const counts = valueIn(open, {}, own(entries, key)) as Bundle
  const total = totalOf(counts)
  const capOf = (space: string) =>
    Math.min(own(open.from, space) ?? 0, (own(counts, space) ?? 0) + open.max - total)
  return {
    route,
    open,
    counts,
    spaces,
    move: total < open.min ? undefined : moveOf(route, NO_DRAFT, { [open.field]: counts }),
    capOf,
    entriesWith(space, count) {
      const next = entriesOf({ ...counts, [space]: Math.min(count, capOf(space)) })
      return { ...entries, [key]: entryOf(open, {}, Object.fromEntries(next)) }
    },
  }
}
