import type { Tables } from './tables.ts'

/** Ratings, and the games that made them. */
export const ratingTables: Tables = {
  schema: [
    // An app's id may be an e-mail address, so a profile's address has a random handle.
    `CREATE TABLE IF NOT EXISTS decklet_players (
      user_id TEXT PRIMARY KEY, handle TEXT NOT NULL UNIQUE, name TEXT NOT NULL
    ) WITHOUT ROWID`,
    `CREATE TABLE IF NOT EXISTS decklet_rated (
      room_id TEXT PRIMARY KEY, is_listed INTEGER NOT NULL
    ) WITHOUT ROWID`,
    // A person's games are numbered, so of two that start from the same rating only one is stored.
    `CREATE TABLE IF NOT EXISTS decklet_results (
      user_id TEXT, game TEXT, number INTEGER, room_id TEXT NOT NULL, player_id TEXT NOT NULL,
      finished_at INTEGER NOT NULL, outcome TEXT NOT NULL, mu_before REAL NOT NULL,
      mu REAL NOT NULL, sigma REAL NOT NULL, PRIMARY KEY (user_id, game, number)
    ) WITHOUT ROWID`,
    'CREATE INDEX IF NOT EXISTS decklet_results_by_room ON decklet_results (room_id)',
    'CREATE INDEX IF NOT EXISTS decklet_results_by_age ON decklet_results (user_id, finished_at)',
    // Each person's latest result in a game, in the order of its leaderboard.
    `CREATE TABLE IF NOT EXISTS decklet_ratings (
      user_id TEXT, game TEXT, mu REAL NOT NULL, games INTEGER NOT NULL, PRIMARY KEY (user_id, game)
    ) WITHOUT ROWID`,
    'CREATE INDEX IF NOT EXISTS decklet_leaders ON decklet_ratings (game, mu)',
  ],
  backedUp: [
    // Before the results, so that a game which a backup calls rated has them there.
    { name: 'decklet_rated' },
    { name: 'decklet_results', userColumn: 'user_id' },
    { name: 'decklet_ratings', userColumn: 'user_id' },
    { name: 'decklet_players', userColumn: 'user_id' },
  ],
  erase: ['players', 'results', 'ratings'].map(
    (table) => `DELETE FROM decklet_${table} WHERE user_id = ?1`,
  ),
}
