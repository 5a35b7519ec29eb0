import type { Problem } from '../trial.ts'

/** The objects that have passed. States share most of their parts, and each needs checking only once. */
const checked = new WeakSet<object>()

/** Checks that each part is plain JSON, and freezes it: a later change in place throws at its line. */
export function checkAndFreeze(parts: Readonly<Record<string, unknown>>): Problem {
  return flawIn(parts, [])?.slice(1)
}

/** Returns the path of the first part that JSON would lose, and what is wrong with it. */
function flawIn(value: unknown, ancestors: object[]): Problem {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return undefined
  if (typeof value !== 'object') return ` is of type ${typeof value}`
  if (checked.has(value)) return undefined
  if (ancestors.includes(value)) return ' holds itself'
  const isList = Array.isArray(value)
  const prototype: object | null = Object.getPrototypeOf(value)
  // Not compared with Object.prototype, of which a test runner's sandbox may have its own.
  if (!isList && prototype && Object.getPrototypeOf(prototype)) {
    return ` is a ${value.constructor.name}`
  }
  ancestors.push(value)
  for (const [key, part] of isList ? value.entries() : Object.entries(value)) {
    // An undefined field reads the same once JSON has dropped it. In a list it would become null.
    const flaw = (isList || part !== undefined) && flawIn(part, ancestors)
    if (flaw) return `.${key}${flaw}`
  }
  ancestors.pop()
  checked.add(Object.freeze(value))
  return undefined
}
