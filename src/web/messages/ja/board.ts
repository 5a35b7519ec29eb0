export default {
  Board: '盤',
  'Hidden piece': '伏せられた駒',
  'Zoom in': '拡大',
  'Zoom out': '縮小',
  '{space}: empty': '{space}：空き',
  '{space}: {pieces}': '{space}：{pieces}',
  '{thing} ({owner})': '{thing}（{owner}）',
}
