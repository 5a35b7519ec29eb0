// Melds, played by touch on a small phone.
import { expect, test } from 'vitest'
import { button, clickAgain, photograph, SMALL_PHONE, snap } from './browser.ts'
import { client, expectAccessible, playBots } from './site.ts'

/** Runs in the page. How far the page, the stage or a row of tiles reaches past its box. */
const overflow = () =>
  Math.max(
    ...[...document.querySelectorAll('html, .stage, .compose, .far')].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
    document.documentElement.scrollHeight - innerHeight,
  )

test('a wrong meld is named, and the table is rearranged to the end of the game', async () => {
  const request = { game: 'melds', seats: 4, botLevel: 'basic' }
  const { page, ticket } = await playBots(request, { viewport: SMALL_PHONE, hasTouch: true })
  const sheet = page.locator('.compose')
  const tile = (id) => sheet.locator(`[data-item="${id}"]`)
  const seat = () => client.room(ticket.roomId, ticket.token)
  const nextTurn = (seq) =>
    expect
      .poll(async () => {
        const doc = await seat()
        const shown = Number(await page.locator('.stage').getAttribute('data-seq'))
        return doc.seq > seq && shown === doc.seq && (doc.legal.length > 0 || !!doc.view.result)
      })
      .toBe(true)
  async function makeMeld([first, ...others]) {
    await tile(first).tap()
    await button(sheet, 'New group').tap()
    for (const id of others) {
      await tile(id).tap()
      await tile(first).tap()
    }
  }

  await nextTurn(-1)
  const { view, you } = await seat()
  await makeMeld(view.zones[`hand:${you}`].cards.slice(0, 2).map(({ id }) => id))
  await sheet.locator('[type="submit"]').tap()
  await expect
    .poll(() => sheet.locator('.problem').textContent())
    .toMatch(/\w+ \d+ and \w+ \d+: a meld needs three tiles or more/)
  await snap(page, 'melds-denied')
  await expectAccessible(page)
  await button(sheet, 'Reset').tap()

  let made = 0
  for (let doc = await seat(); !doc.view.result; doc = await seat()) {
    const [before, after] = [doc.legal[0], doc.legal.at(-1)].map(({ payload }) => payload.melds)
    for (const meld of after.filter((each) => !before.map(String).includes(String(each)))) {
      await makeMeld(meld)
      made++
    }
    await snap(page, 'melds-draft')
    // The draft outlasts a look at the table.
    await button(sheet, 'Close').tap()
    await snap(page, 'melds-table')
    expect(await page.locator('.middle [data-look="row"]').count()).toBe(before.length)
    expect(await page.evaluate(overflow)).toBeLessThanOrEqual(1)
    await button(page, 'Make melds').tap()
    expect(await page.evaluate(overflow)).toBeLessThanOrEqual(1)
    await clickAgain(sheet.locator('[type="submit"]'))
    await nextTurn(doc.seq)
  }
  expect(made).toBeGreaterThan(4)
  await expectAccessible(page)
  await photograph(page, 'melds-end')
})
