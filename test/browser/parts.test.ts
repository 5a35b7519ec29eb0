import { buildSync } from 'esbuild'
import { expect, test } from 'vitest'
import { button, clickAgain, SMALL_PHONE, snap } from './browser.ts'
import { madeUp, serveMadeUpRoom } from './made-up-room.ts'
import { client, expectAccessible, open, problems, url } from './site.ts'

const { outputFiles } = buildSync({
  entryPoints: ['test/browser/own-tables/page.ts'],
  conditions: ['decklet-source'],
  alias: { 'decklet/web': './src/web/index.ts' },
  bundle: true,
  write: false,
  outdir: 'out',
  format: 'esm',
  jsx: 'automatic',
  jsxImportSource: 'preact',
  loader: { '.svg': 'dataurl' },
})

/** A browser in which the site's script is an author's, with this table module. */
async function openWith(module) {
  const page = await open('/icon.svg', { viewport: SMALL_PHONE })
  await page.addInitScript((name) => Object.assign(window, { module: name }), module)
  for (const [ending, contentType] of Object.entries({ js: 'text/javascript', css: 'text/css' })) {
    const body = outputFiles.find(({ path }) => path.endsWith(ending)).text
    await page.route(`**/assets/index-*.${ending}`, (route) => route.fulfill({ body, contentType }))
  }
  return page
}

async function play(module, game) {
  const { roomId } = await client.createRoom({ game, seats: 2, bots: 1, botDelayMs: 0, seed: 1 })
  const ticket = await client.join(roomId, { name: 'Ann' })
  const page = await openWith(module)
  await page.evaluate(
    (seat) => localStorage.setItem(`decklet:seat:${seat.roomId}`, JSON.stringify(seat)),
    ticket,
  )
  await page.goto(`${url}/r/${roomId}`)
  return page
}

const LEGAL = [
  { type: 'KNOCK' },
  { type: 'PASS' },
  ...['drake', 'Qh'].map((cardId) => ({ type: 'PLAY', payload: { cardId } })),
]

async function playCards(module) {
  const page = await openWith(module)
  const sent = await serveMadeUpRoom(page, { doc: { ...madeUp, legal: LEGAL } })
  await page.goto(`${url}/r/made-up`)
  return { page, sent }
}

const space = (page, id) => page.getByRole('button', { name: new RegExp(`^${id}:`) })
const playedDrake = [{ type: 'PLAY', payload: { cardId: 'drake' } }]

test('a whole table by the manual of 936c1b8 plays as it was written', async () => {
  const page = await play('whole', 'liars-dice')
  await page.getByText('5 hidden').waitFor()
  await button(page, '1 × 2').click()
  await page.locator('.stage:not([data-seq="0"])').waitFor()
  expect(await page.locator('.part-seat').count()).toBe(2)
  await expectAccessible(page)
})

test('a Board is told what is lit, and is played by the keyboard', async () => {
  const page = await play('board', 'chess')
  await space(page, 'e2').waitFor()
  expect(await page.locator('[data-lit-ids]').getAttribute('data-lit-ids')).toContain('e2')
  expect(await page.locator('.own-board [tabindex="0"]').count()).toBe(1)
  expect(await button(page, 'Zoom in').count()).toBe(0)
  await expectAccessible(page)
  await snap(page, 'part-board-tip')
  await space(page, 'd2').focus()
  for (const key of ['ArrowRight', 'Enter', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key)
  await page.locator('[aria-pressed][aria-label^="e2"]').waitFor()
  const ringOffset = async () => {
    const boxOf = (locator) => locator.evaluate((it) => it.getBoundingClientRect().toJSON())
    const ring = await boxOf(page.locator('.own-board-ring'))
    const e4 = await boxOf(space(page, 'e4'))
    return Math.hypot(ring.x - e4.x, ring.y - e4.y, ring.width - e4.width)
  }
  await expect.poll(ringOffset).toBeLessThan(2)
  await snap(page, 'part-board')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: /^e4: Pawn/ }).waitFor()
})

test('on a Board, a tap on another piece changes the choice, and a hint marks its move', async () => {
  const page = await play('board', 'chess')
  await space(page, 'e2').click()
  await space(page, 'g1').click()
  await page.locator('[aria-pressed][aria-label^="g1"]').waitFor()
  await button(page, 'Cancel').click()
  await button(page, 'Hint').click()
  await page.locator('.own-board g[data-hinted]').first().waitFor()
  await snap(page, 'part-board-hint')
})

