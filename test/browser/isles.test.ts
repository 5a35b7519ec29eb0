// Isles, played by touch on a small phone. Ann taps what the normal bot would play.
import { expect, test } from 'vitest'
import { isles } from '../../src/games/isles/index.ts'
import { botFor, SeededRandomProvider } from '../../src/index.ts'
import { button, photograph, SMALL_PHONE, snap } from './browser.ts'
import { client, expectAccessible, playBots } from './site.ts'

const capital = (word) => word[0].toUpperCase() + word.slice(1)

async function tapMove(page, { view, you }, { type, payload }) {
  const controls = page.locator('.move-controls')
  const sheet = page.locator('.compose')
  async function tap(locator) {
    // After a key, a tap in the same place is no double tap.
    await page.keyboard.press('Shift')
    await locator.first().tap({ timeout: 10_000 })
  }
  const space = payload.at ?? (view.question?.name === 'robber' && payload.choice)
  const place = view.zones[`hand:${you}`].cards.findIndex(({ id }) => id === payload.cardId)
  if (space) {
    await tap(page.locator(`[data-target="zone:${space}"]`))
    if (await button(page, 'Play here').isVisible()) await tap(button(page, 'Play here'))
  } else if (payload.cardId) await tap(page.locator(`[data-target="card:${place}@hand:${you}"]`))
  else if (payload.playerId) await tap(page.locator(`[data-target="player:${payload.playerId}"]`))
  else if (payload.choice) await tap(button(controls, capital(payload.choice)))
  else if (type === 'EXCHANGE') {
    await tap(controls.getByRole('button', { name: `${payload.rate} ${payload.give}` }))
    await tap(controls.getByRole('button', { name: payload.want }))
  } else if (payload.goods) {
    for (const [good, count] of Object.entries(payload.goods))
      for (let step = 0; step < count; step++)
        await tap(
          sheet.getByRole('button', { name: new RegExp(`more.*${good}|${good}.*more`, 'i') }),
        )
    await tap(sheet.locator('[type="submit"]'))
  } else {
    const name = new RegExp(`^${type.split('_')[0]}`, 'i')
    await tap(controls.getByRole('button', { name }))
  }
}

test('Isles is played to the end, with every button on the screen', async () => {
  const request = { game: 'isles', seats: 4, botLevel: 'basic' }
  const screen = { viewport: SMALL_PHONE, hasTouch: true, reducedMotion: 'reduce' }
  const { page, ticket } = await playBots(request, screen)
  const random = new SeededRandomProvider(1)
  const overflows = {}
  let doc = { seq: -1 }
  async function isAnnAwaited(after) {
    doc = await client.room(ticket.roomId, ticket.token)
    const shown = Number(await page.locator('.stage').getAttribute('data-seq'))
    const { result, waitingFor } = doc.view
    return doc.seq > after && shown === doc.seq && (!!result || waitingFor.join() === doc.you)
  }
  for (;;) {
    const { seq } = doc
    await expect.poll(() => isAnnAwaited(seq), { interval: 100 }).toBe(true)
    if (doc.view.result) break
    const legal = doc.legal.filter(({ type }) => type !== 'OFFER')
    const move = botFor(isles, 'basic')({ playerId: doc.you, view: doc.view, legal, random })
    const kind = doc.view.question?.name ?? move.type
    const over = await page.locator('.stage').evaluate((box) => box.scrollHeight - box.clientHeight)
    if (!(over <= overflows[kind])) await snap(page, `isles-${kind}`)
    overflows[kind] = Math.max(over, overflows[kind] ?? 0)
    await tapMove(page, doc, move)
  }
  expect(doc.view.result.reason).toBe('ten-points')
  await photograph(page, 'isles-end')
  await expectAccessible(page)
  expect(Object.entries(overflows).filter(([, over]) => over > 1)).toEqual([])
})
