export default {
  Board: '棋盘',
  'Hidden piece': '暗棋',
  'Zoom in': '放大',
  'Zoom out': '缩小',
  '{space}: empty': '{space}：空',
  '{space}: {pieces}': '{space}：{pieces}',
  '{thing} ({owner})': '{thing}（{owner}）',
}
