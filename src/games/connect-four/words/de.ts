// Model-translated.
import type { Words } from '../../../index.ts'
import { COLUMN } from './column.ts'

/** The game's words in German. */
export const de: Words = {
  name: 'Vier gewinnt',
  summary: 'Wirf Scheiben ein und bring vier in eine Reihe.',
  howToPlay: [
    'Werft abwechselnd eine Scheibe in eine Spalte.',
    'Vier in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.',
    'Ein volles Brett ist ein Unentschieden.',
  ],
  action: { MOVE: `Eine Scheibe in Spalte ${COLUMN} werfen`, 'MOVE.move': 'Wähle eine Spalte' },
  event: {
    MOVED: `{playerId, select, you {Du hast} other {{playerId} hat}} eine Scheibe in Spalte ${COLUMN} geworfen`,
  },
  term: { stack: 'Von unten: {discs}', ring: 'roter Ring', star: 'gelber Stern' },
  reason: {
    'four-in-a-row': 'Vier in einer Reihe',
    'board-full': 'Das Brett ist voll',
  },
}
