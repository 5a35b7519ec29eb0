import { isRecord, jsonIdentical, own } from '../engine/utils/json.ts'
import { editedKeys, SORTS_ITSELF } from '../engine/utils/records.ts'
import type { Patch, PatchOperation } from './patch.ts'

/** Where a value is. Most values that are compared turn out equal, so it is spelled only on need. */
type Place = { readonly parent: Place; readonly key: string | number } | null

const SPECIAL_IN_A_POINTER = /[~/]/
const VALUES_IN_A_SMALL_ITEM = 12

/** The patch from one JSON value to another, order of keys included. Shared parts cost nothing. */
export function makePatch(before: unknown, after: unknown): Patch {
  const patch: PatchOperation[] = []
  diff(before, after, null, patch)
  return patch
}

function diff(before: unknown, after: unknown, place: Place, patch: PatchOperation[]): void {
  if (before === after) return
  if (Array.isArray(before) && Array.isArray(after)) diffLists(before, after, place, patch)
  else if (isRecord(before) && isRecord(after)) diffRecords(before, after, place, patch)
  else patch.push({ op: 'replace', path: pointerTo(place), value: after ?? null })
}

/** An added key goes last, so a key that must follow one, or has changed places, is added again. */
function diffRecords(
  before: Record<string, unknown>,
  after: Record<string, unknown>,
  parent: Place,
  patch: PatchOperation[],
): void {
  const edited = editedKeys(before, after)
  if (edited) {
    for (const key of edited) {
      if (key in before) diff(before[key], after[key], { parent, key }, patch)
      else patch.push({ op: 'add', path: pointerTo({ parent, key }), value: after[key] })
    }
    return
  }
  const keys = Object.keys(before)
  const start = patch.length
  // Only the keys from this index on can still stay where they are.
  let next = 0
  let stayed = 0
  let moved = 0
  for (const key in after) {
    const value = after[key]
    if (value === undefined) continue
    const isNext = next < keys.length && keys[next] === key
    const old = isNext ? before[key] : own(before, key)
    const index = old === undefined ? -1 : isNext ? next : keys.indexOf(key, next)
    if (index >= 0) {
      next = index + 1
      stayed++
      if (old !== value) diff(old, value, { parent, key }, patch)
      continue
    }
    const path = pointerTo({ parent, key })
    if (old !== undefined) {
      patch.push({ op: 'remove', path })
      moved++
    }
    patch.push({ op: 'add', path, value })
    if (!SORTS_ITSELF.test(key)) next = keys.length
  }
  if (moved > stayed) {
    patch.length = start
    patch.push({ op: 'replace', path: pointerTo(parent), value: after })
    return
  }
  if (stayed + moved === keys.length) return
  for (const key of keys) {
    if (before[key] !== undefined && own(after, key) === undefined) {
      patch.push({ op: 'remove', path: pointerTo({ parent, key }) })
    }
  }
}

function diffLists(
  before: unknown[],
  after: unknown[],
  parent: Place,
  patch: PatchOperation[],
): void {
  const shorter = Math.min(before.length, after.length)
  let head = 0
  while (head < shorter && jsonIdentical(before[head], after[head])) head++
  let tail = 0
  while (head + tail < shorter && jsonIdentical(before.at(-1 - tail), after.at(-1 - tail))) tail++
  const removed = before.length - head - tail
  const added = after.length - head - tail
  if (removed + added === 0) return

  const edits: PatchOperation[] = []
  if (removed === added && !hasSlid(before, after, head, added)) {
    for (let key = head; key < head + added; key++) {
      diff(before[key], after[key], { parent, key }, edits)
    }
  } else {
    const [old, now] = [before.slice(head, head + removed), after.slice(head, head + added)]
    const [dropped, gained] = itemsThatDiffer(old, now)
    const path = pointerTo(parent)
    for (const i of dropped.reverse()) edits.push({ op: 'remove', path: `${path}/${head + i}` })
    for (const i of gained)
      edits.push({ op: 'add', path: `${path}/${head + i}`, value: now[i] ?? null })
  }
  // An operation weighs about as much as a small item, so past this the whole list is shorter.
  const isAllNew = before.length === 0 && added > 1
  const isShorterWhole =
    edits.length > after.length && countDown(after, edits.length * VALUES_IN_A_SMALL_ITEM) >= 0
  if (isAllNew || isShorterWhole)
    patch.push({ op: 'replace', path: pointerTo(parent), value: after })
  else for (const edit of edits) patch.push(edit)
}

/** Whether a stretch has lost its first item and gained a last, as a list of the latest moves does. */
function hasSlid(before: unknown[], after: unknown[], start: number, length: number): boolean {
  for (let at = start + 1; at < start + length; at++)
    if (!jsonIdentical(before[at], after[at - 1])) return false
  return length > 1
}

/**
 * The indexes of the items that went, and of those that came. It looks for the items of the
 * shorter list in the longer, in order, which finds all that stayed if items only went or only came.
 */
function itemsThatDiffer(old: unknown[], now: unknown[]): [dropped: number[], gained: number[]] {
  const hasGrown = now.length > old.length
  const [long, short] = hasGrown ? [now, old] : [old, now]
  const onlyInLong: number[] = []
  let found = 0
  for (let at = 0; at < long.length; at++) {
    if (found < short.length && jsonIdentical(long[at], short[found])) found++
    else onlyInLong.push(at)
  }
  const onlyInShort: number[] = []
  while (found < short.length) onlyInShort.push(found++)
  return hasGrown ? [onlyInShort, onlyInLong] : [onlyInLong, onlyInShort]
}

/** What is left of `limit` after one for each value within this one. It stops below 0. */
function countDown(value: unknown, limit: number): number {
  let left = limit - 1
  if (typeof value !== 'object' || value === null) return left
  for (const child of Object.values(value)) {
    if (left < 0) break
    left = countDown(child, left)
  }
  return left
}

function pointerTo(place: Place): string {
  if (!place) return ''
  const { parent, key } = place
  const needsEscape = typeof key === 'string' && SPECIAL_IN_A_POINTER.test(key)
  const step = needsEscape ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key
  return `${pointerTo(parent)}/${step}`
}
