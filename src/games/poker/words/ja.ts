// Model-translated.
import { withNumbers, withRules } from '../../translated-rules.ts'
import { HANDS } from './numbers.ts'

const WHO = '{playerId, select, you {あなた} other {{playerId}}}'
const ASK =
  '{currentBet, plural, =0 {チェックするか、ベットします} other {ベットは#：続けるか、レイズか、降りるか}}'

/** The game's words in Japanese. */
export const ja = withRules({
  name: 'テキサスホールデム',
  summary: '遊び用のチップで楽しむノーリミット・テキサスホールデム。',
  rules: {
    'You get two cards. Five more are shared: three, then one, then one, with a round of betting before and after.':
      '手札は2枚です。共通のカード5枚が3枚、1枚、1枚の順に開かれ、その前後にベットします。',
    'Check, call, raise or fold. You may bet all your chips at any time.':
      'チェック、コール、レイズ、フォールドから選びます。いつでもオールインできます。',
    'The best five of your seven cards win the pot, or the last player who has not folded does.':
      '7枚のうち最強の5枚を作った人か、最後までフォールドしなかった人がポットを取ります。',
    'From high to low: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card.':
      '強い順に、ストレートフラッシュ、フォーカード、フルハウス、フラッシュ、ストレート、スリーカード、ツーペア、ワンペア、ハイカード。',
    'Everyone starts with 1,000 chips. The blinds are 5 and 10.':
      '全員1,000チップで始めます。ブラインドは5と10です。',
    'The most chips after 50 hands win.': '50ハンド後にチップが最も多い人の勝ちです。',
  },
  phase: { preflop: ASK, flop: ASK, turn: ASK, river: ASK },
  action: { FOLD: 'フォールド', CHECK: 'チェック', CALL: 'コール', RAISE: 'レイズ {to}' },
  event: {
    CARDS_DEALT: '',
    HAND_STARTED: 'ハンド{handNumber}、ブラインド{smallBlind, number}/{bigBlind, number}',
    ANTE_POSTED: `${WHO}がアンティ{amount, number}を払いました`,
    BLIND_POSTED: `${WHO}がブラインド{amount, number}を置きました`,
    FOLDED: `${WHO}がフォールドしました`,
    CHECKED: `${WHO}がチェックしました`,
    CALLED: `${WHO}が{amount, number}をコールしました{allIn, select, true {（オールイン）} other {}}`,
    BET: `${WHO}が{to, number}をベットしました{allIn, select, true {（オールイン）} other {}}`,
    RAISED: `${WHO}が{to, number}にレイズしました{allIn, select, true {（オールイン）} other {}}`,
    BET_RETURNED: `コールされなかった{amount, number}が${WHO}に戻りました`,
    BOARD_DEALT: '{street, select, flop {フロップ} turn {ターン} other {リバー}}：{cards}',
    HAND_SHOWN: `${WHO}が{cards}を見せました：{name}`,
    HAND_MUCKED: `${WHO}がマックしました`,
    POT_WON: `{pot, plural, =0 {${WHO}が{amount, number}を獲得} other {${WHO}がサイドポット{pot}から{amount, number}を獲得}}`,
    PLAYER_BUSTED: `${WHO}のチップがなくなりました`,
    PLAYER_ELIMINATED: '',
  },
  card: { standard: '{suit}の{rank, select, 11 {J} 12 {Q} 13 {K} 14 {A} other {{rank}}}' },
  zone: { board: '共通のカード', hand: '手札' },
  value: {
    stack: 'チップ',
    bet: 'ベット',
    handNumber: 'ハンド',
    bigBlind: 'ビッグブラインド',
    pots: 'ポット',
    currentBet: '現在のベット',
    to: 'ベットするチップの合計',
  },
  option: {
    startingStack: '初期チップ',
    smallBlind: 'スモールブラインド',
    bigBlind: 'ビッグブラインド',
    ante: 'アンティ',
    hands: 'ハンド数',
    doubleBlindsEvery: 'ブラインド倍増の間隔',
  },
  term: {
    clubs: 'クラブ',
    diamonds: 'ダイヤ',
    hearts: 'ハート',
    spades: 'スペード',
    preflop: 'プリフロップ',
    flop: 'フロップ',
    turn: 'ターン',
    river: 'リバー',
    showdown: 'ショーダウン',
  },
  reason: {
    'last-hand': '最後のハンドが終了',
  },
  denial: {
    CANNOT_CHECK: 'ベットがあるのでチェックできません',
    NOTHING_TO_CALL: 'コールするベットがありません',
    CANNOT_RAISE: '今はレイズできません',
    RAISE_TOO_SMALL: 'レイズ額が小さすぎます',
    RAISE_TOO_LARGE: 'チップが足りません',
  },
  text: {
    ...withNumbers(
      HANDS,
      'The most chips after {n} hands win.',
      '{n}ハンド後にチップが最も多い人の勝ちです。',
    ),
    'Play goes on until one player has all the chips.': '1人がすべてのチップを集めるまで続けます。',
    'Chips that each player starts with': '各プレイヤーが最初に持つチップ',
    'The big blind, which is also the smallest bet': '最小ベット額でもあります',
    'Chips that every player pays before each hand': '毎ハンドの前に全員が払うチップ',
    'Hands in the match: 0 plays until one player has all the chips':
      '試合のハンド数：0なら1人が全チップを集めるまで',
    'The blinds and the ante double after this many hands: 0 keeps them level':
      'このハンド数ごとにブラインドとアンティが2倍：0なら据え置き',
  },
})
