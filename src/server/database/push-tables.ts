import type { Tables } from './tables.ts'

/** The browsers that have asked for notices. */
export const pushTables: Tables = { schema: [], backedUp: [], erase: [] }
