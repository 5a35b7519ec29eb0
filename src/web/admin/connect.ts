import { type AdminClient, createAdminClient } from '../../client/admin.ts'
import { DeckletError } from '../../client/index.ts'
import { messageOf } from '../text/failures.ts'
import { capitalize } from '../text/phrases.ts'

const WRONG_SECRET = 'That is not this site’s secret.'
const BY_CODE: Partial<Record<DeckletError['code'], string>> = {
  UNAUTHENTICATED: WRONG_SECRET,
  ROOM_NOT_FOUND: 'No room has that id. It may have expired, or been deleted.',
}

/** The operator's client for this site. Its failures are worded for an operator. */
export function connect(secret: string, onRefused: () => void): AdminClient {
  const client = createAdminClient({ url: location.origin, token: secret })
  const fail = (cause: unknown) => {
    if (codeOf(cause) === 'UNAUTHENTICATED') onRefused()
    throw new Error(explain(cause), { cause })
  }
  const calls = Object.entries(client).map(([name, call]) => [
    name,
    (...inputs: unknown[]) => call(...inputs).catch(fail),
  ])
  return Object.fromEntries(calls)
}

/** Fails, with the reason, unless the server takes this secret. */
export async function checkSecret(secret: string): Promise<void> {
  // No header can carry it, and `fetch` would fail as if the server were down.
  if (/[^ -\xff]/.test(secret)) throw new Error(WRONG_SECRET)
  try {
    await createAdminClient({ url: location.origin, token: secret }).gamesPerDay({ days: 1 })
  } catch (error) {
    if (codeOf(error) === 'NOT_FOUND') {
      throw new Error('This site has no console yet. Set its ADMIN_TOKEN secret to turn it on.')
    }
    // A site with no directory answers UNAVAILABLE, but only after it has accepted the secret.
    if (codeOf(error) !== 'UNAVAILABLE' || isUnreachable(error)) throw new Error(explain(error))
  }
}

/** The code with which the server refused a call. */
export function codeOf(error: unknown): DeckletError['code'] | undefined {
  if (error instanceof DeckletError) return error.code
  return error instanceof Error ? codeOf(error.cause) : undefined
}

// Unlike a player, an operator is shown the server's own message, to fix the cause.
function explain(error: unknown): string {
  if (!(error instanceof DeckletError) || isUnreachable(error)) return messageOf(error)
  return BY_CODE[error.code] ?? capitalize(error.message)
}

function isUnreachable(error: unknown): boolean {
  return error instanceof DeckletError && error.cause !== undefined
}
