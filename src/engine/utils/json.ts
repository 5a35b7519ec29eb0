/** Whether a value is an object other than an array. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Reads a key that may have come from a player: `__proto__` and `constructor` find nothing. */
export function own<V>(record: Readonly<Record<string, V>>, key: string): V | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined
}

/** Throws if every object inherits this name, so that it would be lost or misread as a key. */
export function assertOwnName(name: string, what: string): void {
  if (name in Object.prototype) throw new Error(`'${name}' cannot be ${what}`)
}

/** Whether parsed JSON has a `__proto__` key at any depth. */
export function hasProtoKey(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (isFlat(value)) return false
  // A loop, since a few kilobytes of JSON can nest deeper than the call stack goes.
  const nodes = new Set([value])
  for (const node of nodes) {
    if (Object.hasOwn(node, '__proto__')) return true
    for (const child of Object.values(node)) {
      if (typeof child === 'object' && child !== null) nodes.add(child)
    }
  }
  return false
}

/** Most payloads are a few plain fields, which need no walk. */
function isFlat(value: object): boolean {
  for (const key in value) {
    if (key === '__proto__' || typeof (value as Record<string, unknown>)[key] === 'object')
      return false
  }
  return true
}

/** A deep copy of a value's lists and plain objects. Anything else is kept as it is. */
export function copyJson<Value>(value: Value): Value
export function copyJson(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copyJson)
  if (!isRecord(value)) return value
  const prototype: object | null = Object.getPrototypeOf(value)
  // Not compared with Object.prototype, of which a test runner's sandbox may have its own.
  if (prototype && Object.getPrototypeOf(prototype)) return value
  const copy = { ...value }
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyJson(copy[key])
  return prototype ? copy : Object.setPrototypeOf(copy, null)
}

/** Whether two values would be the same JSON, the order of keys aside. */
export function jsonEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => jsonEqual(item, b[index]))
  }
  if (!isRecord(a) || !isRecord(b)) return false
  for (const key in a) if (!jsonEqual(a[key], own(b, key))) return false
  for (const key in b) if (b[key] !== undefined && own(a, key) === undefined) return false
  return true
}

/** Whether two values would be the same JSON text: like `jsonEqual`, but the order of keys counts. */
export function jsonIdentical(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => jsonIdentical(item, b[index]))
  }
  if (!isRecord(a) || !isRecord(b)) return false
  // Values first: most that are compared differ in their first field.
  for (const key in a) if (a[key] !== b[key] && !jsonIdentical(a[key], own(b, key))) return false
  const keys = definedKeys(a)
  const others = definedKeys(b)
  return keys.length === others.length && keys.every((key, index) => key === others[index])
}

function definedKeys(record: Record<string, unknown>): string[] {
  const keys: string[] = []
  for (const key in record) if (record[key] !== undefined) keys.push(key)
  return keys
}

/** Real values are far shallower. A hostile payload may nest deeper than the call stack goes. */
const DEEPEST = 64

/** A value with each text in it, keys too, replaced. It shares whatever stays the same. */
export function mapTexts<Value, With>(
  value: Value,
  change: (text: string, using: With) => string,
  using: With,
  depth?: number,
): Value
export function mapTexts(
  value: unknown,
  change: (text: string, using: unknown) => string,
  using: unknown,
  depth = 0,
): unknown {
  if (typeof value === 'string') return change(value, using)
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return value
  if (Array.isArray(value)) {
    const items = value.map((item) => mapTexts(item, change, using, depth + 1))
    return items.every((item, index) => item === value[index]) ? value : items
  }
  const record = value as Record<string, unknown>
  let copy: Record<string, unknown> | undefined
  for (const key in record) {
    if (change(key, using) !== key)
      return Object.fromEntries(mapTexts(Object.entries(record), change, using, depth))
    const child = record[key]
    const changed = mapTexts(child, change, using, depth + 1)
    if (changed === child) continue
    copy ??= { ...record }
    copy[key] = changed
  }
  return copy ?? value
}

/** Every text in a value, keys too. */
export function textsIn(value: unknown): string[] {
  const texts: string[] = []
  mapTexts(value, collect, texts)
  return texts
}

function collect(text: string, texts: string[]): string {
  texts.push(text)
  return text
}

type Table = Readonly<Record<string, string>>

/** A value with each text that a table has replaced by its entry there. */
export function replaceTexts<Value>(value: Value, table: Table | undefined): Value {
  return table ? mapTexts(value, lookUp, table) : value
}

function lookUp(text: string, table: Table): string {
  const entry = table[text]
  return typeof entry === 'string' ? entry : text
}
