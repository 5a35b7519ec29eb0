import { expect, test } from 'vitest'
import { button, DESKTOP, ownHand, PHONE } from './browser.ts'
import { client, open, url } from './site.ts'

const DETAILS = /\/api\/games\/simple\?/
const ROOM_SCREEN = /\/room-page-.*\.js$/

/** Holds back the answers to some requests, until `release` is called. */
async function holdBack(page, pattern) {
  const asked = gate()
  const released = gate()
  await page.route(pattern, async (route) => {
    asked.open()
    await released.opened
    await route.continue()
  })
  async function release() {
    const response = page.waitForResponse(pattern)
    released.open()
    await (await response).finished()
    await page.evaluate(() => fetch('/api/games').then((games) => games.text()))
  }
  return { asked: asked.opened, release }
}

function gate() {
  let open
  const opened = new Promise((resolve) => {
    open = resolve
  })
  return { open, opened }
}

/** Does something while the page can render but not reach its next frame, as on a busy device. */
async function beforeNextFrame(page, work) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000)
  await work()
  await page.clock.resume()
}

async function openWithClock(options) {
  const page = await open('/no-such-page', options)
  await page.clock.install()
  return page
}

const linkTo = ({ roomId, token }) => `${url}/r/${roomId}#seat=${token}`

test('the table appears when the details of its game arrive just as the game starts', async () => {
  const { roomId } = await client.createRoom({ game: 'simple', seats: 2, seed: 1 })
  const ticket = await client.join(roomId, { name: 'Ann' })
  const page = await openWithClock()
  const details = await holdBack(page, DETAILS)
  await page.goto(linkTo(ticket))
  await details.asked
  await button(page, 'Fill with bots').waitFor()

  await beforeNextFrame(page, async () => {
    await client.join(roomId, { name: 'Bo' })
    await page.getByText('Laying the table').waitFor()
    await details.release()
  })
  await expect.poll(() => ownHand(page).locator('.card').count()).toBe(5)
})

test('a sheet that a spectator has opened stays open when a private link seats them', async () => {
  const { roomId } = await client.createRoom({ game: 'simple', seats: 2, seed: 1 })
  const ticket = await client.join(roomId, { name: 'Ann' })
  await client.join(roomId, { name: 'Bo' })
  const page = await open('/no-such-page')
  const seat = await holdBack(page, `**/api/rooms/${roomId}`)
  await page.goto(linkTo(ticket))
  await button(page, 'Chat').click()
  await page.getByText('Only players can write here').waitFor()
  await seat.release()
  await expect.poll(() => ownHand(page).locator('.card').count()).toBe(5)
  expect(await page.getByRole('textbox', { name: 'Message' }).isVisible()).toBe(true)
})

test('a screen appears when its code arrives just as Back returns to it', async () => {
  const page = await openWithClock()
  const code = await holdBack(page, ROOM_SCREEN)
  const { roomId } = await client.createRoom({ game: 'simple', seats: 2 })
  await page.goto(`${url}/r/${roomId}`)
  await code.asked
  await page.getByRole('link', { name: 'Decklet' }).click()
  await expect.poll(() => page.locator('main[aria-busy="true"]').count()).toBe(0)

  await beforeNextFrame(page, async () => {
    await page.goBack()
    await page.locator('main[aria-busy="true"]').waitFor({ state: 'attached' })
    await code.release()
  })
  await expect.poll(() => button(page, 'Take a seat').isVisible()).toBe(true)
})

test('the side panel fits a window that is resized just as the table appears', async () => {
  const { roomId } = await client.createRoom({ game: 'simple', seats: 2, bots: 1, seed: 1 })
  const ticket = await client.join(roomId, { name: 'Ann' })
  const page = await openWithClock({ viewport: PHONE })
  const details = await holdBack(page, DETAILS)
  await page.goto(`${url}/r/${ticket.roomId}`)
  await details.asked

  await beforeNextFrame(page, async () => {
    await details.release()
    await button(page, 'Log').waitFor()
    await page.setViewportSize(DESKTOP)
    await page.screenshot()
  })
  await expect.poll(() => button(page, 'Log').getAttribute('aria-expanded')).toBe('true')
})

test('the field for a room code waits for the games, so that nothing typed is lost', async () => {
  const page = await open('/no-such-page')
  const games = await holdBack(page, /\/api\/games\?/)
  await page.goto(url)
  await games.asked
  const field = page.getByLabel('Room code or link')
  expect([await field.count(), await field.isVisible()]).toEqual([1, false])
  await games.release()
  await field.waitFor()
})
