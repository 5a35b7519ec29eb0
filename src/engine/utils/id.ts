/** The id of the `serial`th thing of a kind, such as `action-12`. */
export function makeId(prefix: string, serial: number): string {
  return `${prefix}-${serial}`
}

/**
 * Returns a function that makes the ids `prefix-1`, `prefix-2` and so on, the same in every run.
 */
export function createIdGenerator(prefix = 'id'): () => string {
  let serial = 0
  return () => makeId(prefix, ++serial)
}
