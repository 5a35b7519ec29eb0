import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, inject, test } from 'vitest'
import { run } from './run.ts'

const { folder, source, tarball } = inject('packed')
const project = join(folder, 'card-file')
const write = (file, text) => writeFileSync(join(project, file), text)
const read = (file) => readFileSync(join(project, file), 'utf8')
const decklet = (...args) => run(project, 'node', 'node_modules/decklet/dist/cli/main.js', ...args)

beforeAll(async () => {
  await run(folder, 'node', join(source, 'dist/cli/main.js'), 'new', project, '--from', tarball)
  write('src/cards.csv', '\uFEFFname;cost\r\nZeppelin;1\r\n;\r\n')
  write('src/more.json', '\uFEFF[{ "name": "Mill", "cost": 2 }]')
  write(
    'src/cards.ts',
    `import { readRows } from 'decklet'
    import * as z from 'zod'
    import text from './cards.csv' with { type: 'text' }
    import list from './more.json' with { type: 'json' }
    const row = z.object({ name: z.string(), cost: z.coerce.number() })
    export const rows = [...readRows(text, row, 'cards.csv'), ...readRows(list, row)]
    if (rows.map(({ name }) => name.length).join() !== '8,4') throw new Error('The cards are misread')`,
  )
  write('src/game.ts', `import './cards.ts'\n${read('src/game.ts')}`)
  // This checks the types, runs the tests, and builds the page and the Worker.
  await run(project, 'npm', 'run', 'deploy', '--', '--dry-run', '--outdir', 'built')
})

test('the Worker holds the file', () => {
  expect(read('built/worker.js')).toContain('Zeppelin;1')
})

test('the command and its threads load the file, and a bundled game that has one', async () => {
  for (const game of ['src/game.ts', 'ages'])
    expect(await decklet('simulate', game, '--games', '2', '--threads', '2')).toContain('2 games')
})

test('Node loads it with decklet/register, and a bundled game without', async () => {
  write('script.mjs', "import text from './src/cards.csv' with { type: 'text' }\nconsole.log(text)")
  write('ages.mjs', "import { ages } from 'decklet/ages'\nconsole.log(ages.name)")
  const registered = ['--import', 'decklet/register']
  expect(await run(project, 'node', ...registered, 'script.mjs')).toContain('Zeppelin')
  expect(await run(project, 'node', 'ages.mjs')).toContain('Ages')
})

test('a Node that runs TypeScript loads the rows with decklet/register', async () => {
  write('script.ts', "import { rows } from './src/cards.ts'\nconsole.log(rows[0].name)")
  const printed = await run(project, process.execPath, '--import', 'decklet/register', 'script.ts')
  expect(printed).toContain('Zeppelin')
})

test('the command names the row and the column of a mistake', async () => {
  write('src/cards.csv', 'name,cost\nZeppelin,one\n')
  await expect(decklet('check', 'src/game.ts')).rejects.toThrow("cards.csv, row 2, column 'cost'")
})
