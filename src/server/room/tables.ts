// A room's tables. Each is keyed by its rowid and has no index, so an insert is billed as one row.

/** The columns of each table, the key first. */
export const TABLES = {
  room: ['id INTEGER PRIMARY KEY', 'record TEXT NOT NULL'],
  log: [
    'seq INTEGER PRIMARY KEY',
    'move TEXT NOT NULL',
    'events TEXT NOT NULL',
    'patch TEXT NOT NULL',
  ],
  snapshots: ['seq INTEGER PRIMARY KEY', 'position TEXT NOT NULL'],
  chat: [
    'key INTEGER PRIMARY KEY',
    'sender TEXT NOT NULL',
    'readers TEXT',
    'seq INTEGER NOT NULL',
    'message TEXT NOT NULL',
  ],
}

/** A key of `TABLES`. */
export type Table = keyof typeof TABLES

/** The tables' names. */
export const TABLE_NAMES = Object.keys(TABLES) as Table[]

/** Makes the tables, with a prefix to their names if one is given. */
export function createTables(sql: SqlStorage, prefix = ''): void {
  for (const name of TABLE_NAMES) sql.exec(`CREATE TABLE ${prefix}${name} (${TABLES[name]})`)
}

/** Drops those of the tables that are there. */
export function dropTables(sql: SqlStorage, prefix = ''): void {
  for (const name of [...TABLE_NAMES, 'archive']) sql.exec(`DROP TABLE IF EXISTS ${prefix}${name}`)
}

/** A stored row: its key, and then its other columns. */
export type Row = [key: number, ...columns: SqlStorageValue[]]

/**
 * The rows of a query, read a batch at a time. `query` takes the key to go on from, and then the
 * batch's size. A cursor that was left half read would lock every table against being dropped.
 */
export function* inBatches(
  size: number,
  from: number,
  query: (from: number, size: number) => Iterable<Row>,
): Generator<Row> {
  for (let key: number | undefined = from; key !== undefined; ) {
    const rows: Row[] = [...query(key, size)]
    yield* rows
    key = rows[size - 1]?.[0]
  }
}
