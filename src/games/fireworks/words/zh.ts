// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Simplified Chinese. */
export const zh: Words = {
  name: '烟花',
  summary: '合力放一场烟花，唯独看不到自己的手牌。',
  howToPlay: [
    '大家合作，把每种颜色的烟花按1到5的顺序放上天。你能看到除自己以外所有人的手牌。',
    '在你的回合，出一张牌、弃一张牌，或花一个提示，指出别人手里某种颜色或数字的所有牌。',
    '弃牌或成功打出5可收回一个提示。八个提示都在时不能弃牌。',
    '出牌顺序不对会烧掉一根引线。三根都烧掉则不得分。',
    '牌堆抽完后，每人还有一个回合。天上每支烟花得1分，满分25分。',
  ],
  phase: {
    building:
      '{clues, plural, =0 {出一张牌，或弃牌换回一次提示} =8 {出一张牌，或给出提示} other {出牌、弃牌或给出提示}}',
    finale: '你的最后一个回合：出牌、弃牌或给出提示',
  },
  action: {
    PLAY: '出牌',
    DISCARD: '弃牌',
    CLUE: '提示{target}：{suit}{rank}',
    'CLUE.target': '给出提示',
    'CLUE.suit': '选择要提示的颜色或数字',
  },
  event: {
    CLUE_GIVEN:
      '{playerId, select, you {你} other {{playerId}}}提示{target, select, you {你} other {{target}}}：有{indexesCount}张牌是{suit}{rank}',
    ROCKET_LAUNCHED: '{playerId, select, you {你} other {{playerId}}}燃放了{suit}{rank}',
    ROCKET_MISFIRED:
      '{playerId, select, you {你} other {{playerId}}}误放了{suit}{rank}，烧掉一根引线',
    ROCKET_DISCARDED: '{playerId, select, you {你} other {{playerId}}}弃掉了{suit}{rank}',
  },
  card: { rocket: '{suit}{rank}' },
  zone: { sky: '{name}烟花', deck: '牌堆', discard: '弃牌堆', hand: '手牌' },
  value: { clues: '提示', fuses: '引线', turnsLeft: '剩余回合' },
  term: { red: '红色', yellow: '黄色', green: '绿色', blue: '蓝色', white: '白色' },
  denial: {
    CLUES_FULL: '八个提示都在时不能弃牌',
    NO_CLUES: '提示已经用完了',
    EMPTY_CLUE: '提示必须至少指出一张牌',
  },
  reason: {
    'fuses-burnt': '三根引线全部烧完',
    'full-show': '所有烟花都已升空',
    'deck-empty': '牌堆已经摸完',
  },
}
