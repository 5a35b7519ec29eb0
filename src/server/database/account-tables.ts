import type { Tables } from './tables.ts'

/** Accounts, and what signs them in. */
export const accountTables: Tables = {
  schema: [
    `CREATE TABLE IF NOT EXISTS decklet_accounts (
      id TEXT PRIMARY KEY, name TEXT NOT NULL, created_at INTEGER NOT NULL
    ) WITHOUT ROWID`,
  ],
  backedUp: [{ name: 'decklet_accounts', userColumn: 'id' }],
  erase: ['DELETE FROM decklet_accounts WHERE id = ?1'],
}
