// Model-translated.
export default {
  'The box': 'Die Kiste',
  'Turn the box until a bar falls out.': 'Dreh die Kiste, bis ein Stab herausfällt.',
  Restart: 'Neustart',
  'Next level': 'Nächstes Level',
  'Level {level} · {used, plural, one {# move} other {# moves}} used · {left} left':
    'Level {level} · {used, plural, one {# Zug} other {# Züge}} · noch {left}',
  'Level {level} solved in {used, plural, one {# move} other {# moves}}':
    'Level {level} in {used, plural, one {# Zug} other {# Zügen}} gelöst',
  'Level {level} lost after {used, plural, one {# move} other {# moves}}':
    'Level {level} nach {used, plural, one {# Zug} other {# Zügen}} verloren',
  'Lost: no solution in the {left, plural, one {# move} other {# moves}} left':
    'Verloren: keine Lösung in {left, plural, one {# Zug} other {# Zügen}}',
  'Level {level} ended after {used, plural, one {# move} other {# moves}}':
    'Level {level} nach {used, plural, one {# Zug} other {# Zügen}} beendet',
  'Turn left': 'Links',
  'Turn right': 'Rechts',
  'Try left': 'Versuch links',
  'Try right': 'Versuch rechts',
  '{who} turned the box left':
    '{who, select, you {Du hast} other {{who} hat}} die Kiste nach links gedreht',
  '{who} turned the box right':
    '{who, select, you {Du hast} other {{who} hat}} die Kiste nach rechts gedreht',
  '{height, plural, one {row {top}} other {rows {top} to {bottom}}}, {width, plural, one {column {left}} other {columns {left} to {right}}}':
    '{height, plural, one {Zeile {top}} other {Zeilen {top} bis {bottom}}}, {width, plural, one {Spalte {left}} other {Spalten {left} bis {right}}}',
  'The box has {size} rows and {size} columns, counted from the top left.':
    'Die Kiste hat {size} Zeilen und {size} Spalten, gezählt von oben links.',
  'The exit is in the {side, select, top {top wall, at column {x}} bottom {bottom wall, at column {x}} left {left wall, at row {y}} other {right wall, at row {y}}}.':
    'Der Ausgang ist {side, select, top {oben, in Spalte {x}} bottom {unten, in Spalte {x}} left {links, in Zeile {y}} other {rechts, in Zeile {y}}}.',
  'Fixed blocks: {areas}.': 'Feste Blöcke: {areas}.',
  'Bar {number}: {area}.': 'Stab {number}: {area}.',
}
