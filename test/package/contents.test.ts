import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { expect, inject, test } from 'vitest'
import { runTool } from './run.ts'

const { folder, source, tarball } = inject('packed')
const games = readdirSync(join(source, 'src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)

const SHARED_WORDS = 'games/translated-rules.js'

/** The built folders that an entry point reads, whether or not a bundler would then drop them. */
async function foldersReadBy(entry) {
  const { metafile } = await build({
    stdin: { contents: `export * from '${entry}'`, resolveDir: source },
    absWorkingDir: source,
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    external: ['cloudflare:workers'],
    tsconfigRaw: {},
  })
  const folders = Object.keys(metafile.inputs).flatMap(
    (file) => file.match(/^dist\/(games\/[^/]+|[^/]+(?=\/))/)?.[1] ?? [],
  )
  return [...new Set(folders)].sort()
}

const apartFrom = (folders, ...allowed) => folders.filter((name) => !allowed.includes(name))

test('publint finds no fault in the tarball', async () => {
  await expect(runTool(folder, 'publint', tarball, '--strict')).resolves.not.toMatch(/Errors/)
})

test('every entry point has types that resolve, in Node and in bundlers', async () => {
  const report = await runTool(folder, 'attw', tarball, '--profile', 'esm-only')
  expect(report).toContain('decklet/server')
})

test.each(games)('decklet/%s pulls in no other game and no server', async (game) => {
  const folders = await foldersReadBy(`decklet/${game}`)
  expect(apartFrom(folders, 'engine', 'plugins', 'ai', SHARED_WORDS)).toEqual([`games/${game}`])
})

test('the engine and the server pull in no game', async () => {
  expect(await foldersReadBy('decklet')).toEqual(['engine', 'plugins'])
  const folders = await foldersReadBy('decklet/server')
  expect(apartFrom(folders, 'engine', 'ai', 'protocol')).toEqual(['room', 'server'])
})

test('the client pulls in no engine', async () => {
  expect(await foldersReadBy('decklet/client')).toEqual(['client', 'protocol'])
})
