import { expect, test } from 'vitest'
import { startGame } from '../../src/index.ts'
import { checkGame } from '../../src/testing/index.ts'
import { thrownBy } from '../engine/helpers.ts'
import { dropIn, relay } from '../engine/party-games.ts'

test.each([
  ['with hands, hidden values and goods', dropIn()],
  ['for people only', relay()],
  ['with teams and bots', relay({ bots: undefined, takeOver: true })],
])('a sound game %s passes, with players who come late', (_, game) => {
  expect(checkGame(game, { games: 8 }).actions['@join']).toBeGreaterThan(0)
})

test('the kit finds a secret that a newcomer is dealt in the open', () => {
  const onJoin = (ctx, playerId) => {
    const [card] = ctx.moveTopCards('deck', `hand:${playerId}`, 1)
    ctx.announce('WELCOME', { cardId: card.id })
  }
  expect(thrownBy(() => checkGame(dropIn({ onJoin }))).check).toBe('hidden-names')
})

test('the kit takes seats over', () => {
  const PLAYER_JOINED = (_, { payload }) => {
    if (payload.tookOver) throw new Error('no take-over was expected')
  }
  const error = thrownBy(() => checkGame(dropIn({ events: { PLAYER_JOINED } })))
  expect(error.message).toContain('no take-over was expected')
  expect(error.message).toContain('the room @join')
})

test('the kit finds a game for people that waits for someone who has left', () => {
  expect(thrownBy(() => checkGame(relay({ onLeave: undefined }))).check).toBe('leavers')
})

test('the kit tries uneven line-ups, and its error deals the same one again', () => {
  const even = ({ visibility: { teams }, joinedLate }) =>
    joinedLate !== undefined || Math.abs(teams.red.members.length - teams.blue.members.length) < 2
  const game = relay({ stateChecks: { even } })
  const error = thrownBy(() => checkGame(game, { games: 20, players: 8, samples: 1 }))
  expect(error.check).toBe('invariants')
  expect(() => startGame(game, error)).toThrow('even')
})

test('the report counts the moves that were played after someone left', () => {
  expect(checkGame(relay(), { games: 1 }).actions['@resign']).toBeGreaterThan(0)
})
