import { expect, test } from 'vitest'
import { button, PHONE, photograph } from './browser.ts'
import { client, expectAccessible, open, problems, url } from './site.ts'

const region = (page, name) => page.getByRole('region', { name, exact: true })
const held = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':seat:')))
const stored = (page, key) => page.evaluate((name) => localStorage[`decklet:${name}`] ?? '', key)

/** Presses a button that creates a room, and gives what was asked for and the room that came of it. */
async function create(page, name) {
  const asked = page.waitForRequest((request) => request.method() === 'POST')
  await button(page, name).click()
  await page.waitForURL('**/r/*')
  const { room } = await client.room(page.url().split('/').at(-1))
  return { request: (await asked).postDataJSON(), room }
}

test('one click starts a game at the remembered level, and no link reloads the page', async () => {
  const page = await open()
  await page.getByRole('radio', { name: 'Hard' }).check()
  await page.reload()
  await page.evaluate(() => Object.assign(window, { isSameLoad: true }))
  const { request, room } = await create(page, 'Play against bots: Tic-tac-toe')
  expect(request).toEqual({ game: 'tictactoe', seats: 2, bots: 1, botLevel: 'strong' })
  expect(room.status).toBe('playing')

  await page.getByRole('link', { name: 'Decklet' }).click()
  expect((await create(page, 'Play: RotateBox')).room.status).toBe('playing')
  await page.goBack()
  await page.getByRole('link', { name: 'Open a replay file' }).click()
  await page.waitForURL('**/replay')
  expect(await page.evaluate(() => window.isSameLoad)).toBe(true)
})

test('Back closes a dialog, and stays on the page', async () => {
  const page = await open('/', { viewport: PHONE })
  async function expectClosed(address) {
    await page.getByRole('dialog').waitFor()
    await page.goBack()
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
    expect(page.url()).toBe(address)
  }
  await button(page, 'Set up a room: Nim').click()
  await expectClosed(page.url())

  const { room } = await create(page, 'Play against bots: Nim')
  await page.getByRole('link', { name: 'Decklet' }).click()
  await page.getByRole('button', { name: /^Remove Nim/ }).click()
  await expectClosed(page.url())
  expect((await client.room(room.id)).room.status).toBe('playing')
})

test('a room gets the clock, the listing and the options that its form was given', async () => {
  const page = await open('/', { viewport: PHONE })
  await button(page, 'Set up a room: Diplomacy').click()
  await page.getByLabel('Press').selectOption('Public')
  await page.getByRole('combobox', { name: 'Bots' }).selectOption('6')
  expect((await create(page, 'Start')).room.options.press).toBe('public')

  await page.goBack()
  await button(page, 'Set up a room: Nim').click()
  await page.getByLabel('Heaps 1').fill('9')
  await button(page, 'Heaps: one more').click()
  await page.getByLabel('Time for each turn').selectOption('3 days')
  await page.getByLabel('List in open rooms').check()
  await expectAccessible(page)
  await photograph(page, 'home-setup')
  const { request, room } = await create(page, 'Create room')
  expect(request.listed).toBe(true)
  expect(room).toMatchObject({ turnSeconds: 259_200, options: { heaps: [9, 4, 5, 1] } })
})

test('a room is found by its code as people type it, or by its link', async () => {
  const { roomId } = await client.createRoom({ game: 'nim' })
  const page = await open()
  const join = async (typed) => {
    await page.getByLabel('Room code or link').fill(typed)
    await page.keyboard.press('Enter')
  }
  const spoken = roomId.toUpperCase().replaceAll('-', ' ').replaceAll('0', 'O')
  for (const typed of [` ${spoken} `, `Come and play: ${url}/r/${roomId}.`]) {
    await join(typed)
    await page.waitForURL(`${url}/r/${roomId}`)
    await page.goBack()
  }
  await join('no such room')
  expect(await page.getByRole('alert').textContent()).toMatch('No room has that code')
  expect(problems.splice(0)).toEqual([expect.stringMatching('404')])
})

