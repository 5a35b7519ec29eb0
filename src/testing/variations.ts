import {
  entriesOf,
  type LegalAction,
  type Move,
  type OpenField,
  openFields,
} from '../engine/index.ts'
import { smallestValues } from '../engine/state/field-values.ts'
import { isRecord } from '../engine/utils/json.ts'

function withEach(legal: LegalAction, valuesOf: (open: OpenField) => readonly unknown[]): Move[] {
  const { type, payload } = legal
  return openFields(legal).flatMap((open) =>
    valuesOf(open).map((value) => ({
      type,
      payload: { ...(isRecord(payload) && payload), [open.field]: value },
    })),
  )
}

/** The moves at the limits of a legal action's open fields. Beside an `example`, the rules may refuse them. */
export function atBounds(legal: LegalAction): Move[] {
  return withEach(legal, (open) => {
    if (open.kind === 'text') return ['x', 'x'.repeat(open.maxLength)]
    const { min, max } = open
    if (open.kind === 'range') return [min, Math.min(min + 1, max), max]
    if (open.kind === 'pick')
      return [open.from.slice(0, min), [...open.from].reverse().slice(0, max)]
    const [least] = smallestValues(open)
    const [most] = smallestValues({ ...open, min: max })
    const inOne =
      open.kind === 'groups' && min <= 1 && max >= 1 ? [[...open.from].reverse()] : undefined
    return [least, most, inOne].filter((value) => value !== undefined)
  })
}

/** The moves just past those limits. */
export function pastBounds(legal: LegalAction): Move[] {
  return withEach(legal, (open) => {
    if (open.kind === 'text') return ['x'.repeat(open.maxLength + 1)]
    const { min, max } = open
    if (open.kind === 'range') return [min - 1, min + 0.5, max + 1]
    if (open.kind === 'counts') {
      const [[kind, most] = ['?', 0]] = entriesOf(open.from)
      return [...[-1, 0.5, most + 1].map((count) => ({ [kind]: count })), { '?': 1 }]
    }
    const { from } = open
    if (open.kind === 'groups') return [[[]], [from, from], [[...from, '?']], from]
    const repeated = from.slice(0, Math.max(2, min)).map(() => from[0])
    return [from.slice(0, Math.max(0, min - 1)), from.slice(0, max + 1), repeated]
  })
}
