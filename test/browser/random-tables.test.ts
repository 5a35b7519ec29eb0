import { expect, test } from 'vitest'
import { button, LAPTOP, SMALL_PHONE, snap } from './browser.ts'
import { randomTable } from './random-table.ts'
import { findUnreachable, settle } from './reach.ts'
import { expectAccessible, open } from './site.ts'

const TABLES = Number(process.env.TABLES ?? 16)

/** A page, a way to show it any table without loading it again, and the moves that it sends. */
async function openTables() {
  const page = await open('/', { viewport: SMALL_PHONE, hasTouch: true })
  const sent = []
  let shown
  await page.route(/\/api\/games\/random-/, (route) => route.fulfill({ json: shown.game }))
  await page.routeWebSocket(/\/random-\d+\/ws$/, (socket) => {
    socket.send(JSON.stringify({ type: 'sync', doc: shown.doc, events: [], chat: [] }))
    socket.onMessage((frame) =>
      frame === 'ping' ? socket.send('pong') : sent.push(JSON.parse(frame).action),
    )
  })
  async function show(table) {
    shown = table
    await page.evaluate((id) => {
      history.pushState(null, '', `/r/${id}`)
      dispatchEvent(new PopStateEvent('popstate'))
    }, table.doc.room.id)
    await page.locator(`.stage[data-seq="${table.doc.seq}"] .layout`).waitFor()
    await settle(page)
  }
  return { page, show, sent }
}

/** Runs in the page. How many cards of the hand are drawn, and how many of them and of the moves need a scroll. */
function countOwn() {
  const hand = [...document.querySelectorAll('.near [data-target$="@hand:p1"]')]
  const moves = [...document.querySelectorAll('.move-controls > button')]
  const isHit = (element) => {
    const { left, top } = element.getBoundingClientRect()
    return element.contains(document.elementFromPoint(left + 7, top + 12))
  }
  return { hand: hand.length, unseen: [...hand, ...moves].filter((each) => !isHit(each)).length }
}

test('any table keeps the moves, the hand and the whole board in reach', async () => {
  const { page, show } = await openTables()
  const faults = []
  for (let seed = 1; seed <= TABLES; seed++) {
    const table = randomTable(seed)
    await show(table)
    // Starting at the size that the last table left saves a resize.
    for (const size of seed % 2 ? [SMALL_PHONE, LAPTOP] : [LAPTOP, SMALL_PHONE]) {
      await page.setViewportSize(size)
      await settle(page)
      await snap(page, `random-${seed}`)
      const found = await page.evaluate(findUnreachable)
      const { hand, unseen } = await page.evaluate(countOwn)
      if (hand !== table.doc.view.zones['hand:p1'].count) found.push('the hand is not whole')
      if (unseen > 0) found.push(`${unseen} cards and moves need a scroll`)
      faults.push(...found.slice(0, 3).map((fault) => `table ${seed} at ${size.width}: ${fault}`))
    }
  }
  expect(faults).toEqual([])
})

test('twelve players fold into a strip, which opens, and in which one is still chosen by a tap', async () => {
  const isCrowd = ({ doc, game }) =>
    doc.view.players.length === 12 && game.boards.field && doc.legal.at(-1).type === 'ROB'
  let seed = 1
  while (!isCrowd(randomTable(seed))) seed++
  const { page, show, sent } = await openTables()
  await show(randomTable(seed))
  const places = page.locator('.layout .opponents > .place')
  const boxes = await places.evaluateAll((all) => all.map((each) => each.getBoundingClientRect()))
  expect(new Set(boxes.map(({ top }) => top)).size).toBe(1)
  expect(boxes.at(-1).width).toBeGreaterThan(boxes[0].width * 1.5)
  expect(await places.first().getByText('Your left').isVisible()).toBe(true)
  expect(await places.last().getByText('Your right').isVisible()).toBe(true)

  await button(page, 'Show all players').tap()
  const sheet = page.getByRole('dialog', { name: 'Table' })
  await sheet.waitFor()
  expect(await sheet.locator('[data-moves^="zone:hand:"]:visible').count()).toBe(11)
  await snap(page, 'random-unfolded')
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await places.nth(4).tap()
  await expect.poll(() => sent).toEqual([{ type: 'ROB', payload: { target: 'p6' } }])
})
