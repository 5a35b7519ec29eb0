// Model-translated.
export default {
  'The box': '盒子',
  'Turn the box until a bar falls out.': '转动盒子，让长条掉出来。',
  Restart: '重来',
  'Next level': '下一关',
  'Level {level} · {used, plural, one {# move} other {# moves}} used · {left} left':
    '第{level}关 · 已用{used}步 · 剩{left}步',
  'Level {level} solved in {used, plural, one {# move} other {# moves}}':
    '第{level}关用{used}步通过',
  'Level {level} lost after {used, plural, one {# move} other {# moves}}':
    '第{level}关在{used}步后失败',
  'Lost: no solution in the {left, plural, one {# move} other {# moves}} left':
    '失败：剩余{left}步内无解',
  'Level {level} ended after {used, plural, one {# move} other {# moves}}':
    '第{level}关在{used}步后结束',
  'Turn left': '向左转',
  'Turn right': '向右转',
  'Try left': '试试向左',
  'Try right': '试试向右',
  '{who} turned the box left': '{who}向左转动了盒子',
  '{who} turned the box right': '{who}向右转动了盒子',
  '{height, plural, one {row {top}} other {rows {top} to {bottom}}}, {width, plural, one {column {left}} other {columns {left} to {right}}}':
    '{height, plural, =1 {第{top}行} other {第{top}至{bottom}行}}{width, plural, =1 {第{left}列} other {第{left}至{right}列}}',
  'The box has {size} rows and {size} columns, counted from the top left.':
    '盒子有{size}行{size}列，从左上角数起。',
  'The exit is in the {side, select, top {top wall, at column {x}} bottom {bottom wall, at column {x}} left {left wall, at row {y}} other {right wall, at row {y}}}.':
    '出口在{side, select, top {上壁第{x}列} bottom {下壁第{x}列} left {左壁第{y}行} other {右壁第{y}行}}。',
  'Fixed blocks: {areas}.': '固定方块：{areas}。',
  'Bar {number}: {area}.': '长条{number}：{area}。',
}
