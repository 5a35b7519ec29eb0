import { expect, test } from 'vitest'
import { button, clickAgain, photograph } from './browser.ts'
import { expectAccessible, playBots } from './site.ts'

const space = (page, id) => page.locator(`.board-space[data-target="zone:${id}"]`)
const holding = (page, name) => page.getByRole('button', { name }).waitFor()

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return [x + width / 2, y + height / 2]
}

test('chess is played by dragging and by keyboard, and fits a phone', async () => {
  const options = { fen: '8/1P6/8/7k/8/8/4P3/4K3 w - - 0 1' }
  const viewport = { width: 360, height: 640 }
  const { page } = await playBots(
    { game: 'chess', seats: 2, botLevel: 'random', options },
    { viewport },
  )
  await page.mouse.move(...(await middleOf(space(page, 'e2'))))
  await page.mouse.down()
  await page.mouse.move(...(await middleOf(space(page, 'e3'))), { steps: 4 })
  await page.mouse.up()
  await holding(page, /^e3: Pawn/)

  await space(page, 'b7').and(page.locator('[aria-disabled="false"]')).waitFor()
  expect(await page.locator('.board-space[tabindex="0"]').count()).toBe(1)
  await space(page, 'a7').focus()
  for (const key of ['ArrowRight', 'Enter', 'ArrowUp', 'Enter']) await page.keyboard.press(key)
  await button(page, '♖ Rook').waitFor()
  await expectAccessible(page)
  await photograph(page, 'chess-promotion')
  await button(page, '♖ Rook').press('Enter')
  await holding(page, /^b8: Rook/)

  const board = await page.locator('.board-world').boundingBox()
  expect(board.width).toBeGreaterThan(260)
  expect(board.y + board.height).toBeLessThan(viewport.height)
})

test('a board of small spaces zooms, and a drag pans it without playing', async () => {
  const viewport = { width: 360, height: 640 }
  const { page } = await playBots({ game: 'hex', seats: 2, botLevel: 'random' }, { viewport })
  const widthOf = async () => (await space(page, 'f6').boundingBox()).width
  const whole = await widthOf()
  await button(page, 'Zoom in').dblclick()
  await expect.poll(widthOf).toBeGreaterThan(1.5 * whole)
  const [x, y] = await middleOf(space(page, 'f6'))
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x, y + 40, { steps: 4 })
  await page.mouse.up()
  expect((await middleOf(space(page, 'f6')))[1]).toBeCloseTo(y + 40, 0)
  await button(page, 'f6: empty').click()
  await holding(page, /^f6: Stone/)
})

test('a board that is shown whole stays whole when its frame shrinks', async () => {
  const viewport = { width: 600, height: 800 }
  const { page } = await playBots({ game: 'hex', seats: 2, botLevel: 'random' }, { viewport })
  await space(page, 'a1').click()
  await holding(page, /^a1: Stone/)
  await page.setViewportSize({ width: 360, height: 640 })
  const zoom = () => page.locator('.board-world').evaluate(({ style }) => style.scale)
  await page.getByRole('button', { name: 'Zoom in' }).waitFor()
  expect(await zoom()).toBe('1')
})

test('a finger aims at a crowded board and confirms, and a mouse plays at once', async () => {
  const screen = { viewport: { width: 360, height: 640 }, hasTouch: true }
  const { page } = await playBots({ game: 'hex', seats: 2, botLevel: 'random' }, screen)
  await space(page, 'f6').tap()
  await button(page, 'Play here').waitFor()
  await expectAccessible(page)
  // Off the board, but nearest to its corner.
  const [x, y] = await middleOf(space(page, 'a1'))
  await page.touchscreen.tap(x - 4, y + 20)
  expect(await page.locator('.stage').getAttribute('data-seq')).toBe('0')
  await button(page, 'Play here').tap()
  await holding(page, /^a1: Stone/)
  await space(page, 'f6').and(page.locator('[aria-disabled="false"]')).waitFor()
  await clickAgain(space(page, 'f6'))
  await holding(page, /^f6: Stone/)
})

test('a board that is zoomed in counts the lit spaces out of sight, and is shown whole again', async () => {
  const viewport = { width: 360, height: 640 }
  const { page } = await playBots({ game: 'hex', seats: 2, botLevel: 'random' }, { viewport })
  await button(page, 'Zoom in').dblclick()
  const whole = button(page, 'Show the whole board')
  expect(Number(await whole.getAttribute('data-unseen'))).toBeGreaterThan(20)
  await whole.click()
  await whole.waitFor({ state: 'detached' })
})
