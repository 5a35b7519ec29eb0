// Seats are shown identical cards under random aliases, and bots must play by them all the same.
import { expect, test } from 'vitest'
import { ismctsBot } from '../../src/ai/index.ts'
import { MoveReading } from '../../src/ai/learn/features/move.ts'
import { Reading } from '../../src/ai/learn/features/reading.ts'
import { viewFeatures } from '../../src/ai/learn/features/view.ts'
import { eventsIn } from '../../src/engine/state/event.ts'
import { uno } from '../../src/games/uno/index.ts'
import { SeededRandomProvider, startGame } from '../../src/index.ts'
import { court, kingdom } from '../examples/games.ts'
import { openRoom } from '../room/bare-room.ts'
import { reader } from './policies.ts'

/** As a client gets it, with another random part in each alias. */
const copyOf = (seen, mark) =>
  JSON.parse(JSON.stringify(seen).replace(/~[a-z\d]+"/g, (alias) => alias.replace('"', `${mark}"`)))

function featuresOf(seen) {
  const reading = new Reading(reader, seen)
  return [
    viewFeatures(reading),
    seen.legal.map((move) => new MoveReading(reading).features(move)),
    seen.view.players.map(({ id }) => reading.eventFeaturesOf(id)),
  ]
}

// Ten players soon use up UNO's deck, and its cards get aliases when it is reshuffled.
test.each([
  ['uno', uno, 10],
  ['kingdom', kingdom, 3],
  ['court', court, 4],
])('in %s bots of each level play by aliases, and read no random part', async (_, game, seats) => {
  const strong = ismctsBot(game, { iterations: 4, moveBudget: 12 })
  const quick = { ...game, bots: { ...game.bots, strong } }
  const { room, errors, runNextTask } = openRoom(quick, { seats, bots: seats, seed: 6 })
  const { match } = room
  while (room.status === 'playing' && !match.state.aliases) await runNextTask()
  for (const botLevel of ['strong', 'easy', 'basic']) {
    room.update({ ...room.record, botLevel })
    for (let moves = 0; moves < 5; moves++) {
      const [playerId] = match.state.waitingFor
      const events = eventsIn(match.recent, playerId)
      const seen = {
        playerId,
        events,
        view: match.viewFor(playerId),
        legal: match.legalActions(playerId),
      }
      expect(featuresOf(copyOf(seen, 'a'))).toEqual(featuresOf(copyOf(seen, 'b')))
      await runNextTask()
    }
  }
  expect(room.status).toBe('playing')
  expect(errors).toEqual([])
})

test('an alias in a value, an event or a move is read as its family', () => {
  const view = startGame(court, { players: ['p1', 'p2'], seed: 1 }).viewFor('p1')
  const naming = (cardId) =>
    featuresOf({
      playerId: 'p1',
      view: { ...view, variables: { cardId } },
      events: [{ type: 'SHOWN', payload: { playerId: 'p2', cardId } }],
      legal: [{ type: 'TAKE', payload: { cardId } }],
    })
  expect(naming('wool~a1')).toEqual(naming('wool~b2'))
  expect(naming('wool~a1')).not.toEqual(naming('ore~a1'))
})

test('a policy answers a question from a view that a server sent', () => {
  const engine = startGame(court, { players: ['p1', 'p2'], seed: 1 })
  const random = new SeededRandomProvider(1)
  while (!engine.viewFor(null).question) {
    const [playerId] = engine.getState().waitingFor
    engine.dispatch({ ...random.pick(engine.legalActions(playerId)), playerId })
  }
  const [playerId] = engine.getState().waitingFor
  const sent = copyOf({ view: engine.viewFor(playerId), legal: engine.legalActions(playerId) }, '')
  const move = court.bots.basic({ ...sent, playerId, options: {}, events: [], random })
  expect(engine.dispatch({ ...move, playerId }).allowed).toBe(true)
})
