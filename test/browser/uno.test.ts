import { expect, test } from 'vitest'
import {
  button,
  DESKTOP,
  isOver,
  LAPTOP,
  ownHand,
  PHONE,
  photograph,
  SMALL_PHONE,
  snap,
} from './browser.ts'
import { client, expectAccessible, open, playBots, sitAt } from './site.ts'

const seqOf = (page) => page.locator('.stage').getAttribute('data-seq')

/** Ways to press a control. Cards overlap, so a pointer aims for the corner. */
const CORNER = { position: { x: 10, y: 20 } }
const BY = {
  keyboard: (control) => control.press('Enter'),
  mouse: (control) => control.click(CORNER),
  touch: (control) => control.tap(CORNER),
}

/** Makes one move through the table, and says which of its controls that took. */
async function move(page, by = BY.keyboard) {
  const seq = await seqOf(page)
  const used = []
  const press = async (name, locator) => {
    if (!(await locator.first().isVisible())) return false
    // After a key, a press in the same place is no second tap.
    await page.keyboard.press('Shift')
    await by(locator.first())
    return used.push(name)
  }
  if (await press('card', page.locator('.own .card[data-lit]'))) {
    await press('call', page.getByRole('button', { name: /^Call UNO/ }))
  } else if (!(await press('colour', page.locator('button[data-uno]')))) {
    if (!(await press('pass', button(page, 'Pass')))) await press('draw', page.locator('.uno-deck'))
  }
  await page.locator(`.stage:not([data-seq="${seq}"])`).waitFor()
  return used
}

async function expectAccessibleAtBothSizes(page) {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size)
    await expectAccessible(page)
  }
}

/** A room of people, whose moves the test makes until `isReady` likes the first seat's document. */
async function arrange(request, choose, isReady) {
  const { roomId } = await client.createRoom({ game: 'uno', seed: 1, ...request })
  const names = ['Ann', '<b>Bo</b>', 'Maximiliana Featherstone', ...'DEFGHIJ']
  const tickets = []
  for (const name of names.slice(0, request.seats))
    tickets.push(await client.join(roomId, { name }))
  const seats = tickets.map((ticket) => client.connect(ticket))
  try {
    for (let seq = 0; ; seq++) {
      await Promise.all(seats.map((seat) => reach(seat, seq)))
      if (isReady(seats[0].doc)) return tickets
      const mover = seats.find(({ doc }) => doc.you === doc.view.currentPlayerId)
      const { type, payload } = choose(mover.doc)
      expect(await mover.act({ type, payload })).not.toHaveProperty('reason')
    }
  } finally {
    for (const seat of seats) seat.close()
  }
}
async function reach(seat, seq) {
  while (!seat.doc?.view || seat.doc.seq < seq) {
    const { promise, resolve } = Promise.withResolvers()
    await promise.then(seat.subscribe(resolve))
  }
}
const find = (doc, ...types) =>
  types.map((type) => doc.legal.find((legal) => legal.type === type)).find(Boolean)
const drawOnly = (doc) => find(doc, 'CHOOSE_COLOR', 'PASS', 'DRAW_CARD')
const playQuietly = (doc) =>
  doc.legal.find(({ type, payload }) => type === 'PLAY_CARD' && !payload.uno) ?? drawOnly(doc)

test.each([
  ['keyboard', DESKTOP],
  ['mouse', LAPTOP],
  ['touch', SMALL_PHONE],
])(
  'a round is played to its end by %s, and a hint shows a move without making it',
  async (by, viewport) => {
    const { page } = await playBots(
      { game: 'uno', seats: 2, botLevel: 'basic' },
      { viewport, hasTouch: by === 'touch' },
    )
    const seq = await button(page, 'Hint')
      .click()
      .then(() => seqOf(page))
    await page.locator('[data-hinted]').waitFor()
    expect(await seqOf(page)).toBe(seq)
    await photograph(page, 'uno-hint')
    const used = []
    const awaited = page.locator('.move-controls[aria-busy="false"] .part-hint')
    for (;;) {
      await awaited
        .or(page.getByRole('region', { name: 'Result' }))
        .first()
        .waitFor()
      if (await isOver(page)) break
      used.push(...(await move(page, BY[by])))
    }
    expect(used).toContain('card')
    await snap(page, 'uno-end')
    expect(await page.locator('body').textContent()).toContain('went out and scored')
  },
)

