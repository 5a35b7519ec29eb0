import { expect, test } from 'vitest'
import { button } from './browser.ts'
import { client, expectAccessible, playBots, sitAt } from './site.ts'

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true }

/** Runs in the page. Names whatever lies outside the stage, and print that is cut off. */
function findMisfits() {
  const frame = document.querySelector('.stage').getBoundingClientRect()
  const outside = [...document.querySelectorAll('.layout :is(button, .place, .values)')].filter(
    (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect()
      return left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom
    },
  )
  const cut = [...document.querySelectorAll('.print-name, .print-rules')].filter(
    ({ clientWidth, clientHeight, scrollWidth, scrollHeight }) =>
      clientHeight > 0 && (scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 2),
  )
  return [...outside, ...cut].map(({ outerHTML }) => outerHTML.slice(0, 100))
}

test.each([
  ['kingdom', 4],
  ['traitors', 10],
])('%s with %i seats fits a phone and a laptop, and passes axe', async (game, seats) => {
  const { page } = await playBots({ game, seats }, PHONE)
  await page.locator('.awaited').waitFor()
  expect(await page.evaluate(findMisfits)).toEqual([])
  await expectAccessible(page)
  await page.setViewportSize({ width: 1366, height: 650 })
  await expect.poll(() => page.evaluate(findMisfits)).toEqual([])
})

test('a card is enlarged by a tap that is no move, by a right click and by a key', async () => {
  const { page } = await playBots({ game: 'kingdom', seats: 2 }, PHONE)
  await page.locator('.awaited').waitFor()
  const ways = [
    ['County', '6 points', (card) => card.tap()],
    ['Pyre', 'Trash up to 4 cards.', (card) => card.click({ button: 'right' })],
    ['Blight', '−1 point', (card) => card.press('i')],
  ]
  for (const [name, rules, enlarge] of ways) {
    await enlarge(button(page, name))
    await page.getByRole('dialog', { name }).getByText(rules).waitFor()
    await button(page, 'Close').click()
    await page.getByRole('dialog').waitFor({ state: 'detached' })
  }
  expect(await page.locator('.stage').getAttribute('data-seq')).toBe('0')
})

test('a hidden card shows what has been told of it', async () => {
  const { roomId } = await client.createRoom({ game: 'fireworks', seats: 2, seed: 1 })
  const ann = await client.join(roomId, { name: 'Ann' })
  const bo = await client.join(roomId, { name: 'Bo' })
  const seat = client.connect(ann)
  await expect.poll(() => seat.doc?.legal.length).toBeGreaterThan(0)
  const { cards } = seat.doc.view.zones['hand:p2']
  const { rank } = cards[0]
  await seat.act({ type: 'CLUE', payload: { target: 'p2', rank } })
  seat.close()
  const page = await sitAt(bo, PHONE)
  await page.locator('.own .print-notes').first().waitFor()
  expect(
    await page.locator('.own .card').evaluateAll((all) => all.map((card) => card.ariaLabel)),
  ).toEqual(
    cards.map((card, at) => `Hand, card ${at + 1}, ${card.rank === rank ? '' : 'Not '}${rank}`),
  )
})

test('words stay text, and a colour is only ever a colour', async () => {
  const markup = '<b id="loose">Bold</b>'
  const { page } = await playBots({ game: 'kingdom', seats: 2 })
  await page.route(/\/api\/games\/kingdom(\?|$)/, async (route) => {
    const json = await (await route.fetch()).json()
    json.words.card.County = markup
    json.words.cardText.County = markup
    json.words.value.buys = markup
    json.table.cards.County.color = 'url(/icon.svg)'
    json.table.cards.Manor.art = '/icon.svg'
    await route.fulfill({ json })
  })
  await page.reload()
  await page.locator('.values').getByText(markup).waitFor()
  expect(await button(page, 'Manor').locator('img').getAttribute('src')).toBe('/icon.svg')
  await button(page, markup).press('i')
  // The card's name, its rules, and the name of its pile.
  await expect.poll(() => page.getByRole('dialog').getByText(markup).count()).toBe(3)
  expect(await page.locator('#loose, .print[style*="url"]').count()).toBe(0)
})
