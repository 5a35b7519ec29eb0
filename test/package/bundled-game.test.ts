import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest'
import { startDevServer } from '../../scripts/dev-server.ts'
import { createClient } from '../../src/client/index.ts'
import { launchChromium, SMALL_PHONE, snap, visit } from '../browser/browser.ts'
import { run } from './run.ts'

const { folder, source, tarball, gitUrl } = inject('packed')

describe.each([
  ['tarball', tarball],
  ['git-url', gitUrl],
])('a new project from a %s, with UNO in German beside its own game', (name, spec) => {
  const project = join(folder, `club-${name}`)
  const read = (file) => readFileSync(join(project, file), 'utf8')
  const textIn = (path, ending) =>
    readdirSync(join(project, path))
      .filter((file) => file.endsWith(ending))
      .map((file) => read(join(path, file)))
      .join('\n')

  beforeAll(async () => {
    await run(folder, 'node', join(source, 'dist/cli/main.js'), 'new', project, '--from', spec)
    const edit = (file, imports, from, to) =>
      writeFileSync(join(project, file), `${imports.join('\n')}\n${read(file).replace(from, to)}`)
    edit(
      'src/worker.ts',
      [
        "import { withWords } from 'decklet'",
        "import { uno } from 'decklet/uno'",
        "import { de } from 'decklet/uno/words'",
      ],
      '[game]',
      '[game, withWords(uno, { de })]',
    )
    edit('src/page.ts', ["import uno from 'decklet/uno/page'"], 'games: {', 'games: { uno,')
    // This checks the types too, and builds the page.
    await run(project, 'npm', 'run', 'deploy', '--', '--dry-run', '--outdir', 'built')
  })

  test("has no other game, and its Worker has none of UNO's other languages", () => {
    const worker = textIn('built', '.js')
    expect([...new Set(worker.match(/(?<=dist\/games\/)[\w-]+(?=\/)/g))]).toEqual(['uno'])
    expect(worker.match(/(?<=uno\/words\/)(de|ja|zh)\b/g)).toEqual(['de'])
    const styles = textIn('.wrangler/web/assets', '.css')
    expect(styles).toContain('.uno-deck')
    expect(styles).not.toContain('.poker-')
  })

  test("lists both games, and plays UNO on UNO's own table", async () => {
    const server = await startDevServer({ config: join(project, 'wrangler.toml') })
    onTestFinished(() => server.stop())
    const browser = await launchChromium()
    onTestFinished(() => browser.close())
    const problems = []
    const page = await visit(browser, server.url, problems, { locale: 'de', viewport: SMALL_PHONE })

    const tile = page.locator('.home-tile', { hasText: 'Bediene Farbe oder Zahl' })
    await tile.waitFor()
    const games = await createClient({ url: server.url }).games()
    expect(games).toHaveLength(2)
    await page.getByRole('heading', { name: games[0].name }).last().waitFor()
    expect(await tile.locator('.home-art').getAttribute('src')).toMatch(/^\/assets\/art-.*\.svg$/)
    await snap(page, `${name}-home`)

    await tile.getByRole('button').first().click()
    await page.locator('.uno-deck').waitFor()
    await page.getByText(/^Gefragt: |^Farbe offen/).waitFor()
    await snap(page, `${name}-uno`)
    expect(problems).toEqual([])
  })
})
