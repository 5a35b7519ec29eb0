import { expect, test } from 'vitest'
import * as z from 'zod'
import { artOf, gameDetails } from '../../src/engine/details/game-details.ts'
import { game as abbey } from '../../src/games/abbey/game.ts'
import {
  defineGame,
  graph,
  hexGrid,
  publicVariable,
  SeededRandomProvider,
  startGame,
  TurnPlugin,
} from '../../src/index.ts'
import { makePatch } from '../../src/protocol/make-patch.ts'
import { button, clickAgain, LAPTOP, SMALL_PHONE, snap } from './browser.ts'
import { expectAccessible, open, url } from './site.ts'

const lit = (page, sort) =>
  page.locator(`.board-space${sort ? `[data-sort="${sort}"]` : ''}[aria-disabled="false"]`)
const space = (page, id) => page.locator(`.board-space[data-target="zone:${id}"]`)
const toy = (parts) =>
  defineGame({
    ...{ id: 'toy', name: 'Toy', version: '1.0.0', seats: { min: 3, max: 3 } },
    ...{ plugins: [TurnPlugin], ...parts },
  })

/** Shows a game after some random moves, from the seat that is awaited. It gives the moves sent. */
async function show(game, viewport, moves = 0, delay = undefined) {
  const players = ['p1', 'p2', 'p3']
  const engine = startGame(game, { players, seed: 1 })
  const random = new SeededRandomProvider(1)
  const awaited = () => engine.getState().waitingFor[0]
  for (let move = 0; move < moves || engine.getState().phase === 'follower'; move++) {
    const legal = engine.legalActions(awaited()).filter(({ type }) => type !== 'UNDO')
    // Most features stay free, so that there is a spot to choose.
    const pass = move > 12 && legal.find(({ type }) => type === 'PASS')
    engine.dispatch({ ...(pass || random.pick(legal)), playerId: awaited() })
  }
  const sent = []
  const seats = players.map((playerId) => ({ playerId, name: playerId, connected: true }))
  const room = { id: 'made-up', game: 'made-up', status: 'playing', seats }
  const docNow = () => {
    const you = awaited()
    return { you, room, view: engine.viewFor(you), legal: engine.legalActions(you) }
  }
  const page = await open('/', { viewport })
  const json = { ...gameDetails(game), id: 'made-up' }
  await page.route(/\/api\/games\/made-up(\?|$)/, (route) => route.fulfill({ json }))
  await page.route(/\/art\?of=/, (route) => {
    const body = artOf(game, new URL(route.request().url()).searchParams.get('of'))
    return route.fulfill({ body, contentType: 'image/svg+xml' })
  })
  await page.routeWebSocket(/\/made-up\/ws$/, (socket) => {
    const send = (message) => socket.send(JSON.stringify(message))
    send({ type: 'sync', doc: { ...docNow(), seq: 0 }, events: [], chat: [] })
    socket.onMessage(async (frame) => {
      if (frame === 'ping') return socket.send('pong')
      await delay
      const { id, action } = JSON.parse(frame)
      const before = docNow()
      if (engine.dispatch({ ...action, playerId: awaited() }).allowed) sent.push(action)
      send({ type: 'update', seq: sent.length, patch: makePatch(before, docNow()), events: [] })
      send({ type: 'ack', id, seq: sent.length })
    })
  })
  page.setDefaultTimeout(10_000)
  await page.goto(`${url}/r/made-up`)
  await lit(page).first().waitFor()
  return { page, sent, engine }
}

