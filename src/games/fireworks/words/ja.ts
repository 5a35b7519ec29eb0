// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Japanese. */
export const ja: Words = {
  name: '花火大会',
  summary: '自分の手札だけが見えないまま、協力して花火を打ち上げよう。',
  howToPlay: [
    '協力して、各色の花火を1から5まで順に打ち上げます。自分以外の全員の手札が見えます。',
    '手番ではカードを出すか、捨てるか、ヒントを1つ使って、ほかの人の手札にある同じ色か数字のカードをすべて教えます。',
    'カードを捨てるか5を打ち上げると、ヒントが1つ戻ります。ヒントが8つあるときは捨てられません。',
    '順番に合わないカードを出すと導火線が1本燃えます。3本すべて燃えると0点です。',
    '山札がなくなったら、全員があと1回ずつ行動します。打ち上げた花火1枚が1点で、25点満点です。',
  ],
  phase: {
    building:
      '{clues, plural, =0 {カードを出すか、捨ててヒントを取り戻します} =8 {カードを出すか、ヒントを出します} other {カードを出すか捨てるか、ヒントを出してください}}',
    finale: '最後の手番です。カードを出すか捨てるか、ヒントを出してください',
  },
  action: {
    PLAY: '出す',
    DISCARD: '捨てる',
    CLUE: '{target}にヒント：{suit}{rank}',
    'CLUE.target': 'ヒントを出します',
    'CLUE.suit': '教える色か数字を選んでください',
  },
  event: {
    CLUE_GIVEN:
      '{playerId, select, you {あなた} other {{playerId}}}から{target, select, you {あなた} other {{target}}}へのヒント：{suit}{rank}が{indexesCount}枚',
    ROCKET_LAUNCHED:
      '{playerId, select, you {あなた} other {{playerId}}}が{suit}の{rank}を打ち上げました',
    ROCKET_MISFIRED:
      '{playerId, select, you {あなた} other {{playerId}}}が{suit}の{rank}の打ち上げに失敗し、導火線が1本燃えました',
    ROCKET_DISCARDED:
      '{playerId, select, you {あなた} other {{playerId}}}が{suit}の{rank}を捨てました',
  },
  card: { rocket: '{suit}の{rank}' },
  zone: { sky: '{name}の花火', deck: '山札', discard: '捨て札', hand: '手札' },
  value: { clues: 'ヒント', fuses: '導火線', turnsLeft: '残り手番' },
  term: { red: '赤', yellow: '黄', green: '緑', blue: '青', white: '白' },
  denial: {
    CLUES_FULL: 'ヒントが8つあるときは捨てられません',
    NO_CLUES: 'ヒントが残っていません',
    EMPTY_CLUE: '当てはまるカードのないヒントは出せません',
  },
  reason: {
    'fuses-burnt': '導火線が3本とも燃え尽きました',
    'full-show': 'すべての花火が打ち上がりました',
    'deck-empty': '山札がなくなりました',
  },
}
