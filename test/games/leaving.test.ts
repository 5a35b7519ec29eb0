// In every hosted game, players resign, are removed and run out of time at random moments.
import { describe, expect, test } from 'vitest'
import { gamesIn } from '../../scripts/release/games.ts'
import { ROOT } from '../../scripts/release/source.ts'
import {
  botFor,
  ReplayEngine,
  SeededRandomProvider,
  startGame,
  verifyReplay,
} from '../../src/index.ts'
import { kick } from '../../src/room/moderation.ts'
import { peopleIn } from '../../src/room/record.ts'
import { openRoom } from '../room/bare-room.ts'

const games = [...(await gamesIn(ROOT)).values()]

/**
 * Players leave within a game's first `moves`, and after twice as many everyone does. The options
 * and the bots' `level` shorten a game, so that the rules often end it first.
 */
const PLANS = {
  uno: {
    moves: 40,
    seeds: 8,
    level: 'basic',
    options: [{}, { challenge: true, stacking: true, sevenZero: true, targetScore: 100 }],
  },
  doudizhu: { moves: 50, seeds: 6, options: [{}, { hands: 2 }] },
  poker: {
    moves: 25,
    seeds: 12,
    options: [
      { hands: 2, ante: 1 },
      { hands: 6, startingStack: 20 },
    ],
  },
  diplomacy: { moves: 15, seeds: 2, options: [{ endYear: 1901 }] },
  cipher: { moves: 12, seeds: 16 },
  court: { moves: 40, seeds: 12 },
  hearts: { moves: 50, seeds: 4, options: [{ target: 1 }] },
  isles: { moves: 20, seeds: 1 },
  kingdom: { moves: 150, level: 'basic' },
  'liars-dice': { moves: 20, seeds: 12, options: [{ dice: 1 }, { dice: 2 }] },
  melds: { moves: 60, level: 'basic' },
  traitors: { moves: 50, seeds: 6 },
}
const USUAL_PLAN = { moves: 12, seeds: 2, options: [{}], level: 'random' }
const planFor = (game) => ({ ...USUAL_PLAN, ...PLANS[game.id] })
const LOW_SCORE_WINS = ['hearts']

function tableFor(game, seed) {
  const random = new SeededRandomProvider(`${game.id}:${seed}`)
  const between = (min, max) => min + (random.nextUint32() % (max - min + 1))
  const { moves, options } = planFor(game)
  const seats = between(game.seats.min, game.seats.max)
  const moments = Array.from({ length: between(1, seats) }, () => between(0, moves))
  return {
    random,
    between,
    seats,
    options: random.pick(options),
    isTimeToLeave: (step) => step > 2 * moves || moments.includes(step),
  }
}

function seedsFor(game, share = 1) {
  const { seeds } = planFor(game)
  return Array.from({ length: Math.ceil(seeds * share) }, (_, seed) => seed)
}

/** The awaited and the eliminated are the likeliest to go, since most can go wrong for them. */
function pickLeaver({ resigned = [], eliminated = [], waitingFor }, people, random) {
  const present = people.filter((id) => !resigned.includes(id))
  const likely = present.filter((id) => waitingFor.includes(id) || eliminated.includes(id))
  return { playerId: random.pick([...present, ...likely]), isLast: present.length === 1 }
}

function chooseMove(game, seat, random) {
  return botFor(game, planFor(game).level)({ ...seat, events: [], random })
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)

function expectChipsToAddUp({ players, variables, options, result }) {
  const held = players.flatMap(({ data }) => [data.stack, data.bet])
  const potted = variables.pots.map(({ amount }) => amount)
  expect(sum([...held, ...potted])).toBe(players.length * options.startingStack)
  if (result) expect(sum(Object.values(result.scores))).toBe(0)
}

/** The groups of players of which at most one may have winners. */
function sidesOf(game, { players, variables, options, visibility }) {
  if (visibility.teams) return Object.values(visibility.teams).map(({ members }) => members)
  if (game.id !== 'doudizhu' || options.hands > 1 || !variables.landlord) return []
  const peasants = players.map(({ id }) => id).filter((id) => id !== variables.landlord)
  return [[variables.landlord], peasants]
}

function expectTrueResult(game, state) {
  const { players, result, resigned = [], eliminated = [] } = state
  const { winners, ranking, scores, reason, team, sharedScore } = result
  const ids = players.map(({ id }) => id)
  const stayers = ids.filter((id) => !resigned.includes(id) && !eliminated.includes(id))
  const passedOver = stayers.filter((id) => !winners.includes(id))
  expect(reason).toBeTypeOf('string')
  expect(stayers).toEqual(expect.arrayContaining(winners))

  const sides = sidesOf(game, state).filter((side) => side.some((id) => winners.includes(id)))
  expect(sides.length).toBeLessThanOrEqual(1)
  if (team) expect(winners).toEqual(stayers.filter((id) => sides[0]?.includes(id)))

  if (game.id === 'fireworks') expect(sharedScore).toBeTypeOf('number')
  else if (reason === 'abandoned') expect(winners).toEqual([])
  // Only a game for one or two can be drawn or lost with nobody to win it.
  else if (ids.length > 2) expect(winners).not.toEqual([])

  if (scores) {
    const merit = (id) => (LOW_SCORE_WINS.includes(game.id) ? -scores[id] : scores[id])
    expect(Object.keys(scores).toSorted()).toEqual(ids.toSorted())
    expect(passedOver.filter((id) => winners.some((won) => merit(id) > merit(won)))).toEqual([])
  }
  if (ranking) {
    const placeOf = (id) => ranking.findIndex((place) => place.includes(id))
    expect(ranking.flat().toSorted()).toEqual(ids.toSorted())
    expect(ranking[0]).toEqual(winners)
    // Leaving after the rules have put one out costs no place.
    const outInOrder = eliminated.map(placeOf)
    expect(outInOrder).toEqual(outInOrder.toSorted((a, b) => b - a))
    for (const id of [...resigned, ...eliminated])
      expect(stayers.filter((stayer) => placeOf(stayer) >= placeOf(id))).toEqual([])
  }
}