const land = hexGrid({ radius: 2, corners: true, edges: true })
const build = (type, spaces) => ({
  candidates: (game) => spaces.filter((at) => !game.topCard(at)?.ownerId).map((at) => ({ at })),
  handle: (ctx, { playerId, payload }) =>
    void ctx.makeCard({ type, ownerId: playerId }, payload.at),
})
const island = toy({
  boards: { land },
  setup(ctx) {
    for (const [at, cell] of land.spaces.entries())
      ctx.makeCard({ type: at % 3 ? 'wood' : 'hill', value: 2 + (at % 11) }, cell)
    ctx.makeCard({ type: 'thief' }, 'c3')
    ctx.makeCard({ type: 'port', data: { rate: 3 } }, land.edgeOf('e3', 'east'))
  },
  actions: { HOUSE: build('house', land.corners), ROAD: build('road', land.edges) },
  table: {
    cards: {
      wood: { color: 'seagreen', icon: '♣', label: '{value}' },
      hill: { color: 'peru', label: '{value}' },
      thief: { icon: '☠' },
      port: { label: '{rate}:1' },
      house: { path: 'M50 10 88 46v42H12V46z' },
    },
  },
})

test.each([SMALL_PHONE, LAPTOP])('corners and edges take taps and keys at $width', async (size) => {
  const { page, sent } = await show(island, size, 30)
  await snap(page, 'island')
  await expectAccessible(page)
  for (const text of ['3:1', '☠']) await page.locator('.board-piece', { hasText: text }).waitFor()
  const [corner, edge] = [lit(page, 'corner').first(), lit(page, 'edge').last()]
  expect(await corner.getAttribute('aria-label')).toMatch(/^\w\d, [a-z-]+ corner, by \w+.*: empty$/)
  await corner.click()
  await expect.poll(() => sent.length).toBe(1)
  await clickAgain(edge)
  await expect.poll(() => sent.map(({ type }) => type)).toEqual(['HOUSE', 'ROAD'])

  await lit(page).first().focus()
  const reached = new Set()
  for (let left = await lit(page).count(); left > 0; left--) {
    await page.keyboard.press('ArrowRight')
    reached.add(await page.evaluate(() => document.activeElement.dataset.target))
  }
  expect(reached.size).toBe(await lit(page).count())
})

test.each([SMALL_PHONE, LAPTOP])(
  'a ghost is turned and laid, then a spot, at $width',
  async (size) => {
    const { page, sent, engine } = await show(abbey, size, 30)
    const legal = engine.legalActions(engine.getState().waitingFor[0]).map(({ payload }) => payload)
    const second = legal.find((way, at) => way?.space && way.space === legal[at - 1]?.space)
    await snap(page, 'tiles')
    await space(page, legal.find((way) => way.space !== second.space).space).click()
    await space(page, second.space).click()
    await space(page, second.space).click()
    await page.locator('[data-ghost] .tile').waitFor()
    await snap(page, 'ghost')
    await expectAccessible(page)
    expect(sent).toEqual([])
    await button(page, 'Place it here').click()

    const spot = lit(page, 'spot').last()
    const target = await spot.getAttribute('data-target')
    await snap(page, 'spots')
    await clickAgain(spot)
    await expect.poll(() => sent.length).toBe(2)
    expect(sent[0].payload).toEqual(second)
    expect(`spot:${sent[1].payload.spot}@${second.space}`).toBe(target)
  },
)

const world = graph(
  { north: ['west', 'east'], west: ['east'], east: ['isle'] },
  {
    outlines: {
      north: [
        [0, 4],
        [3, 3.5],
        [6, 4],
        [5, 7],
        [1, 6.5],
      ],
      west: [
        [0, 4],
        [3, 3.5],
        [2.5, 0],
        [-0.5, 1],
      ],
      east: [
        [3, 3.5],
        [6, 4],
        [6.5, 1],
        [2.5, 0],
      ],
      isle: [
        [7, 6],
        [9, 7],
        [9.5, 4.5],
        [7.5, 4],
      ],
    },
  },
)
const picture =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 11 9"><path d="M0 0h11v9H0z" fill="#7fb2d6"/><path d="M1 4 2 1.5 6 1 7 4 7.5 7 3.5 8 .5 7zM8 2l2-1 .5 2.5-2 .5z" fill="#d9e2b0"/></svg>'

