// Model-translated.
import type { Words } from '../../../index.ts'
import { byNumber } from '../../translated-rules.ts'

const SQUARE = byNumber('move', [
  'oben links',
  'oben in der Mitte',
  'oben rechts',
  'links in der Mitte',
  'in der Mitte',
  'rechts in der Mitte',
  'unten links',
  'unten in der Mitte',
  'unten rechts',
])

/** The game's words in German. */
export const de: Words = {
  name: 'Tic-Tac-Toe',
  summary: 'Drei in einer Reihe, auf dem kleinsten Brett, das es gibt.',
  howToPlay: [
    'Markiert abwechselnd ein freies Feld.',
    'Drei in einer Reihe gewinnen. Ein volles Brett ist ein Unentschieden.',
  ],
  action: { MOVE: `Das Feld ${SQUARE} markieren`, 'MOVE.move': 'Markiere ein freies Feld' },
  event: {
    MOVED: `{playerId, select, you {Du hast} other {{playerId} hat}} das Feld ${SQUARE} markiert`,
  },
  term: { square: `${SQUARE}: ${byNumber('owner', ['leer', 'Kreuz', 'Kreis'])}` },
  reason: {
    'three-in-a-row': 'Drei in einer Reihe',
    'board-full': 'Das Brett ist voll',
  },
}
