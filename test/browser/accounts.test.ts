import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { startDevServer } from '../../scripts/dev-server.ts'
import { createAdminClient } from '../../src/client/admin.ts'
import { createClient } from '../../src/client/index.ts'
import { button, photograph } from './browser.ts'
import { expectAccessible, openAt, problems } from './site.ts'

let site
let admin
beforeAll(async () => {
  site = await startDevServer({
    config: join(import.meta.dirname, 'accounts/wrangler.toml'),
    vars: { RATE_LIMITS: 'off', ADMIN_TOKEN: 'a-secret-for-tests' },
  })
  admin = createAdminClient({ url: site.url, token: 'a-secret-for-tests' })
})
afterAll(() => site?.stop())
// The browser logs each request that the site refuses, and here that is meant to happen.
afterEach(() => {
  const isRefusal = (problem) => /status of 40[139]|WebSocket connection/.test(problem)
  problems.push(...problems.splice(0).filter((problem) => !isRefusal(problem)))
})

const region = (page, name) => page.getByRole('region', { name, exact: true })
const rows = (page) => region(page, 'Your games').getByRole('listitem')
/** Without the marks that keep a name's direction from spreading. */
const statuses = async (page) =>
  (await rows(page).locator('small:first-of-type').allTextContents()).map((text) =>
    text.replace(/[\u2068\u2069]/g, ''),
  )
const comeBackTo = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

let users = 0
/** A new account, whose every `open` is another device. */
function signUp(name) {
  const id = `${name}-${++users}`
  const cookies = [{ name: 'user', value: id, domain: '127.0.0.1', path: '/' }]
  return {
    id,
    client: createClient({ url: site.url, headers: { Cookie: `user=${id}` } }),
    open: (path = '/') => openAt(site.url + path, { storageState: { cookies, origins: [] } }),
  }
}

/** Waits until the directory lists a room as the user's. */
const isListed = (user, roomId, status) =>
  expect
    .poll(
      async () =>
        (await user.client.myRooms()).rooms.find((room) => room.roomId === roomId)?.status,
    )
    .toBe(status)

/** A game in which Ann is to move. */
async function startGame(ann = signUp('Ann'), bo = signUp('Bo')) {
  const { roomId } = await ann.client.createRoom({ game: 'tictactoe' })
  const tickets = []
  for (const user of [ann, bo]) tickets.push(await user.client.join(roomId, { name: 'x' }))
  for (const user of [ann, bo]) await isListed(user, roomId, 'playing')
  return { roomId, ann, bo, tickets, path: `/r/${roomId}` }
}

async function move(user, ticket) {
  const seat = user.client.connect(ticket)
  await expect.poll(() => seat.doc?.legal.length).toBeGreaterThan(0)
  await seat.act(seat.doc.legal[0])
  seat.close()
}

