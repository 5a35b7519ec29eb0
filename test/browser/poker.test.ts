import { expect, test } from 'vitest'
import { button, isOver, LAPTOP, photograph, SMALL_PHONE } from './browser.ts'
import { client, expectAccessible, playBots, sitAt } from './site.ts'

async function move(page, name, press) {
  const seq = await page.locator('.stage').getAttribute('data-seq')
  // After a key, a press in the same place is no second tap.
  await page.keyboard.press('Shift')
  await page.locator('.poker-actions').getByRole('button', { name })[press]()
  await page.locator(`.stage:not([data-seq="${seq}"])`).waitFor()
  const result = page.getByRole('region', { name: 'Result' })
  await page.locator('.poker-actions').or(result).first().waitFor()
}

test.each([
  ['tap', { viewport: SMALL_PHONE, hasTouch: true }],
  ['click', { viewport: LAPTOP }],
])(
  'one of nine sizes a raise, and calls down to a showdown with five cards lit, by %s',
  async (press, device) => {
    const { page } = await playBots({ game: 'poker', seats: 9, options: { hands: 1 } }, device)
    const amount = page.getByLabel('Chips to bet in all')
    await button(page, 'Hint')[press]()
    await page.getByText(/^Hint: (Fold|Call|Raise to \d+)$/).waitFor()
    await button(page, 'All-in')[press]()
    expect(await amount.inputValue()).toBe('1000')
    await amount.fill('1001')
    expect(await page.locator('.poker-raise').isDisabled()).toBe(true)
    await button(page, 'Min')[press]()
    await expectAccessible(page)

    await move(page, /^Raise to/, press)
    expect(await page.getByRole('list', { name: 'Pots' }).textContent()).toBe('Pot 60')
    await photograph(page, 'poker')
    while (!(await isOver(page))) await move(page, /^(Check|Call)/, press)
    await photograph(page, 'poker-showdown')
    expect(await page.locator('.card[data-counted="true"]').count()).toBe(5)
    expect(await page.locator('.poker-outcome b').textContent()).toMatch(/ (won|split) [\d,]+$/)
    await expectAccessible(page)
  },
)

test('a short stack’s all-in makes a side pot', async () => {
  const { roomId } = await client.createRoom({ game: 'poker', seats: 3, seed: 1 })
  const tickets = []
  for (const name of ['Ann', 'Bo', 'Cy']) tickets.push(await client.join(roomId, { name }))
  const seats = tickets.map((ticket) => client.connect(ticket))
  const page = await sitAt(tickets[0], { viewport: SMALL_PHONE })
  async function play(type, payload = {}) {
    const awaited = () =>
      seats.every(({ doc }) => doc?.seq === seats[0].doc?.seq) &&
      seats.find(({ doc }) => doc?.legal.length > 0)
    await expect.poll(awaited, { interval: 10 }).toBeTruthy()
    await awaited().act({ type, payload })
  }
  // Ann loses her small blind, and is then the shortest stack, on the button.
  await play('FOLD')
  await play('FOLD')
  await play('RAISE', { to: 995 })
  await play('RAISE', { to: 1005 })
  await play('CALL')
  for (const seat of seats) seat.close()
  await page.getByText(/^Side pots: /).waitFor()
  await page
    .getByText(/won 10 from side pot 1$/)
    .first()
    .waitFor({ state: 'attached' })
})
