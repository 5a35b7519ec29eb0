import { expect, test } from 'vitest'
import { button, ownHand, SMALL_PHONE } from './browser.ts'
import { passing, serveMadeUpGame, serveMadeUpRoom, trick } from './made-up-room.ts'
import { client, expectAccessible, open, playBots, url } from './site.ts'

const TOUCH = { viewport: SMALL_PHONE, hasTouch: true }
const CORNER = { position: { x: 10, y: 20 } }
const space = (page, id) => page.locator(`.board-space[data-target="zone:${id}"]`)
const seqOf = (page) => page.locator('.stage').getAttribute('data-seq')

test('a card that cannot be played says why, a tip comes once, and a hint marks its move', async () => {
  const { page } = await playBots({ game: 'simple', seats: 2 }, TOUCH)
  await page.getByText('You can press “Draw a card”').waitFor()
  await ownHand(page).getByRole('button').first().tap(CORNER)
  await page.locator('.next-step').getByText('Play the same suit or rank').waitFor()
  expect(await seqOf(page)).toBe('0')
  await expectAccessible(page)
  await page.reload()
  await button(page, 'Hint').tap()
  expect(await page.locator('[data-hinted]').textContent()).toBe('Draw a card')
  await page.reload()
  await button(page, 'Hint').waitFor()
  expect(await page.locator('.move-tip').count()).toBe(0)
})

test('where all play at once, a tip outlasts a bot’s move', async () => {
  const seats = passing.room.seats.map((seat, at) => ({ ...seat, bot: at > 0 }))
  const doc = { ...passing, room: { ...passing.room, seats } }
  const sync = (seq) => JSON.stringify({ type: 'sync', doc: { ...doc, seq }, events: [], chat: [] })
  const page = await open('/', TOUCH)
  await serveMadeUpGame(page)
  await page.route(/\/made-up\/events/, (route) => route.fulfill({ json: { events: [] } }))
  let socket
  await page.routeWebSocket(/\/ws$/, (opened) => {
    socket = opened
    socket.send(sync(1))
  })
  await page.goto(`${url}/r/made-up`)
  const tip = await page.locator('.move-tip').textContent()
  socket.send(sync(2))
  await page.locator('.stage[data-seq="2"]').waitFor()
  expect(await page.locator('.move-tip').allTextContents()).toEqual([tip])
})

test('a tap on another piece changes the choice', async () => {
  const { page } = await playBots({ game: 'chess', seats: 2, botLevel: 'random' })
  for (const id of ['e2', 'g1']) await space(page, id).click()
  const chosen = page.locator('.board-space[aria-pressed="true"]')
  await expect.poll(() => chosen.getAttribute('data-target')).toBe('zone:g1')
})

test('one checker is moved twice, with no pause between the taps', async () => {
  const { page } = await playBots({ game: 'backgammon', seats: 2, botLevel: 'random' })
  const open = page.locator('.board-space[aria-disabled="false"]')
  const roll = page.getByRole('button', { name: /^Roll/ })
  await open.or(roll).first().waitFor()
  if (await roll.isVisible()) await roll.press('Enter')
  await button(page, 'Hint').press('Enter')
  const hinted = page.locator('.board-space[data-hinted]')
  await expect.poll(() => hinted.count()).toBe(2)
  const ends = await hinted.evaluateAll((all) =>
    all.map((each) => [each.ariaDisabled, each.dataset.target]),
  )
  const [from, to] = ends
    .toSorted()
    .map(([, target]) => page.locator(`.board-space[data-target="${target}"]`))
  await from.click()
  const seq = await seqOf(page)
  await to.click()
  await page.locator(`.stage:not([data-seq="${seq}"]) [aria-busy="false"]`).waitFor()
  await to.click()
  expect(await page.locator('.tap-note').count()).toBe(0)
  expect(await to.getAttribute('aria-pressed')).toBe('true')
})

