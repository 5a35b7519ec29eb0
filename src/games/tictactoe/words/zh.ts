// Model-translated.
import type { Words } from '../../../index.ts'
import { byNumber } from '../../translated-rules.ts'

const SQUARE = byNumber('move', [
  '左上',
  '上中',
  '右上',
  '左中',
  '正中',
  '右中',
  '左下',
  '下中',
  '右下',
])

/** The game's words in Simplified Chinese. */
export const zh: Words = {
  name: '井字棋',
  summary: '在最小的棋盘上连成三子。',
  howToPlay: ['双方轮流在空格里画记号。', '三子连成一线即获胜。棋盘下满则为平局。'],
  action: { MOVE: `下在${SQUARE}的格子`, 'MOVE.move': '请选一个空格' },
  event: { MOVED: `{playerId, select, you {你} other {{playerId}}}下在了${SQUARE}的格子` },
  term: { square: `${SQUARE}: ${byNumber('owner', ['空', '叉', '圈'])}` },
  reason: {
    'three-in-a-row': '三子连成一线',
    'board-full': '棋盘已下满',
  },
}
