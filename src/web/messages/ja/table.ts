export default {
  'Not {trait}': '{trait}ではない',
  '{zone}, card {number}': '{zone}の{number}枚目',
  '{zone} ({name})': '{name}の{zone}',
  'Costs {cost}': 'コスト {cost}',
  'Told: {facts}': 'ヒント：{facts}',
  '{count, plural, one {# card} other {# cards}}': '{count, plural, other {#枚}}',
  '{zone}: empty': '{zone}：なし',
  '↻ clockwise': '↻ 時計回り',
  '↺ anticlockwise': '↺ 反時計回り',
  '(to move)': '（手番）',
  Table: 'テーブル',
  'Your moves': 'あなたの操作',
}
