import { expect, test } from 'vitest'
import { button, DESKTOP, isOver, PHONE, photograph } from './browser.ts'
import { expectAccessible, playBots } from './site.ts'

const result = (page) => page.getByRole('region', { name: 'Result' })
const atSeq = (page, seq) => page.locator(`.stage[data-seq="${seq}"]`).waitFor()

async function inspect(page, name) {
  await photograph(page, name)
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size)
    await expectAccessible(page)
  }
}

/** Plays what each hint shows, to the end. The table is inspected with its second hint on it. */
async function followHints(page, name, hinted) {
  const shown = page.locator(hinted).first()
  for (let turn = 1; ; turn++) {
    await button(page, 'Hint').or(result(page)).first().waitFor()
    if (await isOver(page)) return photograph(page, `${name}-over`)
    const seq = await page.locator('.stage').getAttribute('data-seq')
    await button(page, 'Hint').click()
    await shown.waitFor()
    if (turn === 2) await inspect(page, name)
    await shown.click()
    await page.locator(`.stage:not([data-seq="${seq}"])`).waitFor()
  }
}

test('tic-tac-toe strikes through the winning line', async () => {
  const { page } = await playBots({ game: 'tictactoe', seats: 2, botLevel: 'random' })
  await followHints(page, 'tictactoe', '.ttt-square[data-hinted="true"]')
  expect(await page.locator('.ttt-win').count()).toBeGreaterThan(0)
  await result(page).getByText('Replay').click()
  await page.getByRole('slider', { name: 'Move' }).fill('2')
  await expect.poll(() => page.locator('.ttt-drawn').count()).toBe(2)
  expect(await page.locator('.ttt-square[data-lit]').count()).toBe(0)
})

test('Connect Four lights the winning four', async () => {
  const { page } = await playBots({ game: 'connect-four', seats: 2, botLevel: 'random' })
  await followHints(page, 'connect-four', '.c4-column[data-hinted="true"]')
  expect(await page.locator('.c4-win').count()).toBeGreaterThanOrEqual(4)
})

test('Nim is played until every match is taken', async () => {
  const { page } = await playBots({ game: 'nim', seats: 2 })
  await followHints(page, 'nim', '.nim-place [data-hinted]')
  expect(await page.locator('.nim-match[data-taken]').count()).toBe(12)
})

test('in the largest Nim, a first tap or an arrow key only points', async () => {
  const request = { game: 'nim', seats: 2, options: { heaps: Array(8).fill(20) } }
  const { page } = await playBots(request, { viewport: PHONE, hasTouch: true })
  const aimed = () =>
    page
      .locator('.nim-match')
      .evaluateAll((all) => all.filter((each) => getComputedStyle(each).rotate === '12deg').length)
  await button(page, 'Take 7 from heap C').tap()
  await expect.poll(aimed).toBe(7)
  await page.getByText('Tap it again to take 7').waitFor()
  await photograph(page, 'nim-largest')
  await page.keyboard.press('ArrowLeft')
  await expect.poll(aimed).toBe(8)
  await page.keyboard.press('Enter')
  await page.getByText('You took 8 from heap C').first().waitFor({ state: 'attached' })
})

test('RotateBox is solved by its buttons', async () => {
  const { page } = await playBots({ game: 'rotatebox', seats: 1, options: { level: 3 } })
  await followHints(page, 'rotatebox', '.rb-turn[data-hinted="true"]')
  expect(await page.locator('.board-note').textContent()).toBe('Level 3 solved in 8 moves')
  await button(page, 'Next level').click()
  await page.getByText('Level 4 · 0 moves used · 200 left').waitFor()
})

test('RotateBox says when it is lost, and restarts on the same terms', async () => {
  const options = { level: 2, maxMoves: 4 }
  const { page, ticket } = await playBots({ game: 'rotatebox', seats: 1, options })
  const start = page.getByText('Level 2 · 0 moves used · 4 left')
  await start.waitFor()
  await button(page, 'Hint').click()
  await page.locator('.rb-turn[data-hinted="true"]').waitFor()
  await page.locator('.rb-turn[data-hinted="false"]').click()
  await page.getByText('Lost: no solution in the 3 moves left').waitFor()
  await photograph(page, 'rotatebox-lost')
  await button(page, 'Restart').click()
  await start.waitFor()
  expect(page.url()).not.toContain(ticket.roomId)
})

test('the box turns from where it lay and then its bars fall, and a replay can undo that', async () => {
  const request = { game: 'rotatebox', seats: 1, options: { maxMoves: 1 } }
  const { page } = await playBots(request, { reducedMotion: null })
  await page.getByText('The exit is in the bottom wall, at column 2.').waitFor()
  const places = () =>
    page.locator('.rb-bar').evaluateAll((bars) => {
      const box = bars[0]?.closest('svg').getBoundingClientRect()
      return bars
        .toSorted((a, b) => a.dataset.bar - b.dataset.bar)
        .map((bar) => bar.getBoundingClientRect())
        .map(({ x, y }) => [x - box.x, y - box.y].map((at) => Math.round((6 * at) / box.width)))
    })
  const before = await places()
  // Holds every animation at its first frame.
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 })
  await page.keyboard.press('ArrowRight')
  await atSeq(page, 1)
  await page.getByText('The exit is in the left wall, at row 2.').waitFor()
  expect(await places()).toEqual(before)
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 })
  await expect.poll(places, { timeout: 10_000 }).toEqual([
    [1, 3],
    [1, 4],
    [1, 2],
  ])

  const after = await places()
  await result(page).getByText('Replay').click()
  const scrubber = page.getByRole('slider', { name: 'Move' })
  await scrubber.fill('1')
  await expect.poll(places, { timeout: 10_000 }).toEqual(after)
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 })
  await scrubber.fill('0')
  await page.getByText('The exit is in the bottom wall, at column 2.').waitFor()
  expect(await places()).toEqual(after)
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 })
  await expect.poll(places, { timeout: 10_000 }).toEqual(before)
})
