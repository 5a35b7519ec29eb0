import { join } from 'node:path'
import { expect, test } from 'vitest'
import { button, photograph } from './browser.ts'
import { startRoom } from './seats.ts'
import { client, expectAccessible, open, sitAt } from './site.ts'

const SMALL = { viewport: { width: 360, height: 560 } }
const region = (page, name) => page.getByRole('region', { name, exact: true })
const banks = (page) => page.locator('.stage').getByRole('timer')
const barClock = (page) => region(page, 'Turn').getByRole('timer')

/** A room whose every seat is a person's. */
async function seatPeople(request) {
  const { roomId } = await client.createRoom({ seed: 1, ...request })
  const tickets = []
  for (const name of ['Ann', 'Bo', ...'CDEFGHIJKL'].slice(0, request.seats ?? 2)) {
    tickets.push(await client.join(roomId, { name }))
  }
  if ((await client.room(roomId)).room.hostStarts) await startRoom(tickets[0])
  return tickets
}

test('a bank is chosen with the room, and is among its terms', async () => {
  const page = await open('/', SMALL)
  await button(page, 'Set up a room: Tic-tac-toe').click()
  await page.getByLabel('Time bank').selectOption('5 minutes')
  await page.getByLabel('Added each turn').selectOption('3 seconds')
  await photograph(page, 'bank-form')
  await button(page, 'Create room').click()
  await page.getByText('Time bank: 5 minutes each, plus 3 seconds a turn').waitFor()
  const { room } = await client.room(page.url().split('/').at(-1))
  expect(room.timeBank).toEqual({ seconds: 300, incrementSeconds: 3 })
})

test.each((await client.games()).map(({ id, seats }) => [id, seats.max]))(
  '%s shows all %i banks on both tables, and runs those that are awaited',
  async (game, seats) => {
    const [ticket] = await seatPeople({ game, seats, timeBank: { seconds: 1800 } })
    const { waitingFor } = (await client.room(ticket.roomId)).view
    for (const query of ['', '?generic']) {
      const page = await sitAt(ticket, { query, ...SMALL })
      if (game === 'diplomacy' && !query) await page.getByText('Powers', { exact: true }).click()
      await expect.poll(() => banks(page).count()).toBe(seats)
      expect(await page.locator('.stage .bank[data-running="true"]').count()).toBe(
        waitingFor.length,
      )
      const overflow = ({ scrollHeight, clientHeight, scrollWidth, clientWidth }) =>
        Math.max(scrollHeight - clientHeight, scrollWidth - clientWidth)
      expect(await page.locator('.stage').evaluate(overflow)).toBeLessThan(2)
      const folder = process.env.SCREENSHOTS
      if (folder)
        await page.screenshot({ path: join(folder, `bank-${game}${query ? '-generic' : ''}.png`) })
      await page.close()
    }
  },
)

test.each([
  [{ turnSeconds: 7200, timeBank: { seconds: 1800 } }],
  [{ turnSeconds: 1800, timeBank: { seconds: 7200 } }],
])('the turn bar shows the clock that ends first: %j', async (clocks) => {
  const [ticket] = await seatPeople({ game: 'tictactoe', ...clocks })
  const page = await sitAt(ticket)
  expect(await barClock(page).textContent()).toMatch(/^(30|2\d):\d\d$/)
  await photograph(page, 'bank-table')
  await expectAccessible(page)
})

test('a room with a bank offers no remedy for a slow player', async () => {
  const tickets = await seatPeople({ game: 'tictactoe', timeBank: { seconds: 3600 } })
  await region(await sitAt(tickets[0]), 'Turn').waitFor()
  const page = await sitAt(tickets[1])
  await banks(page).first().waitFor()
  await page.clock.setFixedTime(Date.now() + 15 * 60_000)
  await banks(page).filter({ hasText: /^4\d:/ }).waitFor()
  expect(await region(page, 'Turn').textContent()).toMatch(/^Waiting for .?Ann.?$/)
})

test('an empty bank is worded as running out of time, in the room and in the replay', async () => {
  const tickets = await seatPeople({ game: 'tictactoe', timeBank: { seconds: 3 } })
  const page = await sitAt(tickets[1])
  const said = /Ann. ran out of time/
  await region(page, 'Result').getByText(said).waitFor()
  await page.getByRole('log', { name: 'Game log' }).getByText(said).waitFor()
  await page.locator('.place').getByText('out of time').waitFor()
  await photograph(page, 'bank-empty')
  await page.getByRole('link', { name: 'Replay' }).click()
  await page.locator('.stage[data-seq="0"]').waitFor()
  await page.keyboard.press('End')
  await region(page, 'Result').getByText(said).waitFor()
})
