// Where the browser refuses storage, this keeps a seat until the tab is reloaded.
const unsaved = new Map<string, unknown>()

/** What this browser keeps under a key. */
export function load<Value>(key: string): Value | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as Value
  try {
    return JSON.parse(localStorage.getItem(`decklet:${key}`) ?? 'null') ?? undefined
  } catch {
    return undefined
  }
}

/** Keeps a value in this browser. `undefined` forgets it. */
export function save(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(`decklet:${key}`)
    else localStorage.setItem(`decklet:${key}`, JSON.stringify(value))
  } catch {
    unsaved.set(key, value)
  }
}

/** The keys that begin with a prefix. */
export function savedKeys(prefix: string): string[] {
  const keys = new Set(unsaved.keys())
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith('decklet:')) keys.add(key.slice('decklet:'.length))
    }
  } catch {
    // Storage is refused, so there is only what this tab holds.
  }
  return [...keys].filter((key) => key.startsWith(prefix))
}

/** Calls back with each key that another tab changes. It returns the function that stops that. */
export function onSavedElsewhere(listener: (key: string) => void): () => void {
  const onChange = ({ key }: StorageEvent) => {
    if (key?.startsWith('decklet:')) listener(key.slice('decklet:'.length))
  }
  addEventListener('storage', onChange)
  return () => removeEventListener('storage', onChange)
}

/** What this tab keeps under a key, until it is closed. */
export function loadForTab<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`decklet:${key}`) ?? 'null') ?? undefined
  } catch {
    return undefined
  }
}

/** Keeps a value in this tab, so that it outlasts a reload. `undefined` forgets it. */
export function saveForTab(key: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(`decklet:${key}`)
    else sessionStorage.setItem(`decklet:${key}`, JSON.stringify(value))
  } catch {
    // Where the browser refuses storage, a reload loses it.
  }
}
