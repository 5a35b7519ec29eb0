import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MinimaxEngine } from '../../../src/ai/index.ts'
import { connectFourHeuristic } from '../../../src/games/connect-four/heuristic.ts'
import { ConnectFourLogic } from '../../../src/games/connect-four/index.ts'
import { hasData, readJson } from '../../data.ts'

function after(columns) {
  const logic = new ConnectFourLogic()
  for (const column of columns) expect(logic.makeMove(Number(column))).toBe(true)
  return logic
}

test('a disc lands on the lowest free cell, and the turn passes', () => {
  const board = after('334').toJSON()
  expect(board.rows.slice(3).map((row) => row.join(''))).toEqual(['0000000', '0002000', '0001100'])
  expect(board).toMatchObject({ currentPlayer: 2, lastMove: { row: 5, column: 4 } })
})

test('moves are the columns with room, centre first', () => {
  expect(after('222222').getAllValidMoves()).toEqual([3, 4, 1, 5, 0, 6])
})

test.each([2, -1, 7, 0.5, '3', 'length', null])('the move %j changes nothing', (move) => {
  const logic = after('222222')
  expect(logic.makeMove(move)).toBe(false)
  expect(logic).toEqual(after('222222'))
})

test.each([
  ['four across', '0011223', 1, '50 51 52 53'],
  ['four up', '01010121', 2, '21 31 41 51'],
  ['a rising diagonal', '01122323353', 1, '23 32 41 50'],
  ['a falling diagonal', '65544343313', 1, '23 34 45 56'],
  ['five across', '001133442', 1, '50 51 52 53 54'],
])('%s wins', (_, columns, winner, cells) => {
  const logic = after(columns)
  const line = logic.toJSON().winningLine.map(({ row, column }) => `${row}${column}`)
  expect([logic.winner, line.join(' ')]).toEqual([winner, cells])
  expect(logic.getAllValidMoves()).toEqual([])
  expect(logic.makeMove(0)).toBe(false)
})

test('a full board without a four is a draw', () => {
  const logic = after('010101101010232323323232454545545454666666')
  expect(logic).toMatchObject({ winner: 0, isGameOver: true })
})

test('any position survives saving, and its clone plays on without it', async () => {
  const games = fc.array(fc.nat(6), { maxLength: 60, size: 'max' })
  const survives = fc.property(games, (columns) => {
    const logic = new ConnectFourLogic()
    for (const column of columns) logic.makeMove(column)
    const loaded = ConnectFourLogic.from(JSON.parse(JSON.stringify(logic)))
    logic.clone().makeMove(3)
    expect(loaded).toEqual(logic)
  })
  await fc.assert(survives, { seed: 1 })
})

test('the heuristic prefers the centre, and one side gains what the other loses', () => {
  const centre = connectFourHeuristic(after('3'), 1)
  expect(centre).toBeGreaterThan(connectFourHeuristic(after('0'), 1))
  expect(connectFourHeuristic(after('3'), 2)).toBe(-centre)
})

describe.skipIf(!hasData)('known values', () => {
  test('move sequences and distinct positions are as counted, to depth 8', () => {
    const counted = { perft: [], distinctPositions: [] }
    let layer = [{ logic: new ConnectFourLogic(), ways: 1 }]
    for (let depth = 1; depth <= 8; depth++) {
      const next = new Map()
      for (const { logic, ways } of layer)
        for (const move of logic.getAllValidMoves()) {
          const child = logic.clone()
          child.makeMove(move)
          const key = child.getStateKey()
          next.set(key, { logic: child, ways: ways + (next.get(key)?.ways ?? 0) })
        }
      layer = [...next.values()]
      counted.perft.push(layer.reduce((sum, { ways }) => sum + ways, 0))
      counted.distinctPositions.push(layer.length)
    }
    expect(counted).toEqual(readJson('search/values.json').connectFour)
  }, 60_000)

  test('minimax finds the win, draw or loss in all 200 late positions', () => {
    const { late } = readJson('search/connect4.json')
    const found = late.map(({ moves }) => {
      const logic = after([...moves].map((column) => column - 1))
      return Math.sign(new MinimaxEngine({ maxDepth: 42 }).findBestMove(logic).score)
    })
    expect(found).toHaveLength(200)
    expect(found).toEqual(late.map(({ score }) => Math.sign(score)))
  }, 60_000)
})
