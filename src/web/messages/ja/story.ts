export default {
  'You all win!': '全員の勝ちです！',
  'The players win': 'プレイヤー全員の勝ち',
  'Level on points, so the tie-break decided': '同点のため、同点時のルールで決まりました',
  'No win this time': '今回は勝利ならず',
  'Time ran out, so the clock answered for you': '時間切れのため自動で回答しました',
  'Time ran out, so the clock answered “{answer}” for you':
    '時間切れのため自動で「{answer}」を選びました',
  '{who, select, you {You} other {{name}}} moved {things} from {from} to {to}':
    '{who, select, you {あなた} other {{name}}}が{things}を{from}から{to}へ動かしました',
  '{who, select, you {You} other {{name}}} played {things}':
    '{who, select, you {あなた} other {{name}}}が{things}を出しました',
  '{who, select, you {You} other {{name}}} took {things}':
    '{who, select, you {あなた} other {{name}}}が{things}を取りました',
  '{who, select, you {You} other {{name}}} put {things} on {to}':
    '{who, select, you {あなた} other {{name}}}が{things}を{to}に置きました',
  '{who, select, you {You} other {{name}}} put down {things}':
    '{who, select, you {あなた} other {{name}}}が{things}を置きました',
  '{who, select, you {You} other {{name}}} made a move':
    '{who, select, you {あなた} other {{name}}}が手を進めました',
  '{things}: {from} → {to}': '{things}：{from} → {to}',
  'Last trick': '前のトリック',
  'takes it': '獲得',
}
