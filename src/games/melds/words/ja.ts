// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Japanese. */
export const ja: Words = {
  name: 'メルド',
  summary: '場を組み替えながら、手持ちのタイルをランとグループにして出し切ろう。',
  howToPlay: [
    'タイル14枚で始めます。4色の1から13が2枚ずつと、ジョーカーが2枚あります。',
    'メルドは3枚以上です。ランは同じ色の連続した数字、グループは違う色の同じ数字です。ジョーカーはどのタイルの代わりにもなります。',
    '最初に出すメルドは手持ちのタイルだけで作り、合計30以上にします。',
    '次の手番からは、ジョーカーも含めて場を自由に組み替えられます。手持ちから1枚以上出し、場のタイルは持ち帰らず、すべてをメルドに収めてください。',
    '何も出さないときは1枚引きます。山がなければパスになり、全員が続けてパスすると終了です。',
    '手持ちを出し切れば勝ちです。ほかの人は残った数字の合計とジョーカー1枚につき30点を失い、勝者がそのすべてを得ます。誰も出し切れなければ合計が最も小さい人の勝ちで、差だけを数えます。',
  ],
  phase: { play: 'タイルを出すか、1枚引きます' },
  action: {
    ARRANGE: '手番を終える',
    'ARRANGE.melds': 'メルドを作る',
  },
  event: {
    CARDS_DEALT: '全員がタイルを{count}枚取りました',
    CARDS_DRAWN: '{playerId, select, you {あなたが{cards}を} other {{playerId}が1枚}}引きました',
    TILES_LAID:
      '{playerId, select, you {あなた} other {{playerId}}}が{how, select, first {最初のメルドとして} rearranged {場を組み替えて} other {}}{tiles}を出しました',
    TURN_PASSED: '{playerId, select, you {あなた} other {{playerId}}}がパスしました',
  },
  card: { number: '{suit}の{rank}', joker: 'ジョーカー' },
  cardText: { joker: 'どのタイルの代わりにもなります。手元に残ると30点の失点です。' },
  term: { amber: '橙', black: '黒', blue: '青', red: '赤' },
  zone: { deck: '山', hand: '手持ち', meld: 'メルド' },
  value: {
    hasMelded: 'オープン済み',
    ownRack: '手持ち',
    lowestRack: '最小',
    winnings: '獲得',
  },
  denial: {
    TOO_SHORT: '{tiles}：メルドには3枚以上必要です',
    MIXED: '{tiles}：メルドは数字か色のどちらかをそろえます',
    SAME_COLOR: '{tiles}：グループに入れられるのは4色それぞれ1枚までです',
    SAME_NUMBER: '{tiles}：ランに同じ数字は入れられません',
    GAP: '{tiles}：ランの数字は飛ばせず、13の次に1も置けません',
    TAKEN_BACK: '{tiles}は場に残してください',
    FIRST_USES_TABLE: '{tiles}：手持ちだけで最初のメルドを出すまで、このメルドは動かせません',
    FIRST_TOO_LOW: '{tiles}の合計は{points}です。最初は30以上必要です',
    NOTHING_LAID: '{tiles}：このメルドを元に戻すか、手持ちから1枚出してください',
  },
  reason: {
    'rack-empty': '手持ちを出し切りました',
    'pool-empty': '山がなくなり、全員がパスしました',
  },
}
