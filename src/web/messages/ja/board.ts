export default {
  Board: '盤',
  'Hidden piece': '伏せられた駒',
  'Show the whole board': '盤面全体を表示',
  'Play here': 'ここに決定',
  'Zoom in': '拡大',
  'Zoom out': '縮小',
  '{space}: empty': '{space}：空き',
  '{space}: {pieces}': '{space}：{pieces}',
  '{thing} ({owner})': '{thing}（{owner}）',
  Rotate: '回転',
  'It fits here in one way': 'ここに置ける向きは1つだけです',
  'Place it here': 'ここに置く',
  'Tap it to rotate it, or place it': 'タップで回転、または置いてください',
  'Choose a spot on the tile': 'タイル上の場所を選んでください',
  '{spot} on {space}': '{space}の{spot}',
  '{space}, by {things}': '{space}（{things}の隣）',
  '{thing}, turned {turn}×': '{thing}（{turn}回回転）',
  '{thing}, {spot}': '{thing}・{spot}',
  '{way, select, north {north} northeast {north-east} east {east} southeast {south-east} south {south} southwest {south-west} west {west} northwest {north-west} other {centre}}':
    '{way, select, north {北} northeast {北東} east {東} southeast {南東} south {南} southwest {南西} west {西} northwest {北西} other {中央}}',
  '{sort, select, corner {{cell}, {way} corner} other {{cell}, {way} edge}}':
    '{sort, select, corner {{cell}の{way}の角} other {{cell}の{way}の辺}}',
}
