import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { botOfLevel, ismctsBot, learnedBot, simulate, think } from '../../src/ai/index.ts'
import { thinkInSlices } from '../../src/ai/levels.ts'
import { doudizhu } from '../../src/games/doudizhu/index.ts'
import { poker } from '../../src/games/poker/index.ts'
import { simple } from '../../src/games/simple/index.ts'
import { uno } from '../../src/games/uno/index.ts'
import {
  defineGame,
  publicVariable,
  resumeGame,
  SeededRandomProvider,
  startGame,
} from '../../src/index.ts'
import { hiddenPools, redeal } from '../../src/testing/redeal.ts'
import { policyOf } from './policies.ts'

const inputFor = (engine, playerId = engine.getState().waitingFor[0]) => ({
  playerId,
  options: engine.getState().options,
  view: engine.viewFor(playerId),
  legal: engine.legalActions(playerId),
  events: [],
  random: new SeededRandomProvider('bot'),
})

/** Three players each pick a number in turn; `winners` says who wins with those. */
const picking = (winners, search) =>
  defineGame({
    id: 'picking',
    name: 'Picking',
    version: '1.0.0',
    seats: { min: 3, max: 3 },
    search,
    variables: { picks: publicVariable([]) },
    setup: (ctx) => ctx.beginTurn('p1'),
    actions: {
      PICK: {
        payload: z.object({ n: z.int().min(0).max(2) }),
        candidates: () => [0, 1, 2].map((n) => ({ n })),
        handle(ctx, { payload }) {
          const picks = [...ctx.variables.picks, payload.n]
          ctx.setVariable('picks', picks)
          if (picks.length < 3) ctx.beginTurn(`p${picks.length + 1}`)
          else ctx.finish({ winners: winners(...picks) })
        },
      },
    },
  })

const firstPick = (game) =>
  think(botOfLevel(game, 'strong'), inputFor(startGame(game, { players: ['p1', 'p2', 'p3'] })))
    .payload.n

describe.each([simple, uno, doudizhu, poker])('$name', (game) => {
  test("a bot's move is the same whatever the cards that it cannot see really are", () => {
    const engine = startGame(game, { players: ['p1', 'p2', 'p3'], seed: 1 })
    const random = new SeededRandomProvider(1)
    for (let turn = 0; turn < 6; turn++) {
      const snapshot = engine.createSnapshot()
      const pools = hiddenPools([snapshot.state], snapshot.state.waitingFor[0])
      const other = resumeGame(
        game,
        redeal(snapshot, pools, snapshot.state.waitingFor[0], random).snapshot,
      )
      expect(other.getState().zones).not.toEqual(snapshot.state.zones)
      const [move, otherMove] = [engine, other].map((each) =>
        think(botOfLevel(game, 'strong'), inputFor(each)),
      )
      expect(otherMove).toEqual(move)
      expect(engine.dispatch({ ...move, playerId: snapshot.state.waitingFor[0] }).allowed).toBe(
        true,
      )
      while (engine.getState().waitingFor.length === 0) engine.timeout()
    }
  })
})

test('it counts on a partner, and not on an opponent', () => {
  // With 0, it wins if its partner p3 finds the one right answer. With 1, unless p2 finds it.
  const game = picking((a, b, c) =>
    (a === 0 && c === b) || (a === 1 && b !== 2) ? ['p1', 'p3'] : ['p2'],
  )
  expect(firstPick(game)).toBe(0)
})

test("a flat search leaves the rollout's move only for a better one", () => {
  const search = { flat: true, rollout: () => ({ type: 'PICK', payload: { n: 1 } }) }
  expect(firstPick(picking(() => ['p1'], search))).toBe(1)
  expect(firstPick(picking((a) => (a === 2 ? ['p1'] : ['p2']), search))).toBe(2)
})

test('guesses follow what the play has given away', () => {
  const engine = startGame(simple, { players: ['p1', 'p2'], seed: 3 })
  const holdsSpade = (game) => game.hand('p2').some(({ suit }) => suit === 'spades')
  const guessed = []
  const search = {
    iterations: 50,
    likelihood: () => (guess) => (holdsSpade(guess) ? 0 : 1),
    moves: () => [{ type: 'DRAW_CARD' }, { type: 'DRAW_CARD', payload: { again: true } }],
    outcome(game) {
      guessed.push(holdsSpade(game))
      return { p1: 0.5 }
    },
  }
  think(ismctsBot({ ...simple, search }), inputFor(engine))
  expect(new Set(guessed)).toEqual(new Set([false]))
})

