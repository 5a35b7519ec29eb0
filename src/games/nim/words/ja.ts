// Model-translated.
import { withRules } from '../../translated-rules.ts'
import { HEAP } from './heap.ts'

/** The game's words in Japanese. */
export const ja = withRules({
  name: 'ニム',
  summary: '山からマッチを取り合い、最後の1本を取ろう。',
  rules: {
    'Take as many as you like from any one heap.': '1つの山から好きな数だけ取ります。',
    'Whoever takes the last one wins.': '最後の1本を取った人の勝ちです。',
  },
  option: {
    heaps: '山',
  },
  text: {
    'Objects in each heap': 'それぞれの山の本数',
  },
  action: {
    MOVE: `山${HEAP}から{moveCount}本取る`,
    'MOVE.pile': '選んだマッチと、その右側を全部取ります',
  },
  event: {
    MOVED: `{playerId, select, you {あなた} other {{playerId}}}が山${HEAP}から{moveCount}本取りました`,
  },
  term: { again: 'もう一度タップすると{count}本取ります', heap: '山{letter}：残り{count}本' },
  reason: { 'last-taken': '最後の1本が取られました' },
})
