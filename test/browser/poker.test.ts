import { expect, test } from 'vitest'
import { button, clickAgain, isOver, PHONE, photograph } from './browser.ts'
import { expectAccessible, playBots } from './site.ts'

async function move(page, name) {
  const seq = await page.locator('.stage').getAttribute('data-seq')
  await clickAgain(page.locator('.poker-actions').getByRole('button', { name }))
  await page.locator(`.stage:not([data-seq="${seq}"])`).waitFor()
  const result = page.getByRole('region', { name: 'Result' })
  await page.locator('.poker-actions').or(result).first().waitFor()
}

test('one of nine sizes a raise, and calls down to a showdown with five cards lit', async () => {
  const { page } = await playBots({ game: 'poker', seats: 9, options: { hands: 1 } })
  const amount = page.getByLabel('Chips to bet in all')
  await button(page, 'All-in').click()
  expect(await amount.inputValue()).toBe('1000')
  await amount.fill('1001')
  expect(await page.locator('.poker-raise').isDisabled()).toBe(true)
  await button(page, 'Min').click()
  await expectAccessible(page)

  await page.setViewportSize(PHONE)
  await expectAccessible(page)
  await move(page, /^Raise to/)
  expect(await page.getByRole('list', { name: 'Pots' }).textContent()).toBe('Pot 60')
  await photograph(page, 'poker')
  while (!(await isOver(page))) await move(page, /^(Check|Call)/)
  await photograph(page, 'poker-showdown')
  expect(await page.locator('.poker [data-light="lit"]').count()).toBe(5)
  expect(await page.locator('.part-moment-title').textContent()).toMatch(/ (won|split) [\d,]+$/)
})
