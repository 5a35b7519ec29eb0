// The values of an open field: whether one fits, the smallest ones, and a random one.
import { isRecord, own } from '../utils/json.ts'
import type { RandomProvider } from '../utils/random.ts'
import { type Bundle, entriesOf, totalOf } from './bundle.ts'
import type { CountsField, GroupsField, OpenField, RangeField } from './open-fields.ts'

/** A value in its usual form, or what is wrong with it. */
export type FieldReading =
  { readonly value: unknown; readonly problem?: undefined } | { readonly problem: string }

/** A random bundle is at most this much larger than it must be. Nobody offers all they have. */
const MOST_EXTRA = 2

/** Reads what was sent for a field. The time that it takes does not depend on any number in it. */
export function readField(open: OpenField, sent: unknown): FieldReading {
  const problem = problemWith(open, sent)
  if (problem) return { problem: `${open.field} ${problem}` }
  if (open.kind === 'pick') return { value: [...(sent as string[])] }
  if (open.kind === 'groups') return { value: (sent as string[][]).map((group) => [...group]) }
  if (open.kind !== 'counts') return { value: sent }
  return { value: inOrderOf(open.from, sent as Bundle) }
}

function problemWith(open: OpenField, sent: unknown): string | undefined {
  switch (open.kind) {
    case 'range':
      return Number.isInteger(sent) && isWithin(open, Number(sent))
        ? undefined
        : `must be a whole number from ${open.min} to ${open.max}`
    case 'text':
      return typeof sent === 'string' && sent.length <= open.maxLength
        ? undefined
        : `must be a text of at most ${open.maxLength} characters`
    case 'pick':
      if (!Array.isArray(sent)) return 'must be a list'
      return sizeProblem(open, sent.length, 'items') ?? itemsProblem(open.from, sent)
    case 'counts':
      return bundleProblem(open, sent)
    case 'groups':
      return groupsProblem(open, sent)
  }
}

function bundleProblem(open: CountsField, sent: unknown): string | undefined {
  if (!isRecord(sent)) return 'must give a count for each kind'
  for (const [kind, count] of Object.entries(sent)) {
    const most = own(open.from, kind)
    if (most === undefined) return `has a kind that is none of ${Object.keys(open.from).join(', ')}`
    if (!Number.isInteger(count) || Number(count) < 0)
      return `must have a whole number of ${kind}, 0 or more`
    if (Number(count) > most) return `can have at most ${most} ${kind}`
  }
  return sizeProblem(open, totalOf(sent as Bundle), 'in all')
}

function groupsProblem(open: GroupsField, sent: unknown): string | undefined {
  if (!Array.isArray(sent) || !sent.every(Array.isArray)) return 'must be a list of lists'
  if (sent.some((group) => group.length === 0)) return 'has an empty group'
  const items = sent.flat()
  const problem = itemsProblem(open.from, items) ?? sizeProblem(open, sent.length, 'groups')
  return problem ?? (open.all && items.length < open.from.length ? 'leaves an item out' : undefined)
}

function itemsProblem(from: readonly string[], items: readonly unknown[]): string | undefined {
  const offered = new Set<unknown>(from)
  if (!items.every((item) => offered.has(item))) return 'has an item that is not one of the choices'
  return new Set(items).size < items.length ? 'has an item twice' : undefined
}

function sizeProblem(bounds: RangeField, size: number, unit: string): string | undefined {
  const { min, max } = bounds
  if (isWithin(bounds, size)) return undefined
  return `must have ${min >= max ? min : `${min} to ${max}`} ${unit}, not ${size}`
}

function isWithin({ min, max }: RangeField, size: number): boolean {
  return size >= min && size <= max
}

/** Equal bundles are then equal as text, and none has a count of 0. */
function inOrderOf(from: Bundle, bundle: Bundle): Bundle {
  const kinds = Object.keys(from).filter((kind) => own(bundle, kind))
  return Object.fromEntries(kinds.map((kind) => [kind, bundle[kind]]))
}

/** The values that a field takes, smallest first. Of a text and of groups it gives only a few. */
export function* smallestValues(open: OpenField): Generator<unknown> {
  if (open.kind === 'text') return yield* open.maxLength > 0 ? ['', 'x'] : ['']
  for (let size = open.min; size <= open.max; size++) {
    if (open.kind === 'range') yield size
    else if (open.kind === 'groups') yield* firstGroups(open, size)
    else if (open.kind === 'counts') yield* bundlesOf(entriesOf(open.from), size)
    else yield* picksOf(open.from, size)
  }
}

function* picksOf(from: readonly string[], size: number): Generator<string[]> {
  if (size <= 0) return yield []
  for (const [at, item] of from.slice(0, Math.max(0, from.length - size + 1)).entries())
    for (const rest of picksOf(from.slice(at + 1), size - 1)) yield [item, ...rest]
}

function* bundlesOf(from: readonly [string, number][], total: number): Generator<Bundle> {
  const [first, ...others] = from
  if (!first || total === 0) return yield* total === 0 ? [{}] : []
  const [kind, most] = first
  const least = Math.max(0, total - totalOf(Object.fromEntries(others)))
  for (let count = Math.min(most, total); count >= least; count--)
    for (const rest of bundlesOf(others, total - count))
      yield count > 0 ? { [kind]: count, ...rest } : rest
}

function* firstGroups({ from, all }: GroupsField, count: number): Generator<string[][]> {
  if (count === 0) return yield* all && from.length > 0 ? [] : [[]]
  const alone = from.slice(0, count - 1).map((item) => [item])
  yield [...alone, from.slice(count - 1, all ? undefined : count)]
}

/** A random value of a field, or nothing for a text, which cannot be made up. */
export function randomValue(open: OpenField, random: RandomProvider): unknown {
  switch (open.kind) {
    case 'text':
      return undefined
    case 'range':
      return random.int(open.min, open.max)
    case 'pick':
      return random.shuffle(open.from).slice(0, random.int(open.min, open.max))
    case 'counts':
      return randomBundle(open, random)
    case 'groups':
      return randomGroups(open, random)
  }
}

function randomBundle({ from, min, max }: CountsField, random: RandomProvider): Bundle {
  const bundle: Record<string, number> = {}
  let wanted = random.int(min, Math.min(max, min + MOST_EXTRA))
  let inOthers = totalOf(from)
  for (const [kind, most] of random.shuffle(entriesOf(from))) {
    inOthers -= most
    bundle[kind] = random.int(Math.max(0, wanted - inOthers), Math.min(most, wanted))
    wanted -= bundle[kind]
  }
  return inOrderOf(from, bundle)
}

function randomGroups({ from, min, max, all }: GroupsField, random: RandomProvider): string[][] {
  const count = random.int(all ? Math.max(min, Math.min(1, max)) : min, max)
  if (count === 0) return []
  const items = random.shuffle(from).slice(0, all ? undefined : random.int(count, from.length))
  const groups = items.slice(0, count).map((item) => [item])
  for (const item of items.slice(count)) random.pick(groups).push(item)
  return groups
}
