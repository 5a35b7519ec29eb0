import { createHash, randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { afterEach, expect, test } from 'vitest'
import { createAdminClient } from '../../src/client/admin.ts'
import { button, photograph } from './browser.ts'
import { client, expectAccessible, open, problems, url } from './site.ts'

const SECRET = 'a-secret-for-tests'
const SMALL = { width: 360, height: 560 }
const admin = createAdminClient({ url, token: SECRET })
const connections = []

afterEach(() => {
  for (const connection of connections.splice(0)) connection.close()
})

const region = (page, name) => page.getByRole('region', { name, exact: true })
const told = (page, text) => page.getByRole('status').getByText(text).waitFor()
const exported = async (roomId) => new Response(await admin.exportRoom(roomId)).text()
const expectGone = (roomId) =>
  expect(client.room(roomId)).rejects.toMatchObject({ code: 'ROOM_NOT_FOUND' })
const listedIn = (page, name) => region(page, name).locator('li code').allTextContents()
const idsOf = ({ rooms }) => rooms.map(({ roomId }) => roomId)

/** The browser logs each refused request, so a test that causes some names their statuses. */
async function expectRefusals(...statuses) {
  await expect.poll(() => problems.length).toBe(statuses.length)
  expect(problems.splice(0)).toEqual(statuses.map((status) => expect.stringContaining(`${status}`)))
}

async function signIn(page, secret = SECRET) {
  await page.getByLabel('Secret').fill(secret)
  await button(page, 'Sign in').click()
}

async function openConsole(path = '/admin') {
  const page = await open(path, { viewport: SMALL })
  await signIn(page)
  await button(page, 'Sign out').waitFor()
  return page
}

async function check(page, name) {
  await expectAccessible(page)
  await photograph(page, `admin-${name}`)
}

/** A room of these people, each with their ticket. */
async function seat(names, request = {}) {
  const { roomId } = await client.createRoom({ game: 'tictactoe', ...request })
  const tickets = []
  for (const name of names) tickets.push(await client.join(roomId, { name }))
  return { roomId, tickets }
}

async function connect(ticket) {
  const connection = client.connect(ticket)
  connections.push(connection)
  await expect.poll(() => connection.doc).not.toBeNull()
  return connection
}

/** Changes what a room stores. The bundled site has no accounts, and its games do not fail. */
async function rewrite(roomId, change) {
  const [first, ...rest] = (await exported(roomId)).trimEnd().split('\n').slice(0, -1)
  const head = JSON.parse(first)
  change(head.record)
  const body = `${[JSON.stringify(head), ...rest].join('\n')}\n`
  const sha256 = createHash('sha256').update(body).digest('hex')
  const file = new Blob([body, JSON.stringify({ sha256 }), '\n'])
  await admin.restoreRoom(roomId, file, { overwrite: true })
}

/** Gives the first seat to an account, and waits until the directory knows. */
async function giveTo(user, roomId) {
  await rewrite(roomId, (record) => {
    record.seats[0].userId = user
  })
  await expect.poll(async () => idsOf(await admin.listRooms({ user }))).toContain(roomId)
}

test('only the right secret signs in, and it is kept by that tab alone', async () => {
  const page = await open('/admin', { viewport: SMALL })
  const addresses = []
  page.on('request', (request) => addresses.push(request.url()))
  for (const wrong of ['סוד', 'wrong']) {
    await signIn(page, wrong)
    await page.getByRole('alert').getByText('not this site’s secret').waitFor()
  }
  await expectRefusals(401)
  await check(page, 'sign-in')
  await signIn(page)
  await region(page, 'Latest rooms').waitFor()
  await page.reload()
  await region(page, 'Latest rooms').waitFor()
  const lasting = await page.context().storageState()
  expect(JSON.stringify([addresses, page.url(), lasting])).not.toContain(SECRET)

  await button(page, 'Sign out').click()
  await page.reload()
  await button(page, 'Sign in').waitFor()
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(SECRET)
})

test('a secret that has been changed is asked for again', async () => {
  const page = await open('/admin/rooms/any')
  await page.evaluate(() => sessionStorage.setItem('decklet:admin-secret', '"former"'))
  await page.reload()
  await page.getByRole('alert').getByText('The secret has changed').waitFor()
  await expectRefusals(401)
})

test('a site with no ADMIN_TOKEN says how to turn the console on', async () => {
  const page = await open('/admin')
  const error = { code: 'NOT_FOUND', message: 'no such route' }
  await page.route('**/api/admin/**', (route) => route.fulfill({ status: 404, json: { error } }))
  await signIn(page)
  await page.getByRole('alert').getByText('Set its ADMIN_TOKEN').waitFor()
  await expectRefusals(404)
})

test('with no directory the list says why, and a room still opens by its id', async () => {
  const { roomId } = await seat(['Ann'])
  const page = await open('/admin', { viewport: SMALL })
  const error = { code: 'UNAVAILABLE', message: 'this site has no DECKLET_DIRECTORY' }
  await page.route(/\/api\/admin\/(rooms|days)(\?|$)/, (route) =>
    route.fulfill({ status: 503, json: { error } }),
  )
  await signIn(page)
  await page.getByRole('alert').getByText('This site has no DECKLET_DIRECTORY').waitFor()
  await page.getByLabel('Room id or link').fill('nothing')
  await button(page, 'Open').click()
  await page.getByRole('alert').getByText('No room has that id').waitFor()
  await check(page, 'no-directory')
  await page.getByLabel('Room id or link').fill(` ${roomId.toUpperCase()} `)
  await button(page, 'Open').click()
  await region(page, 'Seats').getByText('Ann').waitFor()
  expect(page.url()).toBe(`${url}/admin/rooms/${roomId}`)
  await expectRefusals(503, 503, 503, 503, 404)
})

test('stopped rooms come first with their reasons, and filters outlast Back and reload', async () => {
  const user = `user ${randomUUID()}&`
  const stopped = await seat(['Ann', 'Bo'])
  const playing = await seat(['Ann'], { game: 'uno', seats: 4, bots: 3 })
  const waiting = await seat(['Ann'], { game: 'nim' })
  await rewrite(stopped.roomId, (record) => {
    record.halted = {
      reason: 'The rules <b>threw</b>',
      gameVersion: record.startVersion,
    }
  })
  for (const { roomId } of [stopped, playing, waiting]) await giveTo(user, roomId)

  const page = await openConsole()
  await region(page, 'Stopped rooms').getByText('The rules <b>threw</b>').first().waitFor()
  expect(await page.locator('h2').first().textContent()).toBe('Stopped rooms')
  await check(page, 'rooms')
  await page.getByLabel('User id').fill(user)
  await button(page, 'Find').click()
  await expect.poll(() => listedIn(page, 'Latest rooms')).toHaveLength(3)
  await page.getByLabel('Status').selectOption('Playing')
  await expect.poll(() => listedIn(page, 'Playing rooms')).toEqual([playing.roomId])
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Nim')
  await page.getByText('No room matches').waitFor()
  await page.getByLabel('Status').selectOption('Any status')
  await page.reload()
  await expect.poll(() => listedIn(page, 'Latest rooms')).toEqual([waiting.roomId])

  await page.goBack()
  await page.goBack()
  await expect.poll(() => listedIn(page, 'Playing rooms')).toEqual([playing.roomId])
  await page.getByRole('link', { name: playing.roomId }).click()
  await region(page, 'Seats').waitFor()
  await page.goBack()
  expect(await page.getByLabel('Status').inputValue()).toBe('playing')
  expect(await page.getByLabel('User id').inputValue()).toBe(user)
})

test('a long list is paged, and old rooms are deleted by game, status and age', async () => {
  const filter = { game: 'rotatebox', status: 'waiting' }
  const made = []
  while (!(await admin.listRooms(filter)).cursor) {
    made.push((await client.createRoom({ game: 'rotatebox' })).roomId)
  }
  const kept = [await seat(['Ann']), await seat(['Ann'], { game: 'rotatebox' })]
  const page = await openConsole('/admin?game=rotatebox&status=waiting')
  const first = await admin.listRooms(filter)
  const second = await admin.listRooms({ ...filter, cursor: first.cursor })
  await button(page, 'Next page').click()
  await page.reload()
  await expect.poll(() => listedIn(page, 'Waiting rooms')).toEqual(idsOf(second))
  await button(page, 'First page').click()
  await expect.poll(() => listedIn(page, 'Waiting rooms')).toEqual(idsOf(first))

  await page.getByRole('link', { name: 'Tools' }).click()
  await page.getByLabel('Game').selectOption('rotatebox')
  await page.getByLabel('Status').selectOption('Waiting')
  await button(page, 'Delete rooms').click()
  await button(page, 'Yes, delete').click()
  await told(page, 'Deleted 0 rooms')
  await check(page, 'tools')
  await page.getByLabel('Days idle').fill('0')
  await button(page, 'Delete rooms').click()
  await button(page, 'Yes, delete').click()
  await told(page, /Deleted [1-9]\d+ rooms/)
  for (const roomId of made) await expectGone(roomId)
  for (const { roomId } of kept) expect((await client.room(roomId)).room.id).toBe(roomId)
})

test('names and chat stay text, and a private line is marked', async () => {
  const [markup, arabic] = ['<img src=x onerror=alert(1)>', 'مرحبا!']
  const { roomId, tickets } = await seat([markup, arabic], { game: 'uno', seats: 3, bots: 1 })
  const [ann, bo] = [await connect(tickets[0]), await connect(tickets[1])]
  await ann.say('<script>alert(1)</script>')
  await bo.say('שלום, 12!', ['p1'])
  await ann.say('w'.repeat(300))
  await giveTo('<b>user</b>', roomId)

  const page = await openConsole('/admin?game=uno')
  const row = page.getByRole('link', { name: roomId })
  expect(await row.textContent()).toContain(`\u2068${markup}\u2069, \u2068${arabic}\u2069`)
  await row.click()
  await region(page, 'Chat').waitFor()
  expect(await region(page, 'Seats').locator('bdi').allTextContents()).toEqual(
    expect.arrayContaining([markup, arabic, '<b>user</b>']),
  )
  const lines = page.locator('.admin-message')
  expect(await lines.locator('bdi').allTextContents()).toEqual(ann.chat.map(({ text }) => text))
  expect(await lines.filter({ hasText: 'Private' }).locator('bdi').textContent()).toBe('שלום, 12!')
  await check(page, 'room')
  await button(page, `Kick ${markup}`).click()
  await page.getByRole('dialog').getByText(markup).waitFor()
  await check(page, 'question')
  expect(await page.locator('#app :is(script, b, img:not([alt]))').count()).toBe(0)
})

test('a muted seat cannot chat, and a kicked one loses its token', async () => {
  const { roomId, tickets } = await seat(['Ann', 'Bo'])
  const bo = await connect(tickets[1])
  const page = await openConsole(`/admin/rooms/${roomId}`)
  await button(page, 'Mute Bo').dblclick({ delay: 100 })
  await button(page, 'Unmute Bo').waitFor()
  expect(await bo.say('one').catch(() => undefined)).not.toMatchObject({ type: 'ack' })
  await button(page, 'Unmute Bo').click()
  await button(page, 'Mute Bo').waitFor()
  await bo.say('two')
  expect((await admin.showRoom(roomId)).chat.map(({ text }) => text)).toEqual(['two'])

  await button(page, 'Kick Bo').click()
  await button(page, 'Cancel').click()
  expect((await client.room(roomId, tickets[1].token)).you).toBe('p2')
  await button(page, 'Kick Bo').click()
  await button(page, 'Yes, kick').click()
  await region(page, 'Seats').getByText('Removed', { exact: true }).waitFor()
  await expect(client.room(roomId, tickets[1].token)).rejects.toMatchObject({ code: 'BAD_TOKEN' })
  await region(page, 'Chat').getByText('Bo').waitFor()
})

test('a kick spares whoever took the seat after the page was loaded', async () => {
  const { roomId, tickets } = await seat(['Ann', 'Bo'], { game: 'uno', seats: 3 })
  const bo = await connect(tickets[1])
  const page = await openConsole(`/admin/rooms/${roomId}`)
  await button(page, 'Kick Bo').click()
  await bo.leave()
  const cy = await client.join(roomId, { name: 'Cy' })
  await button(page, 'Yes, kick').click()
  await button(page, 'Kick Cy').waitFor()
  expect((await client.room(roomId, cy.token)).you).toBe('p2')
})

test('earlier chat loads, and stays when one of its lines is deleted', async () => {
  const { roomId, tickets } = await seat(['Ann', 'Bo'])
  const ann = await connect(tickets[0])
  const said = []
  while ((await admin.showRoom(roomId)).chatCursor === undefined) {
    said.push(`line ${said.length}`)
    await ann.say(said.at(-1))
  }
  const page = await openConsole(`/admin/rooms/${roomId}`)
  const shown = () => page.locator('.admin-message bdi').allTextContents()
  for (const text of ['last but one', 'last']) {
    said.push(text)
    await ann.say(text)
  }
  await button(page, 'Refresh').click()
  await expect.poll(shown).toContain('last')
  await button(page, 'Earlier messages').click()
  await expect.poll(shown).toEqual(said)
  await button(page, 'Delete “line 0”').click()
  await button(page, 'Yes, delete').click()
  await expect.poll(shown).toEqual(said.slice(1))
  const bo = await connect(tickets[1])
  await bo.loadEarlierChat()
  expect(bo.chat.map(({ text }) => text)).toEqual(said.slice(1))
})

test('a game is ended with a reason and a winner', async () => {
  const { roomId } = await seat(['Ann', 'Bo'])
  const page = await openConsole(`/admin/rooms/${roomId}`)
  await page.getByLabel('Reason').fill('Ann used an <engine>')
  await page.getByRole('checkbox', { name: 'Bo' }).check()
  await button(page, 'End game').click()
  await button(page, 'Yes, end it').click()
  await page.getByText('Ended by the operator: Ann used an <engine>').waitFor()
  expect((await client.room(roomId)).view.result.winners).toEqual(['p2'])
  await check(page, 'ended')
})

test('a room is exported, deleted and restored, and is overwritten only when asked', async () => {
  const { roomId, tickets } = await seat(['Ann', 'Bo'])
  await (await connect(tickets[0])).say('before')
  const page = await openConsole(`/admin/rooms/${roomId}`)
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ])
  expect(download.suggestedFilename()).toBe(`${roomId}.jsonl`)
  const file = readFileSync(await download.path())
  await button(page, 'Delete room').click()
  await button(page, 'Yes, delete').click()
  await told(page, `Deleted room ${roomId}`)
  await expectGone(roomId)

  async function restore(buffer) {
    await page.getByRole('link', { name: 'Tools' }).click()
    await page
      .getByLabel('Room’s file')
      .setInputFiles({ name: 'a', mimeType: 'text/plain', buffer })
    await button(page, 'Restore').click()
  }
  const chat = async () => (await admin.showRoom(roomId)).chat.map(({ text }) => text)
  await restore(Buffer.from('hello'))
  await page.getByRole('alert').getByText('is not a room’s export').waitFor()
  await restore(Buffer.from(file.toString().replace('before', 'BEFORE')))
  await expectRefusals(400)
  await page.getByRole('alert').getByText('its hash does not match').waitFor()
  await expectGone(roomId)
  await restore(file)
  await region(page, 'Chat').getByText('before').waitFor()

  await (await connect(tickets[1])).say('after')
  const later = await exported(roomId)
  await restore(gzipSync(file))
  await button(page, 'Cancel').click()
  expect(await chat()).toEqual(['before', 'after'])
  await button(page, 'Restore').click()
  await button(page, 'Yes, overwrite').click()
  await region(page, 'Chat').waitFor()
  expect(await chat()).toEqual(['before'])

  await restore(Buffer.from(later))
  await button(page, 'Yes, overwrite').click()
  await region(page, 'Chat').getByText('after').waitFor()
  await expectRefusals(409)
})

