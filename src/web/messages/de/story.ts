export default {
  'You all win!': 'Ihr gewinnt gemeinsam!',
  'The players win': 'Die Gruppe gewinnt',
  'Level on points, so the tie-break decided':
    'Bei gleichen Punkten entschied die Regel für den Gleichstand',
  'No win this time': 'Diesmal kein Sieg',
  'Time ran out, so the clock answered for you':
    'Die Zeit ist um, die Uhr hat für dich geantwortet',
  'Time ran out, so the clock answered “{answer}” for you':
    'Die Zeit ist um, die Uhr hat für dich „{answer}“ gewählt',
  '{who, select, you {You} other {{name}}} moved {things} from {from} to {to}':
    '{who, select, you {Du ziehst} other {{name} zieht}} {things} von {from} nach {to}',
  '{who, select, you {You} other {{name}}} played {things}':
    '{who, select, you {Du spielst} other {{name} spielt}} {things}',
  '{who, select, you {You} other {{name}}} took {things}':
    '{who, select, you {Du nimmst} other {{name} nimmt}} {things}',
  '{who, select, you {You} other {{name}}} put {things} on {to}':
    '{who, select, you {Du setzt} other {{name} setzt}} {things} auf {to}',
  '{who, select, you {You} other {{name}}} put down {things}':
    '{who, select, you {Du legst} other {{name} legt}} {things} ab',
  '{who, select, you {You} other {{name}}} made a move':
    '{who, select, you {Du hast} other {{name} hat}} gezogen',
  '{things}: {from} → {to}': '{things}: {from} → {to}',
  'Last trick': 'Letzter Stich',
  'takes it': 'macht den Stich',
}
