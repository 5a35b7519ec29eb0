import { expect, test } from 'vitest'
import { game } from '../../src/games/chess/game.ts'
import { lostSince } from '../../src/games/chess/table/captures.ts'
import { startGame } from '../../src/index.ts'
import { Wording } from '../../src/web/text/wording.ts'

const FEN = 'r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6 0 1'

test.each([
  ['e1', 'g1', undefined, ['You castled kingside']],
  ['e1', 'c1', undefined, ['You castled queenside']],
  ['e1', 'f1', undefined, ['You moved the king e1–f1']],
  ['e5', 'd6', undefined, ['You took a pawn en passant, e5–d6']],
  [
    'b7',
    'a8',
    'q',
    ['You moved a pawn b7–a8 and took a rook. It became a queen', 'Bo is in check'],
  ],
])('the log says what %s–%s did', (from, to, promotion, lines) => {
  const engine = startGame(game, { players: ['p1', 'p2'], seed: 1, options: { fen: FEN } })
  const payload = { from, to, ...(promotion && { promotion }) }
  const { events } = engine.dispatch({ type: 'MOVE', playerId: 'p1', payload })
  const seats = ['Ann', 'Bo'].map((name, at) => ({ playerId: `p${at + 1}`, name }))
  const doc = { you: 'p1', room: { seats }, view: engine.viewFor('p1') }
  const wording = new Wording({ words: game.words.en }, doc)
  const said = events.flatMap(({ type, payload }) => wording.message('event', type, payload) ?? [])
  expect(said.map((line) => line.replace(/[\u2068\u2069]/g, ''))).toEqual(lines)
})

test('what is missing from the first position was captured, but for a promoted pawn', () => {
  expect(lostSince(FEN, false, ['king'])).toEqual(['rook', 'pawn'])
  expect(lostSince(FEN, true, ['king', 'rook', 'queen', 'pawn'])).toEqual(['rook'])
})
