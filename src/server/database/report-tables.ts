import type { Tables } from './tables.ts'

/** What players have reported, and whom the operator has banned. */
export const reportTables: Tables = {
  schema: [
    `CREATE TABLE IF NOT EXISTS decklet_bans (
      user_id TEXT PRIMARY KEY, banned_at INTEGER NOT NULL, name TEXT NOT NULL
    ) WITHOUT ROWID`,
  ],
  backedUp: [{ name: 'decklet_bans', userColumn: 'user_id' }],
  erase: ['DELETE FROM decklet_bans WHERE user_id = ?1'],
}
