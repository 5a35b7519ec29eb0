const KEY = 'decklet:admin-secret'

/** The secret that this tab signed in with. */
export function loadSecret(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined
  } catch {
    return undefined
  }
}

/** Keeps the secret until the tab is closed. `undefined` forgets it. */
export function saveSecret(secret: string | undefined): void {
  try {
    if (secret === undefined) sessionStorage.removeItem(KEY)
    else sessionStorage.setItem(KEY, secret)
  } catch {
    // Storage is refused, so a reload asks for the secret again.
  }
}
