import { expect, test } from 'vitest'
import { button, DESKTOP, isOver, ownHand, PHONE, photograph, playUntil } from './browser.ts'
import { passing, serveMadeUpRoom, trick } from './made-up-room.ts'
import { expectAccessible, open, playBots, problems, url } from './site.ts'

const GENERIC = { query: '?generic' }

test.each([
  ['simple', 2, { handSize: 1 }],
  ['poker', 6, { hands: 1 }],
])(
  '%s fits the screen on the generic table, and is played to the end',
  async (game, seats, options) => {
    const { page } = await playBots({ game, seats, options }, GENERIC)
    await button(page, 'Hint').click()
    await expect.poll(() => page.locator('.move-hint b').textContent()).toMatch(/^\w/)
    await photograph(page, `generic-${game}`)
    for (const viewport of [PHONE, DESKTOP]) {
      await page.setViewportSize(viewport)
      const { y, height } = await page.getByRole('region', { name: 'Your moves' }).boundingBox()
      expect(y + height).toBeLessThan(viewport.height)
    }
    await expectAccessible(page)
    await playUntil([page], () => isOver(page))
    expect(await page.locator('.result h2').textContent()).toMatch(/win/)
    await photograph(page, `generic-${game}-result`)
    await page.setViewportSize(PHONE)
    const table = await page.locator('.stage').boundingBox()
    const tabs = await page.locator('.room-side').boundingBox()
    expect(table.y + table.height).toBeLessThanOrEqual(tabs.y)
  },
)

test('ten players fit the width of a phone', async () => {
  const { page } = await playBots({ game: 'uno', seats: 10 }, { ...GENERIC, viewport: PHONE })
  await page.locator('.awaited').waitFor()
  await photograph(page, 'generic-crowded')
  expect(await page.locator('.opponents .place').count()).toBe(9)
  await expectAccessible(page)
})

test('the generic table offers every kind of legal action, and says why one was refused', async () => {
  const page = await open()
  const sent = await serveMadeUpRoom(page)
  await page.goto(`${url}/r/made-up`)
  await button(page, 'Raise').waitFor()
  await photograph(page, 'generic')
  expect(
    await page.locator('.die').evaluateAll((dice) => dice.map((die) => die.ariaLabel)),
  ).toEqual(['3', '5'])
  expect(await page.getByRole('table', { name: 'Grid' }).getByRole('row').count()).toBe(2)
  async function expectMove(type, payload) {
    await expect.poll(() => sent.at(-1)).toEqual({ type, payload })
    await page.locator('[aria-busy="false"]').waitFor()
  }

  await button(page, 'Raise').click()
  await page.getByRole('slider', { name: 'Amount' }).fill('35')
  await button(page, 'Raise: 35').click()
  await expectMove('RAISE', { amount: 35 })
  expect(await page.getByRole('alert').textContent()).toBe('Move refused. Not today')
  // A refused move with an open field stays as it was made.
  await button(page, 'Raise: 35').waitFor()
  const cancel = () => button(page, 'Cancel').press('Enter')
  await cancel()

  await button(page, 'Bid').click()
  await button(page, 'Face: more').click()
  await page.getByRole('button', { name: /^Bid: / }).click()
  await expectMove('BID', { count: 3, face: 3 })
  await cancel()

  await button(page, 'Bo').press('Enter')
  await button(ownHand(page), 'Ace of spades').press('Enter')
  expect(await button(page, 'Give 1/2').isDisabled()).toBe(true)
  await button(ownHand(page), 'Fire drake').press('Enter')
  await button(page, 'Give 2/2').click()
  await expectMove('GIVE', { to: 'p2', cardIds: ['As', 'drake'] })
  await cancel()

  await button(page, 'Clue').click()
  await page.getByRole('textbox', { name: 'Word' }).fill('river')
  await page.keyboard.press('Enter')
  await expectMove('CLUE', { word: 'river' })
  await cancel()

  await page.getByRole('button', { name: /^Hand \(.?Bo.?\), card 2$/ }).press('Enter')
  await expectMove('STEAL', { zoneId: 'hand:p2', index: 1 })

  await button(ownHand(page), 'Queen of hearts').press('Enter')
  await photograph(page, 'chooser')
  await button(page, 'Burn').click()
  await expectMove('BURN', { cardId: 'Qh' })

  await button(page, 'Place').click()
  await page.getByRole('slider', { name: 'Square' }).fill('417')
  await button(page, 'Place: 417').click()
  await expectMove('PLACE', { square: 417 })
  expect(sent).toHaveLength(7)
})

test('a double tap makes one move', async () => {
  const page = await open()
  const sent = await serveMadeUpRoom(page)
  await page.goto(`${url}/r/made-up`)
  await button(page, 'Raise').click()
  // Both taps come before the page can draw itself as busy.
  await button(page, 'Raise: 10').evaluate((raise) => {
    raise.click()
    raise.click()
  })
  await page.getByRole('alert').waitFor()
  await button(page, 'Cancel').press('Enter')
  // Moves arrive in order, so a second raise would come before this one.
  await button(page, 'Clue').press('Enter')
  await page.getByRole('textbox', { name: 'Word' }).press('Enter')
  await expect.poll(() => sent.at(-1).type).toBe('CLUE')
  expect(sent.map(({ type }) => type)).toEqual(['RAISE', 'CLUE'])
})

test.each([
  ['pick', passing],
  ['trick', trick],
])('with thirteen cards in hand, neither a %s nor the table is cut off', async (name, doc) => {
  const page = await open()
  await serveMadeUpRoom(page, { doc })
  await page.goto(`${url}/r/made-up`)
  await page.locator('.awaited').waitFor()
  await photograph(page, `generic-${name}`)
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport)
    for (const part of await page.locator('.stage, .layout-frame, .actions').all()) {
      await expect.poll(() => part.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0)
    }
  }
})

test('the result lists the lowest score first where it wins', async () => {
  const page = await open()
  const result = { winners: ['p2'], scores: { p1: 21, p2: 5 } }
  const room = { ...passing.room, status: 'finished' }
  await serveMadeUpRoom(page, { doc: { ...passing, room, view: { ...passing.view, result } } })
  await page.goto(`${url}/r/made-up`)
  await expect.poll(() => page.locator('.scores dd').allTextContents()).toEqual(['5', '21'])
})

test('an author’s turn events are logged, and the direction is shown while it is reversed', async () => {
  const events = [{ seq: 1, type: 'TURN_ENDED', payload: { playerId: 'p1' } }]
  for (const [direction, shown] of [
    [1, []],
    [-1, ['↺ anticlockwise']],
  ]) {
    const page = await open()
    const doc = { ...passing, view: { ...passing.view, variables: { direction } } }
    await serveMadeUpRoom(page, { doc, events })
    await page.goto(`${url}/r/made-up`)
    await page.getByRole('log', { name: 'Game log' }).getByText('You ended your turn').waitFor()
    expect(await page.getByText('clockwise').allTextContents()).toEqual(shown)
  }
})

test('a mistyped link says that there is no such room', async () => {
  const page = await open('/r/no-such-room')
  await page.getByRole('heading', { name: 'There is no such room' }).waitFor()
  expect(problems.splice(0).filter((text) => !text.includes('404'))).toEqual([])
})

// A development server sets no such header.
test.skipIf(process.env.DECKLET_URL).each(['/', '/r/any-room'])(
  '%s is served under a strict Content-Security-Policy',
  async (path) => {
    const { headers } = await fetch(url + path)
    expect(headers.get('Content-Security-Policy')).toMatch(/^default-src 'self';/)
  },
)
