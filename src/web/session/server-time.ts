/** A `Date` header leaves out the milliseconds. */
const RESOLUTION_MS = 1000

let skew = 0

/** The time on the server, in epoch milliseconds. Until an answer gives it, it is the device's. */
export function serverNow(): number {
  return Date.now() + skew
}

/** `fetch`, which also learns from each answer's `Date` header how far the device's clock is off. */
export async function fetchAndSetClock(url: string, init: RequestInit): Promise<Response> {
  const sentAt = Date.now()
  const response = await fetch(url, init)
  const stamp = Date.parse(response.headers.get('Date') ?? '')
  // An answer with an `Age` comes from a cache, and may bear an old date.
  if (Number.isNaN(stamp) || response.headers.has('Age')) return response
  // The header gives only a range for the skew. Clamping to it leaves a correct clock unchanged.
  skew = Math.min(Math.max(skew, stamp - Date.now()), stamp + RESOLUTION_MS - sentAt)
  return response
}
