import { expect, test } from 'vitest'
import { makePatch } from '../../src/protocol/make-patch.ts'
import { button, clickAgain, PHONE, photograph } from './browser.ts'
import { passing, serveMadeUpGame, serveMadeUpRoom } from './made-up-room.ts'
import { client, expectAccessible, open, playBots, sitAt, url } from './site.ts'

const UNDO = { type: 'UNDO', payload: {}, optional: true }
const bar = (page) => page.getByRole('region', { name: 'Turn', exact: true })
const penny = (page) => button(page.getByRole('region', { name: 'Table' }), 'Penny')
const atMove = (page, seq) => page.locator(`.stage[data-seq="${seq}"]`).waitFor()
const barText = async (page) => (await bar(page).textContent()).replace(/[\u2068\u2069]/g, '')

/** Ann and Bo at Court, each with a page, once Ann has claimed the Treasurer. */
async function afterClaim(options) {
  const { roomId } = await client.createRoom({ game: 'court', seats: 2, seed: 1, options })
  const tickets = []
  for (const name of ['Ann', 'Bo']) tickets.push(await client.join(roomId, { name }))
  const ann = await sitAt(tickets[0])
  const bo = await sitAt(tickets[1], { viewport: PHONE })
  await atMove(bo, 0)
  await button(ann, 'Treasurer: tax +3').click()
  return { ann, bo }
}

test('the turn bar says what is asked and about what, and tells the others who is awaited', async () => {
  const { ann, bo } = await afterClaim({ answerSeconds: 0 })
  const asked = 'Ann claims the Treasurer. Challenge?'
  await expect.poll(() => barText(bo)).toBe(`Your turn${asked}`)
  await expect.poll(() => barText(ann)).toBe('Waiting for Bo')
  await ann
    .getByRole('log', { name: 'Game log' })
    .getByText('You claimed the Treasurer, to tax')
    .waitFor()
  await expectAccessible(bo)
  await photograph(bo, 'question')
  await button(bo, 'Challenge').click()
  await button(ann, 'Do not show it').click()
  await expect.poll(() => barText(ann)).toContain('Your turnChoose an ally to lose')
})

test('a question that lapses to its default says that the clock answered', async () => {
  const question = { name: 'challenge', players: ['p1'], about: {}, until: 'first' }
  for (const [told, said] of [
    [{ hasDefault: true, answer: 'PASS' }, 'Time ran out, so the clock answered “Pass” for you'],
    [{}, 'The clock moved for you'],
  ]) {
    const page = await open()
    await serveMadeUpGame(page)
    let line
    await page.routeWebSocket(/\/made-up\/ws$/, (socket) => {
      line = socket
    })
    await page.goto(`${url}/r/made-up`)
    await expect.poll(() => line).toBeDefined()
    const { hasDefault } = told
    const asked = { ...passing, view: { ...passing.view, question: { ...question, hasDefault } } }
    line.send(JSON.stringify({ type: 'sync', doc: asked, events: [], chat: [] }))
    await bar(page).getByText('Challenge?').waitFor()
    const events = [{ seq: 2, type: 'TIMED_OUT', payload: { playerId: 'p1', ...told } }]
    line.send(JSON.stringify({ type: 'update', seq: 2, patch: makePatch(asked, passing), events }))
    await atMove(page, 2)
    expect(await barText(page)).toContain(said)
  }
})

test('Undo is in the turn bar alone, takes one move back, and is logged', async () => {
  const { page } = await playBots({ game: 'kingdom', seats: 2 })
  await atMove(page, 0)
  expect(await button(page, 'Undo').count()).toBe(0)
  await penny(page).dblclick()
  await atMove(page, 1)
  await page.reload()
  await button(bar(page), 'Undo').waitFor()
  expect(await button(page, 'Undo').count()).toBe(1)
  await photograph(page, 'undo')
  await button(page, 'Undo').dblclick()
  await atMove(page, 2)
  await page.getByRole('log', { name: 'Game log' }).getByText('You took a move back').waitFor()
  expect(await button(page, 'Undo').count()).toBe(0)
  await clickAgain(penny(page))
  await atMove(page, 3)
})

test('a game’s own table gets the Undo button too', async () => {
  const page = await open()
  const { roomId } = await client.createRoom({ game: 'rotatebox', seats: 1 })
  const seat = client.connect(await client.join(roomId, { name: 'Ann' }))
  await expect.poll(() => seat.doc?.view).toBeTruthy()
  const { doc } = seat
  seat.close()
  const room = { ...doc.room, id: 'made-up' }
  const sent = await serveMadeUpRoom(page, { doc: { ...doc, room, legal: [...doc.legal, UNDO] } })
  await page.goto(`${url}/r/made-up`)
  await page.locator('.board-frame').waitFor()
  await button(page, 'Undo').click()
  await expect.poll(() => sent).toMatchObject([{ type: 'UNDO' }])
})

test('the inspector shows a script’s name, arguments, journal and question', async () => {
  const page = await open('/inspect/court')
  await button(page.getByRole('region', { name: 'p1', exact: true }), 'Treasurer: tax +3').click()
  const script = page.getByRole('region', { name: 'Script' })
  await script.getByText('turn("p1", "tax")').waitFor()
  await script.getByText('Asks challenge of p2').waitFor()
  expect(await script.getByRole('listitem').first().textContent()).toContain('["p2"]')
  await script.scrollIntoViewIfNeeded()
  await photograph(page, 'inspector-script')
  await page.setViewportSize(PHONE)
  await expectAccessible(page)
})
