import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, test } from 'vitest'

const MAIN = join(import.meta.dirname, '../../src/cli/main.ts')
const folder = mkdtempSync(join(tmpdir(), 'decklet-'))
afterAll(() => rmSync(folder, { recursive: true }))

const read = (name) => readFileSync(join(folder, name), 'utf8')

const train = (line, onStart = () => {}) =>
  new Promise((resolve) => {
    const command = ['--conditions=decklet-source', MAIN, 'train', ...line.split(' ')]
    onStart(
      execFile(process.execPath, command, { cwd: folder }, (error, out, err) =>
        resolve({ code: error?.code ?? 0, out, err }),
      ),
    )
  })

test('a seed gives the same policy on any number of threads, and training goes on from it', async ({
  expect,
}) => {
  const [one] = await Promise.all([
    train('tictactoe --rounds 3 --games 10 --threads 1 --out a.json'),
    train('tictactoe --rounds 3 --games 10 --threads 2 --out new/b.json'),
  ])
  expect(one.out).toMatch(/round +3 {2}0\.\d\d █+\n.*against random \d+\.\d% \(/s)
  expect(read('a.json') === read('new/b.json')).toBe(true)
  const more = await train('tictactoe --rounds 2 --games 1 --threads 1 --from a.json --out a.json')
  expect(more.out).toMatch(/round +5 /)
  expect(JSON.parse(read('a.json'))).toMatchObject({ format: 2, game: 'tictactoe' })
  const foreign = await train('nim --from a.json')
  expect(foreign).toMatchObject({ code: 2, err: expect.stringContaining('trained on "tictactoe"') })
}, 60_000)

test('Ctrl-C keeps the best so far', async ({ expect }) => {
  const { code, out } = await train('tictactoe --seconds 600 --threads 1', (child) => {
    const interrupt = (text) => {
      if (!text.includes('round')) return
      child.stdout.off('data', interrupt)
      child.kill('SIGINT')
    }
    child.stdout.on('data', interrupt)
  })
  expect([code, out]).toEqual([0, expect.stringContaining('Wrote tictactoe.policy.json')])
  expect(JSON.parse(read('tictactoe.policy.json')).rounds).toBeGreaterThanOrEqual(8)
}, 60_000)

test('it never writes over a file that is no policy', async ({ expect }) => {
  writeFileSync(join(folder, 'package.json'), '{}')
  const { code, err } = await train('tictactoe --out package.json')
  expect([code, err, read('package.json')]).toEqual([2, expect.stringContaining('no policy'), '{}'])
}, 60_000)

test('a second Ctrl-C stops it, though the rules loop', async ({ expect }) => {
  writeFileSync(
    join(folder, 'loops.ts'),
    `import { writeSync } from 'node:fs'
    import { isMainThread } from 'node:worker_threads'
    import { defineGame } from 'decklet'
    export const game = defineGame({
      id: 'loops', name: 'Loops', version: '1.0.0', seats: { min: 1, max: 1 },
      setup: (ctx) => ctx.beginTurn('p1'),
      actions: { GO: { handle(ctx) {
        if (!isMainThread) for (writeSync(1, 'looping'); ; );
        ctx.finish({ winners: ['p1'] })
      } } },
    })`,
  )
  let presses
  const { code, err } = await train('loops.ts --threads 1', (child) =>
    child.stdout.on('data', (text) => {
      if (text.includes('looping')) presses = setInterval(() => child.kill('SIGINT'), 300)
    }),
  )
  clearInterval(presses)
  expect([code, err]).toEqual([130, expect.stringContaining('Ctrl-C again')])
}, 60_000)
