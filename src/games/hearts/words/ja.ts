// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Japanese. */
export const ja: Words = {
  name: 'ハーツ',
  summary: 'ハートとスペードのQを避けよう。あるいは全部集めよう。',
  howToPlay: [
    'カードを3枚渡します。渡す先はディールごとに左、右、向かい、交換なしの順に変わります。',
    'クラブの2から始めます。同じスートがあれば従います。リードされたスートで最も強いカードを出した人がトリックを取り、次をリードします。',
    '最初のトリックでは失点札を出せず、ハートブレイクまではハートをリードできません。ほかに出せるカードがないときは例外です。',
    '取ったハートは1枚1点、スペードのQは13点です。26点すべてを取ると、代わりにほかの全員に26点が付きます。',
    '誰かが終了点に達したとき、合計点が最も低い人の勝ちです。',
  ],
  phase: {
    passing: 'カードを3枚、{pass, select, left {左} right {右} other {向かい}}の人に渡してください',
    playing: 'カードを出してください。同じスートがあれば従います',
  },
  action: { PASS_CARDS: '渡す', PLAY_CARD: '{cardId}を出す' },
  event: {
    NEW_DEAL:
      '新しいディール：{pass, select, left {左に渡します} right {右に渡します} across {向かいに渡します} other {交換なし}}',
    CARDS_RECEIVED: '{from}から{cards}を受け取りました',
    CARD_PLAYED: '{playerId, select, you {あなた} other {{playerId}}}が{card}を出しました',
    DEAL_SCORED:
      '{isMoon, select, true {1人が全部取ったので、ほかの全員に26点} other {ディール終了}}',
    TRICK_TAKEN:
      '{playerId, select, you {あなた} other {{playerId}}}がトリックを取りました{points, plural, =0 {} other {（#点）}}',
  },
  card: { standard: '{suit}の{rank, select, 11 {J} 12 {Q} 13 {K} 14 {A} other {{rank}}}' },
  term: { clubs: 'クラブ', diamonds: 'ダイヤ', hearts: 'ハート', spades: 'スペード' },
  zone: { trick: 'トリック', hand: '手札' },
  value: { score: '合計点', taken: '今回の失点', heartsBroken: 'ハートブレイク' },
  option: { target: '終了点' },
  denial: {
    TWO_OF_CLUBS: '最初はクラブの2を出します',
    FIRST_TRICK: '最初のトリックでは失点札を出せません',
    FOLLOW_SUIT: 'リードと同じスートを出してください',
    NOT_BROKEN: 'まだハートブレイクしていません',
  },
  reason: { 'target-reached': '得点が上限に達しました。最も低い人の勝ちです' },
}
