// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Simplified Chinese. */
export const zh: Words = {
  name: '国际象棋',
  summary: '攻击对方的王，让它无路可逃。',
  howToPlay: [
    '先手执白。每回合走一枚棋子，走到对方棋子所在的格子即可吃子。',
    '车走直线，象走斜线，后两者皆可。王每次走一格，马走“日”字。',
    '兵向前走一格，第一步可走两格，斜着吃子，也可吃过路兵。到达底线时升变。',
    '王车易位时，把王朝车的方向走两格。王和车都不能动过，王也不能正被将军或经过受攻击的格子。',
    '不能让自己的王处于被将军的状态。被将军而无棋可走即告负。',
    '逼和、子力不足、三次重复局面、双方五十回合未吃子且未动兵，或双方同意，均为和棋。',
  ],
  phase: {
    play: '{check, select, null {走一步棋} other {你被将军了}}{drawOfferedBy, select, null {} you {} other {。{drawOfferedBy}提议和棋}}',
  },
  action: {
    MOVE: '从{from}走到{to}',
    'MOVE.from': '选择一枚棋子',
    'MOVE.to': '选择要走到的格子',
    'MOVE.promotion': '把兵升变为',
    OFFER_DRAW: '提和',
    ACCEPT_DRAW: '同意和棋',
    DECLINE_DRAW: '继续下',
  },
  event: {
    PIECE_MOVED:
      '{playerId, select, you {你} other {{playerId}}}：{special, select, kingside {短易位} queenside {长易位} enPassant {兵 {from}–{to}，吃过路兵} other {{piece} {from}–{to}{captured, select, pawn {，吃{captured}} knight {，吃{captured}} bishop {，吃{captured}} rook {，吃{captured}} queen {，吃{captured}} other {}}{promotion, select, q { = {promotion}} r { = {promotion}} b { = {promotion}} n { = {promotion}} other {}}}}',
    KING_CHECKED:
      '{isMate, select, true {将杀} other {{playerId, select, you {你} other {{playerId}}}被将军}}',
    DRAW_OFFERED: '{playerId, select, you {你} other {{playerId}}}提议和棋',
    DRAW_DECLINED: '{playerId, select, you {你} other {{playerId}}}拒绝了和棋',
    GAME_DRAWN: '和棋：{reason}',
  },
  card: {
    king: '王',
    queen: '后',
    rook: '车',
    bishop: '象',
    knight: '马',
    pawn: '兵',
  },
  term: {
    captures: '{playerId, select, you {你} other {{playerId}}}吃掉的棋子',
    q: '♕ 后',
    r: '♖ 车',
    b: '♗ 象',
    n: '♘ 马',
    stalemate: '逼和',
    repetition: '三次重复局面',
    agreement: '双方同意',
    'fifty moves': '五十回合规则',
    'insufficient material': '子力不足',
  },
  option: {
    fen: '起始局面（FEN）',
  },
  denial: {
    NO_PIECE: '那里没有你的棋子',
    OUT_OF_REACH: '这枚棋子不能走到那里',
    KING_IN_CHECK: '这样走你的王会被将军',
    BAD_PROMOTION: '不能这样升变',
    NO_OFFER: '对方没有提和',
    OFFER_OPEN: '已经有人提和',
    OFFERED_ALREADY: '走一步棋后才能再次提和',
  },
  reason: {
    checkmate: '将死',
    stalemate: '逼和',
    'insufficient-material': '子力不足，无法将死',
    repetition: '同一局面出现三次',
    'fifty-moves': '五十回合规则',
    agreement: '双方同意和棋',
  },
}
