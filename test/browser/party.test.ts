import { expect, test } from 'vitest'
import { button, clickAgain, isOver, PHONE, SMALL_PHONE, snap } from './browser.ts'
import { client, expectAccessible, open } from './site.ts'

const TV = { width: 1920, height: 1080 }
const NAMES = ['Ann', 'Bo', 'Cy', 'Di', '<b>Ed</b>', 'Flo', '小林']
const phone = (viewport) => ({ viewport, hasTouch: true, isMobile: true })

async function sitDown(page, name) {
  await page.getByLabel('Your name').fill(name)
  await button(page, 'Take a seat').tap()
}

/** The seat's own document, as its page has it. */
async function documentOf(page, roomId) {
  const stored = await page.evaluate((key) => localStorage[key], `decklet:seat:${roomId}`)
  return client.room(roomId, JSON.parse(stored).token)
}

test('eight phones and a TV play Cipher, while one arrives late and a clue-giver leaves', async () => {
  const { roomId } = await client.createRoom({ game: 'cipher', seats: 10, seed: 1 })
  const tv = await open(`/r/${roomId}/screen`, { viewport: TV })
  await tv.getByText('Scan to join').waitFor()
  const phones = []
  for (const name of NAMES) {
    const page = await open(`/r/${roomId}`, phone(phones.length % 2 ? PHONE : SMALL_PHONE))
    await sitDown(page, name)
    await page.getByRole('img', { name: 'QR code of the invitation link' }).waitFor()
    phones.push(page)
  }
  const [ann, bo, cy] = phones
  await button(ann, 'Shuffle').tap()
  await expect.poll(() => tv.locator('.line-up li').count()).toBe(NAMES.length)
  for (const page of phones) {
    await page.locator('.line-up [aria-pressed="true"]').tap()
    await page.locator('.line-up [aria-pressed="true"]').waitFor({ state: 'detached' })
  }
  await button(ann, 'Red: Clue-giver').tap()
  await button(bo, 'Blue: Clue-giver').dblclick()
  await expect.poll(() => button(cy, 'Blue: Clue-giver').isDisabled()).toBe(true)
  await button(cy, 'Red: Guesser').tap()
  expect(await ann.getByRole('button', { name: /bots/ }).count()).toBe(0)
  await expectAccessible(ann)
  await snap(ann, 'party-waiting')
  await snap(tv, 'party-waiting')
  await button(ann, 'Start now').tap()
  await tv.locator('.stage').waitFor()

  const late = await open(`/r/${roomId}`, phone(SMALL_PHONE))
  await button(late, 'Join the game').tap()
  await snap(late, 'party-late')
  await sitDown(late, 'Gus')
  await late.getByRole('dialog').waitFor({ state: 'detached' })
  phones.push(late)

  const { view } = await documentOf(ann, roomId)
  const { key } = view.variables
  const leaver = view.variables.team === 'red' ? ann : bo
  await expect.poll(() => tv.locator('.stage').getAttribute('data-seq')).toBe('1')
  expect(await ann.getByLabel(/Assassin/).count()).toBeGreaterThan(0)
  for (const page of [tv, cy, late]) expect(await page.content()).not.toMatch(/Assassin|✖/)
  await snap(ann, 'party-giver')
  const seats = new Map()
  for (const page of phones) seats.set((await documentOf(page, roomId)).you, page)
  await leaver.close()

  const moves = {
    vacancy: async (page) => {
      await snap(page, 'party-vacancy')
      await button(page, 'Take the key').tap()
    },
    async clue(page) {
      await clickAgain(page.getByLabel('Clue', { exact: true }))
      await page.keyboard.type('riddling')
      await page.getByLabel('Number').selectOption('2')
      await snap(page, 'party-clue')
      await page.getByRole('button', { name: /^Give clue/ }).tap()
    },
    async guess(page, { variables: { team, found }, zones }) {
      const { name } = zones.words.cards.find(({ id }) => key[id] === team && !found[id])
      await clickAgain(page.locator('.stage').getByRole('button', { name, exact: true }))
      await snap(page, 'party-guess')
      await snap(tv, 'party-guess')
      await clickAgain(page.getByRole('button', { name: /^Guess / }))
    },
  }
  await late
    .getByText(/offline/)
    .first()
    .waitFor()
  await snap(late, 'party-offline')
  await button(late, 'Go on without them').tap({ timeout: 120_000 })
  await tv.getByText(/has no clue-giver/).waitFor()
  for (let doc = await client.room(roomId); !doc.view.result; doc = await client.room(roomId)) {
    const page = seats.get(doc.view.waitingFor.at(-1))
    await page.locator(`.stage[data-seq="${doc.seq}"]`).waitFor()
    await moves[doc.view.phase](page, doc.view)
    await tv.locator(`.stage[data-seq="${doc.seq}"]`).waitFor({ state: 'detached' })
  }
  await tv.getByText('All their words were found').first().waitFor()
  await expect.poll(() => isOver(late)).toBe(true)
  await expectAccessible(tv)
  await snap(tv, 'party-end')
  await snap(late, 'party-end')
})
