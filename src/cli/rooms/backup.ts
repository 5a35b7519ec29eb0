import { chmod, mkdir, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import type { Admin } from '../../protocol/admin.ts'
import { UsageError } from '../usage-error.ts'
import {
  isPartial,
  type Manifest,
  pathOfRoom,
  readManifest,
  roomIdsOfFiles,
  writeAtomically,
  writeManifest,
} from './folder.ts'
import { forEachWithProgress } from './for-each.ts'
import { count, messageOf, print } from './output.ts'
import { pathOfPeople, savePeople } from './people-file.ts'
import { checkRoomFile, type RoomFile } from './room-file.ts'
import { ignoreMissingRoom, listedRooms, type Site } from './site.ts'

/** Nothing can list the rooms that the directory lacks, so no backup is known to have them all. */
const UNLISTED_ROOMS =
  'It lacks any room that the directory has yet to hear from, unless you named it: one made ' +
  'during a recent D1 outage, or one that has not woken since the directory was added.'

/** `decklet rooms backup`: saves the listed and the named rooms, or goes on with a backup that was cut off. */
export async function backUp(
  { url, admin }: Site,
  folder: string,
  named: readonly string[],
  flags: { readonly only?: boolean },
): Promise<void> {
  if (flags.only && named.length === 0) throw new UsageError("--only needs rooms' ids")
  const { manifest, names } = await inspectFolder(folder, url)
  const saved = new Set(roomIdsOfFiles(names))
  const ids = new Set([...saved, ...(await findNamed(admin, named))])
  if (!flags.only) for await (const { roomId } of listedRooms(admin)) ids.add(roomId)
  if (flags.only && ids.size === 0) throw new UsageError('none of those rooms exists')

  await mkdir(folder, { recursive: true, mode: 0o700 })
  await chmod(folder, 0o700)
  for (const name of names.filter(isPartial)) await rm(join(folder, name), { force: true })
  await writeManifest(folder, manifest)

  const checksums = new Map<string, string>()
  let kept = 0
  const failures = await forEachWithProgress('Saving', [...ids], async (roomId) => {
    const path = pathOfRoom(folder, roomId)
    const earlier = saved.has(roomId) && (await checkRoomFile(path).catch(() => undefined))
    const isKept = earlier && earlier.roomId === roomId
    const file = isKept ? earlier : await saveRoom(admin, roomId, path).catch(ignoreMissingRoom)
    if (file) checksums.set(roomId, file.sha256)
    if (isKept) kept++
  })
  if (failures > 0) {
    const done = `${checksums.size} of ${count(ids.size)} saved`
    throw new Error(`the backup is not finished, with ${done}. Run the same command to go on`)
  }
  // After the rooms, so that every game which a saved room says is rated has its rating here.
  const people = flags.only ? undefined : await savePeople(admin, pathOfPeople(folder))
  const rooms = Object.fromEntries(checksums)
  await writeManifest(folder, { ...manifest, rooms, people: people?.sha256 })

  const gone = ids.size - checksums.size
  if (kept > 0) print(`Kept ${count(kept)} from the run before.`)
  if (gone > 0) print(`Skipped ${count(gone)} that had been deleted meanwhile.`)
  print(
    `Saved ${count(checksums.size)} in ${folder}.`,
    flags.only ? 'It holds only the rooms that you named.' : UNLISTED_ROOMS,
    ...(people ? [`It has ${count(people.rows, 'row')} of accounts, ratings and bans.`] : []),
    'It holds secrets, hidden cards and private chat: keep it private.',
  )
}

/** What a folder holds. It throws unless that is nothing, or a part of this site's backup. */
async function inspectFolder(
  folder: string,
  url: string,
): Promise<{ manifest: Manifest; names: string[] }> {
  const refuse = (error: unknown): never => {
    throw new UsageError(`${folder} cannot take a backup: ${messageOf(error)}`)
  }
  const names = await readdir(folder).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? [] : refuse(error.code === 'ENOTDIR' ? 'it is not a folder' : error),
  )
  const manifest = await readManifest(folder).catch(refuse)
  if (!manifest) {
    if (!names.every(isPartial)) refuse('it holds other files. Name a new folder')
    return { manifest: { format: 1, url, startedAt: new Date().toISOString() }, names }
  }
  if (manifest.rooms) {
    refuse(`it holds a finished one already, from ${manifest.startedAt}. Name a new folder`)
  }
  if (manifest.url !== url) refuse(`it holds part of one of ${manifest.url}. Name a new folder`)
  return { manifest, names }
}

/** The ids as the site spells them, which may not be as they were typed. */
async function findNamed(admin: Admin, named: readonly string[]): Promise<string[]> {
  const ids: string[] = []
  for (const typed of named) {
    const room = await admin.showRoom(typed).catch(ignoreMissingRoom)
    if (room) ids.push(room.roomId)
    else print(`Skipped ${typed}: there is no such room.`)
  }
  return ids
}

async function saveRoom(admin: Admin, roomId: string, path: string): Promise<RoomFile> {
  const bytes = await admin.exportRoom(roomId)
  return writeAtomically(path, async (file, partialPath) => {
    await pipeline(bytes, createGzip(), file)
    const checked = await checkRoomFile(partialPath)
    if (checked.roomId !== roomId) throw new Error(`the site sent the room ${checked.roomId}`)
    return checked
  })
}
