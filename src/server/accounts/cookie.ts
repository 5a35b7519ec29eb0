// The site's one cookie. It holds a random secret: a guest's own, or a session's.
import type { Context } from 'hono'
import { generateCookie, getCookie } from 'hono/cookie'
import { hashText, randomSecret } from '../../engine/utils/hash.ts'
import { ApiError } from '../../protocol/api-error.ts'
import type { Config } from '../config.ts'
import { foreignOrigin } from '../http/origins.ts'

/** Begins the id of every guest and passkey account, and of none of an app's own users. */
export const OWN_ID_PREFIX = 'decklet:'

const NAME = 'decklet'
/** The longest that browsers keep one. Each visit renews it. */
const LIFETIME_SECONDS = 400 * 24 * 60 * 60

/** A cookie's value, and the hash under which the server knows it. */
export interface Cookie {
  readonly value: string
  readonly hash: string
  /** A guest's id follows from their secret, so a guest needs no row and the site no signing key. */
  readonly guestId: string | undefined
}

/** A cookie with a fresh secret. */
export function makeCookie(kind: 'guest' | 'session'): Cookie {
  return parseCookie(`${kind}.${randomSecret()}`)
}

/** The request's cookie. Only this site's pages, and origins that it names, may use one. */
export function readCookie({ origins }: Config, c: Context): Cookie | undefined {
  const value = getCookie(c, NAME, prefixFor(c))
  if (!value || !/^(guest|session)\.[\w-]{32,100}$/.test(value)) return undefined
  if (origins === '*' && foreignOrigin(c.req.raw) !== undefined) {
    throw new ApiError('FORBIDDEN', "only origins that are named may use this site's cookie")
  }
  return parseCookie(value)
}

/** A JSON answer that sets the cookie. */
export function answerWithCookie(c: Context, body: object, { value }: Cookie): Response {
  const prefix = prefixFor(c)
  const options = { httpOnly: true, sameSite: 'Lax', maxAge: LIFETIME_SECONDS } as const
  const cookie = generateCookie(NAME, value, { ...options, ...(prefix && { prefix }) })
  return Response.json(body, { headers: { 'Set-Cookie': cookie } })
}

function parseCookie(value: string): Cookie {
  const idOf = (secret: string) => OWN_ID_PREFIX + hashText(`id ${secret}`).slice(0, 32)
  const guestId = value.startsWith('guest.') ? idOf(value) : undefined
  return { value, hash: hashText(value), guestId }
}

/** `__Host-` keeps a neighbouring subdomain from planting a cookie, but needs https. */
function prefixFor(c: Context): 'host' | undefined {
  return c.req.url.startsWith('https:') ? 'host' : undefined
}
