// A backup's folder: a gzipped file for each room, one of people, and a manifest.
import { randomUUID } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { readFile, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { Writable } from 'node:stream'
import { finished } from 'node:stream/promises'
import * as z from 'zod'

/** The name of a backup's manifest. */
export const MANIFEST = 'manifest.json'

const ROOM_ID = /^[\w-]+$/
const ROOM_SUFFIX = '.jsonl.gz'

const manifestSchema = z.object({
  format: z.literal(1),
  url: z.string(),
  startedAt: z.iso.datetime(),
  /** Each room's checksum, by its id. Only a finished backup has this. */
  rooms: z.record(z.string().regex(ROOM_ID), z.string()).optional(),
  /** The checksum of the file of accounts and ratings, if the backup has one. */
  people: z.string().optional(),
})

/** Where and when a backup began and, once it is finished, what it holds. */
export type Manifest = z.infer<typeof manifestSchema>

/** Where a room's file belongs. */
export function pathOfRoom(folder: string, roomId: string): string {
  if (!ROOM_ID.test(roomId)) throw new Error("that is not a room's id")
  return join(folder, roomId + ROOM_SUFFIX)
}

/** The ids of the rooms that have a file among these names. */
export function roomIdsOfFiles(names: readonly string[]): string[] {
  const ids = names.flatMap((name) =>
    name.endsWith(ROOM_SUFFIX) ? name.slice(0, -ROOM_SUFFIX.length) : [],
  )
  return ids.filter((id) => ROOM_ID.test(id))
}

/** Whether `writeAtomically` left a file of this name when it was interrupted. */
export function isPartial(name: string): boolean {
  return /\.[0-9a-f-]{36}\.partial$/.test(name)
}

/** Writes a file that only its owner may read. It gets its name only once `write` has succeeded. */
export async function writeAtomically<Result>(
  path: string,
  write: (file: Writable, partialPath: string) => Promise<Result>,
): Promise<Result> {
  const partial = `${path}.${randomUUID()}.partial`
  try {
    const result = await write(createWriteStream(partial, { mode: 0o600, flush: true }), partial)
    await rename(partial, path)
    return result
  } finally {
    await rm(partial, { force: true })
  }
}

/** Replaces a folder's manifest. */
export function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  const text = `${JSON.stringify(manifest, null, 2)}\n`
  return writeAtomically(join(folder, MANIFEST), (file) => finished(file.end(text)))
}

/** A folder's manifest, if it has one. */
export async function readManifest(folder: string): Promise<Manifest | undefined> {
  const path = join(folder, MANIFEST)
  const text = await readFile(path, 'utf8').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error
  })
  if (text === undefined) return undefined
  try {
    return manifestSchema.parse(JSON.parse(text))
  } catch {
    throw new Error(`${path} is damaged, or is not of a backup that this decklet can read`)
  }
}
