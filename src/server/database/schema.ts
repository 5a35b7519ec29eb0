// During a deploy older code writes these tables too, so a release may add tables but never columns.
import { accountTables } from './account-tables.ts'
import { DIRECTORY_SCHEMA } from './directory-tables.ts'
import { pushTables } from './push-tables.ts'
import { ratingTables } from './rating-tables.ts'
import { reportTables } from './report-tables.ts'
import type { Tables } from './tables.ts'

/** Every table that is about people, and not about rooms. */
export const PEOPLE_TABLES: readonly Tables[] = [
  accountTables,
  pushTables,
  ratingTables,
  reportTables,
]

/** Makes an empty database, or an earlier release's, into today's. It is safe to repeat. */
export const SCHEMA = [...DIRECTORY_SCHEMA, ...PEOPLE_TABLES.flatMap(({ schema }) => schema)]
