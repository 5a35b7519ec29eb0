// A game's zones and its cards are each one record, which on a large board has thousands of keys. So a
// large record remembers which keys it changed, and whoever compares two need look at only those.
//
// In an imagined game, one that is dear to copy is changed in place. Its versions then share one store,
// and reading an older one first takes the later changes back. So each still reads as it always did.

type Values<Value = unknown> = Readonly<Record<string, Value>>

/** A key with its new value or, to remove it, `undefined`. */
export type Entry<Value> = readonly [key: string, value: Value | undefined]

/** Up to so many keys, copying and comparing are cheaper than remembering. */
const MOST_IN_A_SMALL_RECORD = 128
/** V8 turns a record into a hash table when it is given more keys than this, one by one. */
const MOST_ADDED_QUICKLY = 16
/** With fewer keys, a copy costs less than reading through a proxy. */
const FEWEST_CHANGED_IN_PLACE = 48
/** V8 copies a record in one step only while it has about this many keys at most. */
const MOST_COPIED_AT_ONCE = 1000
/** A record whose keys have outlasted so many changes is taken to keep them. */
const SETTLED_AGE = 8
/** A record that is copied remembers at least so many changes, and at most twice as many. */
const CHANGES_KEPT = 64
/** JavaScript keeps such keys first and in rising order, whenever they are added. */
export const SORTS_ITSELF = /^(0|[1-9]\d{0,8})$/

/** One state of a large record. */
interface Version {
  /** In order. It is the same list for as long as no key comes or goes. */
  readonly keys: readonly string[]
  /** For how many changes it has kept those keys. It stays 0 if they are too many to copy at once. */
  readonly age: number
  parent: Version | undefined
  readonly depth: number
  readonly edits: readonly { key: string; old: unknown; value: unknown }[]
  /** Present if it is changed in place. */
  readonly store: Store | undefined
}

const versions = new WeakMap<object, Version>()
let isInPlace = false

/** Does work in which large records may be changed in place. No record that it makes may be stored or sent. */
export function inPlace<Result>(work: () => Result): Result {
  const was = isInPlace
  isInPlace = true
  try {
    return work()
  } finally {
    isInPlace = was
  }
}

/** Whether a record is one that is changed in place. */
export function isChangedInPlace(record: object): boolean {
  return versions.get(record)?.store !== undefined
}

/** `Object.keys`, without the copy. */
export function keysOf(record: Values): readonly string[] {
  return versions.get(record)?.keys ?? Object.keys(record)
}

/** `Object.values`, which on a large record is several times slower. */
export function valuesOf<Value>(record: Values<Value>): Value[] {
  const version = versions.get(record)
  if (!version) return Object.values(record)
  const { keys, store } = version
  return keys.map((key) => (store ? store.read(version, key) : record[key]) as Value)
}

/** A record to write to. A spread would be slow, since one place copies records of many shapes. */
export function copyOf<Value>(record: Values<Value>): Record<string, Value> {
  return Object.assign({}, record)
}

/** The record with these entries, each of a different key. The one that is given reads as before. */
export function withEntries<Value>(
  record: Values<Value>,
  entries: readonly Entry<Value>[],
): Values<Value> {
  if (entries.length === 0) return record
  const isFixed = onlyReplaces(record, entries)
  const mostKeys = isFixed ? MOST_IN_A_SMALL_RECORD : MOST_ADDED_QUICKLY - entries.length
  const parent = versions.get(record) ?? firstVersionOf(record, mostKeys)
  if (!parent) return setIn(copyOf(record), entries)

  const edits = entries.map(([key, value]) => ({ key, old: record[key], value }))
  const keys = isFixed ? parent.keys : keysAfter(parent.keys, edits)
  const age = isFixed && keys.length <= MOST_COPIED_AT_ONCE ? parent.age + 1 : 0
  const isDear = age === 0 && keys.length >= FEWEST_CHANGED_IN_PLACE
  const store = parent.store ?? (isInPlace && isDear ? new Store(record, parent) : undefined)
  const version = { keys, age, parent, depth: parent.depth + 1, edits, store }
  if (!store && version.depth % CHANGES_KEPT === 0) forgetOlder(version)
  const next = store
    ? new Proxy<Values<Value>>({}, new Reader(store, version))
    : setIn(copyAt(version, record), entries)
  if (store || age < SETTLED_AGE || keys.length > MOST_IN_A_SMALL_RECORD)
    versions.set(next, version)
  return next
}

/**
 * The keys that may differ between two records, new ones in the order that they came. It returns
 * nothing unless that is known without looking, and no key has gone.
 */
export function editedKeys(before: object, after: object): string[] | undefined {
  if (before === after) return []
  const to = versions.get(after)
  const from = to && versions.get(before)
  const path = from && pathBetween(from, to, to.keys.length)
  if (!path) return undefined
  const keys = new Set<string>()
  for (const { edits } of path.back)
    for (const { key, old, value } of edits) {
      if (old === undefined || value === undefined) return undefined
      keys.add(key)
    }
  for (const { edits } of path.on)
    for (const { key, value } of edits) {
      if (value === undefined) return undefined
      keys.add(key)
    }
  return [...keys]
}

/** Whether a later record has all the keys of an earlier one, in their order and before any others. */
export function keepsKeys(before: Values, after: Values): boolean {
  const [old, keys] = [keysOf(before), keysOf(after)]
  return old === keys || old.every((key, at) => key === keys[at])
}

