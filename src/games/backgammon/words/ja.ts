// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in Japanese. */
export const ja: Words = {
  name: 'バックギャモン',
  summary: '駒をゴールへ急がせ、孤立した相手の駒をヒットしよう。',
  howToPlay: [
    'ダイスの目ごとに駒を1つ動かします。ゾロ目なら4回です。使える目はすべて使わなければなりません。',
    '駒が2つ以上あるポイントはブロックになります。1つだけの駒はヒットされ、バーから戻るまで他の駒を動かせません。',
    '15個すべてがインナーボードに入ったらベアオフします。先に上がれば勝ちです。相手が1つも上げていなければ2倍、さらにバーか自分のインナーボードに残っていれば3倍です。',
    'マッチでは、今の倍率で勝ってもマッチの勝利点に届かない場合、振る前にダブルを提案できます。相手はテイクするか、そのゲームを降ります。',
    'マッチ中の1ゲームだけを投了できます。そのゲームでまだ失う可能性のある最大の点数を失います。',
    '確定するまでは手を戻せます。',
  ],
  phase: {
    roll: 'ダイスを振るか、ダブルしましょう',
    move: '{diceCount, plural, =0 {手を確定してください} other {駒を動かして確定してください}}',
  },
  ask: {
    double: '{doubler}が{cube}倍にダブルしました。テイクしますか？',
  },
  action: {
    MOVE: '{from}から{to}へ動かす',
    'MOVE.from': '駒を選んでください',
    'MOVE.to': '移動先を選んでください',
    ROLL: '振る',
    DOUBLE: 'ダブル',
    CONFIRM: '確定',
    TAKE: 'テイク',
    DROP: 'パス',
    CONCEDE: '{points}点で投了',
  },
  event: {
    ROLLED: '{playerId, select, you {あなた} other {{playerId}}}の出目は{dice}',
    MOVED:
      '{playerId, select, you {あなた} other {{playerId}}}：{from} → {to}{hit, select, true {、ヒット} other {}}',
    DOUBLED: '{playerId, select, you {あなた} other {{playerId}}}が{cube}倍にダブルしました',
    CONCEDED: '{playerId, select, you {あなた} other {{playerId}}}がこのゲームを投了しました',
    GAME_WON: '{playerId, select, you {あなた} other {{playerId}}}が{points}点を獲得しました',
  },
  card: {
    checker: '駒',
  },
  zone: {
    bar: 'バー',
    off: '上がり',
  },
  value: {
    dice: 'ダイス',
    cube: 'キューブ',
    score: '得点',
  },
  option: {
    matchTo: 'マッチの勝利点',
  },
  denial: {
    DICE_LEFT: 'まだ使える目があります',
  },
  reason: {
    'borne-off': '15個の駒がすべて上がりました',
    'double-dropped': 'ダブルがパスされました',
    conceded: '最後のゲームは投了で終わりました',
  },
}
