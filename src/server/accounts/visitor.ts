// Who is asking: by the app's own sign-in, or else by the site's cookie.
import type { Context } from 'hono'
import { ApiError } from '../../protocol/api-error.ts'
import type { Person } from '../../room/joining.ts'
import { errorEntry } from '../../room/log.ts'
import { waitBriefly } from '../calls.ts'
import type { Config } from '../config.ts'
import { findDatabase } from '../database/binding.ts'
import { Database } from '../database/database.ts'
import type { User } from '../hooks.ts'
import type { AppEnv } from '../http/route.ts'
import { OWN_ID_PREFIX, readCookie } from './cookie.ts'

/** Nobody is kept from a game for longer than this by a database that does not answer. */
const LOOK_UP_MS = 3000

/** Someone whom the site knows again on another visit. */
export interface Visitor extends User {
  /** A guest is known by a cookie, an account by a passkey, and a user by the app. */
  readonly kind: 'guest' | 'account' | 'user'
  readonly isBanned?: boolean
  readonly wantsNotices?: boolean
}

interface Known {
  readonly id: string | null
  readonly accountName: string | null
  readonly isBanned: number
  readonly wantsNotices: number
}

/** The id is given, or else is that of the session with this hash. */
const LOOK_UP = `SELECT person AS id,
  (SELECT name FROM decklet_accounts WHERE id = person) AS accountName,
  EXISTS (SELECT 1 FROM decklet_bans WHERE user_id = person) AS isBanned,
  EXISTS (SELECT 1 FROM decklet_subscriptions WHERE user_id = person) AS wantsNotices
  FROM (SELECT coalesce(?, (SELECT user_id FROM decklet_sessions WHERE hash = ?)) AS person)`

const findings = new WeakMap<Request, Promise<Visitor | null | 'unknown'>>()

/** Who is asking. It is `unknown` if they have a cookie, and the database cannot vouch for it now. */
export function findVisitor(
  config: Config,
  c: Context<AppEnv>,
): Promise<Visitor | null | 'unknown'> {
  const finding = findings.get(c.req.raw) ?? find(config, c)
  findings.set(c.req.raw, finding)
  return finding
}

/** Who is asking, or `null`. Someone who is banned is refused. */
export async function visitorOf(config: Config, c: Context<AppEnv>): Promise<Visitor | null> {
  const visitor = await findVisitor(config, c)
  if (visitor === 'unknown') return null
  if (visitor?.isBanned) throw banned()
  return visitor
}

/** Who is asking, for a route that is of no use to a stranger. */
export async function requireVisitor(config: Config, c: Context<AppEnv>): Promise<Visitor> {
  const visitor = await visitorOf(config, c)
  if (visitor) return visitor
  if ((await findVisitor(config, c)) === null) throw signInFirst()
  throw new ApiError('UNAVAILABLE', 'the site cannot tell who you are just now; try again')
}

/** Who is creating or joining a room. It throws where guests are not let in. */
export async function admitVisitor(config: Config, c: Context<AppEnv>): Promise<Visitor | null> {
  const visitor = await visitorOf(config, c)
  if (needsAccount(config) && visitor?.kind !== 'user') throw signInFirst()
  return visitor
}

/** Whether only the app's own users may play. */
export function needsAccount({ guests, hooks }: Config): boolean {
  return hooks.authenticate !== undefined && !guests
}

/** A visitor as the hooks are told of them. */
export function asUser(visitor: Visitor | null): User | null {
  if (!visitor || visitor.kind === 'guest') return null
  const { kind: _kind, isBanned: _isBanned, wantsNotices: _wantsNotices, ...user } = visitor
  return user
}

/** A visitor as a room is told of them. */
export function asPerson(visitor: Visitor | null): Person {
  if (!visitor) return {}
  const { id, kind, wantsNotices } = visitor
  return {
    ...(kind === 'guest' ? { guestId: id } : { userId: id }),
    ...(wantsNotices && { wantsNotices }),
  }
}

/** The refusal of someone who is banned. */
export function banned(): ApiError {
  return new ApiError('FORBIDDEN', 'you have been banned from this site')
}

/** The refusal of someone who must sign in. */
export function signInFirst(): ApiError {
  return new ApiError('UNAUTHENTICATED', 'sign in first')
}

async function find(config: Config, c: Context<AppEnv>): Promise<Visitor | null | 'unknown'> {
  const user = await appUser(config, c)
  if (user) return { ...user, kind: 'user', ...flagsOf(await lookUp(config, c, user.id)) }
  const cookie = needsAccount(config) ? undefined : readCookie(config, c)
  if (!cookie) return null
  const { guestId, hash } = cookie
  if (!findDatabase(config, c.env)) return guestId ? { id: guestId, kind: 'guest' } : null
  const known = await lookUp(config, c, guestId, hash)
  if (!known) return 'unknown'
  const { id, accountName: name } = known
  // Once a guest has made an account, only a session opens it. Otherwise signing out would not hold.
  if (guestId) return name === null ? { id: guestId, kind: 'guest', ...flagsOf(known) } : null
  return id !== null && name !== null ? { id, name, kind: 'account', ...flagsOf(known) } : null
}

async function appUser({ hooks }: Config, c: Context<AppEnv>): Promise<User | null> {
  const user = (await hooks.authenticate?.(c.req.raw, c.env)) ?? null
  if (user && (typeof user.id !== 'string' || user.id === '')) {
    throw new Error('authenticate must give a user whose id is a text, or null')
  }
  if (user?.id.startsWith(OWN_ID_PREFIX)) {
    throw new Error(`authenticate must not give an id that begins with '${OWN_ID_PREFIX}'`)
  }
  return user
}

async function lookUp(
  config: Config,
  { env }: Context<AppEnv>,
  id: string | undefined,
  sessionHash = '',
): Promise<Known | undefined> {
  if (!findDatabase(config, env)) return undefined
  let known: Known | undefined
  const query = new Database(config, env).query<Known>(LOOK_UP, id ?? null, sessionHash).then(
    ([row]) => {
      known = row
    },
    (error: unknown) => config.log(errorEntry('visitor.failed', error)),
  )
  await waitBriefly(query, LOOK_UP_MS)
  return known
}

function flagsOf(known: Known | undefined): Pick<Visitor, 'isBanned' | 'wantsNotices'> {
  return { isBanned: Boolean(known?.isBanned), wantsNotices: Boolean(known?.wantsNotices) }
}
