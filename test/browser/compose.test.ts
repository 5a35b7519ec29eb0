import { expect, test } from 'vitest'
import { OFFERS_MADE, TRADING } from '../../src/engine/state/trade.ts'
import { button, LAPTOP, SMALL_PHONE, snap } from './browser.ts'
import { passing, serveMadeUpRoom } from './made-up-room.ts'
import { expectAccessible, open, url } from './site.ts'

const tiles = ['red', 'blue', 'green', 'yellow', 'white'].flatMap((suit) =>
  Array.from({ length: 12 }, (_, at) => ({
    id: `${suit}${at + 1}`,
    type: 'tile',
    suit,
    rank: at + 1,
    data: null,
  })),
)
const ids = tiles.map(({ id }) => id)
const laid = Array.from({ length: 16 }, (_, at) => ids.slice(at * 3, at * 3 + 3))
const held = { wood: 3, clay: 0, wool: 1, grain: 2, ore: 4 }
const sides = [
  { field: 'give', from: held, min: 1, max: 10 },
  { field: 'want', from: { wood: 9, clay: 9, wool: 9, grain: 9, ore: 9 }, min: 1, max: 45 },
]
const terms = { give: { ore: 1 }, want: { clay: 1 } }

async function sitWith(legal, view, options) {
  const page = await open('/', { viewport: SMALL_PHONE, hasTouch: true, ...options })
  const doc = { ...passing, view: { ...passing.view, ...view }, legal }
  const sent = await serveMadeUpRoom(page, { doc })
  await page.goto(`${url}/r/made-up`)
  return { page, sent }
}

function sitWithTiles(options) {
  const zones = {
    table: { count: 48, cards: tiles.slice(0, 48) },
    'hand:p1': { ownerId: 'p1', count: 12, cards: tiles.slice(48) },
  }
  const groups = [{ field: 'melds', from: ids, min: 0, max: 60 }]
  const legal = [laid, [...laid, ids.slice(48, 51)]].map((melds) => ({
    type: 'LAY',
    payload: { melds },
    groups,
  }))
  return sitWith(legal, { zones }, options)
}

const namesIn = (page, number) =>
  page
    .getByRole('group', { name: `Group ${number}`, exact: true })
    .getByRole('button')
    .evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel).join())
const tile = (page, name) => button(page.locator('.compose'), name)
const submit = (page) => page.locator('.compose > .primary')

async function middleOf(locator, across = 0.5) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width * across, y: y + height / 2 }
}

test('sixty tiles fit a phone, go into groups by touch, and outlast a refusal and a reload', async () => {
  const { page, sent } = await sitWithTiles()
  for (const name of ['White 1', 'White 2', 'White 4']) await tile(page, name).tap()
  await button(page, 'New group').tap()
  await tile(page, 'White 3').tap()
  await tile(page, 'White 2').tap()
  expect(await namesIn(page, 17)).toBe('White 1,White 2,White 3,White 4')
  await tile(page, 'White 4').tap()
  await button(page, 'Take out').tap()

  const devTools = await page.context().newCDPSession(page)
  const touch = (type, ...touchPoints) =>
    devTools.send('Input.dispatchTouchEvent', { type, touchPoints })
  await touch('touchStart', await middleOf(tile(page, 'Red 4')))
  await touch('touchMove', await middleOf(tile(page, 'Red 3'), 0.9))
  await touch('touchEnd')
  await expect.poll(() => namesIn(page, 1)).toBe('Red 1,Red 2,Red 3,Red 4')
  await snap(page, 'groups')
  expect(await page.locator('.compose [data-scrolls]').count()).toBe(0)
  await expectAccessible(page)

  await submit(page).tap()
  await page.getByRole('alert').getByText('Not today').waitFor()
  const melds = [ids.slice(0, 4), ids.slice(4, 6), ...laid.slice(2), ids.slice(48, 51)]
  expect(sent).toEqual([{ type: 'LAY', payload: { melds } }])
  await snap(page, 'groups-refused')
  await page.reload()
  await expect.poll(() => namesIn(page, 17)).toBe('White 1,White 2,White 3')
  await button(page, 'Reset').tap()
  expect([await namesIn(page, 1), await namesIn(page, 17)]).toEqual(['Red 1,Red 2,Red 3', ''])
})

