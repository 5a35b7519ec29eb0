// Push subscriptions and the site's signing key, in D1.
import { encodeBase64Url } from 'hono/utils/encode'
import { type Subscription, subscriptionSchema } from '../../protocol/push-schemas.ts'
import type { Database } from '../database/database.ts'

/** One more browser takes the place of the oldest. */
const MAX_BROWSERS = 5

/** The site's VAPID keys. */
export interface PushKeys {
  readonly publicKey: string
  readonly privateKey: string
}

/** A stored subscription, with the origin of the page that made it. */
export interface Subscriber extends Subscription {
  readonly site: string
}

/** The site's keys. They are made when first needed, so that nobody has a secret to set. */
export async function pushKeys(database: Database): Promise<PushKeys> {
  const [stored] = await database.query<PushKeys>(
    'SELECT public_key AS publicKey, private_key AS privateKey FROM decklet_push_keys',
  )
  if (stored) return stored
  const algorithm = { name: 'ECDSA', namedCurve: 'P-256' }
  const pair = (await crypto.subtle.generateKey(algorithm, true, ['sign'])) as CryptoKeyPair
  const point = (await crypto.subtle.exportKey('raw', pair.publicKey)) as ArrayBuffer
  const { d = '' } = (await crypto.subtle.exportKey('jwk', pair.privateKey)) as JsonWebKey
  // Of two that are made at once, the first stands.
  const insert = 'INSERT OR IGNORE INTO decklet_push_keys VALUES (1, ?, ?)'
  await database.query(insert, encodeBase64Url(point).replaceAll('=', ''), d)
  return pushKeys(database)
}

/** Stores a browser's subscription as this person's, whosever it was before. */
export async function subscribe(
  database: Database,
  userId: string,
  { site, ...subscription }: Subscriber,
): Promise<void> {
  await database.batch([
    [
      'REPLACE INTO decklet_subscriptions VALUES (?, ?, ?, ?, ?)',
      ...[subscription.endpoint, userId, Date.now(), site, JSON.stringify(subscription)],
    ],
    [
      `DELETE FROM decklet_subscriptions WHERE endpoint IN (SELECT endpoint FROM decklet_subscriptions
        WHERE user_id = ? ORDER BY created_at DESC LIMIT -1 OFFSET ?)`,
      ...[userId, MAX_BROWSERS],
    ],
  ])
}

/** Deletes a subscription. Its address is a secret, so knowing it is proof enough. */
export async function unsubscribe(database: Database, endpoint: string): Promise<void> {
  await database.query('DELETE FROM decklet_subscriptions WHERE endpoint = ?', endpoint)
}

/** A person's browsers. Each is checked again, since a restore can bring in any row. */
export async function subscribersOf(database: Database, userId: string): Promise<Subscriber[]> {
  const rows = await database.query<{ site: string; subscription: string }>(
    'SELECT site, subscription FROM decklet_subscriptions WHERE user_id = ?',
    userId,
  )
  return rows.flatMap(({ site, subscription }) => {
    const { data } = subscriptionSchema.safeParse(JSON.parse(subscription))
    return data ? { ...data, site } : []
  })
}
