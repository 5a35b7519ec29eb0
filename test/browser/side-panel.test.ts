import { expect, test } from 'vitest'
import { button, LAPTOP, SMALL_PHONE, snap } from './browser.ts'
import { client, expectAccessible, playBots, sitAt } from './site.ts'

const NAMES = [
  'Annabelle',
  'Bartholomew',
  'Cy',
  'Dimitri',
  'Eve',
  'Francesca',
  'Gus',
  'Hal',
  'Ingrid',
  'Jo',
]
/** Two messages of chat, or four lines of the log. */
const READABLE_PX = 100

async function fill(game, seats) {
  const { roomId } = await client.createRoom({ game, seats, seed: 1 })
  const tickets = []
  for (const name of NAMES.slice(0, seats)) tickets.push(await client.join(roomId, { name }))
  return tickets
}

/** How much of an element's height is on the screen, with nothing scrolled. */
const heightInView = (locator) =>
  locator.evaluate(
    (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([seen]) => resolve(seen.intersectionRect.height)).observe(
          element,
        ),
      ),
  )

async function expectInView(locator) {
  expect(await heightInView(locator)).toBeCloseTo((await locator.boundingBox()).height, 0)
}

async function expectUsableSheets(page, name) {
  expect(await heightInView(page.getByRole('log', { name: 'Game log' }))).toBeGreaterThan(
    READABLE_PX,
  )
  await button(page, 'Chat').click()
  await snap(page, `${name}-chat`)
  expect(await heightInView(page.getByRole('log', { name: 'Chat' }))).toBeGreaterThan(READABLE_PX)
  await expectInView(page.getByRole('textbox', { name: 'Message' }))
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0)
}

test.each([
  ['diplomacy', 7],
  ['poker', 9],
  ['uno', 10],
])('%s with %i seats keeps the chat, Leave and Resign in view on a laptop', async (game, seats) => {
  const page = await sitAt((await fill(game, seats))[0], { viewport: LAPTOP })
  await expectUsableSheets(page, game)
  await button(page, 'Seats').click()
  await snap(page, `${game}-seats`)
  for (const name of ['Leave', 'Resign']) await expectInView(button(page, name))
})

test.each([
  ['diplomacy', 7, { width: 1280, height: 800 }],
  ['diplomacy', 7, LAPTOP],
  ['kingdom', 4, LAPTOP],
  ['uno', 10, LAPTOP],
])('finished, %s with %i seats fits %j', async (game, seats, viewport) => {
  const [first, ...others] = await fill(game, seats)
  for (const ticket of others) {
    const seat = client.connect(ticket)
    await seat.resign()
    seat.close()
  }
  const page = await sitAt(first, { viewport })
  await expectUsableSheets(page, `${game}-over`)
  await expectInView(button(page, 'Rematch'))
  await expectAccessible(page)
})

test.each([SMALL_PHONE, LAPTOP])(
  'the turn bar names who is offline, and cuts nothing off: $width',
  async (viewport) => {
    const [ann, bart] = await fill('tictactoe', 2)
    const page = await sitAt(bart, { viewport })
    const leaver = await sitAt(ann)
    await leaver.getByText('Your turn').first().waitFor()
    await leaver.close()
    const bar = page.getByRole('region', { name: 'Turn' })
    await bar.getByRole('timer').waitFor()
    await snap(page, 'offline')
    expect(await bar.textContent()).toMatch(/Waiting for .Annabelle.+Annabelle. is offline/)
    const cut = await bar
      .locator('p, small')
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length)
    expect(cut).toBe(0)
  },
)

test.each([SMALL_PHONE, LAPTOP])(
  'the host is asked before someone is removed: $width',
  async (viewport) => {
    const { roomId } = await client.createRoom({ game: 'simple', seats: 3 })
    const page = await sitAt(await client.join(roomId, { name: 'Ann' }), { viewport })
    await client.join(roomId, { name: 'Bo' })
    await button(page, 'Remove Bo').click()
    await page.getByRole('dialog', { name: /Remove .?Bo/ }).waitFor({ timeout: 30_000 })
    await snap(page, 'remove')
    await button(page, 'Cancel').click()
    expect((await client.room(roomId)).room.seats).toHaveLength(2)
  },
)

test('on a phone, the sheet on which a player resigned gives way to the result', async () => {
  const { page } = await playBots({ game: 'nim', seats: 2 }, { viewport: SMALL_PHONE })
  for (const name of ['Seats', 'Resign', 'Yes, resign']) await button(page, name).click()
  await page.getByText('You lost').waitFor()
  await expect.poll(() => page.locator('.room-sheet:visible').count()).toBe(0)
})
