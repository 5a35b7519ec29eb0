// Isles, played by touch on a small phone and by mouse on a laptop. Ann presses what the normal bot would play.
import { expect, test } from 'vitest'
import { isles } from '../../src/games/isles/index.ts'
import { botFor, SeededRandomProvider } from '../../src/index.ts'
import { button, LAPTOP, photograph, SMALL_PHONE, snap } from './browser.ts'
import { client, expectAccessible, playBots } from './site.ts'

const capital = (word) => word[0].toUpperCase() + word.slice(1)

async function tapMove(page, { view, you }, { type, payload }, press) {
  const controls = page.locator('.move-controls')
  const sheet = page.locator('.compose')
  async function tap(locator) {
    // After a key, a tap in the same place is no double tap.
    await page.keyboard.press('Shift')
    await locator.first()[press]({ timeout: 10_000 })
  }
  const space = payload.at ?? (view.question?.name === 'robber' && payload.choice)
  const place = view.zones[`hand:${you}`].cards.findIndex(({ id }) => id === payload.cardId)
  if (space) {
    await tap(page.locator(`[data-target="zone:${space}"]`))
    if (await button(page, 'Play here').isVisible()) await tap(button(page, 'Play here'))
  } else if (payload.cardId) {
    await tap(page.locator(`[data-target="card:${place}@hand:${you}"]`))
    // A card whose rules are too small to read is enlarged first.
    const reader = page.locator('.reader')
    if (await reader.count()) await tap(button(reader, 'Play'))
  } else if (payload.playerId) await tap(page.locator(`[data-target="player:${payload.playerId}"]`))
  else if (payload.choice) await tap(button(controls, capital(payload.choice)))
  else if (type === 'EXCHANGE') {
    await tap(
      controls.getByRole('button', { name: new RegExp(`^${payload.rate} ${payload.give} for`) }),
    )
    await tap(controls.getByRole('button', { name: payload.want }))
  } else if (type === 'OFFER') {
    await tap(controls.getByRole('button', { name: /^Offer/ }))
    for (const [side, goods] of [
      ['give', payload.give],
      ['get', payload.want],
    ])
      for (const [good, count] of Object.entries(goods))
        for (let step = 0; step < count; step++)
          await tap(button(sheet, `You ${side}: ${capital(good)}: more`))
    await tap(sheet.locator('[type="submit"]'))
  } else if (type === 'CONFIRM') await tap(controls.getByRole('button', { name: /^Trade with/ }))
  else if (payload.goods) {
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

/** Two of what Ann has most of, for one of what she has least of. */
function generousOffer({ view, you, legal }) {
  const { goods } = view.players.find(({ id }) => id === you).data
  const [[want], , , , [give, count]] = Object.entries(goods).sort((a, b) => a[1] - b[1])
  if (count < 2 || !legal.some(({ type }) => type === 'OFFER')) return undefined
  return { type: 'OFFER', payload: { give: { [give]: 2 }, want: { [want]: 1 } } }
}

test.each([
  ['tap', 4, SMALL_PHONE],
  ['click', 3, LAPTOP],
])(
  'Isles is played to the end by %s, with trades and every button on the screen',
  async (press, seats, viewport) => {
    const request = { game: 'isles', seats, botLevel: 'basic' }
    const screen = { viewport, hasTouch: press === 'tap', reducedMotion: 'reduce' }
    const { page, ticket } = await playBots(request, screen)
    const random = new SeededRandomProvider(1)
    const overflows = {}
    const made = new Set()
    let hasOffered = false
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
      const mayOffer = !made.has('CONFIRM') && !hasOffered
      const offer = mayOffer ? generousOffer(doc) : undefined

      const move =
        offer ??
        legal.find(({ type }) => type === 'ACCEPT' && !made.has(type)) ??
        botFor(isles, 'basic')({ playerId: doc.you, view: doc.view, legal, random })
      made.add(move.type)
      if (offer || move.type === 'END_TURN') hasOffered = move === offer
      const kind = doc.view.question?.name ?? move.type
      const over = await page
        .locator('.stage')
        .evaluate((box) => box.scrollHeight - box.clientHeight)
      if (!(over <= overflows[kind])) await snap(page, `isles-${kind}`)
      overflows[kind] = Math.max(over, overflows[kind] ?? 0)
      await tapMove(page, doc, move, press)
    }
    expect(doc.view.result.reason).toBe('ten-points')
    expect([...made]).toEqual(expect.arrayContaining(['OFFER', 'CONFIRM', 'ACCEPT']))
    await photograph(page, 'isles-end')
    await expectAccessible(page)
    expect(Object.entries(overflows).filter(([, over]) => over > 1)).toEqual([])
  },
)