/** The keys whose values are not the very same in two records. */
export function changedKeys(before: Values, after: Values): string[] {
  const edited = editedKeys(before, after)
  if (edited) return edited.filter((key) => before[key] !== after[key])
  const changed: string[] = []
  let kept = 0
  for (const key in after) {
    const old = before[key]
    if (old !== undefined) kept++
    if (old !== after[key]) changed.push(key)
  }
  const keys = keysOf(before)
  return kept === keys.length ? changed : [...changed, ...keys.filter((key) => !(key in after))]
}

function firstVersionOf(record: Values, mostKeys: number): Version | undefined {
  const keys = Object.keys(record)
  if (keys.length <= mostKeys) return undefined
  const version = { keys, age: 0, parent: undefined, depth: 0, edits: [], store: undefined }
  versions.set(record, version)
  return version
}

function forgetOlder(latest: Version): void {
  let oldest = latest
  while (oldest.parent && latest.depth - oldest.depth < CHANGES_KEPT) oldest = oldest.parent
  oldest.parent = undefined
}

function keysAfter(keys: readonly string[], edits: Version['edits']): readonly string[] {
  const [gone, added]: [string[], string[]] = [[], []]
  for (const { key, old, value } of edits) {
    if (value === undefined) gone.push(key)
    else if (old === undefined) added.push(key)
  }
  const all = (gone.length > 0 ? keys.filter((key) => !gone.includes(key)) : keys).concat(added)
  return added.some((key) => SORTS_ITSELF.test(key))
    ? Object.keys(Object.fromEntries(all.map((key) => [key, 0])))
    : all
}

// These two run for every move of a card, and destructuring an entry would be slower.
function onlyReplaces(record: Values, entries: readonly Entry<unknown>[]): boolean {
  for (const entry of entries)
    if (entry[1] === undefined || record[entry[0]] === undefined) return false
  return true
}

function setIn<Value>(
  copy: Record<string, Value>,
  entries: readonly Entry<Value>[],
): Values<Value> {
  for (const entry of entries) {
    if (entry[1] === undefined) delete copy[entry[0]]
    else copy[entry[0]] = entry[1]
  }
  return copy
}

/** V8 copies a record with a fixed layout a hundred times faster than a hash table, but makes one slowly. */
function inFixedLayout<Value>(record: Values<Value>): Record<string, Value> {
  return { ...record }
}

function copyAt<Value>({ keys, age }: Version, record: Values<Value>): Record<string, Value> {
  if (age > SETTLED_AGE) return copyOf(record)
  if (age === SETTLED_AGE) return inFixedLayout(record)
  // An object with no prototype is a hash table from the start, and the quickest to fill.
  const copy = Object.create(null)
  for (const key of keys) copy[key] = record[key]
  return Object.setPrototypeOf(copy, Object.prototype)
}

/** The versions to take back, the latest first, and then those to make again, if that is so few steps. */
function pathBetween(
  start: Version,
  end: Version,
  mostSteps = Number.POSITIVE_INFINITY,
): { back: Version[]; on: Version[] } | undefined {
  const [back, on]: [Version[], Version[]] = [[], []]
  let [from, to]: (Version | undefined)[] = [start, end]
  while (from !== to) {
    if (!from || !to || back.length + on.length > mostSteps) return undefined
    if (from.depth >= to.depth) {
      back.push(from)
      from = from.parent
    } else {
      on.push(to)
      to = to.parent
    }
  }
  return { back, on: on.reverse() }
}

/** What the versions of one record share: a copy that nobody changes, and the changes up to one version. */
class Store {
  readonly #base: Values
  /** `null` is a key that has gone. */
  readonly #changes = new Map<PropertyKey, unknown>()
  #at: Version

  constructor(base: Values, version: Version) {
    this.#base = base
    this.#at = version
  }

  read(version: Version, key: string): unknown {
    if (version !== this.#at) this.#goTo(version)
    const changed = this.#changes.get(key)
    return changed === undefined ? this.#base[key] : (changed ?? undefined)
  }

  #goTo(version: Version): void {
    const { back = [], on = [] } = pathBetween(this.#at, version) ?? {}
    for (const { edits } of back)
      for (const { key, old } of edits) this.#changes.set(key, old ?? null)
    for (const { edits } of on)
      for (const { key, value } of edits) this.#changes.set(key, value ?? null)
    this.#at = version
  }
}

/** Makes one version in a store read like a frozen record. */
class Reader implements ProxyHandler<Values> {
  readonly #store: Store
  readonly #version: Version

  constructor(store: Store, version: Version) {
    this.#store = store
    this.#version = version
  }

  get(_: Values, key: string): unknown {
    return this.#store.read(this.#version, key)
  }

  has(target: Values, key: string): boolean {
    return this.get(target, key) !== undefined
  }

  ownKeys(): readonly string[] {
    return this.#version.keys
  }

  getOwnPropertyDescriptor(target: Values, key: string): PropertyDescriptor | undefined {
    const value = key in target ? undefined : this.get(target, key)
    return value === undefined ? undefined : { value, enumerable: true, configurable: true }
  }

  set(): boolean {
    return false
  }

  deleteProperty(): boolean {
    return false
  }
}
