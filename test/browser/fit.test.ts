import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { findUnreachable, settle } from './reach.ts'
import { playSeats, startRoom } from './seats.ts'
import { client, sitAt } from './site.ts'

const SIZES = ['360x560', '390x664', '640x360', '844x390', '1366x650', '1440x900']
/** Mid-game is this many of the person's moves in, or their last turn before the end. */
const MOVES_IN = 3

async function faultsAtEachSize(page, seq, name) {
  await page.locator(`.stage[data-seq="${seq}"] > *`).first().waitFor()
  const faults = []
  for (const size of SIZES) {
    const [width, height] = size.split('x').map(Number)
    await page.setViewportSize({ width, height })
    await settle(page)
    const found = await page.evaluate(findUnreachable)
    faults.push(...found.map((fault) => `${name} at ${size}: ${fault}`))
    const folder = process.env.SCREENSHOTS
    if (folder) await page.screenshot({ path: join(folder, `fit-${name}-${size}.png`) })
  }
  return faults
}

/** Waits until the game is over, or it waits for nobody but this seat. Says which. */
async function getsTurn(seat) {
  const isOver = () => seat.doc?.room.status === 'finished'
  const isTurn = () => seat.doc?.view && seat.doc.view.waitingFor.join() === seat.doc.you
  await expect.poll(() => isOver() || isTurn(), { interval: 5 }).toBe(true)
  return !isOver()
}

/** A seat among quick bots, after up to `moves` of its own. The seed makes it the same each time. */
async function sitAfter(game, seats, moves) {
  const { roomId } = await client.createRoom({
    game,
    seats,
    bots: seats - 1,
    botDelayMs: 0,
    seed: 1,
  })
  const ticket = await client.join(roomId, { name: 'Ann' })
  const seat = client.connect(ticket)
  try {
    for (let made = 0; await getsTurn(seat); made++) {
      if (made === moves) return { ticket, seq: seat.doc.seq }
      const { seq, legal } = seat.doc
      await seat.act((await seat.hint()) ?? legal[0])
      await expect.poll(() => seat.doc.seq).toBeGreaterThan(seq)
    }
  } finally {
    seat.close()
  }
  if (moves === 0) throw new Error(`${game} ended before its first turn`)
  return sitAfter(game, seats, moves - 1)
}

/** In a game for people only, the seat that is awaited at the start, or else after the first move. */
async function sitAmongPeople(game, seats, moves) {
  const { roomId } = await client.createRoom({ game, seats, seed: 1 })
  const tickets = []
  while (tickets.length < seats)
    tickets.push(await client.join(roomId, { name: `Annabella ${tickets.length}` }))
  if ((await client.room(roomId)).room.hostStarts) await startRoom(tickets[0])
  const { seq, view } = await playSeats(tickets, (doc) => doc.seq >= Math.min(moves, 1))
  return { ticket: tickets.find(({ playerId }) => playerId === view.waitingFor[0]), seq }
}

/** Goes to another room without loading the site again. */
async function moveTo(page, ticket, query) {
  const stage = await page.locator('.stage').elementHandle()
  await page.evaluate(
    ([seat, query]) => {
      localStorage.setItem(`decklet:seat:${seat.roomId}`, JSON.stringify(seat))
      history.pushState(null, '', `/r/${seat.roomId}${query}`)
      dispatchEvent(new PopStateEvent('popstate'))
    },
    [ticket, query],
  )
  await stage.waitForElementState('hidden')
}

/** Looking changes nothing, so a game's two tables share their rooms. */
const rooms = new Map()
const games = await client.games()

describe.each(games.map((game) => [game.id, game]))('%s', (id, { seats, bots }) => {
  const sit = bots === false ? sitAmongPeople : sitAfter
  const counts = [...new Set([seats.min, seats.max, ...(id === 'poker' ? [6] : [])])]
  const hasOwnTable = existsSync(join(import.meta.dirname, '../../src/games', id, 'table'))
  const tables = hasOwnTable ? ['own', 'generic'] : ['generic']
  const cases = tables.flatMap((table) => counts.map((count) => [table, count]))

  test.each(cases)('%s table with %i seats keeps a turn in view', async (table, count) => {
    const faults = []
    const query = table === 'generic' ? '?generic' : ''
    let page
    for (const [moment, moves] of Object.entries({ opening: 0, middle: MOVES_IN })) {
      const key = `${id} ${count} ${moment}`
      if (!rooms.has(key)) rooms.set(key, await sit(id, count, moves))
      const { ticket, seq } = rooms.get(key)
      if (page) await moveTo(page, ticket, query)
      else page = await sitAt(ticket, { query })
      faults.push(...(await faultsAtEachSize(page, seq, `${id}-${table}-${count}-${moment}`)))
      if (await page.locator('.compose').isVisible()) {
        await page.keyboard.press('Escape')
        await page.locator('.compose').waitFor({ state: 'detached' })
        faults.push(...(await faultsAtEachSize(page, seq, `${id}-${count}-${moment}-closed`)))
      }
    }
    expect(faults).toEqual([])
  })
})

