export default {
  'Not {trait}': '不是{trait}',
  '{zone}, card {number}': '{zone}，第{number}张',
  '{zone} ({name})': '{name}的{zone}',
  'Costs {cost}': '费用 {cost}',
  'Told: {facts}': '已知提示：{facts}',
  '{count, plural, one {# card} other {# cards}}': '{count, plural, other {#张牌}}',
  '{zone}: empty': '{zone}：空',
  '↻ clockwise': '↻ 顺时针',
  '↺ anticlockwise': '↺ 逆时针',
  '(to move)': '（行动中）',
  Table: '牌桌',
  'Your moves': '你的操作',
}
