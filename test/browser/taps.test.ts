import { describe, expect, test } from 'vitest'
import { button, ownHand, PHONE } from './browser.ts'
import { serveMadeUpRoom, trick } from './made-up-room.ts'
import { client, open, playBots, sitAt, url } from './site.ts'

const seqOf = async (page) => Number(await page.locator('.stage').getAttribute('data-seq'))
const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent)

/** Ann's seat among quick bots, once `isReady` likes her document. Until then `choose` plays for her. */
async function arrange(request, isReady = () => true, choose = ({ legal }) => legal[0]) {
  const settings = { bots: request.seats - 1, botDelayMs: 0, seed: 1, ...request }
  const { roomId } = await client.createRoom(settings)
  const ticket = await client.join(roomId, { name: 'Ann' })
  const seat = client.connect(ticket)
  try {
    for (;;) {
      await expect.poll(() => seat.doc?.view?.waitingFor, { interval: 5 }).toEqual(['p1'])
      if (isReady(seat.doc)) return ticket
      expect(await seat.act(choose(seat.doc))).not.toHaveProperty('reason')
    }
  } finally {
    seat.close()
  }
}

/** A phone whose answers come `delayMs` late. `sent` gathers the types of the moves that it makes. */
async function sitWithDelay(ticket, delayMs) {
  const page = await sitAt(ticket, { viewport: PHONE, hasTouch: true })
  const sent = []
  await page.routeWebSocket(/\/ws/, (socket) => {
    const server = socket.connectToServer()
    socket.onMessage((frame) => {
      const action = frame === 'ping' ? undefined : JSON.parse(frame).action
      if (action) sent.push(action.type)
      server.send(frame)
    })
    server.onMessage((frame) => setTimeout(() => socket.send(frame), delayMs))
  })
  await page.reload()
  return { page, sent }
}

/**
 * Returns a function that taps the middle of `target`, so many milliseconds after its first tap. The
 * times are stamped on the taps, so a slow machine does not stretch the gap.
 */
async function fingerOn(page, target) {
  await target.click({ trial: true })
  const { x, y, width, height } = await target.boundingBox()
  const devtools = await page.context().newCDPSession(page)
  const start = Date.now()
  return async (afterMs) => {
    const timestamp = (start + afterMs) / 1000
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }]
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp })
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    })
  }
}

/** Waits until the page shows a later position than `seq`, in which it is asked to move. */
async function nextTurn(page, seq) {
  const turn = page.locator(`.room-bar[data-yours="true"] ~ .stage:not([data-seq="${seq}"])`)
  await turn.waitFor()
}

const offers = (type) => (doc) => doc.legal.some((move) => move.type === type)
const first = (doc, ...types) =>
  types.map((type) => doc.legal.find((move) => move.type === type)).find(Boolean)
const callDown = (doc) => first(doc, 'CHECK', 'CALL')
const playCards = (doc) => first(doc, 'PLAY_CARD', 'PASS', 'DRAW_CARD')
const POKER = { game: 'poker', seats: 2 }

const CASES = {
  'Call does not check the next street': {
    seat: () => arrange(POKER, offers('CALL'), callDown),
    target: (page) => page.getByRole('button', { name: /^Call/ }),
    move: 'CALL',
  },
  'a colour does not press the button that takes its place': {
    seat: () => arrange({ game: 'uno', seats: 2 }, offers('CHOOSE_COLOR'), playCards),
    target: (page) => button(page, 'Green'),
    move: 'CHOOSE_COLOR',
  },
  'Ready does not give up the next season': {
    seat: () =>
      arrange(
        { game: 'diplomacy', seats: 7 },
        (doc) => doc.view.players[0].data.orders?.length === 3,
        (doc) => {
          const unit = ['A vie', 'A bud', 'F tri'][doc.view.players[0].data.orders?.length ?? 0]
          return { type: 'ORDER', payload: { order: `${unit} H` } }
        },
      ),
    target: (page) => page.getByRole('button', { name: /^Ready/ }),
    move: 'READY',
  },
  'a column takes one disc': {
    seat: () => arrange({ game: 'connect-four', seats: 2, botLevel: 'random' }),
    target: (page) => page.locator('.c4-column').first(),
    move: 'MOVE',
  },
}

describe.each([0, 400])('a double tap round an answer that is %i ms late', (delayMs) => {
  test.each(Object.entries(CASES))('%s', async (_, { seat, target, move }) => {
    const { page, sent } = await sitWithDelay(await seat(), delayMs)
    const tap = await fingerOn(page, target(page))
    const seq = await seqOf(page)
    await page.evaluate(() => {
      new MutationObserver(() => {
        window.note ??= document.querySelector('.tap-note')?.textContent
      }).observe(document.body, { childList: true })
    })
    await tap(0)
    await nextTurn(page, seq)
    await tap(600)
    await expect.poll(() => page.evaluate(() => window.note)).toBe('Second tap ignored')
    expect(sent).toEqual([move])
  })
})

