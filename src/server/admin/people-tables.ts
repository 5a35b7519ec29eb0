// Saves, restores and erases the tables about people, whatever columns they have.
import * as z from 'zod'
import type { PeoplePage } from '../../protocol/admin.ts'
import { ApiError } from '../../protocol/api-error.ts'
import type { Database, Statement, Value } from '../database/database.ts'
import { PEOPLE_TABLES } from '../database/schema.ts'
import type { BackedUpTable } from '../database/tables.ts'
import type { Directory } from '../directory/directory.ts'

const ROWS_PER_PAGE = 200
const BACKED_UP = PEOPLE_TABLES.flatMap(({ backedUp }) => backedUp)

type Row = Record<string, Value>

/** A table's name, and then the primary key of the last row that was read from it. */
const cursorSchema = z.tuple([z.string()], z.union([z.string(), z.number()]))

/** Deletes all that these tables hold of a user. */
export async function eraseFromTables(database: Database, userId: string): Promise<void> {
  const statements = PEOPLE_TABLES.flatMap(({ erase }) => erase)
  await database.batch(statements.map((sql): Statement => [sql, userId]))
}

/** The next rows of one table. The pages go through each table in turn. */
export async function exportPage(database: Database, cursor?: string): Promise<PeoplePage> {
  const [name, ...after] = cursor === undefined ? [BACKED_UP[0]?.name] : parseCursor(cursor)
  const table = findTable(name)
  const { key } = await columnsOf(database, table)
  const where = after.length > 0 ? `WHERE (${key}) > (${key.map(() => '?')})` : ''
  const rows = await database.query<Row>(
    `SELECT * FROM ${table.name} ${where} ORDER BY ${key} LIMIT ${ROWS_PER_PAGE}`,
    ...after,
  )
  const last = rows[ROWS_PER_PAGE - 1]
  const following = BACKED_UP[BACKED_UP.indexOf(table) + 1]
  const next = last ? [name, ...key.map((column) => last[column])] : following && [following.name]
  return { table: table.name, rows, ...(next && { cursor: JSON.stringify(next) }) }
}

/** Stores a page's rows, but for those of users who were erased after it was saved. */
export async function restorePage(
  database: Database,
  directory: Directory,
  page: Omit<PeoplePage, 'cursor'>,
  { savedAt, overwrite }: { savedAt: number; overwrite?: boolean | undefined },
): Promise<number> {
  const table = findTable(page.table)
  const { all } = await columnsOf(database, table)
  if (page.rows.some((row) => Object.keys(row).sort().join() !== [...all].sort().join())) {
    throw new ApiError('BAD_REQUEST', `rows: each must have the columns ${all.join(', ')}`)
  }
  const userOf = (row: Row) => String(row[table.userColumn ?? ''])
  const erased = await directory.erasedSince(table.userColumn ? page.rows.map(userOf) : [], savedAt)
  const stored = await database.query(
    `INSERT OR ${overwrite ? 'REPLACE' : 'IGNORE'} INTO ${table.name} (${all})
      SELECT ${all.map((column) => `value ->> '${column}'`)} FROM json_each(?) RETURNING 1`,
    JSON.stringify(page.rows.filter((row) => !erased.has(userOf(row)))),
  )
  return stored.length
}

function findTable(name: string | undefined): BackedUpTable {
  const table = BACKED_UP.find((each) => each.name === name)
  if (table) return table
  throw new ApiError('BAD_REQUEST', `table: must be one of ${BACKED_UP.map((each) => each.name)}`)
}

function parseCursor(cursor: string): z.output<typeof cursorSchema> {
  try {
    return cursorSchema.parse(JSON.parse(cursor))
  } catch {
    throw new ApiError('BAD_REQUEST', 'cursor: must be what the page before returned')
  }
}

async function columnsOf(
  database: Database,
  { name }: BackedUpTable,
): Promise<{ all: string[]; key: string[] }> {
  // Only the first would notice that the table has yet to be made.
  const [, columns = []] = await database.batch<{ name: string; pk: number }>([
    [`SELECT 1 FROM ${name} LIMIT 0`],
    [`PRAGMA table_info(${name})`],
  ])
  const key = columns.filter(({ pk }) => pk > 0).sort((a, b) => a.pk - b.pk)
  return { all: columns.map((each) => each.name), key: key.map((each) => each.name) }
}
