// Model-translated.
import type { Words } from '../../../index.ts'
import { COLUMN } from './column.ts'

/** The game's words in Japanese. */
export const ja: Words = {
  name: '四目並べ',
  summary: 'コマを落として、4つ並べよう。',
  howToPlay: [
    '交互に列を選んでコマを落とします。',
    '縦・横・斜めのいずれかに4つ並べば勝ちです。',
    '盤が埋まれば引き分けです。',
  ],
  action: { MOVE: `${COLUMN}列目にコマを落とす`, 'MOVE.move': '列を選んでください' },
  event: {
    MOVED: `{playerId, select, you {あなた} other {{playerId}}}が${COLUMN}列目にコマを落としました`,
  },
  term: { stack: '下から{discs}', ring: '赤い輪', star: '黄色い星' },
  reason: {
    'four-in-a-row': '4つ並びました',
    'board-full': '盤が埋まりました',
  },
}
