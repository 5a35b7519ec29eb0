import { expect, test } from 'vitest'
import { gameDetails } from '../../src/engine/details/game-details.ts'
import { cipher } from '../../src/games/cipher/index.ts'
import { startGame } from '../../src/index.ts'
import { byTeam } from '../../src/web/table/layout/sides.ts'
import { choose, finishedMove, NO_DRAFT, narrow, tapped } from '../../src/web/table/moves/narrow.ts'
import { routesOf } from '../../src/web/table/moves/routes.ts'
import { describeTurn } from '../../src/web/text/describe.ts'
import { describeChange } from '../../src/web/text/describe-change.ts'
import { describeEvent } from '../../src/web/text/describe-event.ts'

const NAMES = { p1: 'Ann', p2: 'Bo', p3: 'Cy', p4: 'Di', p5: 'Ed', p6: 'Flo' }
const ids = Object.keys(NAMES)
const plain = (text) => text.replace(/[\u2068\u2069]/g, '')

function begin() {
  const players = ids.map((id, at) => ({
    id,
    name: id,
    team: at % 2 ? 'blue' : 'red',
    role: at < 4 ? 'guesser' : 'giver',
  }))
  const engine = startGame(cipher, { players, seed: 1 })
  const seats = ids.map((playerId) => ({ playerId, name: NAMES[playerId] }))
  const docOf = (you) => ({
    you,
    room: { status: 'playing', seats },
    view: engine.viewFor(you),
    legal: you ? engine.legalActions(you) : [],
  })
  const awaited = () => engine.getState().waitingFor[0]
  const giveClue = () =>
    engine.dispatch({ type: 'GIVE_CLUE', payload: { clue: 'x', number: 1 }, playerId: awaited() })
  return { engine, docOf, awaited, giveClue }
}

test('players are listed by team, and then by role', () => {
  const scene = { ...gameDetails(cipher), doc: begin().docOf(null) }
  expect(byTeam(scene, ids)).toEqual(['p5', 'p1', 'p3', 'p6', 'p2', 'p4'])
})

test('a wait for any one of several names their team, or else counts them', () => {
  const { docOf, giveClue } = begin()
  expect(plain(describeTurn(docOf(null)))).toMatch(/^Waiting for (Ed|Flo)$/)
  giveClue()
  const doc = docOf(null)
  expect(describeTurn(doc)).toMatch(/^Team (Red|Blue) is thinking$/)
  const view = { ...doc.view, waitingFor: ['p1', 'p2', 'p3'] }
  expect(describeTurn({ ...doc, view })).toBe('Waiting for one of 3 players')
})

test('an arrival and a take-over each have a line', () => {
  const doc = begin().docOf('p1')
  const line = (payload) => plain(describeEvent(doc, { type: 'PLAYER_JOINED', payload }))
  expect(line({ playerId: 'p6' })).toBe('Flo joined the game')
  expect(line({ playerId: 'p1', tookOver: true })).toBe('You took over a seat')
})

test('going away is not told as a move', () => {
  const { engine, docOf, awaited } = begin()
  const before = docOf(null)
  engine.dispatch({ type: '@away', payload: { playerId: awaited(), isAway: true } })
  expect(docOf(null).view.phase).toBe('vacancy')
  expect(describeChange(before, docOf(null))).toBeUndefined()
})

test('a move to confirm is sent by its button, and by no tap on the table', () => {
  const { docOf, awaited, giveClue } = begin()
  giveClue()
  const routes = routesOf(docOf(awaited()), gameDetails(cipher))
  let now = narrow(routes, NO_DRAFT)
  for (const target of ['card:3@words', 'card:7@words']) {
    now = narrow(routes, tapped(routes, now, target))
    expect(finishedMove(now)).toBeUndefined()
  }
  const confirmed = choose(routes, now.draft, [[now.options[0].choice.key]])
  expect(finishedMove(narrow(routes, confirmed))).toEqual({
    type: 'GUESS',
    payload: { cardId: 'w7' },
  })
})
