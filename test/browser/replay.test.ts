import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { button, photograph, SMALL_PHONE } from './browser.ts'
import { client, expectAccessible, open, sitAt, url } from './site.ts'

/** A short game of UNO between Ann and Bob, with at most this many moves made. */
async function playRoom(request = {}, moves = Number.POSITIVE_INFINITY) {
  const { roomId } = await client.createRoom({
    game: 'uno',
    seats: 2,
    seed: 17,
    ...request,
  })
  const tickets = [
    await client.join(roomId, { name: 'Ann' }),
    await client.join(roomId, { name: 'Bob' }),
  ]
  const seats = tickets.map((ticket) => client.connect(ticket))
  for (let seq = 0; seq < moves; seq++) {
    await expect
      .poll(() => seats.map(({ doc }) => doc?.view && doc.seq), { interval: 5, timeout: 20_000 })
      .toEqual([seq, seq])
    const seat = seats.find(({ doc }) => doc.view.waitingFor.includes(doc.you))
    if (!seat) break
    const legal = seat.doc.legal.filter(({ optional }) => !optional)
    await seat.act(legal.find(({ type }) => type === 'PLAY_CARD') ?? legal[0])
  }
  for (const seat of seats) seat.close()
  return tickets[0]
}

let played
const finishedRoom = () => (played ??= playRoom())
const atMove = (page, seq) => page.locator(`.stage[data-seq="${seq}"]`).waitFor()
const viewpoints = (page) => page.getByLabel('Watch as').locator('option').allTextContents()
const pick = (page, content) =>
  page.locator('input[type="file"]').setInputFiles({
    name: 'game.json',
    mimeType: 'application/json',
    buffer: Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
  })

test('a finished room can be stepped, played, checked and downloaded', async () => {
  const ticket = await finishedRoom()
  const replay = await client.replay(ticket.roomId)
  const page = await sitAt(ticket, { query: '/replay' })
  await atMove(page, 0)
  expect(await viewpoints(page)).toEqual(['Ann', 'All cards shown', 'Bob', 'Spectator'])
  await page.keyboard.press('ArrowRight')
  await atMove(page, 1)
  await page.getByLabel('Watch as').selectOption('all')
  await page.getByRole('slider').fill(String(replay.actions.length - 1))
  await button(page, 'Play').click()
  const result = page.getByRole('region', { name: 'Result' })
  expect(await result.textContent()).toContain(
    `${replay.names[replay.result.winners[0]]}\u2069 wins`,
  )

  await button(page, 'Check in this browser').click()
  await page.getByText('committed to before you joined').waitFor()
  await page.getByText('made with a seed').waitFor()
  await photograph(page, 'replay')
  await page.setViewportSize(SMALL_PHONE)
  await page.evaluate(() => scrollTo(0, 0))
  const choice = await page.getByLabel('Watch as').boundingBox()
  const stage = await page.locator('.stage').boundingBox()
  const controls = await page.getByRole('region', { name: 'Playback' }).boundingBox()
  expect(choice.y).toBeLessThan(stage.y)
  expect(stage.height).toBeGreaterThan(490)
  expect(stage.y + stage.height).toBeLessThan(controls.y)
  expect(controls.y + controls.height).toBeLessThan(SMALL_PHONE.height)
  await expectAccessible(page)

  const saving = page.waitForEvent('download')
  await page.getByRole('link', { name: 'Download replay' }).click()
  expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8'))).toEqual(replay)
})

test('the check fails against a commitment other than the one that the browser kept', async () => {
  const ticket = await finishedRoom()
  const saved = { ...ticket.saved, commitment: 'another' }
  const page = await sitAt({ ...ticket, saved }, { query: '/replay' })
  await button(page, 'Check in this browser').click()
  expect(await page.getByRole('alert').textContent()).toContain('not the one you saved')
})