/** Runs a check, and says which seed failed it. */
async function forSeeds(seeds, check) {
  for (const seed of seeds) {
    try {
      await check(seed)
    } catch (error) {
      error.message = `seed ${seed}: ${error.message}`
      throw error
    }
  }
}

describe.each(games)('$id', (game) => {
  test('ends truly in the engine, whoever leaves and when', () =>
    forSeeds(seedsFor(game), (seed) => {
      const { random, between, seats, options, isTimeToLeave } = tableFor(game, seed)
      const players = Array.from({ length: seats }, (_, seat) => `p${seat + 1}`)
      const people = random.shuffle(players).slice(0, random.pick([seats, between(1, seats)]))
      const engine = startGame(game, { players, options, seed, validate: true })
      const initial = engine.createSnapshot()
      for (let step = 0; engine.getState().status === 'playing'; step++) {
        const state = engine.getState()
        if (isTimeToLeave(step)) {
          const { playerId, isLast } = pickLeaver(state, people, random)
          const reason = random.pick(['resigned', 'absent', 'removed', 'time'])
          const payload = { playerId, reason, ...(isLast && { endsGame: true }) }
          expect(engine.dispatch({ type: '@resign', payload }).denyReason).toBeUndefined()
          if (isLast) expect(engine.getState().status).toBe('finished')
        } else if (state.waitingFor.length === 0 || between(1, 10) === 1) engine.timeout()
        else {
          const playerId = random.pick(state.waitingFor)
          const seat = { playerId, options: state.options, view: engine.viewFor(playerId) }
          const move = chooseMove(game, { ...seat, legal: engine.legalActions(playerId) }, random)
          expect(engine.dispatch({ ...move, playerId }).denyReason).toBeUndefined()
        }
        const { resigned = [], eliminated = [], waitingFor } = engine.getState()
        // In these no stand-in plays for someone who has resigned.
        const gone = ['uno', 'poker', 'diplomacy', 'cipher'].includes(game.id) ? resigned : []
        expect(waitingFor.filter((id) => [...gone, ...eliminated].includes(id))).toEqual([])
        for (const id of gone) expect(engine.legalActions(id)).toEqual([])
        if (game.id === 'poker') expectChipsToAddUp(engine.getState())
      }
      expectTrueResult(game, engine.getState())
      expect(new ReplayEngine(game).replay(initial, engine.history)).toEqual(engine.getState())
    }))

  test('ends truly in a room, with bots, clocks and an operator', () =>
    forSeeds(seedsFor(game, 1 / 4), async (seed) => {
      const { random, between, seats, options, isTimeToLeave } = tableFor(game, `room ${seed}`)
      const bots = game.bots === false ? 0 : between(0, seats - 1)
      const { room, errors, runNextTask, replay } = openRoom(game, {
        ...{ seats, options, seed, bots, botLevel: planFor(game).level },
        turnSeconds: random.pick([undefined, 30]),
        timeBank: { seconds: random.pick([45, 600]) },
      })
      const people = peopleIn(room.record).map(({ playerId }) => playerId)
      for (let step = 0; room.status === 'playing'; step++) {
        const { state } = room.match
        const playerId = people.find(
          (id) => state.waitingFor.includes(id) && !state.resigned?.includes(id),
        )
        if (isTimeToLeave(step)) {
          const leaver = pickLeaver(state, people, random).playerId
          const seat = room.record.seats.find((each) => each.playerId === leaver)
          if (random.pick([true, false])) kick(room, seat)
          else room.resign(leaver)
          expect(room.match.state.resigned).toContain(leaver)
        } else if (playerId === undefined || between(1, 10) === 1) await runNextTask()
        else {
          const seat = { playerId, options: state.options, view: room.match.viewFor(playerId) }
          const legal = room.match.legalActions(playerId)
          const action = chooseMove(game, { ...seat, legal }, random)
          expect(room.act(playerId, { id: `${step}`, action })).toMatchObject({ type: 'ack' })
        }
        expect(errors).toEqual([])
        if (game.id === 'poker') expectChipsToAddUp(room.match.state)
      }
      expect(room.stopReason).toBeUndefined()
      expectTrueResult(game, room.match.state)
      expect(verifyReplay(game, replay())).toEqual({ ok: true })
    }))
})
