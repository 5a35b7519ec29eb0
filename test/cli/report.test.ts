import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { simulate } from '../../src/ai/index.ts'
import { summarize } from '../../src/ai/simulate.ts'
import { recordGame } from '../../src/cli/simulate/game-record.ts'
import { reportOf } from '../../src/cli/simulate/report.ts'
import { actionUsage, cardUsage } from '../../src/cli/simulate/usage.ts'
import { game as kingdom } from '../../src/games/kingdom/game.ts'
import { uno } from '../../src/games/uno/index.ts'

const MAIN = join(import.meta.dirname, '../../src/cli/main.ts')
const folder = mkdtempSync(join(tmpdir(), 'decklet-'))
afterAll(() => rmSync(folder, { recursive: true }))

const run = (line) =>
  new Promise((resolve) => {
    const command = ['--conditions=decklet-source', MAIN, 'simulate', ...line.split(' ')]
    execFile(process.execPath, command, { cwd: folder }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    )
  })

test('threads give what one thread does, and a page that loads nothing', async () => {
  const { out } = await run('uno --bots easy,random --games 9 --threads 2 --json --report')
  const alone = simulate(uno, { bots: ['easy', 'random'], games: 9, seed: '1' })
  expect(JSON.parse(out)).toMatchObject(alone)
  const page = readFileSync(join(folder, 'uno.report.html'), 'utf8')
  const headings = [...page.matchAll(/<h2>(.*?)</g)].map(([, text]) => text)
  expect(headings.join()).toBe(
    'Wins by seat,Wins by bot,Game lengths,Score margins,Actions,Cards and pieces',
  )
  expect(page).not.toMatch(/<script|src=|href=|url\(|NaN|undefined/)
})

test('it never writes over a file that is no report', async () => {
  writeFileSync(join(folder, 'index.html'), '<!doctype html>')
  const { code, err } = await run('uno --report index.html')
  expect([code, err]).toEqual([2, expect.stringContaining('is no report')])
})

test('a seat that used something counts once, however often it did', () => {
  const buy = (playerId, card) => ({ playerId, type: 'BUY', choice: '', cards: [card] })
  const records = [
    { result: { winners: ['p1'] }, uses: [buy('p1', 'Gold'), buy('p1', 'Gold'), buy('p2', 'Tin')] },
    { result: { winners: ['p1'] }, uses: [buy('p2', 'Gold')] },
  ]
  expect(cardUsage(records, 2)).toMatchObject([
    { name: 'Gold (BUY)', usesPerGame: 1.5, users: 2, outcome: 0.5 },
    { name: 'Tin (BUY)', usesPerGame: 0.5, users: 1, outcome: 0 },
  ])
  expect(actionUsage(records, 2)).toMatchObject([{ name: 'BUY', usesPerGame: 2, users: 3 }])
})

test("a card may be named by its type, and a game's name stays text", async () => {
  const bots = ['basic', 'basic']
  const records = [recordGame(kingdom, { bots, round: 0, listsUses: true })]
  const game = { ...kingdom, name: '<script>' }
  const simulation = summarize(game, 2, records)
  const page = await reportOf({ game, bots, seed: '1', records, simulation })
  expect(page).toContain('County (BUY)')
  expect(page).toContain('<h1>&lt;script&gt;</h1>')
})

test('a game that was given up is no draw, and has no margin', async () => {
  const result = { winners: [], scores: { p1: 3, p2: 9 }, reason: 'abandoned' }
  const records = [{ result, moves: ['BUY'], uses: [] }]
  const simulation = summarize(kingdom, 2, records)
  const bots = ['basic', 'basic']
  const page = await reportOf({ game: kingdom, bots, seed: '1', records, simulation })
  expect(page).toContain('of which 0 were drawn')
  expect(page).not.toContain('Score margins')
})
