import { createStandardCards } from '../../src/index.ts'

const hand = [
  ...createStandardCards().filter(({ id }) => ['As', 'Qh'].includes(id)),
  { id: 'drake', type: 'creature', name: 'Fire drake', data: null },
]

const doc = {
  seq: 1,
  you: 'p1',
  room: {
    id: 'made-up',
    game: 'made-up',
    status: 'playing',
    seats: ['Ann', 'Bo'].map((name, at) => ({ playerId: `p${at + 1}`, name, connected: true })),
  },
  view: {
    turn: 1,
    waitingFor: ['p1'],
    players: ['p1', 'p2'].map((id) => ({ id, name: id, data: { chips: 100 } })),
    variables: { pot: 30, bids: { p1: 10, p2: 20 }, dice: [3, 5], grid: ['p1', null, null, 'p2'] },
    zones: {
      'hand:p1': { ownerId: 'p1', count: 3, cards: hand },
      'hand:p2': { ownerId: 'p2', count: 3, cards: [] },
      board: { count: 2, cards: createStandardCards().slice(8, 9), positions: [1] },
    },
  },
  legal: [
    { type: 'RAISE', payload: { amount: 10 }, range: { field: 'amount', min: 10, max: 100 } },
    {
      type: 'GIVE',
      payload: { to: 'p2', cardIds: ['Qh', 'As'] },
      pick: { field: 'cardIds', from: hand.map(({ id }) => id), min: 2, max: 2 },
    },
    ...[2, 3].map((face) => ({
      type: 'BID',
      payload: { count: 6 - face, face },
      range: { field: 'count', min: 6 - face, max: 9 },
    })),
    { type: 'CLUE', payload: { word: 'a' }, text: { field: 'word', maxLength: 12 } },
    ...[0, 1, 2].map((index) => ({ type: 'STEAL', payload: { zoneId: 'hand:p2', index } })),
    ...['PLAY', 'BURN'].map((type) => ({ type, payload: { cardId: 'Qh' } })),
    ...Array.from({ length: 500 }, (_, square) => ({ type: 'PLACE', payload: { square } })),
  ],
}

export { doc as madeUp }

const thirteen = createStandardCards().slice(0, 13)
const four = ['p1', 'p2', 'p3', 'p4']

/** The same room as a game of tricks, in which three cards of thirteen are to be passed. */
export const passing = {
  ...doc,
  view: {
    ...doc.view,
    players: four.map((id) => ({ id, name: id, data: { score: 0, taken: 0 } })),
    variables: { direction: 1, pass: 'left' },
    zones: {
      ...Object.fromEntries(
        ['deck', 'discard', 'trick'].map((id) => [id, { count: 0, cards: [] }]),
      ),
      ...Object.fromEntries(
        four.map((ownerId) => [
          `hand:${ownerId}`,
          { ownerId, count: 13, cards: ownerId === 'p1' ? thirteen : [] },
        ]),
      ),
    },
  },
  legal: [
    {
      type: 'PASS_CARDS',
      payload: { cardIds: [] },
      pick: { field: 'cardIds', from: thirteen.map(({ id }) => id), min: 3, max: 3 },
    },
  ],
}

/** That game when the last card of a trick is due, and the hand is still long. */
export const trick = {
  ...passing,
  view: {
    ...passing.view,
    zones: {
      ...passing.view.zones,
      trick: { count: 3, cards: createStandardCards().slice(13, 16) },
    },
  },
  legal: [{ type: 'PLAY_CARD', payload: { cardId: thirteen[0].id } }],
}

/** Describes the made-up game, which has no `table` or `words` and so gets every default. */
export async function serveMadeUpGame(page) {
  await page.route(/\/made-up\/why-not$/, (route) => route.fulfill({ json: { denial: null } }))
  const json = { id: 'made-up', table: {}, boards: {}, words: {} }
  return page.route(/\/api\/games\/made-up(\?|$)/, (route) => route.fulfill({ json }))
}

/** Plays a room that offers every kind of action and refuses them all. It gives the moves sent. */
export async function serveMadeUpRoom(page, sync = {}, denial = {}) {
  const sent = []
  await serveMadeUpGame(page)
  await page.routeWebSocket(/\/made-up\/ws$/, (socket) => {
    socket.send(JSON.stringify({ type: 'sync', doc, events: [], chat: [], ...sync }))
    socket.onMessage((frame) => {
      if (frame === 'ping') return socket.send('pong')
      const { id, action } = JSON.parse(frame)
      sent.push(action)
      socket.send(
        JSON.stringify({ type: 'denied', id, code: 'NO', reason: 'not today', ...denial }),
      )
    })
  })
  return sent
}
