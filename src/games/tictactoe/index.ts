import { hostLogic } from '../../ai/index.ts'
import { byNumber } from '../translated-rules.ts'
import { type TicTacToeBoard, TicTacToeLogic } from './logic.ts'

const SQUARE = byNumber('move', [
  'top left',
  'top middle',
  'top right',
  'middle left',
  'centre',
  'middle right',
  'bottom left',
  'bottom middle',
  'bottom right',
])

/** Tic-tac-toe. Its `strong` bot searches to the end of the game, and so never loses. */
export const tictactoe = hostLogic({
  id: 'tictactoe',
  name: 'Tic-tac-toe',
  version: '1.0.0',
  summary: 'Three in a row, on the smallest board there is.',
  howToPlay: [
    'Take turns to mark an empty square.',
    'Three of yours in a row win. A full board is a draw.',
  ],
  create: () => new TicTacToeLogic(),
  save: ({ cells, currentPlayer }): TicTacToeBoard => ({ cells, currentPlayer }),
  load: (board) => TicTacToeLogic.from(board),
  reason: ({ winner }) => (winner ? 'three-in-a-row' : 'board-full'),
  table: { colors: ['#ffb199', '#a9dcff'], signs: ['✕', '◯'] },
  words: {
    en: {
      action: { MOVE: `Mark the ${SQUARE} square`, 'MOVE.move': 'Mark an empty square' },
      event: {
        MOVED: `{playerId, select, you {You} other {{playerId}}} marked the ${SQUARE} square`,
      },
      term: { square: `${SQUARE}: ${byNumber('owner', ['empty', 'cross', 'nought'])}` },
      reason: { 'three-in-a-row': 'Three in a row', 'board-full': 'The board is full' },
    },
  },
})

export { type TicTacToeBoard, TicTacToeLogic }
