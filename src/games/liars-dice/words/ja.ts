// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Japanese. */
export const ja: Words = {
  name: 'ライアーズダイス',
  summary: '見えないダイスの目を読んでビッドし、ブラフを見破ろう。',
  howToPlay: [
    '全員が隠してダイスを振ります。ビッドは「ある目が全体でこの個数以上ある」という宣言です。',
    '個数を増やすか、同じ個数で目を上げるか、直前のビッドにチャレンジします。',
    'チャレンジでダイスを公開します。間違っていた側が1個失い、次のラウンドを始めます。',
    '最後までダイスが残った人の勝ちです。',
  ],
  phase: {
    bidding:
      '{bid, select, null {最初のビッドをしてください} other {ビッドを上げるか、チャレンジしてください}}{onesWild, select, true {（1はワイルド）} other {}}',
    showdown: 'ダイスを公開しています',
  },
  action: { BID: '「{face}が{count}個」とビッド', CHALLENGE: 'ライアー！' },
  event: {
    BID_MADE:
      '{playerId, select, you {あなた} other {{playerId}}}が「{face}が{count}個」とビッドしました',
    BID_CHALLENGED:
      '{playerId, select, you {あなた} other {{playerId}}}がチャレンジ：{found, plural, =0 {1個もありませんでした} other {実際は#個でした}}',
    DIE_LOST: '{playerId, select, you {あなた} other {{playerId}}}がダイスを1個失いました',
  },
  value: {
    bid: '全員のダイスで少なくとも',
    bidder: 'ビッドした人',
    loser: 'ダイスを失う人',
    dice: 'ダイス',
    diceLeft: '残りのダイス',
    count: '個数',
    face: '出目',
  },
  option: { dice: '1人あたりのダイスの数', onesWild: '1はどの目にも数え、ビッドはできない' },
  denial: {
    NO_BID: 'まだ誰もビッドしていません',
  },
  reason: { elimination: 'ダイスが残っているのは1人だけです' },
}
