import { join } from 'node:path'
import { expect, test } from 'vitest'
import { button, clickAgain } from './browser.ts'
import { client, open, playBots, problems, sitAt, url } from './site.ts'

const SMALL = { viewport: { width: 360, height: 560 } }
const turnBar = (page) => page.getByRole('region', { name: 'Turn' })

async function snap(page, name) {
  const folder = process.env.SCREENSHOTS
  if (folder) await page.screenshot({ path: join(folder, `stalled-${name}.png`) })
}

/** A room in which Ann and Bo each have a page open. */
async function twoPeople(request) {
  const { roomId } = await client.createRoom({ botDelayMs: 0, ...request })
  const tickets = [
    await client.join(roomId, { name: 'Ann' }),
    await client.join(roomId, { name: 'Bo' }),
  ]
  const pages = [await sitAt(tickets[0], SMALL), await sitAt(tickets[1], SMALL)]
  for (const page of pages) await turnBar(page).waitFor()
  return { roomId, tickets, ann: pages[0], bo: pages[1] }
}

async function resign(page) {
  await button(page, 'Seats').click()
  await button(page, 'Resign').click()
  await button(page, 'Yes, resign').click()
}

// Both in one test, so that the real grace of a minute is sat through once.
test('after a closed tab, the other lets a bot play or claims the game', async () => {
  const board = await twoPeople({ game: 'tictactoe' })
  const war = await twoPeople({ game: 'diplomacy', seats: 7, bots: 5 })
  for (const { ann } of [board, war]) await ann.close()
  await board.bo.getByText('is offline. You can play on').waitFor()
  await snap(board.bo, 'countdown')

  await button(board.bo, 'Let a bot play').waitFor({ timeout: 120_000 })
  await snap(board.bo, 'replace')
  await button(board.bo, 'Let a bot play').click()
  await turnBar(board.bo).getByText('Your turn').waitFor()

  await button(war.bo, 'Claim the game').waitFor()
  await snap(war.bo, 'claim')
  await button(war.bo, 'Claim the game').click()
  await war.bo.getByRole('button', { name: 'Claim it' }).click()
  await expect.poll(async () => (await client.room(war.roomId)).view.resigned).toEqual(['p1'])
})

test('a move that the clock played says so, and then that the game is paused', async () => {
  const { page } = await playBots({ game: 'connect-four', seats: 2, turnSeconds: 3 }, SMALL)
  await turnBar(page).getByText('The clock moved for you').waitFor()
  await snap(page, 'timeout')
  await turnBar(page).getByText('Paused for you').waitFor()
  await snap(page, 'paused')
  await button(page, 'Come back').click()
  await turnBar(page).getByText('Your turn').waitFor()
})

test('a rematch says when the other has gone, and lets them watch once it is full', async () => {
  const { tickets, ann, bo } = await twoPeople({ game: 'tictactoe' })
  await resign(ann)
  await snap(bo, 'result')
  await button(bo, 'Rematch').click()
  await bo.getByText('Waiting for 1 more player').waitFor()
  await ann.close()
  await bo.getByText('The others have gone').waitFor()
  await snap(bo, 'gone')
  await button(bo, 'Play bots instead').click()
  await turnBar(bo).getByText('Your turn').waitFor()

  const late = await sitAt(tickets[0], SMALL)
  await button(late, 'Join the rematch').click()
  await late.getByRole('link', { name: 'Watch the rematch' }).click()
  await turnBar(late).getByText('Watching').waitFor()
  expect(problems.splice(0)).toEqual([expect.stringContaining('409')])
})

test('a private link outlasts a request that fails', async () => {
  const { roomId } = await client.createRoom({ game: 'tictactoe', bots: 1 })
  const { token } = await client.join(roomId, { name: 'Ann' })
  const page = await open('/', SMALL)
  await page.route(`**/api/rooms/${roomId}`, (route) => route.abort(), { times: 1 })
  await page.goto(`${url}/r/${roomId}#seat=${token}`)
  await button(page, 'Try again').click()
  await turnBar(page).getByText('Your turn').waitFor()
  expect(problems.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')])
})

test('a name that the server refuses leaves one room, however often it is tried', async () => {
  const page = await open('/', SMALL)
  const posts = []
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()))
  const error = { code: 'BAD_REQUEST', message: 'name: may have at most 10 characters' }
  await page.route('**/join', (route) => route.fulfill({ status: 400, json: { error } }), {
    times: 2,
  })
  await page.getByLabel('Your name').fill('x'.repeat(41))
  expect(await page.getByLabel('Your name').inputValue()).toHaveLength(40)
  for (let refusals = 0; refusals < 2; refusals++) {
    await Promise.all([
      page.waitForResponse('**/join'),
      clickAgain(button(page, 'Play against bots: Nim')),
    ])
    await page.getByRole('alert').getByText(/10/).waitFor()
  }
  await snap(page, 'name')
  await clickAgain(button(page, 'Play against bots: Nim'))
  await turnBar(page).waitFor()
  expect(posts.filter((post) => post.endsWith('/api/rooms'))).toHaveLength(1)
  expect(problems.splice(0)).toEqual(Array(2).fill(expect.stringContaining('400')))
})

test("a room's terms are in the list, shown before sitting down, and in the rules", async () => {
  const options = { challenge: true, stacking: true }
  const { roomId } = await client.createRoom({
    game: 'uno',
    listed: true,
    turnSeconds: 45,
    options,
  })
  await sitAt(await client.join(roomId, { name: 'Ann' }))
  const page = await open('/', SMALL)
  const row = page.locator(`a[href="/r/${roomId}"]`)
  await row.scrollIntoViewIfNeeded()
  await snap(page, 'list')
  expect(await page.locator('li', { has: row }).textContent()).toMatch(/45 s.*Challenge.*Stacking/)
  await row.click()
  await page.getByText('Any hidden cards are shown afterwards').waitFor()
  await snap(page, 'terms')
  await button(page, 'Take a seat').click()
  await button(page, 'Rules').click()
  const rules = await page.locator('.room-sheet:not([hidden])').textContent()
  await snap(page, 'rules')
  expect(rules).toMatch(/may challenge it.*answer a Draw Two/)
  expect(rules).not.toMatch(/needs a hand without/)
  await button(page, 'Close').click()
  await page.goto(url)
  await page.getByRole('region', { name: 'Your games' }).getByText('With').waitFor()
  await snap(page, 'yours')
})

test("in hold'em, Enter raises, folded cards stay in view, and a hand won by folds is no showdown", async () => {
  const { ann, bo } = await twoPeople({ game: 'poker' })
  // Heads-up, the last seat has the button and acts first.
  await bo.getByLabel('Chips to bet in all').fill('1000')
  await bo.keyboard.press('Enter')
  await button(ann, 'Call 990, all-in').waitFor()
  await clickAgain(button(ann, 'Fold'))
  await ann.getByText('Everyone else folded').waitFor()
  const [thrown, text] = await Promise.all([
    ann.locator('.poker-thrown [data-light="dim"]').count(),
    ann.locator('.room-layout').textContent(),
  ])
  await snap(ann, 'folds')
  expect([thrown, /showdown/i.test(text)]).toEqual([2, false])
})
