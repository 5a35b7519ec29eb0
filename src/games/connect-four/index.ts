import { hostLogic } from '../../ai/index.ts'
import { connectFourHeuristic } from './heuristic.ts'
import { type ConnectFourBoard, ConnectFourLogic } from './logic.ts'
import { COLUMN } from './words/column.ts'

/** Connect Four. Its bots search as far as they can afford, and then count open lines. */
export const connectFour = hostLogic({
  id: 'connect-four',
  name: 'Connect Four',
  version: '1.0.0',
  summary: 'Drop discs, and line up four.',
  howToPlay: [
    'Take turns to drop a disc into a column.',
    'Four of yours in a row win: across, down or diagonally.',
    'A full board is a draw.',
  ],
  create: () => new ConnectFourLogic(),
  save: (logic): ConnectFourBoard => logic.toJSON(),
  load: (board) => ConnectFourLogic.from(board),
  reason: ({ winner }) => (winner ? 'four-in-a-row' : 'board-full'),
  table: { colors: ['#ff7a70', '#f4bf2a'], signs: ['◉', '★'] },
  words: {
    en: {
      action: { MOVE: `Drop a disc in column ${COLUMN}`, 'MOVE.move': 'Choose a column' },
      event: {
        MOVED: `{playerId, select, you {You} other {{playerId}}} dropped a disc in column ${COLUMN}`,
      },
      term: { stack: 'From the bottom: {discs}', ring: 'red ring', star: 'yellow star' },
      reason: { 'four-in-a-row': 'Four in a row', 'board-full': 'The board is full' },
    },
  },
  heuristicFn: connectFourHeuristic,
  maxNodes: 20_000,
})

export type { Cell } from './board.ts'
export { type ConnectFourBoard, ConnectFourLogic }
