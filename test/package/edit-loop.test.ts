import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, inject, test, vi } from 'vitest'
import { freePort } from '../../scripts/dev-server.ts'
import { button, launchChromium, snap } from '../browser/browser.ts'
import { env, run } from './run.ts'

const { folder, tarball } = inject('packed')
const project = join(folder, 'edited')
const rules = join(project, 'src/game.ts')
const DRAW = 'drawCards(ctx, playerId)'
const THROWING = [DRAW, "if (ctx.state.turn > 1) ctx.topCard('nowhere')"]
let original
let server
let browser
let page
let url
let output = ''

beforeAll(async () => {
  const cache = join(folder, 'edit-runner')
  await run(folder, 'npm', 'install', '--prefix', cache, tarball)
  await run(folder, join(cache, 'node_modules/.bin/decklet'), 'new', 'edited')
  original = readFileSync(rules, 'utf8')
  const port = await freePort()
  url = `http://localhost:${port}`
  const flags = ['--port', port, '--inspector-port', '0']
  server = spawn('npm', ['start', '--', ...flags], {
    cwd: project,
    env,
    detached: true,
  })
  for (const stream of [server.stdout, server.stderr])
    stream.on('data', (text) => {
      output += text
    })
  const isUp = () =>
    fetch(`${url}/api/games`).then(
      ({ ok }) => ok,
      () => false,
    )
  await vi.waitUntil(isUp, { timeout: 400_000, interval: 500 })
  browser = await launchChromium()
  page = await browser.newPage({ reducedMotion: 'reduce' })
})
afterAll(async () => {
  await browser?.close()
  if (!server) return
  process.kill(-server.pid, 'SIGKILL')
  await once(server, 'exit')
})

/** Saves the rules with one change, or as they were. */
const save = (from = '', to = '') => writeFileSync(rules, original.replace(from, to))
const lineOf = (text) => original.split('\n').findIndex((line) => line.includes(text)) + 1
const alert = (text) => page.getByRole('alert').filter({ hasText: text }).waitFor()

test('the inspector follows each edit, and plays its moves again', async () => {
  await page.goto(`${url}/inspect`)
  for (const move of [1, 2, 3]) {
    await page
      .locator('.inspector-seat[data-awaited="true"] .inspector-moves button')
      .first()
      .click()
    await page.getByText(`Move ${move} of ${move}`).waitFor()
  }
  save("total: 'Total'", "total: 'Sum so far'")
  await page.getByText('Sum so far').first().waitFor()
  await page.getByText('Move 3 of 3').waitFor()

  save('const fits =', 'const fits = game.state.turn < 3 &&')
  await alert(/Move 3 cannot be played: p1 PLAY_CARD.*OVER_LIMIT/)
  await page.getByText('Move 2 of 2').waitFor()

  save(...THROWING)
  await alert(`src/game.ts:${lineOf(DRAW)} ${THROWING[1]}`)
  await snap(page, 'edit-thrown')

  save()
  await page.getByText('Move 3 of 3').waitFor()
})

test('a position that is copied as a test passes', async () => {
  await button(page, 'Copy as a test').click()
  const code = await page.getByRole('textbox', { name: 'Test' }).inputValue()
  expect(code).toContain('arrange(engine, {')
  await snap(page, 'edit-test')
  writeFileSync(join(project, 'test/copied.test.ts'), code)
  expect(await run(project, 'npm', 'test')).toMatch(/Tests +4 passed/)
})

test('a failure of the check opens in the inspector, and the other commands say where it is', async () => {
  save(...THROWING)
  const place = `src/game.ts:${lineOf(DRAW)}`
  await alert(place)
  const decklet = (...args) => run(project, 'npx', '--no', 'decklet', ...args, 'src/game.ts')
  for (const command of ['simulate', 'train']) {
    const said = await decklet(command).catch(String)
    expect(said).toMatch(/no zone 'nowhere'.*\nWith seed \S+, at move 2: p2 PLAY_CARD {/)
    expect(said).toContain(place)
  }
  await expect(decklet('check')).rejects.toThrow('open brink.failure.json in the inspector')
  await button(page, 'Deal').click()
  await page.getByText('Move 0 of 0').waitFor()
  await page.locator('input[type=file]').setInputFiles(join(project, 'brink.failure.json'))
  await alert(new RegExp(`Move 2 cannot be played.*${place}`))
})

test('a room shows what its rules throw, and where', async () => {
  await page.goto(url)
  await page
    .getByRole('button', { name: /^Play against bots/ })
    .first()
    .click()
  await page
    .locator('.card[data-lit]')
    .first()
    .click({ position: { x: 12, y: 20 } })
  await alert(`src/game.ts:${lineOf(DRAW)}`)
  await snap(page, 'edit-room')
  await page.getByRole('link', { name: 'Open in the inspector' }).click()
  await alert('Move 1 cannot be played: p2 PLAY_CARD')
})

test.each([
  ['cannot be parsed', DRAW, 'drawCards(ctx,, playerId)', DRAW],
  ['cannot be defined', 'min: 2, max: 4', 'min: 5, max: 4', 'defineGame({'],
])(
  'the terminal has the line of rules that %s, and the page comes back',
  async (why, from, to, line) => {
    output = ''
    save(from, to)
    await vi.waitUntil(() => output.includes(`src/game.ts:${lineOf(line)}:`), { timeout: 60_000 })
    save("total: 'Total'", `total: 'Once it ${why}'`)
    await page.getByText(`Once it ${why}`).first().waitFor()
  },
)
