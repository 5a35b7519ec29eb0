// The learner must not depend on how a game happens to be written.
import { describe, expect, test } from 'vitest'
import { learnedBot, simulate } from '../../src/ai/index.ts'
import { defineGame, endTurn, publicVariable, squareGrid, TurnPlugin } from '../../src/index.ts'
import { trained } from './policies.ts'

const BASE = { id: 'small', name: 'Small', version: '1.0.0', seats: { min: 2, max: 2 } }
const NAMES = ['ant', 'bee', 'cat', 'dog', 'elk', 'fox']

const USUAL = { hand: 'hand', lead: 'table', action: 'PLAY_CARD', field: 'cardId' }
const RENAMED = { hand: 'quiver', lead: 'target', action: 'loose', field: 'arrow' }

/** Ways to say that a card is the nth. */
const FACES = {
  type: (n) => ({ type: NAMES[n] }),
  rank: (n) => ({ type: 'card', rank: n }),
  name: (n) => ({ type: 'card', name: NAMES[n] }),
  value: (n) => ({ type: 'card', value: n }),
  data: (n) => ({ type: 'card', data: { beast: { size: n } } }),
}

/** Each turn a card is turned up, and the mover is dealt four. To play the one that follows it scores. */
function following(faceOf, { hand, lead, action, field }, bots) {
  const numberOf = ({ id, ...face }) =>
    NAMES.findIndex((_, n) =>
      Object.entries(faceOf(n)).every(
        ([key, value]) => JSON.stringify(face[key]) === JSON.stringify(value),
      ),
    )
  function deal(ctx, playerId) {
    for (const zoneId of [lead, `${hand}:${playerId}`])
      for (const { id } of ctx.cardsIn(zoneId)) ctx.removeCard(id)
    const shown = ctx.random.int(0, 5)
    ctx.makeCard(faceOf(shown), lead)
    for (const step of ctx.random.shuffle([1, ...ctx.random.shuffle([0, 2, 3, 4, 5]).slice(2)]))
      ctx.makeCard(faceOf((shown + step) % 6), `${hand}:${playerId}`)
  }
  return defineGame({
    ...BASE,
    plugins: [TurnPlugin],
    ...(bots && { bots }),
    playerData: { points: publicVariable(0) },
    setup(ctx) {
      ctx.addZone({ id: lead, visibility: 'public' })
      for (const ownerId of ctx.playerIds)
        ctx.addZone({ id: `${hand}:${ownerId}`, ownerId, visibility: 'owner' })
      deal(ctx, 'p1')
    },
    actions: {
      [action]: {
        candidates: (game, playerId) =>
          game.cardsIn(`${hand}:${playerId}`).map(({ id }) => ({ [field]: id })),
        handle(ctx, { playerId, payload }) {
          const card = ctx.cardsIn(`${hand}:${playerId}`).find(({ id }) => id === payload[field])
          if (numberOf(card) === (numberOf(ctx.topCard(lead)) + 1) % 6)
            ctx.gain(playerId, 'points', 1)
          if (ctx.state.turn < 6) {
            endTurn(ctx)
            return deal(ctx, ctx.state.currentPlayerId)
          }
          const [p1, p2] = ctx.playerIds.map((id) => ctx.player(id).data.points)
          ctx.finish({ winners: p1 === p2 ? [] : [p1 > p2 ? 'p1' : 'p2'], scores: { p1, p2 } })
        },
      },
    },
  })
}

const pointsOf = (game, bot) => simulate(game, { bots: [bot, 'random'], games: 100 }).scores[0]

describe.each([
  ['usual', USUAL],
  ['other', RENAMED],
])('with the %s names for zones, actions and fields', (_, names) => {
  // Random play scores 0.75 of 3.
  test.each(Object.keys(FACES))('it learns a face that is in `%s`', async (place) => {
    const game = following(FACES[place], names)
    expect(pointsOf(game, learnedBot(await trained(game, 48)))).toBeGreaterThan(2.4)
  })
})

test('a rule of thumb that is right half the time is copied, and then beaten', async () => {
  const adviser = ({ view, playerId, legal }) => {
    const { rank } = view.zones.table.cards[0]
    const wanted = view.zones[`hand:${playerId}`].cards.find((card) => card.rank === rank + 1)
    return legal.find(({ payload }) => rank < 3 && payload.cardId === wanted.id) ?? legal[0]
  }
  const game = following(FACES.rank, USUAL, { basic: adviser })
  const [early, late] = [await trained(game, 8), await trained(game, 96)]
  expect(pointsOf(game, adviser)).toBeLessThan(2.1)
  expect(pointsOf(game, learnedBot(early))).toBeGreaterThan(1.5)
  expect(pointsOf(game, learnedBot(late, { adviser }))).toBeGreaterThan(2.6)
  expect(pointsOf(game, learnedBot(late))).toBeGreaterThan(2.6)
})

/** Three in a row wins. */
function noughts({ boardName, action, field, piece }) {
  const board = squareGrid({ columns: 3, rows: 3 })
  const LINES = ['012', '345', '678', '036', '147', '258', '048', '246']
  return defineGame({
    ...BASE,
    plugins: [TurnPlugin],
    boards: { [boardName]: board },
    actions: {
      [action]: {
        candidates: (game) =>
          board.spaces.filter((id) => !game.topCard(id)).map((id) => ({ [field]: id })),
        handle(ctx, { playerId, payload }) {
          ctx.makeCard({ ...piece, ownerId: playerId }, payload[field])
          const isOwn = (at) => ctx.topCard(board.spaces[at])?.ownerId === playerId
          if (LINES.some((line) => [...line].every(isOwn))) ctx.finish({ winners: [playerId] })
          else if (ctx.state.turn === 9) ctx.finish({ winners: [] })
          else endTurn(ctx)
        },
      },
    },
  })
}

test.each([
  { boardName: 'board', action: 'PLACE', field: 'space', piece: { type: 'stone' } },
  { boardName: 'yard', action: 'sow', field: 'plot', piece: { type: 'card', name: 'bean' } },
])('it learns a board game whose move is $action, by looking ahead', async (names) => {
  const game = noughts(names)
  const policy = await trained(game, 64)
  const { wins } = simulate(game, { bots: [learnedBot(policy), 'random'], games: 200 })
  expect(policy.shape.looksAhead).toBe(true)
  // Random play wins 44%, and loses as many.
  expect(wins[0]).toBeGreaterThan(160)
  expect(wins[1]).toBeLessThan(10)
})