test('a search pauses between slices, and is dropped once it is not wanted', async () => {
  const input = inputFor(
    startGame(
      picking(() => []),
      { players: ['p1', 'p2', 'p3'] },
    ),
  )
  let slices = 0
  const move = await thinkInSlices(ismctsBot(picking(() => [])), input, () => ++slices < 3)
  expect([move, slices]).toEqual([undefined, 3])
})

describe('simulate', () => {
  test('a game with no bot code gets a search that beats random play', () => {
    const bots = [ismctsBot(simple, { iterations: 12 }), 'random']
    const { intervals } = simulate(simple, { bots, games: 60 })
    expect(intervals.wins[0][0]).toBeGreaterThan(0.5)
  })

  test('seats rotate, and the same settings give the same result', () => {
    const settings = { bots: ['random', 'random', 'random'], games: 9, seed: 'x' }
    const result = simulate(
      picking(() => ['p1']),
      settings,
    )
    expect(result).toMatchObject({ wins: [3, 3, 3], winsBySeat: [9, 0, 0], actions: { PICK: 27 } })
    expect(result.intervals.wins[0].map((end) => end.toFixed(3))).toEqual(['0.121', '0.646'])
    expect(simulate(uno, settings)).toEqual(simulate(uno, settings))
  })

  test('scores are means, and pauses pass by themselves', () => {
    const { scores } = simulate(poker, {
      bots: ['basic', 'random'],
      games: 4,
      options: { hands: 3 },
    })
    expect(scores[0]).not.toBe(0)
    expect(scores[0]).toBe(-scores[1])
  })

  test.each([
    [{ bots: ['random'] }, /takes 2 to 10 players, not 1/],
    [{ bots: ['random', 'expert'] }, /no bot 'expert'/],
    [{ bots: ['random', 'random'], games: 0 }, /games must be/],
    [{ bots: ['random', () => ({ type: 'PASS' })] }, /PASS for p2 is denied/],
  ])('%j says what is wrong', (settings, message) => {
    expect(() => simulate(uno, { seed: 1, ...settings })).toThrow(message)
  })
})

test('a move with a range is not searched as if only its listed value could be played', () => {
  // Whoever leaves a multiple of four wins. If both could only ever take one, three would win sooner.
  const game = defineGame({
    id: 'heap',
    name: 'Heap',
    version: '1.0.0',
    seats: { min: 2, max: 2 },
    variables: { left: publicVariable(9) },
    setup: (ctx) => ctx.beginTurn('p1'),
    actions: {
      TAKE: {
        payload: z.object({ count: z.int().min(1).max(3) }),
        candidates: () => [{ count: 1 }],
        vary: ({ variables }) => ({
          range: { field: 'count', min: 1, max: Math.min(3, variables.left) },
        }),
        handle(ctx, { playerId, payload }) {
          ctx.pay('left', payload.count)
          if (ctx.variables.left === 0) ctx.finish({ winners: [playerId] })
          else ctx.beginTurn(playerId === 'p1' ? 'p2' : 'p1')
        },
      },
    },
  })
  const input = inputFor(startGame(game, { players: ['p1', 'p2'] }))
  expect(think(ismctsBot(game), input).payload).toEqual({ count: 1 })
})

test('a setting that is undefined keeps its default', () => {
  const game = picking((a) => (a === 2 ? ['p1'] : ['p2']))
  const bot = ismctsBot(game, { iterations: undefined, moveBudget: undefined })
  const input = inputFor(startGame(game, { players: ['p1', 'p2', 'p3'] }))
  expect(think(bot, input).payload).toEqual({ n: 2 })
})

test("a search by a trained policy keeps to the game's own list of moves", () => {
  const pick = (n) => ({ type: 'PICK', payload: { n } })
  const search = { flat: true, rollout: () => pick(0), moves: () => [pick(0), pick(1)] }
  const game = picking(() => ['p1'])
  const basic = learnedBot(policyOf(game))
  const tried = new Set()
  const outcome = ({ variables }) => void tried.add(variables.picks[0])
  firstPick({ ...game, bots: { basic }, search: { ...search, outcome } })
  expect([...tried].filter((n) => n !== undefined).sort()).toEqual([0, 1])
})