test('a hint fills in a sheet, and a denial marks the items that it names', async () => {
  const page = await open('/', TOUCH)
  const from = passing.view.zones['hand:p1'].cards.map(({ id }) => id)
  const groups = [{ field: 'melds', from, min: 0, max: 4 }]
  const [ann, bo] = passing.room.seats
  const room = { ...passing.room, seats: [ann, { ...bo, bot: 'basic' }] }
  const doc = { ...passing, room, legal: [{ type: 'LAY', payload: { melds: [] }, groups }] }
  const legal = [...doc.legal, { type: 'PASS', payload: {} }]
  const action = { type: 'LAY', payload: { melds: [from.slice(0, 3)] } }
  await page.route(/\/hint$/, (route) => route.fulfill({ json: { seq: 1, action } }))
  const sent = await serveMadeUpRoom(page, { doc: { ...doc, legal } }, { args: { at: [from[1]] } })
  await page.goto(`${url}/r/made-up`)
  await button(page, 'Hint').tap()
  await page.locator('.compose > .primary').tap()
  expect(await page.locator('.compose [data-faulted]').getAttribute('data-item')).toBe(from[1])
  expect(sent).toEqual([action])
})

/** Sits at a made-up table, and gives the function that sends it a later document. */
async function watch(doc, table = {}, earlier = []) {
  const page = await open('/', TOUCH)
  await serveMadeUpGame(page)
  const json = { id: 'made-up', table, boards: {}, words: {} }
  await page.route(/\/api\/games\/made-up(\?|$)/, (route) => route.fulfill({ json }))
  await page.route(/\/made-up\/events/, (route) => route.fulfill({ json: { events: [] } }))
  let socket
  const send = (later, events = []) =>
    socket.send(JSON.stringify({ type: 'sync', doc: later, events, chat: [] }))
  await page.routeWebSocket(/\/ws$/, (opened) => {
    socket = opened
    send(doc, earlier)
  })
  await page.clock.install()
  await page.goto(`${url}/r/made-up`)
  await ownHand(page).waitFor()
  async function show(later, events) {
    send(later, events)
    await page.locator(`.stage[data-seq="${later.seq}"]`).waitFor({ state: 'attached' })
  }
  return { page, show }
}

test('why a card cannot be played outlasts another player’s move', async () => {
  const { page, show } = await watch(trick)
  await ownHand(page).locator('.card:not([data-lit])').first().tap(CORNER)
  await page.locator('.next-step').getByText('That cannot be chosen now').waitFor()
  await show({ ...trick, seq: 2 })
  expect(await page.locator('.next-step').textContent()).toBe('That cannot be chosen now')
})

test('with reduced motion, a finished trick stays a moment before the next is led', async () => {
  const cards = trick.view.zones.trick.cards
  const at = (seq, lying) => ({
    ...trick,
    seq,
    legal: [],
    view: {
      ...trick.view,
      zones: { ...trick.view.zones, trick: { count: lying.length, cards: lying } },
    },
  })
  const events = [
    ...cards.map((card) => ({ seq: 1, type: 'PLAYED', payload: { playerId: 'p2', card } })),
    { seq: 2, type: 'TAKEN', payload: { playerId: 'p2' } },
  ]
  const table = { trick: { zone: 'trick', played: 'PLAYED', taken: 'TAKEN' } }
  const { page, show } = await watch(at(1, cards), table, events.slice(0, -1))
  const shown = page.locator('.trick > .trick-cards > li')
  await page.clock.pauseAt(Date.now() + 60_000)
  await show(at(2, []), events)
  await show(at(3, cards.slice(0, 1)), events)
  expect(await shown.count()).toBe(3)
  await page.clock.resume()
  await expect.poll(() => shown.count()).toBe(1)
})

test('in Ages, a card that cannot be built is dimmed', async () => {
  const { page, ticket } = await playBots({ game: 'ages', seats: 3, seed: 4 }, TOUCH)
  const { legal, view, you } = await client.room(ticket.roomId, ticket.token)
  const built = legal.flatMap(({ type, payload }) => (type === 'BUILD' ? payload.cardId : []))
  const others = view.zones[`hand:${you}`].cards.flatMap(({ id }, at) =>
    built.includes(id) ? [] : `card:${at}@hand:${you}`,
  )
  await page.locator('[data-dimmed]').first().waitFor()
  const dimmed = await page
    .locator('[data-dimmed]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.target))
  expect(dimmed.sort()).toEqual(others)
})

test('in Kingdom, no coins are shown before any are in play, and a turn’s end is one line', async () => {
  const { page } = await playBots({ game: 'kingdom', seats: 2 })
  await button(page, 'End turn').waitFor()
  expect(await page.locator('.middle').textContent()).not.toContain('Coins')
  await button(page, 'End turn').click()
  await page.locator('.log').getByText('You ended your turn').waitFor()
})
