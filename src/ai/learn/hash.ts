// Features are 32-bit numbers, so that a policy needs no list of them. Changing how features are made changes the policy format.

const hashes = new Map<string, number>()
const MOST_CACHED = 50_000

/** The 32-bit FNV-1a hash of a text. */
export function hashOf(text: string): number {
  let hash = hashes.get(text)
  if (hash !== undefined) return hash
  hash = 0x811c9dc5 | 0
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  if (hashes.size >= MOST_CACHED) hashes.clear()
  hashes.set(text, hash)
  return hash
}

/** Hashes two numbers into one. Their order matters. */
export function combine(first: number, second: number): number {
  const mixed =
    Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + Math.imul(second + 0x7f4a7c15, 0x297a2d39)
  return mixed ^ (mixed >>> 13)
}

/** Rounds a number to a bucket: itself up to 12, and then in steps that grow. */
export function bucketOf(value: number): number {
  const size = Math.abs(value)
  return (
    Math.sign(value) * (size <= 12 ? Math.round(size) : 12 + Math.round(4 * Math.log2(size / 12)))
  )
}
