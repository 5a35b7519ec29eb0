import { createAdminClient } from '../../client/admin.ts'
import { DeckletError } from '../../client/error.ts'
import type { Admin, RoomFilter, RoomSummary } from '../../protocol/admin.ts'
import { UsageError } from '../usage-error.ts'

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/

/** A site, as its operator reaches it. */
export interface Site {
  readonly url: string
  readonly admin: Admin
}

/** Checks that the secret can be sent to this address. It sends nothing yet. */
export function openSite(address: string | undefined, secret: string | undefined): Site {
  const url = siteUrl(address)
  const token = secret?.trim()
  if (!token) throw new UsageError("set the environment variable ADMIN_TOKEN to the site's secret")
  // The error of `fetch` for a bad header would quote the secret.
  if (/[^ -~]/.test(token)) throw new UsageError('ADMIN_TOKEN must be one line of ASCII')
  // Redirects are refused: one could send the secret elsewhere, and to follow one, Node would keep
  // a whole upload in memory.
  const send = (to: string, init: RequestInit) =>
    fetch(to, { ...init, redirect: 'error', window: null })
  return { url, admin: createAdminClient({ url, token, fetch: send }) }
}

/** The directory's rooms, page after page, for as long as they are read. */
export async function* listedRooms(
  admin: Admin,
  filter: RoomFilter = {},
): AsyncGenerator<RoomSummary> {
  let cursor: string | undefined
  do {
    const page = await admin.listRooms({ ...filter, cursor })
    yield* page.rooms
    cursor = page.cursor
  } while (cursor !== undefined)
}

/** Whether the site refused with this code. */
export function hasCode(error: unknown, code: DeckletError['code']): boolean {
  return error instanceof DeckletError && error.code === code
}

/** Whether the site refused the operator, so that every other request would fail too. */
export function isAccessDenied(error: unknown): boolean {
  return hasCode(error, 'UNAUTHENTICATED') || hasCode(error, 'NOT_FOUND')
}

/** For `catch`: a room that does not exist becomes `undefined`. */
export function ignoreMissingRoom(error: unknown): undefined {
  if (!hasCode(error, 'ROOM_NOT_FOUND')) throw error
}

function siteUrl(address: string | undefined): string {
  if (!address) throw new UsageError("give the site's address with --url, or in DECKLET_URL")
  const url = URL.canParse(address) ? new URL(address) : undefined
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') {
    throw new UsageError(`'${address}' is not an address such as https://games.example`)
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new UsageError("the site's address must have no user, password, ? or #")
  }
  if (url.protocol === 'http:' && !LOOPBACK.test(url.hostname)) {
    throw new UsageError(`over http, others could read ADMIN_TOKEN: use https://${url.host}`)
  }
  return url.origin + url.pathname.replace(/\/+$/, '')
}
