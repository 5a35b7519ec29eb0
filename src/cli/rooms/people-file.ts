// A backup's file of accounts, ratings and the like: a line of JSON for each page that the site gave.
import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import type { Admin } from '../../protocol/admin.ts'
import { writeAtomically } from './folder.ts'
import { hasCode } from './site.ts'

/** Where a backup keeps that file. */
export function pathOfPeople(folder: string): string {
  return join(folder, 'people.ndjson.gz')
}

/** Writes the file, and returns its checksum and size. A site from before accounts has none. */
export async function savePeople(
  admin: Admin,
  path: string,
): Promise<{ sha256: string; rows: number } | undefined> {
  let rows = 0
  async function* lines(): AsyncGenerator<string> {
    let cursor: string | undefined
    do {
      const { cursor: next, ...page } = await admin.exportPeople({ cursor })
      rows += page.rows.length
      if (page.rows.length > 0) yield `${toLine(page)}\n`
      cursor = next
    } while (cursor !== undefined)
  }
  try {
    await writeAtomically(path, (file) => pipeline(lines, createGzip(), file))
  } catch (error) {
    if (hasCode(error, 'NOT_FOUND')) return undefined
    throw error
  }
  return { sha256: await checksumOf(path), rows }
}

/** The SHA-256 of a file. */
export async function checksumOf(path: string): Promise<string> {
  const hash = createHash('sha256')
  await pipeline(createReadStream(path), hash)
  return hash.digest('hex')
}

/** Sends the site each page of a file that has been checked, and returns how many rows it stored. */
export async function restorePeople(
  admin: Admin,
  path: string,
  options: Parameters<Admin['restorePeople']>[1],
): Promise<number> {
  let rows = 0
  const input = createReadStream(path).pipe(createGunzip())
  for await (const line of createInterface({ input })) {
    rows += (await admin.restorePeople(JSON.parse(line), options)).rows
  }
  return rows
}

/** JSON leaves Unicode's own line separators as they are, and a reader of lines may split at them. */
function toLine(value: object): string {
  return JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')
}
