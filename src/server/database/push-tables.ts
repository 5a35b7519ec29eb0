import type { Tables } from './tables.ts'

/** The browsers that have asked for notices, and the key with which the site signs them. */
export const pushTables: Tables = {
  schema: [
    `CREATE TABLE IF NOT EXISTS decklet_push_keys (
      id INTEGER PRIMARY KEY, public_key TEXT NOT NULL, private_key TEXT NOT NULL
    )`,
    `CREATE TABLE IF NOT EXISTS decklet_subscriptions (
      endpoint TEXT PRIMARY KEY, user_id TEXT NOT NULL, created_at INTEGER NOT NULL,
      site TEXT NOT NULL, subscription TEXT NOT NULL
    ) WITHOUT ROWID`,
    'CREATE INDEX IF NOT EXISTS decklet_subscriptions_by_user ON decklet_subscriptions (user_id, created_at)',
  ],
  backedUp: [
    { name: 'decklet_push_keys' },
    { name: 'decklet_subscriptions', userColumn: 'user_id' },
  ],
  erase: ['DELETE FROM decklet_subscriptions WHERE user_id = ?1'],
}
