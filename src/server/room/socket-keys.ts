import { randomSecret } from '../../engine/utils/hash.ts'
import { ApiError } from '../../protocol/api-error.ts'

const LIFETIME_MS = 30_000

/**
 * Keys that each open one socket. A handshake's subprotocols are logged in clear, so it carries one
 * of these in place of the seat's token. They live in memory: a client whose key was lost asks again.
 */
export class SocketKeys {
  /** Oldest first. */
  readonly #keys = new Map<string, { readonly token: string; readonly expiresAt: number }>()

  issue(token: string): string {
    for (const [key, { expiresAt }] of this.#keys) {
      if (expiresAt > Date.now()) break
      this.#keys.delete(key)
    }
    const key = randomSecret()
    this.#keys.set(key, { token, expiresAt: Date.now() + LIFETIME_MS })
    return key
  }

  /** Uses a key up, and returns the token that it stood for. */
  redeem(key: string): string {
    const issued = this.#keys.get(key)
    this.#keys.delete(key)
    if (issued && issued.expiresAt > Date.now()) return issued.token
    throw new ApiError('BAD_TOKEN', 'this key was used or has expired: get another from /ws-key')
  }
}
