// Model-translated.
export default {
  'The box': '箱',
  'Turn the box until a bar falls out.': '箱を回して、バーを外に落とそう。',
  Restart: 'やり直す',
  'Next level': '次のレベル',
  'Level {level} · {used, plural, one {# move} other {# moves}} used · {left} left':
    'レベル{level} · {used}手 · 残り{left}手',
  'Level {level} solved in {used, plural, one {# move} other {# moves}}':
    'レベル{level}を{used}手でクリア',
  'Level {level} lost after {used, plural, one {# move} other {# moves}}':
    'レベル{level}は{used}手で失敗',
  'Lost: no solution in the {left, plural, one {# move} other {# moves}} left':
    '失敗：残り{left}手では解けません',
  'Level {level} ended after {used, plural, one {# move} other {# moves}}':
    'レベル{level}は{used}手で終了',
  'Turn left': '左に回す',
  'Turn right': '右に回す',
  'Try left': '左がおすすめ',
  'Try right': '右がおすすめ',
  '{who} turned the box left': '{who}が箱を左に回しました',
  '{who} turned the box right': '{who}が箱を右に回しました',
  '{height, plural, one {row {top}} other {rows {top} to {bottom}}}, {width, plural, one {column {left}} other {columns {left} to {right}}}':
    '{height, plural, =1 {{top}行} other {{top}〜{bottom}行}}の{width, plural, =1 {{left}列} other {{left}〜{right}列}}',
  'The box has {size} rows and {size} columns, counted from the top left.':
    '箱は{size}行{size}列で、左上から数えます。',
  'The exit is in the {side, select, top {top wall, at column {x}} bottom {bottom wall, at column {x}} left {left wall, at row {y}} other {right wall, at row {y}}}.':
    '出口は{side, select, top {上の壁の{x}列} bottom {下の壁の{x}列} left {左の壁の{y}行} other {右の壁の{y}行}}にあります。',
  'Fixed blocks: {areas}.': '固定ブロック：{areas}。',
  'Bar {number}: {area}.': 'バー{number}：{area}。',
}
