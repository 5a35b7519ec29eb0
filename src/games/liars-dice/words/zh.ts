// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Simplified Chinese. */
export const zh: Words = {
  name: '大话骰',
  summary: '对看不见的骰子叫点，拆穿对手的大话。',
  howToPlay: [
    '每人暗中摇骰。叫点就是声称全桌某个点数至少有这么多个。',
    '你可以加大个数，或个数不变而加大点数，也可以开上一家。',
    '开骰后亮出所有骰子。错的一方失去一颗骰子，并在下一轮先叫。',
    '最后还有骰子的人获胜。',
  ],
  phase: {
    bidding:
      '{bid, select, null {请先叫点} other {往上叫，或者开骰}}{onesWild, select, true {（1点万能）} other {}}',
    showdown: '骰子已亮出',
  },
  action: { BID: '叫{count}个{face}', CHALLENGE: '开！' },
  event: {
    BID_MADE: '{playerId, select, you {你} other {{playerId}}}叫了{count}个{face}',
    BID_CHALLENGED:
      '{playerId, select, you {你} other {{playerId}}}开骰：{found, plural, =0 {一个也没有} other {共有#个}}',
    DIE_LOST: '{playerId, select, you {你} other {{playerId}}}失去了一颗骰子',
  },
  value: {
    bid: '全桌至少有',
    bidder: '叫点者',
    loser: '失去骰子',
    dice: '骰子',
    diceLeft: '剩余骰子',
    count: '个数',
    face: '点数',
  },
  option: { dice: '每人的骰子数', onesWild: '1点可当任意点数，且不能叫' },
  denial: {
    NO_BID: '还没有人叫点',
  },
  reason: { elimination: '只剩一人还有骰子' },
}
