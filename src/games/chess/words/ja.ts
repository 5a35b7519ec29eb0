// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Japanese. */
export const ja: Words = {
  name: 'チェス',
  summary: '相手のキングを逃げ場のないところまで追い詰めよう。',
  howToPlay: [
    '先手は白です。1手に1つ駒を動かし、相手の駒のあるマスに進むとその駒を取れます。',
    'ルークは縦横、ビショップは斜め、クイーンはその両方に進みます。キングは1マス、ナイトはL字に跳びます。',
    'ポーンは前に1マス（最初は2マスも可）進み、斜め前の駒を取ります。アンパッサンもできます。最終段で昇格します。',
    'キャスリングはキングをルークの方へ2マス動かします。どちらも未移動で、キングのいるマスと通るマスが攻撃されていないことが条件です。',
    'キングをチェックされたままにはできません。チェックされて指せる手がなければ負けです。',
    'ステイルメイト、戦力不足、同一局面3回、駒取りもポーンの移動もない50手、または合意で引き分けになります。',
  ],
  phase: {
    play: '{check, select, null {駒を動かしてください} other {チェックされています}}{drawOfferedBy, select, null {} you {} other {。{drawOfferedBy}がドローを提案しています}}',
  },
  action: {
    MOVE: '{from}から{to}へ動かす',
    'MOVE.from': '駒を選んでください',
    'MOVE.to': '移動先を選んでください',
    'MOVE.promotion': '昇格する駒を選んでください',
    OFFER_DRAW: 'ドローを提案',
    ACCEPT_DRAW: 'ドローに合意',
    DECLINE_DRAW: '続ける',
  },
  event: {
    PIECE_MOVED:
      '{playerId, select, you {あなた} other {{playerId}}}：{special, select, kingside {キングサイド・キャスリング} queenside {クイーンサイド・キャスリング} enPassant {ポーン {from}–{to}、アンパッサン} other {{piece} {from}–{to}{captured, select, pawn {、{captured}を取る} knight {、{captured}を取る} bishop {、{captured}を取る} rook {、{captured}を取る} queen {、{captured}を取る} other {}}{promotion, select, q { = {promotion}} r { = {promotion}} b { = {promotion}} n { = {promotion}} other {}}}}',
    KING_CHECKED:
      '{isMate, select, true {チェックメイト} other {{playerId, select, you {あなた} other {{playerId}}}にチェック}}',
    DRAW_OFFERED: '{playerId, select, you {あなた} other {{playerId}}}がドローを提案しました',
    DRAW_DECLINED: '{playerId, select, you {あなた} other {{playerId}}}がドローを断りました',
    GAME_DRAWN: '{reason}により引き分け',
  },
  card: {
    king: 'キング',
    queen: 'クイーン',
    rook: 'ルーク',
    bishop: 'ビショップ',
    knight: 'ナイト',
    pawn: 'ポーン',
  },
  term: {
    captures: '{playerId, select, you {あなた} other {{playerId}}}が取った駒',
    q: '♕ クイーン',
    r: '♖ ルーク',
    b: '♗ ビショップ',
    n: '♘ ナイト',
    stalemate: 'ステイルメイト',
    repetition: '同一局面の反復',
    agreement: '合意',
    'fifty moves': '50手ルール',
    'insufficient material': '戦力不足',
  },
  option: {
    fen: '開始局面（FEN）',
  },
  denial: {
    NO_PIECE: 'そこにあなたの駒はありません',
    OUT_OF_REACH: 'その駒はそこへ動けません',
    KING_IN_CHECK: 'キングがチェックされてしまいます',
    BAD_PROMOTION: 'その昇格はできません',
    NO_OFFER: 'ドローは提案されていません',
    OFFER_OPEN: 'すでにドローが提案されています',
    OFFERED_ALREADY: 'もう一度提案する前に1手指してください',
  },
  reason: {
    checkmate: 'チェックメイト',
    stalemate: 'ステイルメイト',
    'insufficient-material': 'メイトに必要な駒が足りません',
    repetition: '同じ局面が3回現れました',
    'fifty-moves': '50手ルール',
    agreement: '合意による引き分け',
  },
}
