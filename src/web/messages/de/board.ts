export default {
  Board: 'Spielbrett',
  'Hidden piece': 'Verdeckte Figur',
  'Zoom in': 'Vergrößern',
  'Zoom out': 'Verkleinern',
  '{space}: empty': '{space}: leer',
  '{space}: {pieces}': '{space}: {pieces}',
  '{thing} ({owner})': '{thing} ({owner})',
}
