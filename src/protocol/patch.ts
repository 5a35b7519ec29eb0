/** An RFC 6902 operation, of the three kinds that Decklet writes. */
export type PatchOperation =
  | { readonly op: 'add' | 'replace'; readonly path: string; readonly value: unknown }
  | { readonly op: 'remove'; readonly path: string }

/** An RFC 6902 patch. */
export type Patch = readonly PatchOperation[]

const OPS = ['add', 'replace', 'remove']

/** Returns the patched document. The input is not changed, and unchanged parts are shared. */
export function applyPatch<Document>(document: Document, patch: Patch): Document {
  let result: unknown = document
  for (const operation of patch) {
    const [root, ...keys] = operation.path.split('/')
    if (root !== '' || !OPS.includes(operation.op)) {
      throw new Error(`The patch cannot be read: ${operation.op} at ${operation.path}`)
    }
    result = applyAt(result, keys, operation)
  }
  return result as Document
}

function applyAt(node: unknown, path: string[], operation: PatchOperation): unknown {
  const value = operation.op === 'remove' ? undefined : operation.value
  const key = path.shift()?.replaceAll('~1', '/').replaceAll('~0', '~')
  if (key === undefined) return value
  const isLast = path.length === 0
  const isNew = isLast && operation.op === 'add'
  if (typeof node !== 'object' || node === null || !hasPlace(node, key, isNew)) {
    throw new Error(`The patch does not fit: nothing is at ${operation.path}`)
  }
  const child = applyAt((node as Record<string, unknown>)[key], path, operation)
  const children = isLast && operation.op === 'remove' ? [] : [child]
  if (Array.isArray(node)) {
    const copy = node.slice()
    copy.splice(key === '-' ? copy.length : Number(key), isNew ? 0 : 1, ...children)
    return copy
  }
  if (isNew && Object.hasOwn(node, key) && Reflect.get(node, key) === undefined) {
    // JSON would have dropped this key, so it goes last as any new one does.
    const others = Object.entries(node).filter(([other]) => other !== key)
    return Object.fromEntries([...others, [key, child]])
  }
  // A computed key makes an own property, even when it is `__proto__`.
  const copy = { ...node, [key]: child }
  if (children.length === 0) delete copy[key]
  return copy
}

function hasPlace(node: object, key: string, isNew: boolean): boolean {
  if (!Array.isArray(node)) return isNew || Object.hasOwn(node, key)
  if (key === '-') return isNew
  return /^(0|[1-9]\d*)$/.test(key) && Number(key) < node.length + (isNew ? 1 : 0)
}
