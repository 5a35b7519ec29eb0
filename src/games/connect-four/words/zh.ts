// Model-translated.
import type { Words } from '../../../index.ts'
import { COLUMN } from './column.ts'

/** The game's words in Simplified Chinese. */
export const zh: Words = {
  name: '四子棋',
  summary: '投下棋子，连成四子。',
  howToPlay: ['双方轮流把棋子投入一列。', '横、竖或斜向连成四子即获胜。', '棋盘下满则为平局。'],
  action: { MOVE: `在第${COLUMN}列投下一子`, 'MOVE.move': '请选一列' },
  event: { MOVED: `{playerId, select, you {你} other {{playerId}}}在第${COLUMN}列投下一子` },
  term: { stack: '从下往上是{discs}', ring: '红色圆环', star: '黄色星星' },
  reason: {
    'four-in-a-row': '四子连成一线',
    'board-full': '棋盘已下满',
  },
}
