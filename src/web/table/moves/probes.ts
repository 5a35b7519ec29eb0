// The page knows no rules. To learn why a tap is no move, it asks about the move that it would be.
import type { Move } from '../../../engine/state/action.ts'
import { isRecord, own } from '../../../engine/utils/json.ts'
import type { TableDocument } from '../../site/game-page.ts'
import { isCardPosition } from '../../text/describe.ts'
import type { Target } from '../scene.ts'
import { type Choice, isMultiChoice, type Route } from './routes.ts'

/** A move that some tap on the table led to, as a pattern for taps on things of the same sort. */
export interface Pattern {
  readonly move: Move
  readonly choice: Choice
  /** Whether the tap settles all that is left. If not, a denial may be about the rest. */
  readonly isLast: boolean
}

/** One pattern for each type of move and sort of place that step `at` of some routes has. */
export function patternsOf(routes: readonly Route[], at: number): Map<string, Pattern> {
  const patterns = new Map<string, Pattern>()
  for (const { action, steps } of routes) {
    const step = steps[at]
    const choice = isMultiChoice(step) ? step.items[0] : step
    if (!choice?.spot) continue
    const { kind, zoneId } = choice.spot
    const key = `${action.type} ${kind} ${kind === 'card' ? zoneId : ''}`
    const isLast = !isMultiChoice(step) && steps.slice(at + 1).every(({ field }) => !field)
    if (!patterns.get(key)?.isLast) patterns.set(key, { move: action, choice, isLast })
  }
  return patterns
}

/** The patterns of the fields that a game calls a `card`, for a hand of which none was legal yet. */
export function declaredPatterns(
  { you }: TableDocument,
  moves: Readonly<Record<string, string>> = {},
): Map<string, Pattern> {
  const spot = { kind: 'card', targets: [], zoneId: `hand:${you}` } as const
  return new Map(
    Object.entries(moves).flatMap(([name, by]) => {
      const [type, field] = name.split('.')
      if (by !== 'card' || !field) return []
      const choice = { key: name, field, value: '', spot }
      const move = { type: type ?? '', payload: { [field]: '' } }
      return [[`${type} card ${spot.zoneId}`, { move, choice, isLast: true }]]
    }),
  )
}

/** A pattern's move with this target in the place of its own, if that is of the same sort. */
export function probeOf(
  doc: TableDocument,
  { move: { type, payload }, choice }: Pattern,
  target: Target,
): Move | undefined {
  const value = valueFor(doc, choice, target)
  if (value === undefined) return undefined
  const { field } = choice
  return { type, payload: field && isRecord(payload) ? { ...payload, [field]: value } : value }
}

function valueFor({ view }: TableDocument, { value, spot }: Choice, target: Target): unknown {
  const [, sort, place, id = ''] = /^(\w+):(?:(\d+)@)?(.*)$/.exec(target) ?? []
  const zone = own(view.zones, id)
  if (spot?.kind === 'player') return sort === 'player' ? id : undefined
  if (spot?.kind === 'card') {
    if (sort !== 'card' || id !== spot.zoneId) return undefined
    const index = Number(place)
    if (isCardPosition(value)) return { zoneId: id, index }
    if (typeof value === 'number') return index
    return zone?.cards[zone.positions?.indexOf(index) ?? index]?.id
  }
  if (sort !== 'zone' || !spot?.zoneId) return undefined
  if (spot.kind === 'space') return spot.index === undefined ? id : zone?.cards.at(-1)?.id
  const family = spot.zoneId.slice(0, spot.zoneId.indexOf(':') + 1)
  if (!family || !id.startsWith(family)) return undefined
  return value === spot.zoneId ? id : id.slice(family.length)
}
