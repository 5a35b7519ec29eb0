import { buildSync } from 'esbuild'
import { expect, test } from 'vitest'
import { button, LAPTOP, SMALL_PHONE, snap } from './browser.ts'
import { expectAccessible, open, problems, url } from './site.ts'

const { outputFiles } = buildSync({
  stdin: {
    contents: "import { mountSite } from './src/web/index.ts'; mountSite(window.settings)",
    resolveDir: process.cwd(),
  },
  bundle: true,
  write: false,
  outdir: 'out',
  format: 'esm',
  jsx: 'automatic',
  jsxImportSource: 'preact',
  loader: { '.svg': 'file', '.css': 'empty' },
  publicPath: '/own',
})
const built = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text

/** Opens the site with an author's own call of `mountSite` in place of its script. */
async function openWith(settings, options) {
  const page = await open('/icon.svg', options)
  await page.addInitScript((given) => Object.assign(window, { settings: given }), settings)
  const serve = (pattern, ending, contentType) =>
    page.route(pattern, (route) => route.fulfill({ body: built(ending), contentType }))
  await serve(/\/assets\/index-[^/]*\.js$/, '.js', 'text/javascript')
  await serve('**/own/*', '.svg', 'image/svg+xml')
  await page.goto(url)
  return page
}

test("an author's title stays text on every page, and their colours stay readable in both schemes", async () => {
  const title = '<i>Den</i> {of} games'
  const page = await openWith({
    title,
    logo: '/icon.svg?mine',
    colors: { accent: 'gold', felt: { light: '#3b2a6b', dark: 'hotpink' }, page: 'lavender' },
    games: { hex: { group: 'Ours', art: '/icon.svg?hex' } },
  })
  await page.getByRole('heading', { name: 'More games' }).waitFor()
  expect(await page.locator('.home-art').first().getAttribute('src')).toBe('/icon.svg?hex')
  expect(await page.locator('.brand img').getAttribute('src')).toBe('/icon.svg?mine')
  expect(await page.getByRole('contentinfo').textContent()).toContain(title)
  expect(await page.title()).toBe(title)
  const felt = () => page.evaluate(() => getComputedStyle(document.body).getPropertyValue('--felt'))
  expect(await felt()).toBe('rgb(59 42 107)')
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(felt).not.toBe('rgb(59 42 107)')
  await page.getByRole('button', { name: 'Ours' }).click()
  await expectAccessible(page)

  await button(page, 'Play against bots: Hex').click()
  await expect.poll(() => page.title(), { timeout: 15_000 }).toContain(`Hex · ${title}`)
  expect(await page.locator('.brand').textContent()).toBe(title)
})

test("an author's link leads to their own page, which outlasts a reload", async () => {
  const page = await openWith({ links: [{ label: '<b>About</b>', href: '/about' }] })
  await page.addInitScript(() => {
    window.settings.pages = { '/about': () => 'All about us' }
  })
  await page.reload()
  await page.getByRole('link', { name: '<b>About</b>' }).click()
  await page.getByText('All about us').waitFor()
  await page.reload()
  await page.getByText('All about us').waitFor()
})

test.each([
  [{ pages: { '/account': null } }, "'/account' is the site's already"],
  [{ colors: { accent: 'purpel' } }, 'colors.accent must be an opaque CSS colour'],
  [{ colors: { felt: { light: 'navy' } } }, 'colors.felt.dark must be'],
  [{ colors: { acent: 'navy' } }, "no 'acent'"],
])('%j is refused by name', async (settings, message) => {
  const page = await openWith(settings)
  expect(await page.getByRole('alert').textContent()).toContain(message)
  await expect.poll(() => problems).toEqual([expect.stringContaining(message)])
  problems.splice(0)
})

test.each([
  ['zh-TW', 'zh-Hant', 'ltr'],
  ['zh-HK', 'zh-Hant', 'ltr'],
  ['ar-EG', 'ar', 'rtl'],
])('a browser in %s gets the site’s %s, running %s', async (locale, lang, dir) => {
  const page = await openWith({ languages: { 'zh-Hant': {}, ar: {} } }, { locale })
  await page.getByRole('heading', { name: 'UNO' }).waitFor()
  expect(await page.locator('html').evaluate((html) => [html.lang, html.dir])).toEqual([lang, dir])
})

test.each([SMALL_PHONE, LAPTOP])(
  'a page that runs right to left does not mirror the board: $width',
  async (viewport) => {
    const page = await open('/', { viewport })
    await button(page, 'Play against bots: Chess').click()
    await page.locator('.stage .board-space').first().waitFor()
    // The author's bundle above has no styles, so the real site is turned round.
    await page.locator('html').evaluate((html) => html.setAttribute('dir', 'rtl'))
    await snap(page, 'rtl')
    expect(
      await page.locator('.stage').evaluate((stage) => getComputedStyle(stage).direction),
    ).toBe('ltr')
    await expectAccessible(page)
  },
)
