// The directory's tables. A room writes one row of `rooms`, and triggers keep the others in step.

/** Sorts by age. */
const key = (row: string) => `printf('%015d.%s', ${row}.created_at, ${row}.id)`

/** Sorts a user's rooms that have not finished after the others, and then by age. */
const place = (row: string) => `(${row}.status != 'finished') || '.' || ${key(row)}`

const ADD_MEMBERS = `INSERT INTO decklet_members
  SELECT value, ${place('new')}, new.id FROM json_each(new.users);`

const DROP_MEMBERS = `DELETE FROM decklet_members
  WHERE user_id IN (SELECT value FROM json_each(old.users)) AND place = ${place('old')};`

const COUNT_GAME = `INSERT INTO decklet_days VALUES (new.started_on, new.game, 1)
  ON CONFLICT DO UPDATE SET games = games + 1;`

const IS_UNCOUNTED = 'NOT EXISTS (SELECT 1 FROM decklet_counted WHERE room_id = new.id)'

/** Every name has a prefix, so that an app may bind a database that holds tables of its own. */
const DEFINITIONS = [
  `TABLE IF NOT EXISTS decklet_rooms (
    id TEXT PRIMARY KEY, revision INTEGER NOT NULL, game TEXT NOT NULL, status TEXT NOT NULL,
    created_at INTEGER NOT NULL, started_on TEXT, users TEXT NOT NULL, summary TEXT NOT NULL
  ) WITHOUT ROWID`,
  // One for each way to filter the list, so that a page reads only its own rows.
  'INDEX IF NOT EXISTS decklet_by_age ON decklet_rooms (created_at, id)',
  'INDEX IF NOT EXISTS decklet_by_game ON decklet_rooms (game, created_at, id)',
  'INDEX IF NOT EXISTS decklet_by_status ON decklet_rooms (status, created_at, id)',
  'INDEX IF NOT EXISTS decklet_by_both ON decklet_rooms (game, status, created_at, id)',
  `TABLE IF NOT EXISTS decklet_members (
    user_id TEXT, place TEXT, room_id TEXT NOT NULL, PRIMARY KEY (user_id, place)
  ) WITHOUT ROWID`,
  `TABLE IF NOT EXISTS decklet_days (
    day TEXT, game TEXT, games INTEGER NOT NULL, PRIMARY KEY (day, game)
  ) WITHOUT ROWID`,
  // The deleted rooms that `days` has counted, which a restore must not count again.
  'TABLE IF NOT EXISTS decklet_counted (room_id TEXT PRIMARY KEY) WITHOUT ROWID',
  `TABLE IF NOT EXISTS decklet_erased (
    user_hash TEXT PRIMARY KEY, erased_at INTEGER NOT NULL
  ) WITHOUT ROWID`,
  `TRIGGER IF NOT EXISTS decklet_add AFTER INSERT ON decklet_rooms BEGIN ${ADD_MEMBERS} END`,
  `TRIGGER IF NOT EXISTS decklet_drop AFTER DELETE ON decklet_rooms BEGIN ${DROP_MEMBERS} END`,
  `TRIGGER IF NOT EXISTS decklet_change AFTER UPDATE ON decklet_rooms
    WHEN old.users != new.users OR ${place('old')} != ${place('new')}
    BEGIN ${DROP_MEMBERS} ${ADD_MEMBERS} END`,
  `TRIGGER IF NOT EXISTS decklet_count_added AFTER INSERT ON decklet_rooms
    WHEN new.started_on NOT NULL AND ${IS_UNCOUNTED} BEGIN ${COUNT_GAME} END`,
  `TRIGGER IF NOT EXISTS decklet_count_started AFTER UPDATE ON decklet_rooms
    WHEN old.started_on IS NULL AND new.started_on NOT NULL AND ${IS_UNCOUNTED}
    BEGIN ${COUNT_GAME} END`,
]

/** Makes the directory's tables, or brings an earlier release's up to date. */
export const DIRECTORY_SCHEMA = [
  // Version 0.1 made these two without `IS_UNCOUNTED`.
  'DROP TRIGGER IF EXISTS decklet_count_added',
  'DROP TRIGGER IF EXISTS decklet_count_started',
  ...DEFINITIONS.map((definition) => `CREATE ${definition}`),
]
