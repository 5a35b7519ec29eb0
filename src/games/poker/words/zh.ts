// Model-translated.
import { withNumbers, withRules } from '../../translated-rules.ts'
import { HANDS } from './numbers.ts'

const WHO = '{playerId, select, you {你} other {{playerId}}}'
const ASK = '{currentBet, plural, =0 {免费过牌，或者下注} other {当前注额#：跟上、加注或弃牌}}'

/** The game's words in Simplified Chinese. */
export const zh = withRules({
  name: '德州扑克',
  summary: '无限注德州扑克，使用游戏筹码。',
  rules: {
    'You get two cards. Five more are shared: three, then one, then one, with a round of betting before and after.':
      '每人两张底牌。五张公共牌按三张、一张、一张发出，前后各有一轮下注。',
    'Check, call, raise or fold. You may bet all your chips at any time.':
      '可以过牌、跟注、加注或弃牌，随时可以全下。',
    'The best five of your seven cards win the pot, or the last player who has not folded does.':
      '七张牌中凑出最大五张的人，或最后一个没弃牌的人，赢得底池。',
    'From high to low: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card.':
      '从大到小：同花顺、四条、葫芦、同花、顺子、三条、两对、一对、高牌。',
    'Everyone starts with 1,000 chips. The blinds are 5 and 10.':
      '每人起始筹码为1,000，盲注为5和10。',
    'The most chips after 50 hands win.': '50手之后筹码最多者获胜。',
  },
  phase: { preflop: ASK, flop: ASK, turn: ASK, river: ASK },
  action: { FOLD: '弃牌', CHECK: '过牌', CALL: '跟注', RAISE: '加注到 {to}' },
  event: {
    CARDS_DEALT: '',
    HAND_STARTED: '第{handNumber}手，盲注{smallBlind, number}/{bigBlind, number}',
    ANTE_POSTED: `${WHO}下前注{amount, number}`,
    BLIND_POSTED: `${WHO}下盲注{amount, number}`,
    FOLDED: `${WHO}弃牌`,
    CHECKED: `${WHO}过牌`,
    CALLED: `${WHO}跟注{amount, number}{allIn, select, true {，全下} other {}}`,
    BET: `${WHO}下注{to, number}{allIn, select, true {，全下} other {}}`,
    RAISED: `${WHO}加注到{to, number}{allIn, select, true {，全下} other {}}`,
    BET_RETURNED: `${WHO}收回无人跟注的{amount, number}`,
    BOARD_DEALT: '{street, select, flop {翻牌} turn {转牌} other {河牌}}：{cards}',
    HAND_SHOWN: `${WHO}亮出{cards}：{name}`,
    HAND_MUCKED: `${WHO}盖牌`,
    POT_WON: `{pot, plural, =0 {${WHO}赢得{amount, number}} other {${WHO}从边池{pot}赢得{amount, number}}}`,
    PLAYER_BUSTED: `${WHO}输光了筹码`,
    PLAYER_ELIMINATED: '',
  },
  card: { standard: '{suit}{rank, select, 11 {J} 12 {Q} 13 {K} 14 {A} other {{rank}}}' },
  zone: { board: '公共牌', hand: '手牌' },
  value: {
    stack: '筹码',
    bet: '下注',
    handNumber: '手数',
    bigBlind: '大盲注',
    pots: '底池',
    currentBet: '当前注额',
    to: '下注筹码总数',
  },
  option: {
    startingStack: '起始筹码',
    smallBlind: '小盲注',
    bigBlind: '大盲注',
    ante: '前注',
    hands: '手数',
    doubleBlindsEvery: '盲注翻倍间隔',
  },
  term: {
    clubs: '梅花',
    diamonds: '方块',
    hearts: '红心',
    spades: '黑桃',
    preflop: '翻牌前',
    flop: '翻牌',
    turn: '转牌',
    river: '河牌',
    showdown: '摊牌',
  },
  reason: {
    'last-hand': '最后一手牌已打完',
  },
  denial: {
    CANNOT_CHECK: '有人下注，不能过牌',
    NOTHING_TO_CALL: '没有需要跟的注',
    CANNOT_RAISE: '现在不能加注',
    RAISE_TOO_SMALL: '加注太小',
    RAISE_TOO_LARGE: '你的筹码不够',
  },
  text: {
    ...withNumbers(HANDS, 'The most chips after {n} hands win.', '{n}手之后筹码最多者获胜。'),
    'Play goes on until one player has all the chips.': '一直打到有人赢得全部筹码。',
    'Chips that each player starts with': '每位玩家开局时的筹码',
    'The big blind, which is also the smallest bet': '也是最小下注额',
    'Chips that every player pays before each hand': '每手开始前每人要下的筹码',
    'Hands in the match: 0 plays until one player has all the chips':
      '比赛手数：0表示打到有人赢得全部筹码',
    'The blinds and the ante double after this many hands: 0 keeps them level':
      '每打这么多手，盲注和前注翻倍：0表示不变',
  },
})
