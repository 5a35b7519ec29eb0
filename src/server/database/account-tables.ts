import type { Tables } from './tables.ts'

/** Accounts, and what signs them in. */
export const accountTables: Tables = {
  schema: [
    `CREATE TABLE IF NOT EXISTS decklet_accounts (
      id TEXT PRIMARY KEY, name TEXT NOT NULL, created_at INTEGER NOT NULL
    ) WITHOUT ROWID`,
    `CREATE TABLE IF NOT EXISTS decklet_passkeys (
      id TEXT PRIMARY KEY, user_id TEXT NOT NULL, public_key TEXT NOT NULL, counter INTEGER NOT NULL
    ) WITHOUT ROWID`,
    'CREATE INDEX IF NOT EXISTS decklet_passkeys_by_user ON decklet_passkeys (user_id)',
    `CREATE TABLE IF NOT EXISTS decklet_sessions (
      hash TEXT PRIMARY KEY, user_id TEXT NOT NULL, created_at INTEGER NOT NULL
    ) WITHOUT ROWID`,
    'CREATE INDEX IF NOT EXISTS decklet_sessions_by_user ON decklet_sessions (user_id, created_at)',
    `CREATE TABLE IF NOT EXISTS decklet_challenges (
      cookie_hash TEXT PRIMARY KEY, challenge TEXT NOT NULL, expires_at INTEGER NOT NULL
    ) WITHOUT ROWID`,
  ],
  backedUp: [
    { name: 'decklet_accounts', userColumn: 'id' },
    { name: 'decklet_passkeys', userColumn: 'user_id' },
  ],
  erase: [
    'DELETE FROM decklet_accounts WHERE id = ?1',
    'DELETE FROM decklet_passkeys WHERE user_id = ?1',
    'DELETE FROM decklet_sessions WHERE user_id = ?1',
  ],
}