test('a Board with small spaces zooms and pans, and a pan chooses nothing', async () => {
  const page = await play('smallBoard', 'chess')
  const before = await space(page, 'e2').boundingBox()
  await button(page, 'Zoom in').click()
  await expect
    .poll(async () => (await space(page, 'e2').boundingBox()).width)
    .toBeGreaterThan(before.width)
  const { x, y } = await space(page, 'e2').boundingBox()
  await page.mouse.move(x + 5, y + 5)
  await page.mouse.down()
  await page.mouse.move(x + 35, y + 5, { steps: 5 })
  await page.mouse.up()
  expect((await space(page, 'e2').boundingBox()).x).toBeGreaterThan(x + 10)
  expect(await page.locator('.own-board [aria-pressed]').count()).toBe(0)
  await space(page, 'e2').click()
  await page.locator('[aria-pressed][aria-label^="e2"]').waitFor()
})

test('a Board can keep the default inside it', async () => {
  const page = await play('wrappedBoard', 'chess')
  await space(page, 'e2').click()
  await space(page, 'e4').click()
  await page.getByRole('button', { name: /^e4: Pawn/ }).waitFor()
})

test('a Piece draws some pieces and leaves the rest, in the inspector too', async () => {
  const page = await play('piece', 'chess')
  await expect.poll(() => page.locator('.mine').allTextContents()).toEqual(Array(8).fill('pawn'))
  expect(await page.locator('.board-piece .piece').count()).toBe(24)
  await page.goto(`${url}/inspect/chess`)
  await expect.poll(() => page.locator('.stage .mine').count()).toBe(8)
})

test('a Face is the picture on a card that is still played by a tap', async () => {
  const { page, sent } = await playCards('face')
  const drake = page.locator('.card', { has: page.locator('.mine') })
  expect(await drake.textContent()).toBe('Fire drake')
  await snap(page, 'part-face')
  await drake.click({ position: { x: 12, y: 20 } })
  await expect.poll(() => sent).toEqual(playedDrake)
})

test('an Area draws its zones where it likes', async () => {
  const { page } = await playCards('area')
  await expect.poll(() => page.locator('.middle .mine .card').count()).toBe(2)
  expect(await page.locator('.middle').textContent()).not.toContain('Pot')
})

test('a Place wraps each player’s', async () => {
  const { page, sent } = await playCards('place')
  await page.locator('.mine[title*="Bo"]').getByRole('heading', { name: 'Bo' }).waitFor()
  await snap(page, 'part-place')
  await button(page, 'Fire drake').click({ position: { x: 12, y: 20 } })
  await expect.poll(() => sent).toEqual(playedDrake)
})

/** A game in which each of some players has a sheet, and boxes 0, 1, 6 and 12 can be crossed. */
function sheetGame(count) {
  const ids = Array.from({ length: count }, (_, at) => `p${at + 1}`)
  const seats = ids.map((playerId, at) => ({ playerId, name: `Name ${at}`, connected: true }))
  const players = ids.map((id) => ({ id, name: id, data: {} }))
  return {
    ...madeUp,
    room: { ...madeUp.room, seats },
    view: { ...madeUp.view, players, zones: {}, variables: { dice: [3, 5] } },
    legal: [0, 1, 6, 12].map((box) => ({ type: 'CROSS', payload: { box } })),
  }
}

async function playSheet(module, count, prepare = () => {}) {
  const page = await openWith(module)
  await serveMadeUpRoom(page, { doc: sheetGame(count) })
  await prepare(page)
  await page.goto(`${url}/r/made-up`)
  await page.locator('.sheet [data-lit]').first().waitFor()
  return page
}

const box = (page, number) => page.locator('.sheet [role="button"]').nth(number)

test('others’ Places get the width that they need, while the screen has room', async () => {
  const page = await playSheet('sheetPlace', 4)
  const margins = await page
    .locator('.opponents .sheet:visible')
    .evaluateAll((sheets) =>
      sheets.map((sheet) => sheet.parentElement.clientWidth - sheet.scrollWidth),
    )
  expect(margins.map((margin) => margin >= 0)).toEqual([true, true, true])
})

