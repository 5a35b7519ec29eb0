import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest'
import { createClient } from '../../src/client/index.ts'
import { launchChromium, visit } from './browser.ts'

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js')

export const url = inject('url')
export const client = createClient({ url })
/** Console errors and calls to other hosts. Any that are left fail the test. */
export const problems = []
let browser

beforeAll(async () => {
  browser = await launchChromium()
})
afterEach(async () => {
  for (const context of browser.contexts()) await context.close()
  expect(problems.splice(0)).toEqual([])
})
afterAll(() => browser?.close())

/** Opens a path of the site in a browser of its own. */
export const open = (path = '/', options = {}) => visit(browser, url + path, problems, options)

/** Opens an address of another site that a test runs. */
export const openAt = (address, options = {}) => visit(browser, address, problems, options)

/** Opens a room in a browser that holds this seat. */
export function sitAt(ticket, { query = '', ...options } = {}) {
  const localStorage = [{ name: `decklet:seat:${ticket.roomId}`, value: JSON.stringify(ticket) }]
  const storageState = { cookies: [], origins: [{ origin: url, localStorage }] }
  return open(`/r/${ticket.roomId}${query}`, { storageState, ...options })
}

/** Seats Ann in a new room, by default with quick bots in every other seat. */
export async function playBots(request, options = {}) {
  const settings = { bots: request.seats - 1, botDelayMs: 0, seed: 1, ...request }
  const { roomId } = await client.createRoom(settings)
  const ticket = await client.join(roomId, { name: 'Ann' })
  return { ticket, page: await sitAt(ticket, options) }
}

/** Fails if axe finds anything serious, in either colour scheme, or if the page scrolls sideways. */
export async function expectAccessible(page) {
  await page.evaluate(readFileSync(AXE, 'utf8'))
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    const { violations } = await page.evaluate(() => axe.run({ preload: false }))
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
    const found = serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)
    expect(found).toEqual([])
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThan(
    1,
  )
}
