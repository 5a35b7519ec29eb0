// Model-translated.
import type { Words } from '../../../index.ts'
import { byNumber } from '../../translated-rules.ts'

const SQUARE = byNumber('move', ['左上', '上', '右上', '左', '中央', '右', '左下', '下', '右下'])

/** The game's words in Japanese. */
export const ja: Words = {
  name: '三目並べ',
  summary: 'いちばん小さな盤で、3つ並べよう。',
  howToPlay: ['交互に空いたマスへ印をつけます。', '3つ並べば勝ちです。盤が埋まれば引き分けです。'],
  action: { MOVE: `${SQUARE}のマスに印をつける`, 'MOVE.move': '空いたマスに印をつけてください' },
  event: {
    MOVED: `{playerId, select, you {あなた} other {{playerId}}}が${SQUARE}のマスに印をつけました`,
  },
  term: { square: `${SQUARE}: ${byNumber('owner', ['空き', 'バツ', 'マル'])}` },
  reason: {
    'three-in-a-row': '3つ並びました',
    'board-full': '盤が埋まりました',
  },
}
