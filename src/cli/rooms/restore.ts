import { stat } from 'node:fs/promises'
import { UsageError } from '../usage-error.ts'
import { MANIFEST, pathOfRoom, readManifest } from './folder.ts'
import { forEachWithProgress } from './for-each.ts'
import { count, print } from './output.ts'
import { checksumOf, pathOfPeople, restorePeople } from './people-file.ts'
import { checkRoomFile, type RoomFile, readRoomFile } from './room-file.ts'
import { hasCode, type Site } from './site.ts'

/** Files by path, each with what its backup's manifest says of it. */
type Sources = ReadonlyMap<string, RoomFile | undefined>

/** `decklet rooms restore`: checks every file, and only then makes their people and rooms. */
export async function restore(
  { admin }: Site,
  paths: readonly string[],
  { overwrite }: { readonly overwrite?: boolean },
): Promise<void> {
  const files = await checkAll(new Map((await Promise.all(paths.map(filesIn))).flat()))
  // Before the rooms, so that one which reports its result finds its players' accounts.
  for (const { path, savedAt } of (await Promise.all(paths.map(checkedPeopleIn))).flat()) {
    const rows = await restorePeople(admin, path, { savedAt, overwrite })
    if (rows > 0) print(`Restored ${count(rows, 'row')} of accounts, ratings and bans.`)
  }
  const taken: string[] = []
  let made = 0
  let repeated = 0
  const failures = await forEachWithProgress('Restoring', [...files.keys()], async (roomId) => {
    const chunks = readRoomFile(files.get(roomId) as string)
    try {
      const { restored } = await admin.restoreRoom(roomId, streamOf(chunks), { overwrite })
      if (restored) made++
      else repeated++
    } catch (error) {
      if (!hasCode(error, 'WRONG_STATUS')) throw error
      taken.push(roomId)
    } finally {
      await chunks.return(undefined)
    }
  })

  for (const roomId of taken.sort()) print(`Skipped ${roomId}: the site has a room with that id.`)
  if (repeated > 0) print(`Skipped ${count(repeated)} that had been restored already.`)
  print(`Restored ${count(made)}.`)
  const left = count(files.size - made - repeated)
  if (failures > 0) throw new Error(`${left} not restored. Run the same command to go on`)
  if (taken.length > 0) {
    throw new Error(`${left} not restored. To replace what the site has, add --overwrite`)
  }
}

async function filesIn(path: string): Promise<[string, RoomFile | undefined][]> {
  const found = await stat(path).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new UsageError(code === 'ENOENT' ? `there is no file or folder '${path}'` : message)
  })
  if (!found.isDirectory()) return [[path, undefined]]
  const manifest = await readManifest(path)
  if (!manifest) throw new UsageError(`${path} is not a backup: it has no ${MANIFEST}`)
  if (!manifest.rooms) {
    throw new Error(
      `the backup in ${path} is not finished. Run the backup again, or name the files to restore`,
    )
  }
  return Object.entries(manifest.rooms).map(([roomId, sha256]) => [
    pathOfRoom(path, roomId),
    { roomId, sha256 },
  ])
}

/** A backup's file of people, if it has one. It throws if that is missing or damaged. */
async function checkedPeopleIn(folder: string): Promise<{ path: string; savedAt: number }[]> {
  const manifest = (await stat(folder)).isDirectory() ? await readManifest(folder) : undefined
  if (!manifest?.people) return []
  const path = pathOfPeople(folder)
  if ((await checksumOf(path).catch(() => undefined)) !== manifest.people) {
    throw new Error(`${path} is missing or damaged, so nothing was restored`)
  }
  return [{ path, savedAt: Date.parse(manifest.startedAt) }]
}

/** Each room's path, by its id. It throws if any file is missing or damaged. */
async function checkAll(sources: Sources): Promise<Map<string, string>> {
  const files = new Map<string, string>()
  const failures = await forEachWithProgress('Checking', [...sources.keys()], async (path) => {
    const { roomId, sha256 } = await checkRoomFile(path).catch((error: NodeJS.ErrnoException) => {
      if (error.code?.startsWith('Z_')) throw new Error('it cannot be unzipped', { cause: error })
      throw error.code === 'ENOENT' ? new Error('it is missing') : error
    })
    const listed = sources.get(path)
    if (listed && (listed.roomId !== roomId || listed.sha256 !== sha256)) {
      throw new Error('it is not the file that the manifest lists')
    }
    if (files.has(roomId)) throw new Error(`it is of the same room as ${files.get(roomId)}`)
    files.set(roomId, path)
  })
  if (failures > 0) throw new Error('not every file passed its check, so nothing was restored')
  return files
}

/** Node 18 has no `ReadableStream.from`. */
function streamOf(chunks: AsyncIterator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next()
      if (done) controller.close()
      else controller.enqueue(value)
    },
  })
}
