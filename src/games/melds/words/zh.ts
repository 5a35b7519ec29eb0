// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Simplified Chinese. */
export const zh: Words = {
  name: '数字牌组',
  summary: '重组桌面，把手里的牌凑成顺子和同数组，抢先出完。',
  howToPlay: [
    '每人起手14张牌。四种颜色的1到13各有两张，另有两张百搭。',
    '一个牌组至少三张。顺子是同色的连续数字，同数组是不同颜色的同一数字。百搭可以代替任何牌。',
    '首次出牌只能用自己的手牌，点数合计至少30。',
    '此后的回合可以任意重组桌面，百搭也不例外。你必须至少打出一张手牌，不能收回桌上的牌，而且每张牌最后都要在牌组里。',
    '不出牌就摸一张。牌堆摸完后改为过牌，所有人连续过牌则游戏结束。',
    '先出完手牌的人获胜。其他人扣去手中数字之和，每张百搭扣30分，这些分全归赢家。若无人出完，手牌点数最小的人获胜，只计算差额。',
  ],
  phase: { play: '请出牌，或不出牌并摸一张' },
  action: { ARRANGE: '结束回合', 'ARRANGE.melds': '组成牌组' },
  event: {
    CARDS_DEALT: '每人拿了{count}张牌',
    CARDS_DRAWN: '{playerId, select, you {你摸到了{cards}} other {{playerId}摸了一张牌}}',
    TILES_LAID:
      '{playerId, select, you {你} other {{playerId}}}{how, select, first {首次出牌，} rearranged {重组了桌面，} other {}}打出了{tiles}',
    TURN_PASSED: '{playerId, select, you {你} other {{playerId}}}过牌',
  },
  card: { number: '{suit}{rank}', joker: '百搭' },
  cardText: { joker: '可以代替任何牌。留在手里扣30分。' },
  term: { amber: '橙', black: '黑', blue: '蓝', red: '红' },
  zone: { deck: '牌堆', hand: '手牌', meld: '牌组' },
  value: {
    hasMelded: '已破冰',
    ownRack: '手牌',
    lowestRack: '最小',
    winnings: '赢得',
  },
  denial: {
    TOO_SHORT: '{tiles}：一个牌组至少要三张',
    MIXED: '{tiles}：牌组必须数字相同或颜色相同',
    SAME_COLOR: '{tiles}：同数组里四种颜色各只能有一张',
    SAME_NUMBER: '{tiles}：顺子里的数字不能重复',
    GAP: '{tiles}：顺子不能断开，13后面也不能接1',
    TAKEN_BACK: '{tiles}必须留在桌上',
    FIRST_USES_TABLE: '{tiles}：用自己的手牌首次出牌之前，不能动这个牌组',
    FIRST_TOO_LOW: '{tiles}合计{points}点，首次出牌需要30点',
    NOTHING_LAID: '{tiles}：请还原这个牌组，或打出一张手牌',
  },
  reason: { 'rack-empty': '有人出完了手牌', 'pool-empty': '牌堆已空，所有人都过牌了' },
}