test('a later tap in the same place is a move, and so is a quick one elsewhere', async () => {
  const ticket = await arrange({ game: 'connect-four', seats: 2, botLevel: 'random' })
  const { page, sent } = await sitWithDelay(ticket, 0)
  const left = await fingerOn(page, page.locator('.c4-column').nth(0))
  const beside = await fingerOn(page, page.locator('.c4-column').nth(1))
  for (const tap of [() => left(0), () => beside(100), () => beside(60_000)]) {
    const seq = await seqOf(page)
    await tap()
    await nextTurn(page, seq)
    await page.locator('.c4-column[aria-disabled="false"]').first().waitFor()
  }
  expect(sent).toEqual(['MOVE', 'MOVE', 'MOVE'])
})

test('RotateBox can be turned quickly on purpose', async () => {
  const ticket = await arrange({ game: 'rotatebox', seats: 1, options: { level: 10 } })
  const { page, sent } = await sitWithDelay(ticket, 0)
  const tap = await fingerOn(page, button(page, 'Turn right'))
  for (const afterMs of [0, 400, 800]) {
    const seq = await seqOf(page)
    await tap(afterMs)
    await nextTurn(page, seq)
    await page.locator('.rb-turn[aria-disabled="false"]').first().waitFor()
  }
  expect(sent).toHaveLength(3)
})

describe('the keyboard', () => {
  test.each(['', '?generic'])('calls a hand down with Enter alone, at /r/room%s', async (query) => {
    const page = await sitAt(await arrange(POKER), { query })
    await page.getByRole('button', { name: /^(Call|Check)/ }).focus()
    for (let street = 0; street < 3; street++) {
      const seq = await seqOf(page)
      await page.keyboard.press('Enter')
      await nextTurn(page, seq)
      await expect.poll(() => focused(page)).toMatch(/^(Call|Check)/)
    }
  })

  test('stays in a heap of Nim, and a held Enter makes one move', async () => {
    const { page } = await playBots({ game: 'nim', seats: 2, options: { heaps: [9, 9, 9] } })
    await button(page, 'Take 1 from heap B').focus()
    await page.keyboard.down('Enter')
    await nextTurn(page, 0)
    await expect.poll(() => focused(page)).toMatch(/^Take \d from heap/)
    await page.evaluate(() => {
      window.clicks = 0
      addEventListener('click', () => window.clicks++)
    })
    await page.keyboard.down('Enter')
    expect(await page.evaluate(() => window.clicks)).toBe(0)
    await page.keyboard.up('Enter')
    await page.keyboard.press('Enter')
    expect(await page.evaluate(() => window.clicks)).toBe(1)
  })

  test('goes through a hand with the arrows, and past it with one Tab', async () => {
    const page = await open()
    const legal = trick.view.zones['hand:p1'].cards.map(({ id }) => ({
      type: 'PLAY_CARD',
      payload: { cardId: id },
    }))
    await serveMadeUpRoom(page, { doc: { ...trick, legal: [...legal, { type: 'PASS' }] } })
    await page.goto(`${url}/r/made-up`)
    const cards = ownHand(page).getByRole('button')
    await cards.first().focus()
    const names = await cards.evaluateAll((all) => all.map((card) => card.ariaLabel))
    for (const [key, name] of [
      ['ArrowRight', names[1]],
      ['End', names[12]],
      ['ArrowRight', names[0]],
      ['ArrowRight', names[1]],
      ['Tab', 'Pass'],
      ['Shift+Tab', names[1]],
    ]) {
      await page.keyboard.press(key)
      expect(await focused(page)).toBe(name)
    }
  })

  test('submits an amount with Enter', async () => {
    const page = await open()
    const sent = await serveMadeUpRoom(page)
    await page.goto(`${url}/r/made-up`)
    await button(page, 'Raise').press('Enter')
    await page.getByRole('slider', { name: 'Amount' }).fill('35')
    await page.keyboard.press('Enter')
    await expect.poll(() => sent).toEqual([{ type: 'RAISE', payload: { amount: 35 } }])
  })
})

test('Hint picks its cards again after they were put back', async () => {
  const bidHigh = (doc) => doc.legal.findLast(({ type }) => type === 'BID')
  const ticket = await arrange({ game: 'doudizhu', seats: 3 }, offers('PLAY_CARDS'), bidHigh)
  const page = await sitAt(ticket)
  const picked = page.locator('.own .card[aria-pressed="true"]')
  for (let time = 0; time < 2; time++) {
    await button(page, 'Hint').click()
    await expect.poll(() => picked.count()).toBeGreaterThan(0)
    await button(page, 'Clear').click()
    await expect.poll(() => picked.count()).toBe(0)
  }
})