describe('a user’s games', () => {
  test('are on a new device, once each, with whose turn it is', async () => {
    const { ann, bo, tickets } = await startGame()
    await startGame(bo, ann)
    const page = await ann.open()
    await expect.poll(() => statuses(page)).toEqual(['Your turn', 'Waiting for Bo'])
    await photograph(page, 'accounts-home')
    await expectAccessible(page)

    await rows(page).first().getByRole('link').click()
    await region(page, 'Turn').getByText('Your turn').waitFor()
    await page.goBack()
    // Only a seat that the browser holds has this button, so the token has read the room.
    await rows(page).first().getByRole('button', { name: 'Remove' }).waitFor()
    await expect.poll(() => statuses(page)).toEqual(['Your turn', 'Waiting for Bo'])

    await move(ann, tickets[0])
    await startGame(ann, bo)
    await comeBackTo(page)
    await expect
      .poll(() => statuses(page))
      .toEqual(['Your turn', 'Waiting for Bo', 'Waiting for Bo'])
  })

  test('a plain link gives the seat, and the replay’s check passes on that device', async () => {
    const { ann, bo, tickets, path } = await startGame()
    const page = await ann.open(path)
    await button(page, 'top left: empty').click()
    await region(page, 'Turn').getByText('Your turn').waitFor({ state: 'hidden' })
    const seat = bo.client.connect(tickets[1])
    await seat.resign()
    seat.close()
    await page.getByText('You win!').waitFor()
    await page.getByRole('link', { name: 'Replay' }).click()
    await button(page, 'Check in this browser').click()
    await page.getByText('follow the rules and give this result').waitFor()
    expect(await region(page, 'Fairness').textContent()).not.toMatch(/own randomness|you joined/)

    await page.goto(site.url)
    await rows(page).getByRole('button', { name: 'Remove' }).click()
    await page.reload({ waitUntil: 'networkidle' })
    expect(await rows(page).count()).toBe(0)
  })

  test('someone who only opens a link is not seated', async () => {
    const ann = signUp('Ann')
    const { roomId } = await ann.client.createRoom({ game: 'tictactoe' })
    await ann.client.join(roomId, { name: 'x' })
    await isListed(ann, roomId, 'waiting')
    const pages = [
      await signUp('Staff').open(`/r/${roomId}`),
      await signUp('Bo').open(`/r/${roomId}`),
    ]
    for (const page of pages) await button(page, 'Take a seat').waitFor()
    await button(await ann.open(`/r/${roomId}`), 'Leave').waitFor()
    expect((await admin.showRoom(roomId)).seats.map(({ name }) => name)).toEqual(['Ann'])
  })
})

describe('a room that may not be watched', () => {
  test('still seats a guest who has its code, and stays in their games', async () => {
    const ann = signUp('Ann')
    const { roomId } = await ann.client.createRoom({ game: 'tictactoe' })
    const ticket = await ann.client.join(roomId, { name: 'x' })
    const page = await openAt(site.url)
    await page.getByLabel('Room code or link').fill(roomId.toUpperCase())
    await button(page, 'Join').click()
    await page.getByText('This room is private').waitFor()
    await photograph(page, 'accounts-private')
    await expectAccessible(page)
    await button(page, 'Take a seat').dblclick()
    await region(page, 'Turn').waitFor()
    expect(page.url()).toBe(`${site.url}/r/${roomId}`)

    await page.goto(site.url)
    await expect.poll(() => statuses(page)).toEqual(['Waiting for Ann'])
    await move(ann, ticket)
    await comeBackTo(page)
    await expect.poll(() => statuses(page)).toEqual(['Your turn'])
    expect(await page.getByRole('alert').count()).toBe(0)
  })

  test('is read ever less often by a home page that stays open, while nobody moves', async () => {
    const { tickets, path } = await startGame()
    const page = await openAt(`${site.url}${path}#seat=${tickets[1].token}`)
    await page.locator('.stage').waitFor()
    await page.clock.install()
    await page.goto(site.url)
    await expect.poll(() => statuses(page)).toEqual(['Waiting for Ann'])
    let reads = 0
    page.on('request', (request) => request.url().includes('/api/rooms/') && reads++)
    for (let pauses = 0; pauses < 30; pauses++) {
      await page.clock.fastForward(20_000)
      await page.evaluate(() => fetch('/api/games').then((games) => games.text()))
    }
    expect(reads).toBeGreaterThan(2)
    expect(reads).toBeLessThan(15)
  })

  test('says why, in the room and in its replay', async () => {
    const { ann, path } = await startGame()
    const page = await signUp('Cy').open(path)
    await page.getByText('does not let you watch').waitFor()
    await button(page, 'Take a seat').click()
    await page.getByText('No seat is free').waitFor()
    await page.goto(`${site.url}${path}/replay`)
    await page.getByRole('alert').getByText('does not let you watch').waitFor()
    await (await openAt(`${site.url}${path}/replay`)).getByText('need to sign in').waitFor()
    await (await ann.open(`${path}/replay`)).locator('.stage').waitFor()
    await region(await signUp('Staff').open(path), 'Turn')
      .getByText('Watching')
      .waitFor()
  })
})