test('a guest is found by a part of their name, and the search outlasts a reload', async () => {
  const mark = randomUUID().slice(0, 8)
  const { roomId } = await seat([`Zoë ${mark}`, 'Bo'])
  for (const room of [{ roomId }, await seat(['Zoë', 'Bo'])]) await admin.showRoom(room.roomId)
  const page = await openConsole()
  await page.getByLabel('Name').fill(`Ë ${mark}`)
  await button(page, 'Find').click()
  await expect.poll(() => listedIn(page, 'Latest rooms')).toEqual([roomId])
  await page.reload()
  await expect.poll(() => listedIn(page, 'Latest rooms')).toEqual([roomId])
  await check(page, 'name')
})

test('a user is removed from all their rooms, and then erased', async () => {
  const user = randomUUID()
  const rooms = [await seat(['Mallory', 'Bo']), await seat(['Mallory', 'Bo'])]
  await (await connect(rooms[0].tickets[0])).say('rude words')
  for (const { roomId } of rooms) await giveTo(user, roomId)
  const page = await openConsole(`/admin/rooms/${rooms[0].roomId}`)
  await page.getByRole('link', { name: user }).click()
  await button(page, 'Remove from all rooms').click()
  await button(page, 'Yes, remove').click()
  await told(page, 'from 2 rooms')
  for (const { roomId, tickets } of rooms) {
    await expect(client.room(roomId, tickets[0].token)).rejects.toMatchObject({ code: 'BAD_TOKEN' })
  }
  expect(await exported(rooms[0].roomId)).toContain('rude words')

  await page.getByRole('link', { name: 'Tools' }).click()
  await region(page, 'Remove a user').getByLabel('User id').fill(user)
  await button(page, 'Erase').click()
  await button(page, 'Yes, erase').click()
  await told(page, /Erased .* from 2 rooms.*yet to hear from will erase them/)
  for (const { roomId } of rooms) {
    expect(await exported(roomId)).not.toMatch(new RegExp(`Mallory|rude words|${user}`))
  }
})

