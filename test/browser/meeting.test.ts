import { expect, test } from 'vitest'
import { CLOSE_CODES } from '../../src/protocol/messages.ts'
import { button } from './browser.ts'
import { client, open, sitAt, url } from './site.ts'

const SMALL = { viewport: { width: 360, height: 560 } }
const roomOf = async (page) => (await client.room(page.url().split('/').at(-1))).room

test('a quick match after Back has one seat, and offers bots', async () => {
  const page = await open('/', SMALL)
  await button(page, 'Quick match: Nim').click()
  await button(page, 'Play bots instead').waitFor()
  await page.goBack()
  await page.getByRole('region', { name: 'Your games' }).waitFor()
  await button(page, 'Quick match: Nim').click()
  await button(page, 'Play bots instead').click()
  await page.getByRole('region', { name: 'Turn' }).waitFor()
  expect((await roomOf(page)).seats.filter(({ bot }) => !bot)).toHaveLength(1)

  await page.goBack()
  await page.getByRole('button', { name: /^Remove Nim/ }).click()
  await button(page, 'Resign and remove').click()
  await page.getByRole('region', { name: 'Your games' }).waitFor({ state: 'hidden' })
})

test('two who pressed quick match, and landed in separate rooms, end up at one table', async () => {
  const isListed = async () => (await client.openRooms({ game: 'hex' })).rooms.length > 0
  const [ann, bob] = [await open('/', SMALL), await open('/', SMALL)]
  await button(ann, 'Quick match: Hex').click()
  await button(ann, 'Play bots instead').waitFor()
  const first = ann.url()
  await ann.goto('about:blank')
  await expect.poll(isListed, { timeout: 60_000 }).toBe(false)
  await button(bob, 'Quick match: Hex').click()
  await button(bob, 'Play bots instead').waitFor()
  expect(bob.url()).not.toBe(first)
  await ann.goBack()
  for (const page of [ann, bob]) await page.getByRole('region', { name: 'Turn' }).waitFor()
  expect([ann.url(), bob.url()]).toEqual([first, first])
})

test('two tabs take one seat, two guests are told apart, and one resigns', async () => {
  const { roomId } = await client.createRoom({ game: 'tictactoe' })
  const first = await open(`/r/${roomId}`)
  const second = await first.context().newPage()
  await second.goto(`${url}/r/${roomId}`)
  await button(second, 'Take a seat').waitFor()
  await button(first, 'Take a seat').click()
  await second.getByLabel('Invitation link', { exact: true }).waitFor()
  expect((await roomOf(first)).seats).toHaveLength(1)

  const rival = await sitAt(await client.join(roomId, { name: 'Guest' }), SMALL)
  await button(rival, 'Seats').click()
  await button(rival, 'Resign').click()
  await button(rival, 'Yes, resign').click()
  await second.getByText('You win!').waitFor()
  await second.getByText('\u2068Guest #2\u2069 resigned.').waitFor()
})

test('a closed tab starts a countdown for whoever waits', async () => {
  const { roomId } = await client.createRoom({ game: 'tictactoe', seed: 1 })
  const ann = await sitAt(await client.join(roomId, { name: 'Ann' }))
  const bo = await sitAt(await client.join(roomId, { name: 'Bo' }), SMALL)
  await ann.getByRole('region', { name: 'Turn' }).getByText('Your turn').waitFor()
  await ann.close()
  await bo.getByText('is offline. You can play on').waitFor()
  expect(await bo.getByRole('timer').textContent()).toMatch(/^[01]:\d\d$/)
})

test('a clock of days is right on a device that is hours slow', async () => {
  const { roomId } = await client.createRoom({ game: 'tictactoe', turnSeconds: 3 * 86_400 + 1800 })
  for (const name of ['Ann', 'Bo']) await client.join(roomId, { name })
  const page = await open()
  await page.clock.setSystemTime(Date.now() - 5 * 3_600_000)
  await page.goto(`${url}/r/${roomId}`)
  await expect.poll(() => page.getByRole('timer').textContent()).toBe('3d 0h')
})

test('a private line for someone who is removed goes to nobody else, and outlives the start', async () => {
  const { roomId } = await client.createRoom({ game: 'simple', seats: 3 })
  const ann = await sitAt(await client.join(roomId, { name: 'Ann' }))
  const bo = await sitAt(await client.join(roomId, { name: 'Bo' }))
  await button(bo, 'Change name').click()
  await bo.getByLabel('Your name').fill('Bea')
  await button(bo, 'Save').click()
  await button(ann, 'Bea').click()
  await ann.getByRole('textbox', { name: 'Message' }).fill('between us')
  await button(ann, 'Remove Bea').click()
  await button(ann, 'Yes, remove').click()
  await bo.getByText('The host has removed you').waitFor()
  await client.join(roomId, { name: 'Cy' })
  await button(ann, 'Cy').waitFor()
  expect(await button(ann, 'Send').isDisabled()).toBe(true)
  await button(ann, 'Start now').click()
  await button(ann, 'Chat').click()
  expect(await ann.getByRole('textbox', { name: 'Message' }).inputValue()).toBe('between us')
})

test('a waiting room that expires says so', async () => {
  const { roomId } = await client.createRoom({ game: 'nim' })
  const page = await open()
  let line
  await page.routeWebSocket(/\/api\/.*\/ws$/, (socket) => {
    line = socket
    socket.connectToServer()
  })
  await page.goto(`${url}/r/${roomId}`)
  await button(page, 'Take a seat').waitFor()
  await line.close({ code: CLOSE_CODES.expired })
  await page.getByRole('heading', { name: 'This room is gone' }).waitFor()
})
