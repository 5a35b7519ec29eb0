import { editedKeys } from '../engine/utils/records.ts'

/**
 * Freezes a value all the way down, and throws if storing it as JSON would change it. What it
 * shares with `checked`, which has been through here, is skipped.
 */
export function freezeJson(value: unknown, checked: unknown, name: string): void {
  const problem = freeze(value, checked, 0)
  if (problem) throw new TypeError(`${name}${problem}, which cannot be stored as JSON`)
}

/** Only a value that holds itself goes deeper. */
const MAX_DEPTH = 500

/** Returns the path of the first value that is not JSON, and what that value is. */
function freeze(value: unknown, checked: unknown, depth: number): string | undefined {
  if (value === checked || value === null) return undefined
  if (typeof value === 'string' || typeof value === 'boolean') return undefined
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`
  if (typeof value !== 'object') return ` is a ${typeof value}`
  if (depth > MAX_DEPTH) return ' holds itself'
  const old = (typeof checked === 'object' ? checked : null) as Record<string, unknown> | null
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      const item = value[index]
      const problem = item === undefined ? ' is undefined' : freeze(item, old?.[index], depth + 1)
      if (problem) return `[${index}]${problem}`
    }
  } else {
    const prototype = Object.getPrototypeOf(value)
    if (prototype !== Object.prototype && prototype !== null) {
      return ` is a ${prototype.constructor?.name ?? 'class instance'}`
    }
    for (const key of (old && editedKeys(old, value)) ?? Object.keys(value)) {
      const child = (value as Record<string, unknown>)[key]
      // A key with no value reads the same once JSON has dropped it.
      const problem = child === undefined ? undefined : freeze(child, old?.[key], depth + 1)
      if (problem) return `.${key}${problem}`
    }
  }
  Object.freeze(value)
  return undefined
}
