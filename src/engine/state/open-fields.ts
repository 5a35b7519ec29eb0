// The fields of a payload that have too many values to list.
import { type Bundle, totalOf } from './bundle.ts'

/** Any whole number from `min` to `max`. */
export interface RangeField {
  readonly field: string
  readonly min: number
  readonly max: number
}

/** Any `min` to `max` different items of `from`. */
export interface PickField extends RangeField {
  readonly from: readonly string[]
}

/** Any text, up to a length. */
export interface TextField {
  readonly field: string
  readonly maxLength: number
}

/** Any bundle within `from`, of `min` to `max` in all. */
export interface CountsField extends RangeField {
  readonly from: Bundle
}

/** Any `min` to `max` lists, none of them empty, which share out different items of `from`. */
export interface GroupsField extends PickField {
  /** Every item must be in a group. */
  readonly all?: boolean
}

type OneOrMore<Field> = Field | readonly Field[]

type WithOptionalBounds<Field> = Omit<Field, 'min' | 'max'> & {
  readonly min?: number | undefined
  readonly max?: number | undefined
}

/** What `vary` returns: the fields that it opens. Each kind may be a list, for several fields. */
export interface Variation {
  readonly range?: OneOrMore<RangeField>
  readonly pick?: OneOrMore<PickField>
  readonly text?: OneOrMore<TextField>
  /** By default from none to all of `from`. */
  readonly counts?: OneOrMore<WithOptionalBounds<CountsField>>
  /** By default any number of groups. With `max: 1` it is one ordered list. */
  readonly groups?: OneOrMore<WithOptionalBounds<GroupsField>>
}

/** The open fields of a legal action. `openFields` reads them all as one list. */
export interface Openings {
  readonly range?: RangeField
  readonly pick?: PickField
  readonly text?: TextField
  /** In place of `range`, where there are several. So are `picks` and `texts`. */
  readonly ranges?: readonly RangeField[]
  readonly picks?: readonly PickField[]
  readonly texts?: readonly TextField[]
  readonly counts?: readonly CountsField[]
  readonly groups?: readonly GroupsField[]
}

/** An open field of any kind. */
export type OpenField =
  | (RangeField & { readonly kind: 'range' })
  | (PickField & { readonly kind: 'pick' })
  | (TextField & { readonly kind: 'text' })
  | (CountsField & { readonly kind: 'counts' })
  | (GroupsField & { readonly kind: 'groups' })

/** Whether a legal action has a bundle, groups, or several fields of one kind. */
export function isComposed({ counts, groups, ranges, picks, texts }: Openings): boolean {
  return (counts ?? groups ?? ranges ?? picks ?? texts) !== undefined
}

/** Whether a legal action stands for more than its own payload. */
export function hasOpenFields(legal: Openings): boolean {
  return (legal.range ?? legal.pick ?? legal.text) !== undefined || isComposed(legal)
}

/** The open fields of a legal action. */
export function openFields(legal: Openings): OpenField[] {
  if (!hasOpenFields(legal)) return []
  const named = <const Kind, Field>(kind: Kind, fields?: OneOrMore<Field>) =>
    listOf(fields).map((field) => ({ kind, ...field }))
  return [
    ...named('range', legal.ranges ?? legal.range),
    ...named('pick', legal.picks ?? legal.pick),
    ...named('counts', legal.counts),
    ...named('groups', legal.groups),
    ...named('text', legal.texts ?? legal.text),
  ]
}

/** What `vary` returned, in the form that a legal action has it. */
export function openingsOf({ range, pick, text, counts, groups }: Variation): Openings {
  const openings: Record<string, unknown> = {}
  for (const [kind, given] of Object.entries({ range, pick, text })) {
    const fields = listOf<unknown>(given)
    if (fields.length > 1) openings[`${kind}s`] = fields
    else if (fields.length > 0) openings[kind] = fields[0]
  }
  const bundles = listOf(counts).map((each) => within(totalOf(each.from), each))
  const lists = listOf(groups).map((each) => within(each.from.length, each))
  if (bundles.length > 0) openings.counts = bundles
  if (lists.length > 0) openings.groups = lists
  return openings
}

function within<Field extends WithOptionalBounds<RangeField>>(most: number, given: Field): Field {
  const { field, min = 0, max = most } = given
  if (!Number.isSafeInteger(most) || !Number.isSafeInteger(min) || min < 0)
    throw new RangeError(`The open field '${field}' needs whole numbers in from and min`)
  return { ...given, min, max: Math.min(Math.floor(max), most) }
}

function listOf<Field>(given: OneOrMore<Field> | undefined): readonly Field[] {
  return given === undefined ? [] : Array.isArray(given) ? given : [given as Field]
}
