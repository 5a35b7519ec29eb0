import { randomBytes } from 'node:crypto'
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterEach, beforeEach, describe, expect, test } from 'vitest'
import { fakeSite, roomFile, rooms } from './fake-site.ts'

let parent
let folder
let site
const inFolder = (name) => join(folder, name)
const exported = () => site.requests.flatMap((line) => /(\w+)\/export/.exec(line)?.[1] ?? []).sort()

beforeEach(async () => {
  parent = mkdtempSync(join(tmpdir(), 'decklet-'))
  folder = join(parent, 'backup')
  site = await fakeSite(['a', 'b', 'c'])
})
afterEach(() => rmSync(parent, { recursive: true }))

test('a backup is private, and restores byte for byte', async () => {
  site.files.set('b', roomFile('b', `é${randomBytes(100_000).toString('hex')}`))
  site.people = ['Ann', '小\u2028明'].map((name) => ({
    table: 'decklet_accounts',
    rows: [{ name }],
  }))
  expect((await rooms(site, 'backup', folder)).out).toContain('Saved 3 rooms')
  const modes = ['.', ...readdirSync(folder)].map((name) => statSync(inFolder(name)).mode & 0o777)
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600, 0o600, 0o600])
  const empty = await fakeSite()
  expect(await rooms(empty, 'restore', folder)).toEqual({
    out: 'Restored 2 rows of accounts, ratings and bans.\nRestored 3 rooms.\n',
    err: '',
  })
  expect(empty.files).toEqual(site.files)
  expect(empty.people).toEqual(site.people)
})

test('a damaged file of people stops a restore before anything is sent', async () => {
  await rooms(site, 'backup', folder)
  writeFileSync(inFolder('people.ndjson.gz'), gzipSync('{}'))
  const empty = await fakeSite()
  expect((await rooms(empty, 'restore', folder)).error).toMatch(
    /people.ndjson.gz is missing or damaged/,
  )
  expect(empty.requests).toEqual([])
})

test('a site from before accounts can be backed up', async () => {
  site.people = undefined
  expect((await rooms(site, 'backup', folder)).out).toContain('Saved 3 rooms')
  expect((await rooms(await fakeSite(), 'restore', folder)).out).toBe('Restored 3 rooms.\n')
})

describe('backup', () => {
  test('skips deleted rooms, and adds named ones', async () => {
    site.files.set('old', roomFile('old')).delete('b')
    const { out } = await rooms(site, 'backup', folder, 'old', 'typo')
    expect(out).toMatch(/Skipped typo.*Skipped 1 room that had been deleted/s)
    const manifest = JSON.parse(readFileSync(inFolder('manifest.json'), 'utf8'))
    expect(Object.keys(manifest.rooms).sort()).toEqual(['a', 'c', 'old'])
  })

  test('does not call itself complete, since the directory may lack a room', async () => {
    site.files.set('late', roomFile('late'))
    const { out } = await rooms(site, 'backup', folder)
    expect(out).toMatch(/^Saved 3 rooms.*\nIt lacks any room that the directory has yet to hear/)
    expect(out).not.toContain('complete')
  })

  test('with --only needs no directory', async () => {
    const { out } = await rooms(site, 'backup', folder, 'b', '--only')
    expect(out).toContain('only the rooms that you named')
    expect(site.requests).toEqual(['GET /rooms/b', 'GET /rooms/b/export'])
  })

  test.each([
    ['is cut short', (response) => response.end(roomFile('b').slice(0, -9))],
    ['is changed', (response) => response.end(roomFile('b').replace('moves', 'mover'))],
    ['is of another room', (response) => response.end(roomFile('c'))],
    ['breaks off', (response) => response.write('{', () => response.destroy())],
  ])('keeps no file that %s, and goes on from there', async (_, spoil) => {
    site.intercept = (id, response) => id === 'b' && (spoil(response) || true)
    expect(await rooms(site, 'backup', folder)).toMatchObject({
      err: expect.stringMatching(/^b: .+\n$/),
      error: expect.stringMatching(/^Error: the backup is not finished, with 2 of 3 rooms/),
    })
    expect(readdirSync(folder)).toEqual(['a.jsonl.gz', 'c.jsonl.gz', 'manifest.json'])
    expect((await rooms(site, 'restore', folder)).error).toContain('is not finished')
    expect((await rooms(await fakeSite(), 'backup', folder)).error).toContain(site.url)

    writeFileSync(inFolder('c.jsonl.gz'), '')
    Object.assign(site, { intercept: undefined, requests: [] })
    expect((await rooms(site, 'backup', folder)).out).toMatch(/Kept 1 room.*Saved 3 rooms/s)
    expect(exported()).toEqual(['b', 'c'])
  })

  test('gives up on a site that keeps failing', async () => {
    site.listed = Array.from({ length: 40 }, (_, n) => `r${n}`)
    site.intercept = (id, response) => id && response.writeHead(503).end()
    expect((await rooms(site, 'backup', folder)).error).toContain('0 of 40')
    expect(exported().length).toBeLessThan(25)
  })

  test('writes nothing outside its folder, whatever the site lists', async () => {
    site.listed = ['../outside']
    expect((await rooms(site, 'backup', folder)).err).toContain("not a room's id")
    expect(readdirSync(parent)).toEqual(['backup'])
  })

  test('leaves a finished backup, or a folder in other use, as it is', async () => {
    await rooms(site, 'backup', folder)
    site.requests = []
    expect((await rooms(site, 'backup', folder)).error).toMatch(/^UsageError.*a finished one/)
    expect((await rooms(site, 'backup', parent)).error).toMatch(/^UsageError.*other files/)
    expect(site.requests).toEqual([])
  })
})

