export default {
  Board: '棋盘',
  'Hidden piece': '暗棋',
  'Show the whole board': '显示整个棋盘',
  'Play here': '就选这里',
  'Zoom in': '放大',
  'Zoom out': '缩小',
  '{space}: empty': '{space}：空',
  '{space}: {pieces}': '{space}：{pieces}',
  '{thing} ({owner})': '{thing}（{owner}）',
  Rotate: '旋转',
  'It fits here in one way': '这里只有一种放法',
  'Place it here': '放在这里',
  'Tap it to rotate it, or place it': '点按以旋转，或放下',
  'Choose a spot on the tile': '选择板块上的位置',
  '{spot} on {space}': '{space}的{spot}',
  '{space}, by {things}': '{space}（邻近{things}）',
  '{thing}, turned {turn}×': '{thing}（旋转{turn}次）',
  '{thing}, {spot}': '{thing}，{spot}',
  '{way, select, north {north} northeast {north-east} east {east} southeast {south-east} south {south} southwest {south-west} west {west} northwest {north-west} other {centre}}':
    '{way, select, north {北} northeast {东北} east {东} southeast {东南} south {南} southwest {西南} west {西} northwest {西北} other {中央}}',
  '{sort, select, corner {{cell}, {way} corner} other {{cell}, {way} edge}}':
    '{sort, select, corner {{cell}的{way}角} other {{cell}的{way}边}}',
}