describe('the operator', () => {
  test('ends a game, and the result, the log and both replays say so', async () => {
    const { roomId, ann, path } = await startGame()
    const page = await ann.open(path)
    await button(page, 'top left: empty').click()
    await page.locator('.stage[data-seq="1"]').waitFor()
    await admin.end(roomId, { reason: '<b>Closing</b> for the night' })
    const said = /operator ended this game: .<b>Closing<\/b> for the night/
    async function expectEnded() {
      await region(page, 'Result').getByText('Ended with no winner').waitFor()
      await region(page, 'Result').getByText(said).waitFor()
      await page.getByRole('log', { name: 'Game log' }).getByText(said).waitFor()
    }
    async function expectReplayEnded() {
      await page.locator('.stage[data-seq="0"]').waitFor()
      await page.keyboard.press('End')
      await expectEnded()
      await button(page, 'Check in this browser').click()
      await region(page, 'Fairness').getByText('The result is the operator’s').waitFor()
      expect(await page.getByRole('alert').count()).toBe(0)
    }
    await expectEnded()
    await photograph(page, 'accounts-ended')

    await page.getByRole('link', { name: 'Replay' }).click()
    await expectReplayEnded()
    await photograph(page, 'accounts-replay')
    const download = page.waitForEvent('download')
    await page.getByRole('link', { name: 'Download replay' }).click()
    const file = await (await download).path()
    await page.goto(`${site.url}/replay`)
    await page.locator('input[type="file"]').setInputFiles(file)
    await expectReplayEnded()
    await page.goto(site.url)
    await expect.poll(() => statuses(page)).toEqual(['Ended by the site'])
  })

  test('removes a player, who is told so and cannot get back in', async () => {
    const { roomId, ann, bo, path } = await startGame()
    const pages = [await ann.open(path), await bo.open(path)]
    for (const page of pages)
      await region(page, 'Turn')
        .getByText(/^(Your turn|Waiting)/)
        .waitFor()
    await admin.kick(roomId, { playerId: 'p1' })
    await pages[0].getByText('The site has removed you').waitFor()
    await photograph(pages[0], 'accounts-kicked')
    await region(pages[1], 'Result')
      .getByText(/Ann. was removed by the site/)
      .waitFor()
    await pages[1].locator('.place').getByText('removed').waitFor()
    await photograph(pages[1], 'accounts-removed')

    await pages[0].reload()
    await button(pages[0], 'Go in without it').click()
    await button(pages[0], 'Take a seat').click()
    await pages[0].getByRole('alert').getByText('removed').waitFor()

    await admin.eraseUser(ann.id)
    await pages[1].getByRole('link', { name: 'Replay' }).click()
    await button(pages[1], 'Check in this browser').click()
    await pages[1].getByText('What this shows').waitFor()
  })

  test('refuses and deletes chat: a draft is kept, and the unread count falls', async () => {
    const { roomId, ann, bo, path } = await startGame()
    const [page, other] = [await ann.open(path), await bo.open(path)]
    await button(other, 'Seats').waitFor()
    await button(page, 'Chat').click()
    const draft = page.getByRole('textbox', { name: 'Message' })
    const send = (text) => draft.fill(text).then(() => draft.press('Enter'))
    for (const [index, text] of ['one', 'two'].entries()) {
      await send(text)
      await button(other, `Chat, ${index + 1} unread`).waitFor()
    }
    await admin.deleteChatLine(roomId, (await admin.showRoom(roomId)).chat[1])
    await button(other, 'Chat, 1 unread').waitFor()

    await send('darn it')
    await page.getByText('Not sent. Mind your language').waitFor()
    expect(await draft.inputValue()).toBe('darn it')
    await admin.mute(roomId, { playerId: 'p1' })
    await send('sorry')
    await page.getByText(/Not sent.*muted/).waitFor()
    expect(await draft.inputValue()).toBe('sorry')
  })
})

test("a guest is shown the way to the app's own sign-in, and back", async () => {
  const page = await openAt(`${site.url}/ratings`)
  const link = page.getByRole('link', { name: 'Sign in' })
  expect(await link.getAttribute('href')).toBe(`${site.url}/login?next=%2Fratings`)
})
