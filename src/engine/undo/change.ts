// The least that it takes to get an old JSON value back from the value that replaced it.

import type { Change, ListPart } from '../state/undo-stack.ts'
import { isRecord, jsonIdentical, own } from '../utils/json.ts'

type Values = Readonly<Record<string, unknown>>
type List = readonly unknown[]

/** An item that was changed is compared with this many of the new ones, to find what it became. */
const ITEMS_COMPARED = 4
/** Up to so many new items are matched by their changes alone, and not by their text. */
const FEW_ITEMS = 4

/** What `restore` needs, to make `old` from `now`. */
export function changeOf(old: unknown, now: unknown): Change {
  const whole = Array.isArray(old) ? { parts: [{ from: 0, count: old.length }] } : { was: old }
  return differenceOf(old, now) ?? (isRecord(old) ? { entries: {} } : whole)
}

/** The change of each of these keys whose value is not as it was. */
export function changedEntries(
  old: Values,
  now: Values,
  keys: readonly string[],
): Record<string, Change> {
  const entries: [string, Change][] = []
  for (const key of keys) {
    const change = old[key] !== now[key] && differenceOf(own(old, key), own(now, key))
    if (change) entries.push([key, change])
  }
  return Object.fromEntries(entries)
}

/** It returns nothing if the two are the same JSON. */
function differenceOf(old: unknown, now: unknown): Change | undefined {
  if (old === now) return undefined
  if (old === undefined) return {}
  if (Array.isArray(old) && Array.isArray(now)) {
    if (jsonIdentical(old, now)) return undefined
    const parts = partsOf(old, now)
    const size = sizeOf(parts)
    return size < sizeOf(old, size) ? { parts } : { was: old }
  }
  if (!isRecord(old) || !isRecord(now)) return { was: old }
  const [oldKeys, newKeys] = [keysOf(old), keysOf(now)]
  const entries = changedEntries(old, now, oldKeys)
  const changes = Object.values(entries)
  const hasSameKeys = jsonIdentical(oldKeys, newKeys)
  if (hasSameKeys && changes.length === 0) return undefined
  if (changes.length === oldKeys.length && changes.every((change) => 'was' in change))
    return { was: old }
  // Rules may go through a record in order, so a key must come back where it was.
  return hasSameKeys ? { entries } : { entries, keys: partsOf(oldKeys, newKeys) }
}

/** The old value. It shares with `now` all that did not change. */
export function restore(now: unknown, { was, parts, entries, keys }: Change): unknown {
  if (parts) return listFrom(now as List, parts)
  if (!entries) return was
  const record = now as Values
  const oldKeys = keys ? (listFrom(keysOf(record), keys) as string[]) : keysOf(record)
  return Object.fromEntries(
    oldKeys.map((key) => {
      const change = own(entries, key)
      return [key, change ? restore(own(record, key), change) : record[key]]
    }),
  )
}

/** The keys that JSON would keep. */
export function keysOf(record: Values): string[] {
  return Object.keys(record).filter((key) => record[key] !== undefined)
}

function listFrom(now: List, parts: readonly ListPart[]): unknown[] {
  return parts.flatMap((part) => {
    if ('items' in part) return part.items
    if ('count' in part) return now.slice(part.from, part.from + part.count)
    return [restore(now[part.from], part.change)]
  })
}

/** The old list, as runs of the new one and the items between them. */
function partsOf(old: List, now: List): ListPart[] {
  const shorter = Math.min(old.length, now.length)
  let head = 0
  while (head < shorter && jsonIdentical(old[head], now[head])) head++
  let tail = 0
  while (head + tail < shorter && jsonIdentical(old.at(-1 - tail), now.at(-1 - tail))) tail++
  return [
    ...(head > 0 ? [{ from: 0, count: head }] : []),
    ...middleParts(old.slice(head, old.length - tail), now.slice(head, now.length - tail), head),
    ...(tail > 0 ? [{ from: now.length - tail, count: tail }] : []),
  ]
}

/** `offset` is where `now` begins in its list. */
function middleParts(old: List, now: List, offset: number): ListPart[] {
  if (old.length === 0) return []
  if (now.length === 0) return [{ items: old }]
  const [oldKeys, newKeys] = comparable(old, now)
  const longestRun = runFinder(oldKeys, newKeys)
  const known = new Set(oldKeys)
  const added = [...newKeys.keys()].filter((index) => !known.has(newKeys[index]))
  const changedItem = (at: number) =>
    shortest(
      nearest(added, at).map((from) => ({
        from: offset + from,
        change: changeOf(old[at], now[from]),
      })),
      old[at],
    )
  const parts: ListPart[] = []
  let items: unknown[] = []
  for (let at = 0; at < old.length; ) {
    const run = longestRun(at)
    const part = run.count > 0 ? { from: offset + run.from, count: run.count } : changedItem(at)
    if (part) {
      parts.push(part)
      items = []
    } else {
      if (items.length === 0) parts.push({ items })
      items.push(old[at])
    }
    at += Math.max(1, run.count)
  }
  return parts
}

/** Two lists in which equal items are the same value. Most are already, and writing one out is slow. */
function comparable(old: List, now: List): [List, List] {
  const known = new Set(old)
  const fresh = now.filter((item) => typeof item === 'object' && !known.has(item))
  const isText = fresh.length > FEW_ITEMS && now.length - fresh.length < old.length
  const textOf = (item: unknown) => JSON.stringify(item ?? null)
  return isText ? [old.map(textOf), now.map(textOf)] : [old, now]
}

/** Returns the function that finds the longest run of the new list which the old one has from an index on. */
function runFinder(old: List, now: List) {
  const places = new Map<unknown, number[]>()
  now.forEach((item, index) => {
    if (!places.get(item)?.push(index)) places.set(item, [index])
  })
  return (at: number) => {
    let best = { from: 0, count: 0 }
    for (const from of places.get(old[at]) ?? []) {
      // Where many items are alike, this rules most places out at once.
      if (now[from + best.count] !== old[at + best.count]) continue
      let count = 0
      while (at + count < old.length && now[from + count] === old[at + count]) count++
      if (count > best.count) best = { from, count }
    }
    return best
  }
}

/** Of indexes in rising order, the few on either side of `at`. */
function nearest(indexes: readonly number[], at: number): number[] {
  const before = indexes.findLastIndex((index) => index < at) + 1
  const start = Math.max(0, Math.min(before - ITEMS_COMPARED / 2, indexes.length - ITEMS_COMPARED))
  return indexes.slice(start, start + ITEMS_COMPARED)
}

/** The part that takes the least room, if any takes less than the item itself. */
function shortest(parts: readonly ListPart[], item: unknown): ListPart | undefined {
  const sizes = parts.map((part) => sizeOf(part))
  const least = Math.min(...sizes)
  return parts.length > 0 && least < sizeOf(item, least) ? parts[sizes.indexOf(least)] : undefined
}

/** About how long a value is as JSON. It stops counting once that is over `enough`. */
function sizeOf(value: unknown, enough = Number.POSITIVE_INFINITY): number {
  if (typeof value === 'string') return value.length + 3
  if (typeof value !== 'object' || value === null) return 3
  let size = 2
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length && size <= enough; at++) size += sizeOf(value[at], enough)
    return size
  }
  for (const key in value) size += sizeOf(key) + sizeOf((value as Values)[key], enough)
  return size
}
