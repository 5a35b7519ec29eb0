// Model-translated.
import { withNumbers, withRules } from '../../translated-rules.ts'
import { byCategory } from '../category.ts'
import { HANDS } from './numbers.ts'

/** The game's words in Simplified Chinese. */
export const zh = withRules({
  name: '斗地主',
  summary: '一个地主对两个农民，比谁先出完牌。',
  rules: {
    'Bid 1 to 3 points to be the landlord, who takes three extra cards and leads.':
      '叫1至3分争当地主。地主拿三张底牌，并先出牌。',
    'Cards rank from 3 up to ace, then 2, then the jokers. Suits do not matter.':
      '牌从3到A依次变大，再往上是2、小王、大王。不分花色。',
    'Lead a single, a pair, a trio (alone or with a single or pair), or a run of singles, pairs or trios.':
      '可以出单张、对子、三张（可带一张或一对），或顺子、连对、飞机。',
    'Beat the last play with a higher one of the same kind, or pass. Four of a kind, or both jokers, beat anything and double the stakes.':
      '用更大的同种牌型管上，或者不出。炸弹和王炸能管任何牌型，并使倍数翻倍。',
    'The landlord wins by going out first. If either peasant does, both win.':
      '地主先出完则地主获胜；任一农民先出完，两个农民都获胜。',
  },
  phase: {
    bidding: '叫分当地主，一打二，或不叫',
    play: '{trick, select, null {你先出：任选牌型} other {管上桌上的牌，或不出}}',
  },
  action: {
    BID: '{points}分',
    PLAY_CARDS: '出牌',
    PASS: '不要',
  },
  event: {
    PLAYER_BID: '{playerId, select, you {你} other {{playerId}}}叫了{points}分',
    PLAYER_PASSED: '{playerId, select, you {你} other {{playerId}}}不要',
    ALL_PASSED: '无人叫分，重新发牌',
    BIDDING_WON:
      '{playerId, select, you {你} other {{playerId}}}以{points}分成为地主，底牌是{cards}',
    CARDS_PLAYED: '{playerId, select, you {你} other {{playerId}}}出了{cards}（{category}）',
    TRICK_WON: '{playerId, select, you {你} other {{playerId}}}获得出牌权',
    HAND_WON: '{side, select, landlord {地主} other {农民}}获胜{spring}',
  },
  card: {
    standard: '{rank, select, 11 {J} 12 {Q} 13 {K} 14 {A} other {{rank}}}',
    joker: '{rank, select, 15 {小王} other {大王}}',
  },
  zone: {
    hand: '手牌',
  },
  value: {
    landlord: '地主',
    points: '本局',
    hand: '局数',
    bid: '底分',
    multiplier: '倍数',
    extraCards: '底牌',
    score: '积分',
  },
  option: {
    hands: '局数',
  },
  term: {
    peasant: '农民',
    partner: '队友',
    nextPlay: '换一手',
    clear: '重选',
    beaten: '没有牌能大过上家',
    picked:
      '{verdict, select, playable {已选：{play}} none {不符合牌型} low {{play}：不够大，管不上} length {{play}：张数与桌上的不同} other {{play}管不上{toBeat}}}',
    ...byCategory({
      solo: '单张',
      pair: '对子',
      trio: '三张',
      trio_solo: '三带一',
      trio_pair: '三带二',
      solo_chain: '顺子',
      pair_chain: '连对',
      trio_chain: '飞机',
      trio_solo_chain: '飞机带单',
      trio_pair_chain: '飞机带对',
      four_two_solo: '四带二',
      four_two_pair: '四带两对',
      bomb: '炸弹',
      rocket: '王炸',
    }),
    spring: '（春天）',
    'anti-spring': '（反春）',
    landlord: '地主',
    peasants: '农民',
    bidding: '叫分',
    play: '出牌',
  },
  reason: {
    'landlord-out': '地主先出完牌',
    'peasant-out': '农民先出完牌',
    'last-hand': '最后一局已打完',
  },
  denial: {
    DUPLICATE_CARD: '有一张牌重复了',
    NOT_IN_HAND: '有些牌不在你手里',
    NOT_A_PLAY: '不符合牌型',
    DOES_NOT_BEAT: '管不上桌上的牌',
    MUST_LEAD: '轮到你先出，必须出牌',
    BID_TOO_LOW: '请叫更高的分，或不叫',
  },
  text: {
    ...withNumbers(
      HANDS,
      'Each peasant pays the stake to a winning landlord, or takes it from a losing one. The highest total after {n} hands wins the match.',
      '地主赢则两个农民各付分，输则付给两个农民。{n}局后总分最高者获胜。',
    ),
    'How many hands make the match': '一场比赛打几局',
  },
})
