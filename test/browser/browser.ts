import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

export const PHONE = { width: 390, height: 844 }
export const SMALL_PHONE = { width: 360, height: 640 }
export const LAPTOP = { width: 1366, height: 650 }
export const DESKTOP = { width: 1440, height: 900 }

/** Parts of Chromium's window that are web pages, which it would load again for every visitor. */
const OWN_PAGES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'InitialWebUI',
  'WebUIReloadButton',
]

/** Starts the Chromium that `CHROMIUM_PATH` names, or else the one on the PATH. */
export function launchChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((dir) =>
      ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(dir, name)),
    )
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find(existsSync)
  if (!executablePath)
    throw new Error('Chromium is not on the PATH: install it, or set CHROMIUM_PATH')
  return chromium.launch({ executablePath, args: [`--disable-features=${OWN_PAGES}`] })
}

/** A person with a browser of their own. Console errors and calls to other hosts go to `problems`. */
export async function visit(browser, url, problems, options = {}) {
  const context = await browser.newContext({
    viewport: DESKTOP,
    reducedMotion: 'reduce',
    ...options,
  })
  const page = await context.newPage()
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) problems.push(request.url())
  })
  await page.goto(url)
  return page
}

/** Saves the screen at both sizes, if `SCREENSHOTS` names a folder. */
export async function photograph(page, name) {
  const folder = process.env.SCREENSHOTS
  if (!folder) return
  const size = page.viewportSize()
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport)
    await page.screenshot({ path: join(folder, `${name}-${viewport.width}.png`) })
  }
  await page.setViewportSize(size)
}

/** Saves the screen as it is, if `SCREENSHOTS` names a folder. */
export async function snap(page, name) {
  const folder = process.env.SCREENSHOTS
  if (folder)
    await page.screenshot({ path: join(folder, `${name}-${page.viewportSize().width}.png`) })
}

export const button = (page, name) => page.getByRole('button', { name, exact: true })

/** Clicks where the last move was made, and means it: after a key, a click is no second tap. */
export async function clickAgain(locator, options) {
  await locator.page().keyboard.press('Shift')
  await locator.click(options)
}

/** The viewer's own hand on the generic table. */
export const ownHand = (page) => page.locator('.own').getByRole('group', { name: 'Hand' })

export const isOver = (page) => page.getByRole('region', { name: 'Result' }).isVisible()

/** If it is this page's turn, makes the first choice that it offers, and so on until a move is made. */
async function moveIfAwaited(page) {
  const seq = await page.locator('.stage').getAttribute('data-seq')
  const stage = page.locator(`.stage[data-seq="${seq}"]`)
  const idle = stage.locator('.layout-frame:has(.awaited):not(:has([aria-busy="true"]))')
  if (!(await idle.isVisible())) return false
  const card = idle.locator('.card[data-lit]:not([aria-pressed])').first()
  const next = idle.locator('.move-controls > button:enabled:not(.optional, .move-cancel)').first()
  // Cards overlap, so a finger aims for the corner.
  if (await card.isVisible()) await clickAgain(card, { position: { x: 12, y: 20 } })
  else await clickAgain(next)
  await stage.locator('[aria-busy="true"]').waitFor({ state: 'detached' })
  return true
}

/** Plays for every page until `isDone`. */
export async function playUntil(pages, isDone) {
  while (!(await isDone())) {
    for (const page of pages) if (!(await moveIfAwaited(page))) await page.waitForTimeout(20)
  }
}
