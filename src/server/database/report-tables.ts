import type { Tables } from './tables.ts'

/** What players have reported, and whom the operator has banned. */
export const reportTables: Tables = {
  schema: [
    `CREATE TABLE IF NOT EXISTS decklet_bans (
      user_id TEXT PRIMARY KEY, banned_at INTEGER NOT NULL, name TEXT NOT NULL
    ) WITHOUT ROWID`,
    `CREATE TABLE IF NOT EXISTS decklet_reports (
      id TEXT PRIMARY KEY, reported_at INTEGER NOT NULL, reporter_id TEXT, accused_id TEXT,
      report TEXT NOT NULL
    ) WITHOUT ROWID`,
    'CREATE INDEX IF NOT EXISTS decklet_reports_by_age ON decklet_reports (reported_at, id)',
  ],
  // Reports quote chat, and are soon dealt with, so no copy of them is kept.
  backedUp: [{ name: 'decklet_bans', userColumn: 'user_id' }],
  erase: [
    'DELETE FROM decklet_bans WHERE user_id = ?1',
    'DELETE FROM decklet_reports WHERE ?1 IN (reporter_id, accused_id)',
  ],
}
