export default {
  'Not {trait}': 'Nicht {trait}',
  '{zone}, card {number}': '{zone}, Karte {number}',
  '{zone} ({name})': '{zone} ({name})',
  'Costs {cost}': 'Kostet {cost}',
  'Told: {facts}': 'Hinweise: {facts}',
  '{count, plural, one {# card} other {# cards}}':
    '{count, plural, one {# Karte} other {# Karten}}',
  'It counted': 'Hat gezählt',
  '{zone}: empty': '{zone}: leer',
  '↻ clockwise': '↻ im Uhrzeigersinn',
  '↺ anticlockwise': '↺ gegen den Uhrzeigersinn',
  '(to move)': '(am Zug)',
  Table: 'Tisch',
  'Your moves': 'Deine Züge',
}
