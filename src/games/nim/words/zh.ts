// Model-translated.
import { withRules } from '../../translated-rules.ts'
import { HEAP } from './heap.ts'

/** The game's words in Simplified Chinese. */
export const zh = withRules({
  name: '尼姆游戏',
  summary: '轮流从堆里取火柴，争取拿到最后一根。',
  rules: {
    'Take as many as you like from any one heap.': '从任意一堆中取走任意多根。',
    'Whoever takes the last one wins.': '取走最后一根的人获胜。',
  },
  option: {
    heaps: '火柴堆',
  },
  text: {
    'Objects in each heap': '每堆的根数',
  },
  action: { MOVE: `从${HEAP}堆取{moveCount}根`, 'MOVE.pile': '取走一根火柴及其右边的全部' },
  event: { MOVED: `{playerId, select, you {你} other {{playerId}}}从${HEAP}堆取走{moveCount}根` },
  term: { again: '再点一次即取走{count}根', heap: '{letter}堆：剩{count}根' },
  reason: { 'last-taken': '最后一根已被取走' },
})
