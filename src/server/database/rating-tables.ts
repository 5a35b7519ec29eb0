import type { Tables } from './tables.ts'

/** Ratings, and the games that made them. */
export const ratingTables: Tables = { schema: [], backedUp: [], erase: [] }
