// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Simplified Chinese. */
export const zh: Words = {
  name: '红心大战',
  summary: '避开红心和黑桃Q，或者把它们全部收下。',
  howToPlay: [
    '每局先传三张牌：依次向左、向右、向对家，第四局不传。',
    '梅花2先出。有同花色必须跟。首出花色中最大的牌赢得这一墩，并由赢家首出下一墩。',
    '第一墩不能出分牌，红心未破时不能首出红心，除非没有别的牌可出。',
    '收下的每张红心计1分，黑桃Q计13分。收齐全部26分，则改为其他每人各计26分。',
    '有人达到结束分数时，总分最低者获胜。',
  ],
  phase: {
    passing: '传三张牌给{pass, select, left {左边的玩家} right {右边的玩家} other {对家}}',
    playing: '请出牌，有同花色必须跟',
  },
  action: { PASS_CARDS: '传牌', PLAY_CARD: '打出{cardId}' },
  event: {
    NEW_DEAL:
      '新的一局：{pass, select, left {向左传牌} right {向右传牌} across {向对家传牌} other {不传牌}}',
    CARDS_RECEIVED: '{from}传给你{cards}',
    CARD_PLAYED: '{playerId, select, you {你} other {{playerId}}}打出了{card}',
    DEAL_SCORED: '{isMoon, select, true {有人全收，其他人各得26分} other {本局结束}}',
    TRICK_TAKEN:
      '{playerId, select, you {你} other {{playerId}}}收下这一墩{points, plural, =0 {} other {，计#分}}',
  },
  card: { standard: '{suit}{rank, select, 11 {J} 12 {Q} 13 {K} 14 {A} other {{rank}}}' },
  term: { clubs: '梅花', diamonds: '方块', hearts: '红心', spades: '黑桃' },
  zone: { trick: '本墩', hand: '手牌' },
  value: { score: '总分', taken: '本局分数', heartsBroken: '红心已破' },
  option: { target: '结束分数' },
  denial: {
    TWO_OF_CLUBS: '必须先出梅花2',
    FIRST_TRICK: '第一墩不能出分牌',
    FOLLOW_SUIT: '必须跟同花色的牌',
    NOT_BROKEN: '红心还没有破',
  },
  reason: { 'target-reached': '有人达到了目标分数，得分最低者获胜' },
}
