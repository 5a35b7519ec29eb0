import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startDevServer } from '../../scripts/dev-server.ts'
import { createClient } from '../../src/client/index.ts'
import { clickAgain, LAPTOP, SMALL_PHONE, snap } from './browser.ts'
import { openAt } from './site.ts'

let site
beforeAll(async () => {
  const config = join(import.meta.dirname, 'typed/wrangler.toml')
  site = await startDevServer({ config, vars: { RATE_LIMITS: 'off' } })
})
afterAll(() => site?.stop())

/** Without the marks that keep a text's direction from spreading. */
const textsOf = async (locator) =>
  (await locator.allTextContents()).map((text) => text.replace(/[\u2068\u2069]/g, ''))
const read = (page, selector) => expect.poll(() => textsOf(page.locator(selector)))

async function sitDown() {
  const client = createClient({ url: site.url })
  const { roomId } = await client.createRoom({ game: 'captions' })
  const pages = []
  for (const [name, viewport] of [
    ['Ann', SMALL_PHONE],
    ['Bo', LAPTOP],
  ]) {
    const { token } = await client.join(roomId, { name })
    pages.push(await openAt(`${site.url}/r/${roomId}#seat=${token}`, { viewport }))
  }
  return { address: `${site.url}/r/${roomId}`, ann: pages[0], bo: pages[1] }
}

async function write(page, text) {
  await page.getByLabel('Word').fill(text)
  await read(page, '.move-form button').toEqual([`Write: ${text}`])
  await page.getByLabel('Word').press('Enter')
}

test('typed text is unchanged for its writer, the others, a late watcher and the replay', async () => {
  const { address, ann, bo } = await sitDown()
  const choices = '.move-controls > button'
  await write(ann, 'NASA')
  await write(bo, 'iPhone')
  await read(ann, choices).toEqual(['NASA', 'iPhone'])
  await read(ann, '.room-question').toEqual(['Pick. iPhone, author Bo'])
  await clickAgain(ann.locator(choices).last())
  await write(ann, 'p2')
  await write(bo, 'red')
  await ann.reload()
  await read(ann, choices).toEqual(['p2', 'red'])
  const watcher = await openAt(address)
  for (const [page, captions] of [
    [ann, 'You p2, Bo red'],
    [bo, 'Ann p2, You red'],
    [watcher, 'Ann p2, Bo red'],
  ])
    await read(page, '.values dd').toEqual(['red', captions, 'iPhone 1'])
  for (const page of [ann, bo]) await snap(page, 'typed')
  await clickAgain(ann.locator(choices).first())

  const lines = ['Ann picked iPhone', 'Ann: caption written, caption p2', 'Ann picked p2']
  await read(watcher, '.log p').toEqual(expect.arrayContaining(lines))
  await watcher.goto(`${address}/replay`)
  await watcher.getByRole('slider').press('End')
  await read(watcher, '.log p').toEqual(expect.arrayContaining(lines))
})

test('a move’s text is cut between characters', async () => {
  const { ann } = await sitDown()
  await ann.getByLabel('Word').focus()
  await ann.keyboard.insertText('0123456789🇩🇪')
  expect(await ann.getByLabel('Word').inputValue()).toBe('0123456789')
})
