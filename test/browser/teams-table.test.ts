import { expect, test } from 'vitest'
import { SMALL_PHONE, snap } from './browser.ts'
import { passing, serveMadeUpRoom } from './made-up-room.ts'
import { findUnreachable } from './reach.ts'
import { expectAccessible, open } from './site.ts'

test('in a card game with teams, each place shows its team and role, and partners sit together', async () => {
  const seats = ['Ann', 'Bo', 'Cy', 'Di'].map((name, at) => ({
    playerId: `p${at + 1}`,
    name,
    connected: true,
  }))
  const view = {
    ...passing.view,
    teams: { sun: ['p1', 'p3'], moon: ['p2', 'p4'] },
    players: passing.view.players.map((each, at) => ({
      ...each,
      role: at < 2 ? 'captain' : 'mate',
    })),
  }
  const details = {
    ...{ id: 'made-up', boards: {}, words: { value: { moon: 'The Moon' } } },
    teams: ['sun', 'moon'],
    roles: { captain: { max: 1 }, mate: {} },
    table: {
      terms: { sun: { color: 'gold', icon: '☀' }, moon: { color: 'slateblue', icon: '☾' } },
    },
  }
  const page = await open('/', { viewport: SMALL_PHONE })
  await serveMadeUpRoom(page, { doc: { ...passing, room: { ...passing.room, seats }, view } })
  await page.route(/\/api\/games\/made-up(\?|$)/, (route) => route.fulfill({ json: details }))
  await page.goto(new URL('/r/made-up', page.url()).href)
  await page.locator('.own .term').first().waitFor()
  await snap(page, 'partners')
  expect(await page.locator('.place :is(bdi, .term)').allInnerTexts()).toEqual([
    ...['Cy', 'Sun', 'Mate'],
    ...['Bo', 'The Moon', 'Captain'],
    ...['Di', 'The Moon', 'Mate'],
    ...['You', 'Sun', 'Captain'],
  ])
  expect(await page.evaluate(findUnreachable)).toEqual([])
  await expectAccessible(page)
})
