import { expect, test } from 'vitest'
import { button, snap } from './browser.ts'
import { passing, serveMadeUpRoom } from './made-up-room.ts'
import { client, expectAccessible, open, playBots, sitAt } from './site.ts'

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true }

/** Runs in the page. Names whatever lies outside the stage, and print that is cut off. */
function findMisfits() {
  const frame = document.querySelector('.stage').getBoundingClientRect()
  const outside = [...document.querySelectorAll('.layout :is(button, .place, .values)')].filter(
    (element) => {
      // What is not drawn has an empty box at the page's corner.
      if (!element.checkVisibility()) return false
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

test('a finger reads a card before it buys it, and the Rules sheet lists them all', async () => {
  const { page } = await playBots({ game: 'kingdom', seats: 2 }, PHONE)
  await page.locator('.awaited').waitFor()
  const reader = page.getByRole('dialog', { name: 'Pyre' })
  await button(page, 'Pyre').tap()
  await reader.getByText('Trash up to 4 cards.').waitFor()
  expect(await page.locator('.stage').getAttribute('data-seq')).toBe('0')
  await button(reader, 'Buy Pyre').tap()
  await page.locator('.stage[data-seq="1"]').waitFor()

  await button(page, 'Rules').tap()
  await page.getByText('The cards').tap()
  await expect.poll(() => page.locator('.card-list li').count()).toBe(17)
  expect(await page.locator('.card-list li', { hasText: 'County' }).innerText()).toMatch(
    /Costs 8\s+6 points/,
  )
  await expectAccessible(page)
})

test('a chosen card of Ages can be read, and its faces are whole', async () => {
  const { page } = await playBots({ game: 'ages', seats: 3, botLevel: 'basic' }, PHONE)
  await page.locator('.card[data-lit]:has(.print-goods)').first().tap()
  await page.getByRole('button', { name: /^Read / }).tap()
  await page
    .getByRole('dialog')
    .getByText(/^Costs 1 [a-z]+$/)
    .waitFor()
  await button(page.getByRole('dialog'), 'Close').tap()
  expect(await page.evaluate(findMisfits)).toEqual([])
  await expectAccessible(page)
})

test('a rack is sorted by number or by colour', async () => {
  const { page } = await playBots({ game: 'melds', seats: 2, botLevel: 'basic' }, PHONE)
  const sheet = page.locator('.compose')
  const rack = () =>
    sheet
      .locator('[data-drop="out"] [data-item]:not([aria-label="Joker"])')
      .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(' ')))
  await button(sheet, 'Sort by number').tap()
  await button(sheet, 'Sort by colour').waitFor()
  const numbers = (await rack()).map(([, number]) => Number(number))
  expect(numbers.length).toBeGreaterThan(11)
  expect(numbers).toEqual(numbers.toSorted((a, b) => a - b))
  await button(sheet, 'Sort by colour').tap()
  await button(sheet, 'Sort by number').waitFor()
  const colours = (await rack()).map(([colour]) => colour)
  expect(colours).toEqual(colours.toSorted())
})

test('25 words can be read on a phone, tinted by what the seat knows', async () => {
  const names = 'Apple Bridge Telescope Ice_cream Whale'.split(' ')
  const cards = Array.from({ length: 25 }, (_, at) => ({
    id: `word${at}`,
    type: 'word',
    name: names[(at * 2 + Math.floor(at / 5)) % 5].replace('_', ' '),
    data: null,
  }))
  const key = cards.map((_, at) => ['red', 'blue', ''][at % 3])
  const variables = { found: { word0: 'red', word7: 'blue' }, key }
  const view = { ...passing.view, variables, zones: { words: { count: 25, cards } } }
  const legal = cards.map(({ id }) => ({ type: 'GUESS', payload: { cardId: id } }))
  const table = { areas: { words: { zones: 'words', as: 'grid' } }, tint: ['found', 'key'] }
  const page = await open('/', PHONE)
  const sent = await serveMadeUpRoom(page, { doc: { ...passing, view, legal } })
  await page.route(/\/api\/games\/made-up(\?|$)/, (route) =>
    route.fulfill({ json: { id: 'made-up', table, boards: {}, words: {} } }),
  )
  await page.goto(new URL('/r/made-up', page.url()).href)
  await page.locator('.word').first().waitFor()
  await snap(page, 'words')
  const sizes = await page
    .locator('.word > span')
    .evaluateAll((all) => all.map((word) => Number.parseFloat(getComputedStyle(word).fontSize)))
  expect(sizes).toHaveLength(25)
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(10)
  expect(await page.locator('[data-tint="full"]').count()).toBe(2)
  expect(await page.locator('[data-tint="edge"]').count()).toBe(15)
  expect(await page.evaluate(findMisfits)).toEqual([])
  await expectAccessible(page)
  await button(page, 'Telescope, Blue').first().tap()
  await expect.poll(() => sent).toEqual([{ type: 'GUESS', payload: { cardId: 'word1' } }])
})
