// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Simplified Chinese. */
export const zh: Words = {
  name: '西洋双陆棋',
  summary: '让棋子抢先回家，并打掉对方落单的棋子。',
  howToPlay: [
    '按每颗骰子的点数走一枚棋子，掷出对子可走四次。能用的骰子必须用完。',
    '两枚或以上棋子可占据一个点。落单的棋子会被打上中梁，必须先重新入场，其他棋子才能走。',
    '十五枚棋子全部回到内盘后即可移出。先移完者获胜：对方一枚未移出得双倍；若对方还有棋子在中梁或你的内盘，得三倍。',
    '在多分制比赛中，掷骰前可以提出加倍，除非当前倍数已足够让你赢得比赛。对方要么接受，要么放弃本局。',
    '你可以只认输比赛中的一局，按这一局仍可能输掉的最高分数计分。',
    '确认之前可以悔棋。',
  ],
  phase: {
    roll: '掷骰，或提出加倍',
    move: '{diceCount, plural, =0 {请确认走法} other {按骰子走棋，然后确认}}',
  },
  ask: {
    double: '{doubler}提出加倍到{cube}。接受吗？',
  },
  action: {
    MOVE: '从{from}走到{to}',
    'MOVE.from': '选择一枚棋子',
    'MOVE.to': '选择要走到的位置',
    ROLL: '掷骰',
    DOUBLE: '加倍',
    CONFIRM: '确认',
    TAKE: '接受',
    DROP: '放弃本局',
    CONCEDE: '认输本局（{points}分）',
  },
  event: {
    ROLLED: '{playerId, select, you {你} other {{playerId}}}掷出{dice}',
    MOVED:
      '{playerId, select, you {你} other {{playerId}}}：{from} → {to}{hit, select, true {，打掉一子} other {}}',
    DOUBLED: '{playerId, select, you {你} other {{playerId}}}加倍到{cube}',
    CONCEDED: '{playerId, select, you {你} other {{playerId}}}认输了本局',
    GAME_WON: '{playerId, select, you {你} other {{playerId}}}赢得{points}分',
  },
  card: {
    checker: '棋子',
  },
  zone: {
    bar: '中梁',
    off: '移出',
  },
  value: {
    dice: '骰子',
    cube: '倍数',
    score: '得分',
  },
  option: {
    matchTo: '赢得比赛所需分数',
  },
  denial: {
    DICE_LEFT: '你还有骰子没走',
  },
  reason: {
    'borne-off': '十五枚棋子全部移出',
    'double-dropped': '加倍被拒绝',
    conceded: '最后一局以认输结束',
  },
}
