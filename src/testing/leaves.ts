/** A JSON value that holds no other. */
export type Leaf = string | number | boolean
/** The leaves of a JSON value, by path. */
export type Leaves = ReadonlyMap<string, Leaf>

/** Every leaf of a JSON value. */
export function leavesOf(value: unknown): Leaves {
  const leaves = new Map<string, Leaf>()
  mapLeaves(value, '', (leaf, path) => {
    leaves.set(path, leaf)
    return leaf
  })
  return leaves
}

/** A JSON value with each leaf changed. */
export function mapLeaves<Value>(
  value: Value,
  path: string,
  change: (leaf: Leaf, path: string) => Leaf,
): Value {
  if (value === null || value === undefined) return value
  if (typeof value !== 'object') return change(value as Leaf, path) as Value
  if (Array.isArray(value)) {
    return value.map((item, index) => mapLeaves(item, `${path}[${index}]`, change)) as Value
  }
  const entries = Object.entries(value).map(([key, child]) => [
    key,
    mapLeaves(child, path ? `${path}.${key}` : key, change),
  ])
  return Object.fromEntries(entries)
}
