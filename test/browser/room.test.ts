import { expect, test } from 'vitest'
import { timeLeft } from '../../src/web/room/time-left.ts'
import { button, isOver, ownHand, PHONE, photograph, playUntil } from './browser.ts'
import { passing, serveMadeUpRoom } from './made-up-room.ts'
import { client, expectAccessible, open, playBots, sitAt, url } from './site.ts'

const seqOf = async (page) => Number(await page.locator('.stage').getAttribute('data-seq'))
const chatOf = (page) => page.locator('.room-message > bdi').allTextContents()
const handOf = (page) =>
  ownHand(page)
    .locator('.card')
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel))

async function say(page, text) {
  await page.getByRole('textbox', { name: 'Message' }).fill(text)
  await button(page, 'Send').click()
  await expect.poll(() => chatOf(page)).toContain(text)
}

test('two friends meet, chat, play before a spectator, and have a rematch', async () => {
  const { roomId } = await client.createRoom({
    game: 'simple',
    seats: 3,
    seed: 2,
    turnSeconds: 600,
  })
  const ann = await sitAt(await client.join(roomId, { name: 'Ann' }))
  const { pathname } = new URL(
    await ann.getByLabel('Invitation link', { exact: true }).inputValue(),
  )
  const bo = await open(pathname, { viewport: PHONE, colorScheme: 'dark' })
  await bo.getByLabel('Your name').fill('<b>Bo</b>')
  await button(bo, 'Take a seat').click()
  await ann.getByText('Waiting for 1 more player').waitFor()
  await photograph(ann, 'room-waiting')
  await button(ann, 'Start now').click()

  await button(ann, 'Chat').click()
  await say(ann, '<img src=x> hello')
  await button(ann, '<b>Bo</b>').click()
  await say(ann, 'between us')
  await button(bo, 'Chat, 2 unread').click()
  expect(await chatOf(bo)).toEqual(['<img src=x> hello', 'between us'])
  expect(await bo.getByRole('timer').textContent()).toMatch(/^\d+:\d\d$/)
  await photograph(bo, 'room-chat')
  await expectAccessible(bo)
  await button(bo, 'Close').click()

  const spectator = await open(pathname)
  await spectator.getByRole('region', { name: 'Turn' }).getByText('Watching').waitFor()
  expect(await chatOf(spectator)).toEqual(['<img src=x> hello'])
  expect(await handOf(spectator)).toEqual([])

  await playUntil([ann, bo], () => isOver(ann))
  await photograph(ann, 'room-result')
  const replay = ann.getByRole('link', { name: 'Replay', exact: true })
  expect(await replay.getAttribute('href')).toBe(`${pathname}/replay`)
  await button(ann, 'Rematch').click()
  await spectator.getByRole('link', { name: 'Watch the rematch' }).waitFor()
  await ann.getByText('Reserved for <b>Bo</b>').waitFor()
  await button(bo, 'Join the rematch').click()
  await bo.waitForURL(ann.url())
  await expect.poll(() => ann.getByText('Reserved for').count()).toBe(0)
})

test('a spectator follows a game on its own table, with no hand and no moves', async () => {
  const { roomId } = await client.createRoom({ game: 'doudizhu', seats: 3, seed: 1 })
  const tickets = []
  for (const name of ['Ann', 'Bo', 'Cy']) tickets.push(await client.join(roomId, { name }))
  const page = await open(`/r/${roomId}`, { viewport: PHONE })
  const turn = page.getByRole('region', { name: 'Turn' })
  const { view, room } = await client.room(roomId)
  const { playerId, name } = room.seats.find(({ playerId }) => playerId === view.currentPlayerId)
  await turn.getByText(`Watching · Waiting for \u2068${name}\u2069`).waitFor()

  const ticket = tickets.find((held) => held.playerId === playerId)
  const { legal } = await client.room(roomId, ticket.token)
  const seat = client.connect(ticket)
  await seat.act(legal.find(({ payload }) => payload?.points === 3))
  seat.close()
  await page.locator('.stage[data-seq="1"]').getByText('Hand 20').waitFor()
  expect(await page.locator('.stage').locator('.own, .actions, [data-lit]').count()).toBe(0)
  await photograph(page, 'spectator')
  await button(page, 'Log').click()
  await page.getByRole('log', { name: 'Game log' }).getByText('became the landlord').waitFor()
})

