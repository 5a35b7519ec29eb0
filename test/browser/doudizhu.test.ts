import { expect, test } from 'vitest'
import { button, isOver, LAPTOP, ownHand, SMALL_PHONE, snap } from './browser.ts'
import { client, expectAccessible, playBots } from './site.ts'

const CORNER = { position: { x: 8, y: 30 } }
const status = (page) => page.locator('.ddz-controls > p').textContent()
const cardsOn = (page) => ownHand(page).locator('.card')
const pickedOn = (page) => ownHand(page).locator('.card[aria-pressed="true"]')

async function press(page, name, by) {
  // After a key, a press in the same place is no second tap.
  await page.keyboard.press('Shift')
  await (by === 'touch' ? button(page, name).tap() : button(page, name).click())
}

async function move(page, name, by) {
  const seq = await page.locator('.stage').getAttribute('data-seq')
  await press(page, name, by)
  await page.locator(`.stage:not([data-seq="${seq}"])`).waitFor()
  const result = page.getByRole('region', { name: 'Result' })
  await page.locator('.awaited [aria-busy="false"]').or(result).first().waitFor()
}

async function drag(page, from, to, by) {
  const [start, end] = await Promise.all(
    [from, to].map(async (card) => {
      const { x, y } = await card.boundingBox()
      return { x: x + CORNER.position.x, y: y + CORNER.position.y }
    }),
  )
  if (by === 'mouse') {
    await page.mouse.move(start.x, start.y)
    await page.mouse.down()
    await page.mouse.move(end.x, end.y)
    return page.mouse.up()
  }
  const devtools = await page.context().newCDPSession(page)
  const touches = { touchStart: [start], touchMove: [end], touchEnd: [] }
  for (const [type, touchPoints] of Object.entries(touches))
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints })
}

test.each([
  ['mouse', LAPTOP],
  ['touch', SMALL_PHONE],
])(
  'a landlord picks cards by key, drag and button, and plays to the end by %s',
  async (by, viewport) => {
    const { page } = await playBots(
      { game: 'doudizhu', seats: 3 },
      { viewport, hasTouch: by === 'touch' },
    )
    const cards = cardsOn(page)
    await move(page, 'Bid 3', by)
    expect(await cards.count()).toBe(20)

    await cards.last().press('Space')
    expect(await status(page)).toBe('Picked: Single')
    await press(page, 'Clear', by)

    await drag(page, cards.nth(0), cards.nth(6), by)
    await expect.poll(() => pickedOn(page).count()).toBe(7)
    expect(await status(page)).toBe('These cards do not make a play')
    expect(await button(page, 'Play').isDisabled()).toBe(true)
    await press(page, 'Clear', by)

    for (let turn = 0; !(await isOver(page)); turn++) {
      const canPlay = await button(page, 'Next play').isVisible()
      if (canPlay) await press(page, 'Next play', by)
      if (turn === 1) {
        await snap(page, 'doudizhu')
        await expectAccessible(page)
      }
      await move(page, canPlay ? 'Play' : 'Pass', by)
    }
    expect(await page.locator('.stage').getByText('Hand 0', { exact: true }).count()).toBe(1)
    await snap(page, 'doudizhu-end')
  },
)

test('the hand runs from its strongest card down, and any card of a rank can be played', async () => {
  const { page, ticket } = await playBots({ game: 'doudizhu', seats: 3 })
  await move(page, 'Bid 3')
  const ids = await ownHand(page)
    .locator('li')
    .evaluateAll((cards) => cards.map(({ dataset }) => dataset.moves))
  const strengths = ids.map((id) => '3456789TJQKA2BR'.indexOf(id[0]))
  expect(strengths).toEqual(strengths.toSorted((a, b) => b - a))

  const { legal } = await client.room(ticket.roomId, ticket.token)
  const unlisted = ids.find((id) => !legal.some(({ payload }) => payload.cardIds.join() === id))
  await cardsOn(page).nth(ids.indexOf(unlisted)).click(CORNER)
  await move(page, 'Play')
  const { view } = await client.room(ticket.roomId, ticket.token)
  expect(view.zones.discard.cards[0].id).toBe(unlisted)
})