test('a file is compared with what this browser saw, and gets ticks only if it agrees', async () => {
  const { roomId } = await client.createRoom({ game: 'tictactoe', seats: 2 })
  const ticket = await client.join(roomId, { name: 'Ann' })
  const bob = client.connect(await client.join(roomId, { name: 'Bob' }))
  const page = await sitAt(ticket, { query: '?generic' })
  for (let seq = 0; ; seq++) {
    await atMove(page, seq)
    await expect.poll(() => bob.doc?.view && bob.doc.seq).toBe(seq)
    if (bob.doc.view.result) break
    if (bob.doc.legal.length > 0) await bob.act(bob.doc.legal[0])
    else
      await page
        .locator('.move-form [type="submit"], .move-controls > button')
        .first()
        .press('Enter')
  }
  bob.close()
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('ending'))
  const replay = await client.replay(roomId)
  const swapped = { ...replay, names: { p1: 'Bob', p2: 'Ann' } }
  const [first, second, third, ...rest] = replay.actions
  const reordered = [{ ...third, seq: 1 }, second, { ...first, seq: 3 }, ...rest]
  const ticks = page.locator('.replay-proved li')

  await page.goto(`${url}/replay`)
  await pick(page, replay)
  await button(page, 'Check in this browser').click()
  await ticks.getByText('are those that you saw').waitFor()
  await ticks.getByText('moves that you made').waitFor()
  for (const [forged, difference] of [
    [swapped, /the seat of .*Ann.* is given to .*Bob/],
    [{ ...replay, actions: reordered }, /move 1 is not the move that you made/],
    [{ ...replay, result: { winners: ['p2'] } }, /result is not the one that you saw.*Ann/],
    [{ ...replay, actions: [...replay.actions, first] }, /moves, and the game had/],
  ]) {
    await pick(page, forged)
    await page.getByText(difference).waitFor()
    await button(page, 'Check in this browser').click()
    await page.getByText('The check failed').waitFor()
    expect(await ticks.count()).toBe(0)
  }

  const stranger = await open('/replay')
  await pick(stranger, swapped)
  await button(stranger, 'Check in this browser').click()
  await stranger.getByText('Who really won').waitFor()
  expect(await stranger.locator('.replay-proved').count()).toBe(0)
  await button(stranger, 'Go to the end').click()
  await stranger.getByText('This browser cannot confirm it').waitFor()
  await photograph(stranger, 'replay-stranger')
})

test('a replay of rules that have since changed cannot be checked, and is not accused', async () => {
  const replay = await client.replay((await finishedRoom()).roomId)
  const page = await open('/replay')
  const [first, second] = replay.actions
  const actions = [first, { ...second, type: 'RETIRED_MOVE' }]
  await pick(page, { ...replay, actions, gameVersion: `${replay.gameVersion}-old` })
  await page.getByText('It is shown by today’s rules').waitFor()
  await button(page, 'Check in this browser').click()
  await page.getByText('cannot be checked, since it was played under rules that have').waitFor()
  expect(await page.getByRole('alert').count()).toBe(0)
})

test('a running room offers only your own seat and the spectator’s, and says why', async () => {
  const page = await sitAt(await playRoom({}, 1), { query: '/replay' })
  await page.getByText('This game has not finished').waitFor()
  expect(await viewpoints(page)).toEqual(['Ann', 'Spectator'])
})

test('a file is shown as far as it can be, and what is wrong with it is named', async () => {
  const replay = await client.replay((await finishedRoom()).roomId)
  const page = await open('/replay')
  const [first, second] = replay.actions
  for (const [content, message] of [
    ['{', 'is not JSON'],
    [[], 'is not a replay'],
    [{ ...replay, game: 'constructor' }, 'a game that this page does not know'],
    [{ ...replay, actions: [null] }, 'missing or damaged'],
    [{ ...replay, fairness: { commitment: 'c' }, actions: [] }, 'only its log can be shown'],
    [
      { ...replay, actions: [first, { ...second, type: 'WIN' }] },
      /move 2 \(WIN\) is illegal.*1 move could/,
    ],
  ]) {
    await pick(page, content)
    await page.getByText(message).waitFor()
  }

  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([text], 'game.json'))
      dispatchEvent(new DragEvent('drop', { dataTransfer }))
    },
    `\uFEFF${JSON.stringify(replay)}`,
  )
  await page.getByText(`Move 0 of ${replay.actions.length}`).waitFor()
  await page.keyboard.press('End')
  await page.getByRole('region', { name: 'Result' }).waitFor()
  expect(await page.getByRole('alert').count()).toBe(0)
})