describe('restore', () => {
  beforeEach(() => rooms(site, 'backup', folder))
  const replaceWith = (bytes) => (path) => writeFileSync(path, bytes)

  test.each([
    ['it is missing', rmSync],
    ['it cannot be unzipped', replaceWith(gzipSync(roomFile('c')).subarray(0, -9))],
    ['it is cut short', replaceWith(gzipSync(roomFile('c').slice(0, -1)))],
    ['it does not match its checksum', replaceWith(roomFile('c').replace('moves', 'mover'))],
    ['it is not the file that the manifest lists', replaceWith(gzipSync(roomFile('c', 'other')))],
    ["it does not begin as a room's file does", replaceWith('')],
    ['it has format 2', replaceWith('{"format":2}\n')],
  ])('sends nothing if of one file %s', async (problem, spoil) => {
    spoil(inFolder('c.jsonl.gz'))
    const empty = await fakeSite()
    const { err, error } = await rooms(empty, 'restore', folder)
    expect(err).toContain(`c.jsonl.gz: ${problem}`)
    expect(error).toMatch(/^Error: .*nothing was restored/)
    expect(empty.requests).toEqual([])
  })

  test('replaces a room only with --overwrite', async () => {
    site.files.set('b', 'later').delete('c')
    expect(await rooms(site, 'restore', folder)).toMatchObject({
      out: expect.stringMatching(/Skipped b.*Skipped 1 room that had been.*Restored 1 room/s),
      error: expect.stringMatching(/^Error: 1 room not restored.*--overwrite/),
    })
    expect(site.files.get('b')).toBe('later')
    expect((await rooms(site, 'restore', folder, '--overwrite')).error).toBeUndefined()
    expect(site.files.get('b')).toBe(roomFile('b'))
  })

  test('goes on after a failure', async () => {
    const empty = await fakeSite()
    empty.intercept = (id, response) => id === 'a' && response.destroy()
    expect((await rooms(empty, 'restore', folder)).error).toMatch(/1 room not restored. Run/)
    empty.intercept = undefined
    expect((await rooms(empty, 'restore', folder)).out).toMatch(/Skipped 2.*Restored 1/s)
    expect(empty.files).toEqual(site.files)
  })

  test('takes files of any name, gzipped or not, but not two of one room', async () => {
    const [plain, empty] = [join(parent, 'saved'), await fakeSite()]
    writeFileSync(plain, roomFile('b', 'later'))
    expect((await rooms(empty, 'restore', folder, plain)).err).toContain('of the same room')
    await rooms(empty, 'restore', inFolder('a.jsonl.gz'), plain)
    expect([...empty.files.keys()].sort()).toEqual(['a', 'b'])
  })
})
