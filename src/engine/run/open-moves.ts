// Lists the moves of an action or an answer that has `vary`.

import type { GameReader } from '../rules/game-reader.ts'
import type { Listing } from '../rules/rulebook.ts'
import type { LegalAction } from '../state/action.ts'
import { smallestValues } from '../state/field-values.ts'
import { isComposed, type Openings, openFields, openingsOf } from '../state/open-fields.ts'

/** A legal action without its type. */
export type OpenMove = Omit<LegalAction, 'type'>

/** With no candidates: about how many payloads are put to the rules, and how many of them are listed. */
const EXAMPLES = { tried: 200, listed: 8 }

/** The fields that are open beside a listed payload. */
export function openingsFor(
  game: GameReader,
  { vary }: Listing,
  playerId: string,
  payload: unknown,
): Openings {
  return vary ? openingsOf(vary(game, playerId, payload)) : {}
}

/** The moves to list. `isAllowed` is left out where there are no rules to ask. */
export function openMoves(
  game: GameReader,
  listing: Listing,
  playerId: string,
  isAllowed?: (payload: unknown) => boolean,
): OpenMove[] {
  if (listing.candidates) {
    const allowed = listing.candidates(game, playerId).filter((each) => isAllowed?.(each) ?? true)
    return allowed.map((payload) => {
      const openings = openingsFor(game, listing, playerId, payload)
      return isComposed(openings)
        ? { payload, ...openings, example: true }
        : { payload, ...openings }
    })
  }
  const openings = openingsFor(game, listing, playerId, {})
  if (!isAllowed) return smallestPayloads(openings, 1).map((payload) => ({ payload, ...openings }))
  const examples: OpenMove[] = []
  for (const payload of smallestPayloads(openings, EXAMPLES.tried)) {
    if (isAllowed(payload)) examples.push({ payload, ...openings, example: true })
    if (examples.length === EXAMPLES.listed) break
  }
  return examples
}

/** About `count` payloads, made of each field's smallest values, and the smallest first. */
function smallestPayloads(openings: Openings, count: number): object[] {
  const fields = openFields(openings)
  const valuesEach = Math.ceil(count ** (1 / Math.max(1, fields.length)))
  let made = [{ payload: {}, size: 0 }]
  for (const open of fields) {
    const values: unknown[] = []
    for (const value of smallestValues(open)) if (values.push(value) === valuesEach) break
    made = made
      .flatMap(({ payload, size }) =>
        values.map((value, at) => ({
          payload: { ...payload, [open.field]: value },
          size: size + at,
        })),
      )
      .sort((a, b) => a.size - b.size)
      .slice(0, count)
  }
  return made.map(({ payload }) => payload)
}