test('tiles are moved by mouse and by keyboard', async () => {
  const { page } = await sitWithTiles({ viewport: LAPTOP, hasTouch: false })
  await tile(page, 'White 9').hover()
  await page.mouse.down()
  const { x, y } = await middleOf(tile(page, 'Red 2'), 0.2)
  await page.mouse.move(x, y, { steps: 3 })
  await snap(page, 'groups')
  await page.mouse.up()
  expect(await namesIn(page, 1)).toBe('Red 1,White 9,Red 2,Red 3')

  // The focus has gone with the tile.
  for (const key of ['Enter', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
  expect(await namesIn(page, 1)).toBe('White 9,Red 1,Red 2,Red 3')
  await tile(page, 'Red 5').press('ArrowRight')
  await page.keyboard.press('Enter')
  expect(await namesIn(page, 2)).toBe('Red 4,Red 5,Red 6,White 9')
  await page.keyboard.press('Escape')
  await button(page, 'Lay').press('Enter')
  expect(await namesIn(page, 2)).toBe('Red 4,Red 5,Red 6,White 9')
})

test.each([SMALL_PHONE, LAPTOP])('an offer is made on one sheet: $width', async (viewport) => {
  const offers = [terms, { ...terms, to: 'p2' }].map((payload) => ({
    type: 'OFFER',
    payload,
    counts: sides,
  }))
  const { page, sent } = await sitWith([...offers, { type: 'END', payload: {} }], {}, { viewport })
  await button(page, 'Offer').tap()
  expect(await submit(page).isDisabled()).toBe(true)
  for (const name of ['You give: Wood', 'You give: Wood', 'You get: Ore'])
    await button(page, `${name}: more`).tap()
  expect(await button(page, 'You give: Clay: more').isDisabled()).toBe(true)
  expect(await page.getByRole('radio', { name: 'Everyone' }).isChecked()).toBe(true)
  await page.getByRole('radio', { name: 'Bo' }).check()
  await snap(page, 'offer')
  await expectAccessible(page)
  await submit(page).tap()
  const payload = { give: { wood: 2 }, want: { ore: 1 }, to: 'p2' }
  await expect.poll(() => sent).toEqual([{ type: 'OFFER', payload }])
})

test('an offer is accepted with one button, and a counter-offer starts from it', async () => {
  const about = { playerId: 'p2', give: { clay: 1 }, want: { ore: 2 } }
  const view = {
    variables: { [OFFERS_MADE]: { turn: 1, by: ['p2'] } },
    script: { name: TRADING },
    question: { name: 'offer', about, until: 'all' },
  }
  const accept = { type: 'ACCEPT', payload: { give: about.want, want: about.give } }
  const counter = { type: 'COUNTER', payload: terms, counts: sides }
  const { page, sent } = await sitWith([accept, counter, { type: 'DECLINE', payload: {} }], view)
  await page
    .locator('.actions')
    .getByText(/Bo.? offers 1 clay for 2 ore/)
    .waitFor()
  await button(page, 'Accept: give 2 ore, get 1 clay').tap()
  await snap(page, 'answer')
  await button(page, 'Counter').press('Enter')
  await button(page, 'You give: Ore: less').tap()
  await submit(page).tap()
  await expect.poll(() => sent).toEqual([accept, { type: 'COUNTER', payload: terms }])
})

test('open fields of every kind share a form, and a bundle stops at its most', async () => {
  const action = {
    type: 'PLEDGE',
    payload: { goods: { ore: 2 }, low: 1, high: 5, cardIds: [], note: '' },
    counts: [{ field: 'goods', from: { wood: 3, ore: 2 }, min: 2, max: 2 }],
    ranges: [
      { field: 'low', min: 1, max: 4 },
      { field: 'high', min: 5, max: 9 },
    ],
    pick: { field: 'cardIds', from: passing.legal[0].pick.from.slice(0, 4), min: 1, max: 1 },
    text: { field: 'note', maxLength: 9 },
  }
  const { page, sent } = await sitWith([action])
  for (const name of ['Goods: Wood', 'Goods: Wood', 'High'])
    await button(page, `${name}: more`).tap()
  expect(await button(page, 'Goods: Ore: more').isDisabled()).toBe(true)
  await page.locator('.compose-item').first().tap()
  await page.getByLabel('Note').fill('mine')
  await snap(page, 'fields')
  await expectAccessible(page)
  await submit(page).tap()
  const cardIds = [expect.any(String)]
  await expect
    .poll(() => sent[0]?.payload)
    .toEqual({ goods: { wood: 2 }, low: 1, high: 6, cardIds, note: 'mine' })
})

test('Back closes a sheet that was opened by hand, and otherwise leaves the room', async () => {
  const { page } = await sitWith([{ type: 'SWAP', payload: terms, counts: sides }, { type: 'END' }])
  const sheets = [
    [() => button(page, 'Swap').tap(), '.compose'],
    [() => page.locator('.own .card').first().press('i'), '.reader'],
    [() => button(page, 'Rules').tap(), '.room-sheet:visible'],
  ]
  for (const [show, selector] of sheets) {
    await show()
    await page.locator(selector).waitFor()
    await page.goBack()
    await page.locator(selector).waitFor({ state: 'hidden' })
    expect(page.url()).toBe(`${url}/r/made-up`)
  }
  await button(page, 'Swap').tap()
  await button(page.locator('.compose'), 'Close').tap()
  await page.evaluate(() => history.back())
  await page.waitForURL(`${url}/`)
})

test('a sheet that opens by itself does not hold up Back', async () => {
  const { page } = await sitWithTiles()
  await page.locator('.compose').waitFor()
  await page.goBack()
  expect(page.url()).toBe(`${url}/`)
})