test.each([
  ['a minute slow', -60_000, '1:30'],
  // A `Date` header has whole seconds, and the page corrects no more than it must.
  ['a minute fast', 60_000, '1:29'],
  ['right', 400, '1:30'],
])('the clock counts by the server’s time on a device that is %s', async (_, error, shown) => {
  const now = Date.UTC(2030, 0, 1)
  const page = await open()
  await page.clock.setFixedTime(now + error)
  const headers = { Date: new Date(now).toUTCString() }
  // The page sets its clock by every answer, so none may come from the real server.
  const json = { games: [], rooms: [] }
  await page.route('**/api/**', (route) => route.fulfill({ json, headers }))
  const room = { ...passing.room, deadline: now + 90_000 }
  await serveMadeUpRoom(page, { doc: { ...passing, room } })
  await page.goto(`${url}/r/made-up`)
  await page.waitForLoadState('networkidle')
  await expect.poll(() => page.getByRole('timer').textContent()).toBe(shown)
})

test('a seat outlasts a reload, a dropped connection, a change of device and leaving', async () => {
  const { page, ticket } = await playBots({ game: 'simple', seats: 2 })
  await expect.poll(() => page.title()).toMatch(/^Your turn/)
  await expect.poll(() => handOf(page)).not.toEqual([])
  const hand = await handOf(page)

  let line
  let isDown = false
  await page.routeWebSocket(/\/api\/.*\/ws$/, (socket) => {
    if (isDown) return socket.close()
    line = socket
    socket.connectToServer()
  })
  await page.reload()
  await expect.poll(() => handOf(page)).toEqual(hand)
  isDown = true
  await line.close()
  await page.getByText('Reconnecting').waitFor()
  isDown = false
  await page.getByText('Reconnecting').waitFor({ state: 'hidden' })
  const seq = await seqOf(page)
  await playUntil([page], async () => (await seqOf(page)) > seq)
  await page.locator('.awaited').waitFor()

  await button(page, 'Seats').click()
  await button(page, 'Move to another device').click()
  const link = new URL(await page.getByLabel('Private link').inputValue())
  expect(link.pathname + link.search).not.toContain(ticket.token)
  const other = await open(link.pathname + link.hash)
  await expect.poll(() => handOf(other)).toEqual(await handOf(page))
  expect(new URL(other.url()).hash).toBe('')

  await button(page, 'Leave').click()
  await button(other, 'Come back').click()
  await expect.poll(async () => (await client.room(ticket.roomId)).room.seats[0].away).toBeFalsy()
})

test('a host fills a Diplomacy room with bots, and press names each power', async () => {
  const { roomId } = await client.createRoom({ game: 'diplomacy', seats: 7, seed: 1 })
  const page = await sitAt(await client.join(roomId, { name: 'Ann' }))
  await button(page, 'Fill with bots').click()
  await button(page, 'Chat').click()
  const powers = page
    .getByRole('group', { name: 'Send to' })
    .getByRole('button', { name: /\(\w+\)/ })
  expect(await powers.count()).toBe(6)
  await powers.first().click()
  await say(page, 'Shall we?')
  expect(await page.locator('.room-message small').textContent()).toMatch(
    /^Ann \(\w+\), privately to .+ \(\w+\)$/,
  )
  await photograph(page, 'room-press')
})

test('the client reads the events from the deal on, or after a move', async () => {
  const { roomId } = await client.createRoom({ game: 'uno', seats: 2, bots: 1, seed: 1 })
  const { token } = await client.join(roomId, { name: 'Ann' })
  expect((await client.events(roomId, { token })).events[0].seq).toBe(0)
  const { events } = await client.events(roomId, { token, after: 0 })
  expect(events.filter(({ seq }) => seq === 0)).toEqual([])
})

test.each([
  [-5, '0:00'],
  [8.2, '0:09'],
  [3599, '59:59'],
  [3900, '1h 5m'],
  [187_200, '2d 4h'],
])('the clock shows %d seconds as %s', (seconds, text) => {
  expect(timeLeft(seconds * 1000)).toBe(text)
})
