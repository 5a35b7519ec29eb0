import { expect, test } from 'vitest'
import { button, PHONE, photograph, SMALL_PHONE, snap } from './browser.ts'
import { playSeats, seatPeople } from './seats.ts'
import { expectAccessible, open, url } from './site.ts'

const region = (page, name) => page.getByRole('region', { name, exact: true })

test('an author deals, plays any seat, is told of mistakes and steps back', async () => {
  const page = await open('/inspect/uno')
  for (const [options, message] of [
    ['{', 'The options must be JSON'],
    ['{"hands":3}', "there is no option 'hands'"],
  ]) {
    await page.getByLabel('Options (JSON)').fill(options)
    await button(page, 'Deal').click()
    await page.getByText(message).waitFor()
  }
  await page.getByLabel('Options (JSON)').fill('{"stacking":true}')
  await page.getByLabel('Seats').selectOption('3')
  await button(page, 'Deal').click()
  await region(page, 'State').getByText('"stacking":true').waitFor()
  expect(await region(page, 'p3').locator('dl').textContent()).toContain('hand:p2 7 hidden')
  expect(await region(page, 'p2').locator('dl').textContent()).not.toContain('hand:p2 7 hidden')

  const awaited = page.locator('.inspector-seat[data-awaited="true"]')
  await awaited.locator('.inspector-moves button').first().click()
  await page.getByText('Move 1 of 1').waitFor()
  await button(awaited, 'Bot’s move').click()
  await page.getByText('Move 2 of 2').waitFor()
  await button(page, 'Time out').click()
  await region(page, 'Events').getByText('Timeout:').waitFor()

  await page.getByLabel('Type', { exact: true }).fill('WIN')
  await button(page, 'Send').click()
  expect(await page.getByRole('alert').textContent()).toContain('UNKNOWN_ACTION')

  await button(page, 'Go to the deal').click()
  await page.getByText('Move 0 of 3').waitFor()
  await button(page, 'Time out').click()
  await page.getByText('Move 1 of 1').waitFor()
  await page.evaluate(() => scrollTo(0, 0))
  await photograph(page, 'inspector')
  await page.setViewportSize(PHONE)
  await expectAccessible(page)
})

test('a board is drawn for every seat, and is played on the table', async () => {
  const page = await open('/inspect/isles')
  await page
    .locator('.stage .board')
    .getByRole('button', { name: /corner/, disabled: false })
    .first()
    .press('Enter')
  await page.getByText('Move 1 of 1').waitFor()
  expect(await page.locator('.inspector-seat .inspector-board > *').count()).toBe(4)
  const listed = await region(page, 'p2').locator('dl').textContent()
  expect(listed).toContain('deck 25 hidden')
  expect(listed).not.toContain('corner')
  const moves = await page.locator('.inspector-seat .inspector-moves button').allTextContents()
  expect(moves.length).toBeGreaterThan(1)
  expect(new Set(moves).size).toBe(moves.length)
  await expectAccessible(page)
})

test('a replay file opens at its end, in the inspector of its game, and outlasts a reload', async () => {
  const tickets = await seatPeople({ game: 'tictactoe', seats: 2 })
  const { seq } = await playSeats(tickets)
  const replay = await (await fetch(`${url}/api/rooms/${tickets[0].roomId}/replay`)).text()
  const page = await open('/inspect/uno')
  const pick = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) })
  await pick('{"moves":3}')
  await page.getByText('a.json cannot be opened').waitFor()
  await pick(`\ufeff${replay}`)
  await page.getByText(`Move ${seq} of ${seq}`).waitFor()
  expect(page.url()).toMatch(/tictactoe$/)
  await button(page, 'Go to the deal').click()
  await button(page, 'Copy as a test').click()
  expect(await page.getByRole('textbox', { name: 'Test' }).inputValue()).toContain(
    'engine.dispatch(',
  )
  await expectAccessible(page)
  await page.reload()
  await page.getByText(`Move 0 of ${seq}`).waitFor()
  await page.setViewportSize(SMALL_PHONE)
  await snap(page, 'inspector-file')
})
