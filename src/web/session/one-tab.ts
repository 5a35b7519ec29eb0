/** Runs work while no other tab runs work of that name. A page on a LAN address has no locks. */
export async function oneTabAtATime<Value>(
  name: 'seats' | 'me',
  work: () => Promise<Value>,
): Promise<Value> {
  return navigator.locks ? await navigator.locks.request(`decklet:${name}`, work) : work()
}
