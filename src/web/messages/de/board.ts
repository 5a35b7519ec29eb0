export default {
  Board: 'Spielbrett',
  'Hidden piece': 'Verdeckte Figur',
  'Show the whole board': 'Ganzes Brett zeigen',
  'Play here': 'Hier spielen',
  'Zoom in': 'Vergrößern',
  'Zoom out': 'Verkleinern',
  '{space}: empty': '{space}: leer',
  '{space}: {pieces}': '{space}: {pieces}',
  '{thing} ({owner})': '{thing} ({owner})',
  Rotate: 'Drehen',
  'It fits here in one way': 'Es passt hier nur auf eine Weise',
  'Place it here': 'Hier ablegen',
  'Tap it to rotate it, or place it': 'Zum Drehen antippen, oder ablegen',
  'Choose a spot on the tile': 'Wähle eine Stelle auf dem Plättchen',
  '{spot} on {space}': '{spot} auf {space}',
  '{space}, by {things}': '{space}, bei {things}',
  '{thing}, turned {turn}×': '{thing}, {turn}× gedreht',
  '{thing}, {spot}': '{thing}, {spot}',
  '{way, select, north {north} northeast {north-east} east {east} southeast {south-east} south {south} southwest {south-west} west {west} northwest {north-west} other {centre}}':
    '{way, select, north {Nord} northeast {Nordost} east {Ost} southeast {Südost} south {Süd} southwest {Südwest} west {West} northwest {Nordwest} other {Mitte}}',
  '{sort, select, corner {{cell}, {way} corner} other {{cell}, {way} edge}}':
    '{sort, select, corner {{cell}, {way}ecke} other {{cell}, {way}kante}}',
}
