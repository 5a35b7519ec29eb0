// Where a hinted move is on the table.
import { type Move, payloadAsListed } from '../../../engine/state/action.ts'
import { isRecord, own } from '../../../engine/utils/json.ts'
import type { Target } from '../scene.ts'
import type { Narrowed } from './narrow.ts'
import { isMultiChoice, type Route } from './routes.ts'

/** A hinted move, and the way to it. */
export interface Hinted {
  readonly route: Route
  readonly payload: Readonly<Record<string, unknown>>
  /** The keys of each of its steps. */
  readonly taken: readonly (readonly string[])[]
}

/** Finds a move among the routes. */
export function hintedIn(routes: readonly Route[], move: Move | undefined): Hinted | undefined {
  if (!move) return undefined
  const route = routes.find(
    ({ action }) =>
      action.type === move.type &&
      payloadAsListed({ ...action, payload: action.payload ?? {} }, move.payload ?? {}) !==
        undefined,
  )
  if (!route) return undefined
  const payload = isRecord(move.payload) ? move.payload : {}
  const taken = route.steps.map((step) => {
    if (!isMultiChoice(step)) return [step.key]
    const picked = own(payload, step.field)
    const items = step.items.filter(({ value }) => !Array.isArray(picked) || picked.includes(value))
    return items.map(({ key }) => key)
  })
  return { route, payload, taken }
}

/** What is still to be tapped for a hinted move, unless the player has begun another. */
export function hintedTargets(hinted: Hinted | undefined, now: Narrowed): Target[] {
  if (!hinted || !now.routes.includes(hinted.route)) return []
  return hinted.route.steps.flatMap((step, at) =>
    (at < now.draft.taken.length ? [] : isMultiChoice(step) ? step.items : [step])
      .filter(({ key }) => hinted.taken[at]?.includes(key))
      .flatMap(({ spot }) => spot?.targets ?? []),
  )
}
