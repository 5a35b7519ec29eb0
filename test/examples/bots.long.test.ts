import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { botOfLevel, ismctsBot, simulate, think } from '../../src/ai/index.ts'
import { botInput } from '../../src/engine/rules/bot.ts'
import { SeededRandomProvider, startGame } from '../../src/index.ts'
import { createLocalRoom } from '../../src/local/index.ts'
import * as hosted from './games.ts'

const { backgammon, chess, court, fireworks, hex, kingdom, liarsDice } = hosted

describe.each(Object.values(hosted))('$id', (game) => {
  test('ships a small policy that was trained on its present version', () => {
    const file = readFileSync(`src/games/${game.id}/policy.json`)
    expect(JSON.parse(file)).toMatchObject({ game: game.id, version: game.version })
    expect(gzipSync(file).length).toBeLessThan(100_000)
  })

  test('easy, normal and hard finish a game at the largest table, with only legal moves', () => {
    const levels = [ismctsBot(game, { moveBudget: 12 }), 'easy', 'basic']
    const bots = Array.from({ length: game.seats.max }, (_, seat) => levels[seat % 3])
    // A denied move would throw.
    expect(simulate(game, { bots, games: 1 }).moves.least).toBeGreaterThan(1)
  })
})

test.each([backgammon, court, hex, kingdom, liarsDice])('$id: normal beats random play', (game) => {
  const games = game === court ? 200 : 24
  const { intervals } = simulate(game, { bots: ['basic', 'random'], games })
  expect(intervals.wins[0][0]).toBeGreaterThan(0.6)
})

test('court: hard beats random play, with no bot code', () => {
  const quick = { ...court, search: { iterations: 60 } }
  expect(simulate(quick, { bots: ['strong', 'random'], games: 30 }).wins[0]).toBeGreaterThan(20)
})

test('backgammon: hard plays a game out', () => {
  const quick = { ...backgammon, search: { iterations: 3 } }
  expect(simulate(quick, { bots: ['strong', 'random'], games: 1 }).actions.MOVE).toBeGreaterThan(0)
})

test('fireworks: normal scores well over 10', () => {
  const { sharedScore } = simulate(fireworks, { bots: ['basic', 'basic'], games: 12 })
  expect(sharedScore.interval[0]).toBeGreaterThan(12)
})

test('a saved local room keeps its easy bots', () => {
  const first = createLocalRoom(court, { seats: 2, bots: 1, botLevel: 'easy' })
  const second = createLocalRoom(court, { snapshot: first.snapshot() })
  const fromVersion01 = { ...first.snapshot(), botLevel: 'basic', easy: true }
  const third = createLocalRoom(court, { snapshot: fromVersion01 })
  expect([second, third].map((room) => room.snapshot().botLevel)).toEqual(['easy', 'easy'])
  for (const room of [first, second, third]) room.close()
})

describe.each(['basic', 'strong'])('the %s bot', (level) => {
  const players = ['p1', 'p2']
  function answerOf(game, engine, playerId) {
    const legal = engine.legalActions(playerId)
    const random = new SeededRandomProvider(1)
    const input = botInput(playerId, { state: engine.getState(), moves: [], legal, random })
    return think(botOfLevel(game, level), input)?.type
  }

  test.each([
    ['takes a draw when it has lost its queen and rooks', ['d8', 'a8', 'h8'], 'ACCEPT_DRAW'],
    ['plays on when it has won them', ['d1', 'a1', 'h1'], undefined],
  ])('at chess %s', (_, emptied, expected) => {
    const setup = (ctx) => {
      for (const space of emptied) ctx.removeCard(ctx.topCard(space).id)
    }
    const odds = { id: 'odds', name: 'Odds', version: '1.0.0', setup }
    const game = { ...chess, plugins: [...chess.plugins, odds] }
    const engine = startGame(game, { players, seed: 1 })
    engine.dispatch({ type: 'OFFER_DRAW', playerId: 'p1' })
    expect(answerOf(game, engine, 'p2')).toBe(expected)
  })

  test.each([
    [0, 'ROLL', 'TAKE'],
    [5, 'DOUBLE', 'DROP'],
  ])(
    'at backgammon, with %i checkers borne off, would %s, and its rival %s',
    (off, offer, answer) => {
      const setup = (ctx) => {
        ctx.moveTopCards('13', 'off:p1', off)
        ctx.beginTurn('p1', { phase: 'roll' })
      }
      const odds = { id: 'odds', name: 'Odds', version: '1.0.0', setup }
      const game = { ...backgammon, plugins: [...backgammon.plugins, odds] }
      const engine = startGame(game, { players, seed: 1, options: { matchTo: 5 } })
      expect(answerOf(game, engine, 'p1')).toBe(offer)
      engine.dispatch({ type: 'DOUBLE', playerId: 'p1' })
      expect(answerOf(game, engine, 'p2')).toBe(answer)
    },
  )
})