test.each([
  ['uno', 10, 21, 'DRAW_CARD'],
  ['doudizhu', 3, 20, 'BID'],
])('%s with %i seats keeps a hand of %i cards in view', async (game, seats, cards, gains) => {
  const { roomId } = await client.createRoom({ game, seats, seed: 1 })
  const tickets = []
  while (tickets.length < seats) tickets.push(await client.join(roomId, { name: 'Annabella' }))
  const people = tickets.map((ticket) => client.connect(ticket))
  const held = ({ doc }) => doc.view.zones[`hand:${doc.you}`].count
  for (let seq = 0; ; seq++) {
    await expect.poll(() => people.every(({ doc }) => doc?.seq === seq), { interval: 1 }).toBe(true)
    const at = people.findIndex(({ doc }) => doc.view.currentPlayerId === doc.you)
    if (held(people[at]) >= cards) {
      for (const person of people) person.close()
      const faults = await faultsAtEachSize(await sitAt(tickets[at]), seq, `${game}-long`)
      return expect(faults).toEqual([])
    }
    // The first seat gathers cards, and the others shed theirs but for the last two.
    const { legal } = people[at].doc
    const sheds = at > 0 && held(people[at]) > 2
    const wanted = [...(sheds ? ['PLAY_CARD'] : []), gains, 'PASS', 'CHOOSE_COLOR']
    await people[at].act(
      wanted.map((kind) => legal.findLast(({ type }) => type === kind)).find(Boolean),
    )
  }
})

test.each([
  ['uno', 10, {}],
  ['poker', 9, { hands: 1 }],
  ['diplomacy', 7, { endYear: 1901 }],
  ['doudizhu', 3, {}],
])('%s with %i seats ends with its result and the tabs in view', async (game, seats, options) => {
  const settings = { game, seats, options, bots: seats - 1, botLevel: 'random', botDelayMs: 0 }
  const { roomId } = await client.createRoom({ ...settings, seed: 1 })
  const ticket = await client.join(roomId, { name: 'Ann' })
  const seat = client.connect(ticket)
  while (await getsTurn(seat)) {
    const { seq, legal } = seat.doc
    const wanted = ['READY', 'PLAY_CARD', 'CALL', 'CHECK']
    await seat.act(legal.find(({ type }) => wanted.includes(type)) ?? legal[0])
    await expect.poll(() => seat.doc.seq, { interval: 5 }).toBeGreaterThan(seq)
  }
  seat.close()
  const page = await sitAt(ticket, { viewport: { width: 360, height: 640 } })
  await page.locator('.stage > *').first().waitFor()
  const folder = process.env.SCREENSHOTS
  if (folder) await page.screenshot({ path: join(folder, `fit-${game}-end.png`) })
  const overflow = () =>
    [document.documentElement, document.querySelector('.stage')].map(
      (box) => box.scrollHeight - box.clientHeight,
    )
  expect(await page.evaluate(overflow)).toEqual([0, 0])
})

test('a table that is too tall scrolls inside the stage, clear of the tabs', async () => {
  const { ticket } = await sitAfter('simple', 2, 0)
  const page = await sitAt(ticket, { viewport: { width: 360, height: 560 } })
  await page.locator('.part-felt').evaluate((felt) => {
    const last = Object.assign(document.createElement('button'), { textContent: 'Far down' })
    last.style.marginTop = '1000px'
    felt.append(last)
  })
  await page.getByRole('button', { name: 'Far down' }).click()
  const scrolled = () => [document.querySelector('.stage').scrollTop > 0, scrollY]
  expect(await page.evaluate(scrolled)).toEqual([true, 0])
})
