// Model-translated.
import { withNumbers, withRules } from '../../translated-rules.ts'
import { byCategory } from '../category.ts'
import { HANDS } from './numbers.ts'

/** The game's words in Japanese. */
export const ja = withRules({
  name: '闘地主',
  summary: '地主1人対農民2人。先に手札を出し切ろう。',
  rules: {
    'Bid 1 to 3 points to be the landlord, who takes three extra cards and leads.':
      '1〜3点をビッドして地主を決めます。地主は追加の3枚を取り、最初に出します。',
    'Cards rank from 3 up to ace, then 2, then the jokers. Suits do not matter.':
      '強さは3からA、2、ジョーカーの順です。スートは関係ありません。',
    'Lead a single, a pair, a trio (alone or with a single or pair), or a run of singles, pairs or trios.':
      'シングル、ペア、トリオ（1枚かペアを付けても可）、またはそれらの連続を出します。',
    'Beat the last play with a higher one of the same kind, or pass. Four of a kind, or both jokers, beat anything and double the stakes.':
      '同じ役でより強いものを出すか、パスします。同じ数字4枚（爆弾）とジョーカー2枚（ロケット）はどの役にも勝ち、点数が2倍になります。',
    'The landlord wins by going out first. If either peasant does, both win.':
      '地主が先に上がれば地主の勝ち、農民のどちらかが上がれば農民2人の勝ちです。',
  },
  phase: {
    bidding: '地主になるにはビッド、またはパス',
    play: '{trick, select, null {あなたのリード：好きな役を出せます} other {場の札より強い札を出すか、パス}}',
  },
  action: {
    BID: '{points}点',
    PLAY_CARDS: '出す',
    PASS: 'パス',
  },
  event: {
    PLAYER_BID: '{playerId, select, you {あなた} other {{playerId}}}が{points}点をビッドしました',
    PLAYER_PASSED: '{playerId, select, you {あなた} other {{playerId}}}がパスしました',
    ALL_PASSED: '誰もビッドしなかったので配り直します',
    BIDDING_WON:
      '{playerId, select, you {あなた} other {{playerId}}}が{points}点で地主になり、{cards}を取りました',
    CARDS_PLAYED:
      '{playerId, select, you {あなた} other {{playerId}}}が{cards}を出しました（{category}）',
    TRICK_WON: '{playerId, select, you {あなた} other {{playerId}}}がリードを取りました',
    HAND_WON: '{side, select, landlord {地主} other {農民}}の勝ち{spring}',
  },
  card: {
    standard: '{rank, select, 11 {J} 12 {Q} 13 {K} 14 {A} other {{rank}}}',
    joker: '{rank, select, 15 {黒ジョーカー} other {赤ジョーカー}}',
  },
  zone: {
    hand: '手札',
  },
  value: {
    landlord: '地主',
    points: 'この局',
    hand: '局',
    bid: 'ビッド',
    multiplier: '倍率',
    extraCards: '追加カード',
    score: '得点',
  },
  option: {
    hands: '局数',
  },
  term: {
    peasant: '農民',
    partner: '味方',
    nextPlay: '次の候補',
    clear: '選択解除',
    beaten: '勝てる札がありません',
    picked:
      '{verdict, select, playable {選択中：{play}} none {この組み合わせは出せません} low {{play}：場の札より弱いです} length {{play}：場の札と枚数が違います} other {{play}：場の{toBeat}には勝てません}}',
    ...byCategory({
      solo: 'シングル',
      pair: 'ペア',
      trio: 'トリオ',
      trio_solo: 'トリオ＋1枚',
      trio_pair: 'トリオ＋ペア',
      solo_chain: 'ストレート',
      pair_chain: '連続ペア',
      trio_chain: '飛行機',
      trio_solo_chain: '飛行機＋シングル',
      trio_pair_chain: '飛行機＋ペア',
      four_two_solo: 'フォーカード＋2枚',
      four_two_pair: 'フォーカード＋2ペア',
      bomb: '爆弾',
      rocket: 'ロケット',
    }),
    spring: '（春天）',
    'anti-spring': '（反春天）',
    landlord: '地主',
    peasants: '農民',
    bidding: 'ビッド',
    play: 'プレイ',
  },
  reason: {
    'landlord-out': '地主が先に上がりました',
    'peasant-out': '農民が先に上がりました',
    'last-hand': '最後の局が終了',
  },
  denial: {
    DUPLICATE_CARD: '同じカードが2回指定されています',
    NOT_IN_HAND: '手札にないカードがあります',
    NOT_A_PLAY: 'この組み合わせは出せません',
    DOES_NOT_BEAT: '場の札には勝てません',
    MUST_LEAD: 'リードではパスできません',
    BID_TOO_LOW: 'もっと高くビッドするか、パスしてください',
  },
  text: {
    ...withNumbers(
      HANDS,
      'Each peasant pays the stake to a winning landlord, or takes it from a losing one. The highest total after {n} hands wins the match.',
      '地主が勝てば各農民から点を受け取り、負ければ各農民に払います。{n}局後の合計が最も高い人が優勝です。',
    ),
    'How many hands make the match': '1試合の局数',
  },
})
