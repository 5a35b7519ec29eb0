// Trading between players. Model-translated.
export default {
  '{count} in {space}': '{space}に{count}',
  '{count} {kind}': '{kind}×{count}',
  '{name} offers {give} for {want}': '{name}が{give}と引き換えに{want}を求めています',
  'Choose whom to trade with': '交換する相手を選んでください',
  '{who, select, you {You} other {{name}}} offered {give} for {want}':
    '{who, select, you {あなた} other {{name}}}が{give}と引き換えに{want}を求めました',
  '{who, select, you {You} other {{name}}} offered {give} for {want} to {whom, select, you {you} other {{partner}}}':
    '{who, select, you {あなた} other {{name}}}が{whom, select, you {あなた} other {{partner}}}に、{give}と引き換えに{want}を求めました',
  '{who, select, you {You} other {{name}}} agreed to give {give}':
    '{who, select, you {あなた} other {{name}}}が{give}を渡すことに同意しました',
  '{who, select, you {You} other {{name}}} offered {give} for {want} instead':
    '{who, select, you {あなた} other {{name}}}が代わりに、{give}と引き換えに{want}を求めました',
  '{who, select, you {You} other {{name}}} declined':
    '{who, select, you {あなた} other {{name}}}が断りました',
  '{who, select, you {You} other {{name}}} withdrew the offer':
    '{who, select, you {あなた} other {{name}}}が提案を取り下げました',
  '{who, select, you {You} other {{name}}} traded {give} for {want} with {whom, select, you {you} other {{partner}}}':
    '{who, select, you {あなた} other {{name}}}が{whom, select, you {あなた} other {{partner}}}に{give}を渡して{want}をもらいました',
  'The trade fell through, as one side could no longer pay':
    '一方が支払えなくなったため、交換は成立しませんでした',
  'You do not have that.': 'それは持っていません。',
  'You cannot give and want the same kind.': '同じ種類を渡して求めることはできません。',
  'You have made all your offers for this turn.': 'この手番ではもう提案できません。',
}