test('every card of 25 can be tapped on a phone, and a double tap draws once', async () => {
  const [ann] = await arrange(
    { seats: 2 },
    drawOnly,
    (doc) => doc.view.zones['hand:p1'].count === 24 && find(doc, 'DRAW_CARD'),
  )
  const page = await sitAt(ann, { viewport: PHONE })
  await page.locator('.uno-deck').dblclick()
  await button(page, 'Pass').waitFor()
  const reachable = await ownHand(page)
    .getByRole('button')
    .evaluateAll(
      (cards) =>
        cards.filter((card) => {
          card.scrollIntoView({ block: 'nearest' })
          const { x, y } = card.getBoundingClientRect()
          return card.contains(document.elementFromPoint(x + 16, y + 30))
        }).length,
    )
  expect(reachable).toBe(25)
  await photograph(page, 'uno-25')
})

test('at a table of ten, a 7 takes the hand of the player who is chosen', async () => {
  const [ann] = await arrange(
    { seats: 10, options: { sevenZero: true, targetScore: 500 } },
    playQuietly,
    (doc) => doc.legal.some(({ payload }) => payload?.target),
  )
  const page = await sitAt(ann)
  await ownHand(page)
    .getByRole('button', { name: / 7$/ })
    .and(page.locator('[data-lit]'))
    .first()
    .press('Enter')
  await photograph(page, 'uno-ten')
  await expectAccessibleAtBothSizes(page)
  await page.setViewportSize(SMALL_PHONE)
  // Whose hand to take depends on how many cards each holds.
  await expect.poll(() => page.locator('.opponents .zone:visible').count()).toBe(9)
  await page.getByRole('button', { name: '<b>Bo</b>', exact: true }).click()
  await page
    .getByText(/You swapped hands with .<b>Bo/)
    .first()
    .waitFor({ state: 'attached' })
  const spectator = await open(`/r/${ann.roomId}`)
  await spectator.locator('.uno-pile').waitFor()
  expect(await spectator.locator('.place').count()).toBe(10)
  expect(await ownHand(spectator).count()).toBe(0)
})

test.each([
  ['CHOOSE_COLOR', /^Blue$/, 'You chose Blue'],
  ['CHALLENGE', /^Challenge/, 'You challenged'],
  ['CATCH_UNO', /^Catch/, 'You caught'],
])('%s has a button when it is legal', async (type, name, line) => {
  // Ann only draws, so that her rival is the one who runs low.
  const choose = (doc) =>
    (doc.you === 'p1' && type !== 'CHOOSE_COLOR' ? drawOnly : playQuietly)(doc)
  const options = { challenge: true, targetScore: 5000 }
  const [ann] = await arrange({ seats: 2, options }, choose, (doc) => find(doc, type))
  const page = await sitAt(ann)
  await page.getByRole('button', { name }).waitFor()
  await photograph(page, `uno-${type}`)
  await page.getByRole('button', { name }).click()
  await expect.poll(() => page.locator('body').textContent()).toContain(line)
})

test('a player who calls UNO cannot be caught', async () => {
  const [ann, bo] = await arrange(
    { seats: 2 },
    (doc) => (doc.you === 'p1' ? playQuietly : drawOnly)(doc),
    (doc) => doc.legal.some(({ payload }) => payload?.uno),
  )
  const page = await sitAt(ann)
  await page.locator('.awaited').waitFor()
  expect(await move(page)).toEqual(['card', 'call'])
  const { view } = await client.room(bo.roomId, bo.token)
  expect([view.zones['hand:p1'].count, view.variables.catchable]).toEqual([1, null])
})

test('a card that does not fit is not played, and the player is told why', async () => {
  const [ann] = await arrange({ seats: 2 }, drawOnly, (doc) => find(doc, 'DRAW_CARD'))
  const page = await sitAt(ann)
  await page.locator('.awaited').waitFor()
  const seq = await seqOf(page)
  await ownHand(page)
    .locator('.card:not([data-lit])')
    .and(page.getByRole('button', { name: /\d$/ }))
    .first()
    .press('Enter')
  await page
    .getByText(/play the same colour, number or symbol/i)
    .first()
    .waitFor()
  expect(await seqOf(page)).toBe(seq)
})
