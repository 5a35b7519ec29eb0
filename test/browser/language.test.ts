import { expect, test } from 'vitest'
import { button } from './browser.ts'
import { client, expectAccessible, sitAt } from './site.ts'

const SMALL = { width: 360, height: 560 }

/** Which languages the scripts that the page has loaded hold, by a word that each catalog has. */
async function loadedLanguages(page) {
  const addresses = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  )
  const scripts = addresses.filter((address) => address.endsWith('.js'))
  const code = (
    await Promise.all(scripts.map(async (address) => (await fetch(address)).text()))
  ).join()
  const words = { de: 'Einladungslink', ja: '招待リンク', zh: '邀请链接' }
  return Object.keys(words).filter((tag) => code.includes(words[tag]))
}

test("a room is in the browser's language, and a switch keeps the seat and loads only the new one", async () => {
  const { roomId } = await client.createRoom({ game: 'tictactoe', seats: 2 })
  const ticket = await client.join(roomId, { name: 'Ann' })
  const page = await sitAt(ticket, { locale: 'zh-CN', viewport: SMALL })
  await page.getByRole('heading', { name: '还差 1 位玩家' }).waitFor()
  expect(await page.locator('html').getAttribute('lang')).toBe('zh-Hans')
  expect(await loadedLanguages(page)).toEqual(['zh'])

  await page.getByRole('main').getByRole('combobox', { name: '语言' }).selectOption('de')
  await page.getByRole('heading', { name: 'Es fehlt noch 1 Person' }).waitFor()
  expect(await page.getByRole('list', { name: 'Spieler' }).innerText()).toContain('du, Gastgeber')
  expect(await loadedLanguages(page)).toEqual(['de'])
  await expectAccessible(page)
})

test('a line to a team reaches only its members, and is marked', async () => {
  const { roomId } = await client.createRoom({ game: 'traitors', seats: 5, seed: 1 })
  const tickets = []
  for (const name of ['Ann', 'Bob', 'Cat', 'Dan', 'Eve'])
    tickets.push(await client.join(roomId, { name }))
  const docs = await Promise.all(tickets.map(({ token }) => client.room(roomId, token)))
  const isTraitor = docs.map(({ you, view }) => view.teams?.traitors?.includes(you) ?? false)
  const seer = docs.findIndex(({ view }, at) => view.teams?.traitors && !isTraitor[at])
  const seats = [isTraitor.indexOf(true), isTraitor.lastIndexOf(true), seer]
  const [writer, mate, outsider] = await Promise.all(seats.map((at) => sitAt(tickets[at])))
  for (const page of [writer, mate, outsider]) await button(page, 'Chat').click()
  const say = async (to, text) => {
    await writer.getByRole('group', { name: 'Send to' }).getByRole('button', { name: to }).click()
    await writer.getByRole('textbox', { name: 'Message' }).fill(text)
    await button(writer, 'Send').click()
    await mate.getByText(text).waitFor()
  }
  await say(/^Team: /, 'Fail this one')
  await say('Everyone', 'I am loyal')

  const marked = mate.locator('.room-message[data-team="true"]')
  expect(await marked.allInnerTexts()).toEqual([
    expect.stringMatching(/to the team: .+\s+Fail this one/i),
  ])
  await outsider.getByText('I am loyal').waitFor()
  expect(await outsider.locator('.room-message').count()).toBe(1)
  // The Seer knows the traitors, and is not one of them.
  expect(await outsider.getByRole('button', { name: /^Team: / }).count()).toBe(0)
})