test('the games that a browser has going say whose turn it is, and a room that is gone is asked for once', async () => {
  const { roomId } = await client.createRoom({ game: 'tictactoe', seed: 1 })
  const rival = await client.join(roomId, { name: '<b>Bo</b>' })
  const mine = await client.join(roomId, { name: 'Ann' })
  const localStorage = [mine, { ...mine, roomId: '0000-0000-0000' }].map((ticket) => ({
    name: `decklet:seat:${ticket.roomId}`,
    value: JSON.stringify(ticket),
  }))
  const page = await open('/', {
    storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
  })
  await region(page, 'Your games')
    .getByText(/Waiting for \p{Cf}?<b>Bo<\/b>/u)
    .waitFor()
  await expect.poll(() => stored(page, 'sighting:0000-0000-0000')).toContain('missingSince')
  // Chromium itself reports the 404, but only on the visit that finds it out.
  expect(problems.splice(0).filter((text) => !text.includes('404'))).toEqual([])
  await page.reload()

  const table = client.connect(rival)
  await table.act((await client.room(roomId, rival.token)).legal[0])
  table.close()
  await region(page, 'Your games').getByText('Your turn').waitFor()
  await expectAccessible(page)
  await photograph(page, 'home')
})

test('a listed room is offered to others, and a quick match takes a seat and keeps the name', async () => {
  const { roomId } = await client.createRoom({
    game: 'uno',
    seats: 5,
    listed: true,
    turnSeconds: 120,
  })
  await client.join(roomId, { name: 'Cy' })
  await expect
    .poll(async () => (await client.openRooms()).rooms, { timeout: 15_000 })
    .toContainEqual(expect.objectContaining({ roomId, hostName: 'Cy' }))
  const page = await open('/', { colorScheme: 'dark' })
  const row = region(page, 'Open rooms').locator(`[href="/r/${roomId}"]`)
  expect(await row.textContent()).toMatch(/Cy · 4 of 5 seats free.*2 minutes a turn/)
  await row.scrollIntoViewIfNeeded()
  await photograph(page, 'home-rooms')

  await page.getByLabel('Your name').fill('Di')
  const { room } = await create(page, 'Quick match: Connect Four')
  expect(room.game).toBe('connect-four')
  expect(await held(page)).toEqual([`decklet:seat:${room.id}`])
  await page.goto(url)
  expect(await page.getByLabel('Your name').inputValue()).toBe('Di')
})

test('a server with an unknown game and no lobby still has a whole home screen', async () => {
  const page = await open('/nowhere')
  const games = [{ id: 'go', name: 'Go', seats: { min: 2, max: 2 }, options: {} }]
  await page.route('**/api/games?*', (route) => route.fulfill({ json: { games } }))
  await page.route('**/api/rooms', (route) => route.fulfill({ status: 503 }))
  await page.reload()
  await page.getByRole('link', { name: 'See the games' }).click()
  await page.getByText('The open rooms could not be loaded').waitFor()
  await button(page, 'Play against bots: Go').waitFor()
  await page.locator('.home-art').evaluate((picture) => picture.decode())
  expect(await page.getByText('trademark').count()).toBe(0)
  expect(problems.splice(0).filter((text) => !text.includes('503'))).toEqual([])
})

test('the games are grouped, one group can be shown alone, and Back returns to it', async () => {
  const page = await open()
  const headings = (level) =>
    region(page, 'Games').getByRole('heading', { level }).allTextContents()
  await button(page, 'Play against bots: UNO').waitFor()
  expect(await headings(3)).toEqual([
    'Card games',
    'Board games',
    'Bluffs and teams',
    'Quick puzzles',
  ])
  expect(await headings(4)).toHaveLength((await client.games()).length)
  await page.getByRole('button', { name: 'Board games' }).click()
  await create(page, 'Play against bots: Hex')
  await page.goBack()
  await expect
    .poll(() => headings(4))
    .toEqual(['Abbey', 'Backgammon', 'Chess', 'Hex', 'Isles', 'Connect Four'])
})

test('a site with one game opens on that game', async () => {
  const page = await open('/nowhere')
  const games = (await client.games()).filter(({ id }) => id === 'hex')
  await page.route('**/api/games?*', (route) => route.fulfill({ json: { games } }))
  await page.goto(url)
  await page.getByRole('heading', { name: 'Hex', level: 1 }).waitFor()
  await page.getByText(games[0].howToPlay[0]).waitFor()
  expect(await region(page, 'Games').count()).toBe(0)
  await expectAccessible(page)
  expect((await create(page, 'Play against bots: Hex')).room.status).toBe('playing')
})
