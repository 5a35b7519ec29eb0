import { expect, test } from 'vitest'
import { button, photograph, SMALL_PHONE } from './browser.ts'
import { playSeats, seatPeople } from './seats.ts'
import { expectAccessible, playBots, sitAt, url } from './site.ts'

const result = (page) => page.getByRole('region', { name: 'Result' })
const plain = async (locator) => (await locator.textContent()).replace(/[\u2068\u2069]/g, '')

test('an eliminated player is shown as out, and is offered no resignation', async () => {
  const request = { game: 'court', seats: 3, seed: 1, options: { answerSeconds: 0 } }
  const tickets = await seatPeople(request)
  const { view, room } = await playSeats(tickets, ({ view }) => view.eliminated)
  const { playerId, name } = room.seats.find(({ playerId }) => playerId === view.eliminated[0])

  const other = await sitAt(tickets.find((ticket) => ticket.playerId !== playerId))
  expect(await other.locator('.place[data-eliminated] .place-mark').textContent()).toBe('out')
  const seat = other.locator('.room-seats li', { hasText: name })
  expect(await seat.locator('small').textContent()).toBe('out')
  const log = await plain(other.getByRole('log', { name: 'Game log' }))
  expect(log.split(`${name} is out`)).toHaveLength(2)
  await photograph(other, 'court-other-out')

  const page = await sitAt(tickets.find((ticket) => ticket.playerId === playerId))
  const bar = page.getByRole('region', { name: 'Turn', exact: true })
  await bar.getByText('You are out').waitFor()
  await expectAccessible(page)
  await photograph(page, 'court-out')
  await button(page, 'Seats').click()
  await button(page, 'Move to another device').waitFor()
  expect(await button(page, 'Resign').count()).toBe(0)
  await bar.getByRole('link', { name: 'New game' }).click()
  await page.getByRole('region', { name: 'Your games' }).getByText('You are out').waitFor()
})

test('an ending says its reason and breaks each score down, in the room and in the replay', async () => {
  const tickets = await seatPeople({ game: 'kingdom', seats: 4, seed: 1 })
  const { view, room } = await playSeats(tickets)
  const [winner] = view.result.winners
  const expected = [...Object.values(view.result.breakdown[winner]), view.result.scores[winner]]
  const page = await sitAt(tickets[0])
  async function expectEnding() {
    await result(page)
      .getByText(/are gone/)
      .waitFor()
    await result(page).getByRole('rowheader', { name: 'Counties' }).waitFor()
    const { name } = room.seats.find(({ playerId }) => playerId === winner)
    expect([name, 'You']).toContain(await result(page).locator('thead th').first().textContent())
    const first = result(page).locator('tbody td:first-of-type')
    expect(await first.allTextContents()).toEqual(expected.map(String))
  }
  await expectEnding()
  await expectAccessible(page)
  await photograph(page, 'kingdom-ending')
  const wide = page.viewportSize()
  await page.setViewportSize(SMALL_PHONE)
  const scores = page.getByRole('region', { name: 'Scores' })
  expect(await scores.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0)
  const stage = await page.locator('.stage').boundingBox()
  await button(page, 'Scores').click()
  await scores.waitFor({ state: 'hidden' })
  expect(await page.locator('.stage').boundingBox()).toEqual(stage)
  await page.setViewportSize(wide)
  await page.getByRole('link', { name: 'Replay' }).click()
  await button(page, 'Go to the end').click()
  await expectEnding()
})

test.each([
  ['hearts', 4, 'Ended with no winner'],
  ['fireworks', 3, 'Together: 0 of 25'],
])(
  '%s, given up by the only person at the table, is no draw or loss',
  async (game, seats, said) => {
    const { page, ticket } = await playBots({ game, seats })
    await button(page, 'Seats').click()
    await button(page, 'Resign').click()
    await page.getByText('it ends here').waitFor()
    await button(page, 'Yes, resign').click()
    expect(await plain(result(page))).toContain(`${said}The game was given up`)
    await photograph(page, `${game}-abandoned`)
    await page.goto(`${url}/r/${ticket.roomId}/replay`)
    await page.locator('.stage').waitFor()
    await button(page, 'Go to the end').click()
    expect(await plain(result(page))).toContain(`${said}The game was given up`)
  },
)

test('a deal of Hearts ends with its last trick, who played each card, and its scores', async () => {
  const tickets = await seatPeople({ game: 'hearts', seats: 4, seed: 1 })
  const { view } = await playSeats(tickets, ({ view }) => view.variables.pass === 'right')
  const page = await sitAt(tickets[0], { viewport: SMALL_PHONE })
  const trick = page.getByRole('list', { name: 'Last trick' })
  await trick.waitFor()
  expect((await trick.locator('bdi').allTextContents()).sort()).toEqual(['Bo', 'Cy', 'Di', 'You'])
  expect(await trick.locator('[data-won]').count()).toBe(1)
  expect(await page.locator('.recap tbody tr:last-child td').allTextContents()).toEqual(
    view.players.map(({ data }) => String(data.score)),
  )
  await expectAccessible(page)
})
