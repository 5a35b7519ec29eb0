// Trading between players. Model-translated.
export default {
  '{count} in {space}': '{space} {count} 个',
  '{count} {kind}': '{kind}×{count}',
  '{name} offers {give} for {want}': '{name}想用{give}换{want}',
  'Choose whom to trade with': '选择与谁交易',
  '{who, select, you {You} other {{name}}} offered {give} for {want}':
    '{who, select, you {你} other {{name}}}提出用{give}换{want}',
  '{who, select, you {You} other {{name}}} offered {give} for {want} to {whom, select, you {you} other {{partner}}}':
    '{who, select, you {你} other {{name}}}向{whom, select, you {你} other {{partner}}}提出用{give}换{want}',
  '{who, select, you {You} other {{name}}} agreed to give {give}':
    '{who, select, you {你} other {{name}}}同意给出{give}',
  '{who, select, you {You} other {{name}}} offered {give} for {want} instead':
    '{who, select, you {你} other {{name}}}还价：用{give}换{want}',
  '{who, select, you {You} other {{name}}} declined':
    '{who, select, you {你} other {{name}}}拒绝了',
  '{who, select, you {You} other {{name}}} withdrew the offer':
    '{who, select, you {你} other {{name}}}撤回了报价',
  '{who, select, you {You} other {{name}}} traded {give} for {want} with {whom, select, you {you} other {{partner}}}':
    '{who, select, you {你} other {{name}}}用{give}向{whom, select, you {你} other {{partner}}}换了{want}',
  'The trade fell through, as one side could no longer pay': '一方已无力支付，交易未能达成',
  'You do not have that.': '你没有这些。',
  'You cannot give and want the same kind.': '不能给出又索要同一种东西。',
  'You have made all your offers for this turn.': '你本回合的报价次数已用完。',
}
