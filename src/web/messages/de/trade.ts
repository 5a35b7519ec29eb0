// Trading between players. Model-translated.
export default {
  '{count} in {space}': '{count} in {space}',
  '{count} {kind}': '{count} {kind}',
  '{name} offers {give} for {want}': '{name} bietet {give} gegen {want}',
  'Choose whom to trade with': 'Wähle, mit wem du tauschst',
  '{who, select, you {You} other {{name}}} offered {give} for {want}':
    '{who, select, you {Du hast} other {{name} hat}} {give} gegen {want} angeboten',
  '{who, select, you {You} other {{name}}} offered {give} for {want} to {whom, select, you {you} other {{partner}}}':
    '{who, select, you {Du hast} other {{name} hat}} {whom, select, you {dir} other {{partner}}} angeboten: {give} gegen {want}',
  '{who, select, you {You} other {{name}}} agreed to give {give}':
    '{who, select, you {Du hast} other {{name} hat}} zugestimmt, {give} zu geben',
  '{who, select, you {You} other {{name}}} offered {give} for {want} instead':
    '{who, select, you {Du hast} other {{name} hat}} stattdessen {give} gegen {want} angeboten',
  '{who, select, you {You} other {{name}}} declined':
    '{who, select, you {Du hast} other {{name} hat}} abgelehnt',
  '{who, select, you {You} other {{name}}} withdrew the offer':
    '{who, select, you {Du hast} other {{name} hat}} das Angebot zurückgezogen',
  '{who, select, you {You} other {{name}}} traded {give} for {want} with {whom, select, you {you} other {{partner}}}':
    '{who, select, you {Du hast} other {{name} hat}} {give} gegen {want} mit {whom, select, you {dir} other {{partner}}} getauscht',
  'The trade fell through, as one side could no longer pay':
    'Der Tausch ist geplatzt, weil eine Seite nicht mehr zahlen konnte',
  'You do not have that.': 'Das hast du nicht.',
  'You cannot give and want the same kind.': 'Du kannst nicht dieselbe Sorte geben und verlangen.',
  'You have made all your offers for this turn.':
    'Du hast in diesem Zug schon alle Angebote gemacht.',
}
