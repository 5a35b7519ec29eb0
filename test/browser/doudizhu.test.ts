import { expect, test } from 'vitest'
import { button, clickAgain, isOver, PHONE, photograph } from './browser.ts'
import { expectAccessible, playBots } from './site.ts'

async function move(page, name) {
  const seq = await page.locator('.stage').getAttribute('data-seq')
  await clickAgain(button(page, name))
  await page.locator(`.stage:not([data-seq="${seq}"])`).waitFor()
  const result = page.getByRole('region', { name: 'Result' })
  await page.locator('.ddz-controls .buttons').or(result).first().waitFor()
}

test('a landlord picks cards by key, drag and button, and plays a hand to its end', async () => {
  const { page } = await playBots({ game: 'doudizhu', seats: 3 })
  const cards = page.locator('.ddz-pick')
  const picked = page.locator('.ddz-pick[aria-pressed="true"]')
  await move(page, 'Bid 3')
  expect(await cards.count()).toBe(20)

  await cards.last().press('Space')
  expect(await page.locator('.ddz-controls > p').textContent()).toBe('Picked: single')
  await button(page, 'Clear').click()

  const corner = { position: { x: 8, y: 30 } }
  await cards.nth(0).hover(corner)
  await page.mouse.down()
  await cards.nth(6).hover(corner)
  await page.mouse.up()
  expect(await picked.count()).toBe(7)
  expect(await page.locator('.ddz-controls > p').textContent()).toBe(
    'These cards do not make a play',
  )
  expect(await button(page, 'Play').isDisabled()).toBe(true)
  await button(page, 'Clear').click()
  await expectAccessible(page)

  await page.setViewportSize(PHONE)
  for (let turn = 0; !(await isOver(page)); turn++) {
    const canPlay = await button(page, 'Next play').isVisible()
    if (canPlay) await clickAgain(button(page, 'Next play'))
    if (turn === 1) {
      await photograph(page, 'doudizhu')
      await expectAccessible(page)
    }
    await move(page, canPlay ? 'Play' : 'Pass')
  }
  expect(await page.locator('.ddz').getByText('0 cards', { exact: true }).count()).toBe(1)
  await photograph(page, 'doudizhu-end')
})