test.each([
  ['map', {}],
  ['picture', { picture, pictureBox: [-1, -1, 10, 8] }],
])('a tap anywhere in a region of a %s chooses it', async (name, look) => {
  const game = toy({
    boards: { world },
    setup(ctx) {
      for (const [at, ownerId] of [
        ['west', 'p2'],
        ['west', 'p2'],
        ['east', 'p3'],
        ['east', 'p1'],
      ])
        ctx.makeCard({ type: 'army', ownerId }, at)
    },
    actions: { MARCH: build('army', world.spaces) },
    table: { boards: { world: look } },
  })
  const { page, sent } = await show(game, SMALL_PHONE)
  await snap(page, name)
  const { x, y, width, height } = await space(page, 'north').boundingBox()
  await page.mouse.click(x - 0.3 * width, y + height / 2)
  await expect.poll(() => sent).toEqual([{ type: 'MARCH', payload: { at: 'north' } }])
})

const war = (actions) =>
  toy({
    boards: { world },
    variables: { attackDice: publicVariable([6, 2]), defenceDice: publicVariable([3]) },
    setup(ctx) {
      for (const at of ['west', 'west', 'west']) ctx.makeCard({ type: 'army', ownerId: 'p1' }, at)
      ctx.makeCard({ type: 'army', ownerId: 'p2' }, 'east')
      ctx.addZone({ id: 'goal:p1', ownerId: 'p1', visibility: 'owner' })
      ctx.makeCard({ type: 'goal', data: { region: 'isle' } }, 'goal:p1')
    },
    actions,
    table: { cards: { goal: { icon: '🎯', marks: '{region}' } } },
    words: { en: { action: { ATTACK: 'Attack {to} from {from} at dawn' } } },
  })

test('armies are spread on the map by taps and keys, beside a goal and two labelled rolls', async () => {
  const SPREAD = {
    payload: z.object({ armies: z.record(z.string(), z.int()) }),
    vary: () => ({ counts: { field: 'armies', from: { west: 3, north: 3 }, min: 3, max: 3 } }),
    handle() {},
  }
  const { page, sent } = await show(war({ SPREAD }), SMALL_PHONE)
  expect(await space(page, 'isle').locator('.board-goal').getAttribute('data-print')).toBe('🎯')
  expect((await page.getByText('Defence dice').boundingBox()).width).toBeGreaterThan(20)
  for (let tap = 0; tap < 4; tap++) await space(page, 'west').click()
  await button(page, 'West: less').click()
  await space(page, 'north').press('Enter')
  await expect
    .poll(() => page.locator('.board-callout-label').allTextContents())
    .toEqual(['+2', '+1'])
  await snap(page, 'spread')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Spread 3 of 3' }).click()
  await expect
    .poll(() => sent)
    .toEqual([{ type: 'SPREAD', payload: { armies: { west: 2, north: 1 } } }])
})

test('an attack takes one row, and is not shown as won before the answer', async () => {
  const ATTACK = {
    payload: z.object({ from: z.string(), to: z.string(), armies: z.int() }),
    candidates: () => ['east', 'north'].map((to) => ({ from: 'west', to, armies: 1 })),
    vary: () => ({ range: { field: 'armies', min: 1, max: 2 } }),
    handle() {},
  }
  const { page } = await show(war({ ATTACK }), SMALL_PHONE, 0, new Promise(() => {}))
  await space(page, 'west').click()
  await space(page, 'east').click()
  await page.locator('.board-arrow').waitFor()
  const attack = button(page, 'Attack East from West at dawn')
  const row = [button(page, 'Armies: more'), attack, button(page, 'Cancel')]
  const boxes = await Promise.all(row.map((each) => each.boundingBox()))
  expect(new Set(boxes.map(({ y, height }) => Math.round(y + height))).size).toBe(1)
  await attack.click()
  await page.locator('.move-controls[aria-busy="true"]').waitFor()
  expect(await space(page, 'east').getAttribute('aria-label')).toContain('p2')
})
