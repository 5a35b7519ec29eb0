import { expect, test } from 'vitest'
import { button } from './browser.ts'
import { playBots } from './site.ts'

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true }

test('a card is chosen by touch, taken back by Escape, and played by keyboard', async () => {
  const { page } = await playBots({ game: 'fireworks', seats: 2 }, PHONE)
  const card = page.locator('.awaited button[data-lit]').last()
  await card.tap()
  await button(page, 'Cancel').waitFor()
  await page.keyboard.press('Escape')
  await button(page, 'Cancel').waitFor({ state: 'detached' })
  const seq = await page.locator('.stage').getAttribute('data-seq')
  await card.press('Enter')
  await page.locator('.move-controls [data-next-move]').first().press('Enter')
  await expect.poll(() => page.locator('.stage').getAttribute('data-seq')).not.toBe(seq)
})

test('the sound stays muted after a reload', async () => {
  const { page } = await playBots({ game: 'hex', seats: 2 })
  const mute = button(page, 'Sound for your turn')
  await mute.click()
  await page.reload()
  expect(await mute.getAttribute('aria-pressed')).toBe('false')
})

test('a piece moves before the server answers, and goes back when the move is refused', async () => {
  const { page } = await playBots({ game: 'chess', seats: 2 }, PHONE)
  const { promise: refusal, resolve: hold } = Promise.withResolvers()
  await page.routeWebSocket(/\/ws/, (socket) => {
    const server = socket.connectToServer()
    socket.onMessage((frame) => {
      if (!frame.includes('"MOVE"')) return server.send(frame)
      const { id } = JSON.parse(frame)
      hold(() =>
        socket.send(JSON.stringify({ type: 'denied', id, code: 'NO', reason: 'not today' })),
      )
    })
  })
  await page.reload()
  const space = (name) => page.getByRole('button', { name })
  await space(/^e2: Pawn/).tap()
  await space(/^e4: empty/).tap()
  const refuse = await refusal
  await space(/^e4: Pawn/).waitFor()
  refuse()
  await space(/^e2: Pawn/).waitFor()
  expect(await page.getByRole('alert').textContent()).toMatch(/Not today/)
})

test('moves that come in a burst are shown one at a time', async () => {
  const options = { ...PHONE, reducedMotion: 'no-preference' }
  const { page } = await playBots({ game: 'hearts', seats: 4, botLevel: 'random' }, options)
  const card = page.locator('.card[data-lit]:not([aria-pressed])').last()
  for (let passed = 0; passed < 3; passed++) await card.press('Enter')
  await page.locator('.move-controls .primary').press('Enter')
  await page.locator('.next-step').getByText('Play a card').waitFor()
  await page.evaluate(() => {
    window.sizes = []
    const count = () => document.querySelectorAll('.trick-cards > li > [data-moves]').length
    new MutationObserver(
      () => window.sizes.at(-1) !== count() && window.sizes.push(count()),
    ).observe(document.querySelector('.stage'), { childList: true, subtree: true })
  })
  while ((await page.evaluate(() => window.sizes.length)) < 8) await card.press('Enter')
  const sizes = await page.evaluate(() => window.sizes)
  // A trick grows by one card at a time, until it is taken.
  expect(sizes.filter((size, at) => size > (sizes[at - 1] ?? 4) + 1)).toEqual([])
})