test('what a Place adds is folded when there is no room, and opens on a tap', async () => {
  const page = await playSheet('sheetPlace', 10)
  expect(await page.locator('.opponents .sheet:visible').count()).toBe(0)
  expect(await page.locator('.layout').getAttribute('data-folds')).not.toContain('scroll')
  await button(page, 'Show all players').click()
  await expect.poll(() => page.locator('.unfolded .sheet:visible').count()).toBe(9)
})

test.each(['sheetPlace', 'sheetArea'])(
  '%s is one tab stop, with keys that go by rows',
  async (module) => {
    const page = await playSheet(module, 2)
    expect(await page.locator('.sheet [tabindex="0"]').count()).toBe(1)
    await box(page, 0).focus()
    const visited = []
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp', 'ArrowLeft']) {
      await page.keyboard.press(key)
      visited.push(await page.locator(':focus').textContent())
    }
    expect(visited).toEqual(['6', '12', '6', '1', '0'])
  },
)

test('a tap on a whole move that is not legal says why not', async () => {
  const asked = []
  const page = await playSheet('sheetPlace', 2, (page) =>
    page.route(/why-not$/, (route) => {
      asked.push(route.request().postData())
      return route.fulfill({ json: { denial: { code: 'NO', reason: 'the dice make no 3' } } })
    }),
  )
  await box(page, 3).click({ force: true })
  await page.getByText('The dice make no 3').waitFor()
  expect(asked).toEqual([expect.stringContaining('{"box":3}')])
})

test('a whole move is chosen while it is on its way', async () => {
  const sync = JSON.stringify({ type: 'sync', doc: sheetGame(2), events: [], chat: [] })
  const page = await playSheet('sheetPlace', 2, (page) =>
    page.routeWebSocket(/\/ws$/, (socket) => socket.send(sync)),
  )
  await box(page, 6).click()
  await expect.poll(() => box(page, 6).textContent()).toBe('✕')
  expect(await page.getByText('✕').count()).toBe(1)
})

test('dice have the colours that the table gives them, and are named by them', async () => {
  const table = { values: { dice: { colors: ['red', 'sea'] } }, terms: { sea: { color: 'blue' } } }
  const json = { id: 'made-up', table, boards: {}, words: {} }
  const page = await playSheet('sheetPlace', 2, (page) =>
    page.route(/\/api\/games\/made-up/, (route) => route.fulfill({ json })),
  )
  const colorOf = (name) => page.getByRole('img', { name }).evaluate((die) => die.style.background)
  expect(await colorOf('Red 3')).toContain('red')
  expect(await colorOf('Sea 5')).toContain('blue')
})

test('a hint marks a whole move’s button', async () => {
  const page = await play('squares', 'tictactoe')
  await button(page, 'Hint').click()
  const hinted = page.locator('.mine[data-hinted]')
  expect(await hinted.evaluate((it) => getComputedStyle(it).outlineStyle)).toBe('solid')
})

test('Controls take over one move, and keep the buttons of the others', async () => {
  const { page, sent } = await playCards('controls')
  await button(page, 'Pass').waitFor()
  expect(await button(page, 'Knock').allTextContents()).toEqual(['✊'])
  await button(page, 'Knock').click()
  await expect.poll(() => sent).toEqual([{ type: 'KNOCK' }])
})

test('when a part throws, every part gives way and the game goes on', async () => {
  const { page, sent } = await playCards('broken')
  await button(page, 'Pass').click()
  await expect.poll(() => sent).toEqual([{ type: 'PASS' }])
  expect(new Set(problems.splice(0))).toEqual(new Set(['no face today']))
})

test('a whole Table gets the picker, the controls and the words from a hook', async () => {
  const { page, sent } = await playCards('hook')
  await button(page, 'Fire drake').click()
  await expect.poll(() => sent).toEqual(playedDrake)
  await clickAgain(button(page, 'Pass'))
  await expect.poll(() => sent.at(-1)).toEqual({ type: 'PASS' })
  const colorOf = (selector) => page.locator(selector).evaluate((it) => getComputedStyle(it).color)
  expect(await colorOf('.part-felt > small')).toBe(await colorOf('.part-felt'))
})
