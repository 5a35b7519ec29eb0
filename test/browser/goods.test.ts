// Goods on the generic table.
import { expect, test } from 'vitest'
import { knownGoods } from '../../src/index.ts'
import { photograph, SMALL_PHONE, snap } from './browser.ts'
import { playSeats, seatPeople } from './seats.ts'
import { expectAccessible, sitAt } from './site.ts'

test('a player sees their own goods by kind, and a rival’s as a total', async () => {
  const tickets = await seatPeople({ game: 'isles', seats: 3, seed: 1 })
  const { view, you } = await playSeats(tickets, ({ seq }) => seq >= 40)
  const page = await sitAt(tickets[0], { viewport: SMALL_PHONE })
  const countsIn = async (selector) =>
    (await page.locator(selector).allTextContents()).map((text) => Number.parseInt(text, 10))

  const { atLeast } = knownGoods(view, [you, 'goods'])
  await expect.poll(() => countsIn('.own .good')).toEqual(Object.values(atLeast))
  const rivals = view.players.filter(({ id }) => id !== you)
  const totals = rivals.map(({ id }) => knownGoods(view, [id, 'goods']).total)
  expect((await countsIn('.opponents [title="Goods"] dd')).sort()).toEqual(totals.sort())
  expect(await page.locator('.opponents .good').count()).toBe(0)
  await snap(page, 'goods')
  await photograph(page, 'goods')
  await expectAccessible(page)
})