test('the plot counts the games that have started', async () => {
  const count = async () => (await admin.gamesPerDay()).reduce((sum, { games }) => sum + games, 0)
  const before = await count()
  for (let games = 0; games < 2; games++) await seat(['Ann', 'Bo'])
  await expect.poll(count).toBe(before + 2)
  const page = await openConsole()
  await page.getByText(`${before + 2} games started in the last 30 days`).waitFor()
})

test('the plot adds up the games of a day, and has a place for a day with none', async () => {
  const page = await open('/admin', { viewport: SMALL })
  await page.clock.setFixedTime('2026-03-10T23:30:00Z')
  const days = [
    { day: '2026-02-09', game: 'nim', games: 600 },
    { day: '2026-03-08', game: 'nim', games: 200 },
    { day: '2026-03-08', game: 'uno', games: 1000 },
    { day: '2026-03-10', game: 'uno', games: 300 },
  ]
  await page.route('**/api/admin/days*', (route) => route.fulfill({ json: { days } }))
  await signIn(page)
  const plot = page.getByRole('img', { name: 'from 9 Feb to 10 Mar. The most is 1200' })
  await plot.scrollIntoViewIfNeeded()
  const heights = await plot
    .locator('rect')
    .evaluateAll((all) => all.map((r) => r.getBBox().height))
  const quarters = heights.map((height) => Math.round((4 * height) / Math.max(...heights)))
  expect(quarters).toEqual([2, ...Array(26).fill(0), 4, 0, 1])
  await page.getByText('Show as a table').click()
  await check(page, 'plot')
  const cells = async () => (await page.getByRole('cell').allTextContents()).slice(0, 3)
  expect(await cells()).toEqual(['300', '0', '1200'])
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Nim')
  await expect.poll(cells).toEqual(['0', '0', '200'])
})

test("the players' pages load none of the console's script or styles", async () => {
  async function codeAt(path) {
    const page = await open(path)
    await page.locator('h1').first().waitFor({ state: 'attached' })
    await page.waitForLoadState('networkidle')
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    )
    const files = loaded.filter((address) => /\.(js|css)$/.test(address))
    return (await Promise.all(files.map(async (file) => (await fetch(file)).text()))).join('')
  }
  const { roomId } = await seat(['Ann', 'Bo'])
  const [own, home, room] = [
    await codeAt('/admin'),
    await codeAt('/'),
    await codeAt(`/r/${roomId}`),
  ]
  for (const mark of ['/admin/purge', 'ADMIN_TOKEN', '.admin-plot']) {
    expect([own, home, room].map((code) => code.includes(mark))).toEqual([true, false, false])
  }
})
