import { expect, test } from 'vitest'
import { button, ownHand, SMALL_PHONE } from './browser.ts'
import { passing, serveMadeUpGame, serveMadeUpRoom } from './made-up-room.ts'
import { expectAccessible, open, playBots, url } from './site.ts'

const TOUCH = { viewport: SMALL_PHONE, hasTouch: true }
const CORNER = { position: { x: 10, y: 20 } }
const space = (page, id) => page.locator(`.board-space[data-target="zone:${id}"]`)
const seqOf = (page) => page.locator('.stage').getAttribute('data-seq')

test('a card that cannot be played says why, a tip comes once, and a hint marks its move', async () => {
  const { page } = await playBots({ game: 'simple', seats: 2 }, TOUCH)
  await page.getByText('You can press “Draw a card”').waitFor()
  await ownHand(page).getByRole('button').first().tap(CORNER)
  await page.locator('.next-step').getByText('Play the same suit or rank').waitFor()
  expect(await seqOf(page)).toBe('0')
  await expectAccessible(page)
  await page.reload()
  await button(page, 'Hint').tap()
  expect(await page.locator('[data-hinted]').textContent()).toBe('Draw a card')
  await page.reload()
  await button(page, 'Hint').waitFor()
  expect(await page.locator('.move-tip').count()).toBe(0)
})

test('where all play at once, a tip outlasts a bot’s move', async () => {
  const seats = passing.room.seats.map((seat, at) => ({ ...seat, bot: at > 0 }))
  const doc = { ...passing, room: { ...passing.room, seats } }
  const sync = (seq) => JSON.stringify({ type: 'sync', doc: { ...doc, seq }, events: [], chat: [] })
  const page = await open('/', TOUCH)
  await serveMadeUpGame(page)
  await page.route(/\/made-up\/events/, (route) => route.fulfill({ json: { events: [] } }))
  let socket
  await page.routeWebSocket(/\/ws$/, (opened) => {
    socket = opened
    socket.send(sync(1))
  })
  await page.goto(`${url}/r/made-up`)
  const tip = await page.locator('.move-tip').textContent()
  socket.send(sync(2))
  await page.locator('.stage[data-seq="2"]').waitFor()
  expect(await page.locator('.move-tip').allTextContents()).toEqual([tip])
})

test('a tap on another piece changes the choice', async () => {
  const { page } = await playBots({ game: 'chess', seats: 2, botLevel: 'random' })
  for (const id of ['e2', 'g1']) await space(page, id).click()
  const chosen = page.locator('.board-space[aria-pressed="true"]')
  await expect.poll(() => chosen.getAttribute('data-target')).toBe('zone:g1')
})

test('one checker is moved twice, with no pause between the taps', async () => {
  const { page } = await playBots({ game: 'backgammon', seats: 2, botLevel: 'random' })
  const open = page.locator('.board-space[aria-disabled="false"]')
  const roll = page.getByRole('button', { name: /^Roll/ })
  await open.or(roll).first().waitFor()
  if (await roll.isVisible()) await roll.press('Enter')
  await button(page, 'Hint').press('Enter')
  const hinted = page.locator('.board-space[data-hinted]')
  await expect.poll(() => hinted.count()).toBe(2)
  const ends = await hinted.evaluateAll((all) =>
    all.map((each) => [each.ariaDisabled, each.dataset.target]),
  )
  const [from, to] = ends
    .toSorted()
    .map(([, target]) => page.locator(`.board-space[data-target="${target}"]`))
  await from.click()
  const seq = await seqOf(page)
  await to.click()
  await page.locator(`.stage:not([data-seq="${seq}"]) [aria-busy="false"]`).waitFor()
  await to.click()
  expect(await page.locator('.tap-note').count()).toBe(0)
  expect(await to.getAttribute('aria-pressed')).toBe('true')
})

test('a hint fills in a sheet, and a denial marks the items that it names', async () => {
  const page = await open('/', TOUCH)
  const from = passing.view.zones['hand:p1'].cards.map(({ id }) => id)
  const groups = [{ field: 'melds', from, min: 0, max: 4 }]
  const [ann, bo] = passing.room.seats
  const room = { ...passing.room, seats: [ann, { ...bo, bot: 'basic' }] }
  const doc = { ...passing, room, legal: [{ type: 'LAY', payload: { melds: [] }, groups }] }
  const legal = [...doc.legal, { type: 'PASS', payload: {} }]
  const action = { type: 'LAY', payload: { melds: [from.slice(0, 3)] } }
  await page.route(/\/hint$/, (route) => route.fulfill({ json: { seq: 1, action } }))
  const sent = await serveMadeUpRoom(page, { doc: { ...doc, legal } }, { args: { at: [from[1]] } })
  await page.goto(`${url}/r/made-up`)
  await button(page, 'Hint').tap()
  await page.locator('.compose > .primary').tap()
  expect(await page.locator('.compose [data-faulted]').getAttribute('data-item')).toBe(from[1])
  expect(sent).toEqual([action])
})
