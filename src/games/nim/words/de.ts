// Model-translated.
import { withRules } from '../../translated-rules.ts'
import { HEAP } from './heap.ts'

/** The game's words in German. */
export const de = withRules({
  name: 'Nim',
  summary: 'Nimm Hölzer aus den Reihen, und nimm das letzte.',
  rules: {
    'Take as many as you like from any one heap.': 'Nimm beliebig viele Hölzer aus einer Reihe.',
    'Whoever takes the last one wins.': 'Wer das letzte nimmt, gewinnt.',
  },
  option: {
    heaps: 'Reihen',
  },
  text: {
    'Objects in each heap': 'Hölzer in jeder Reihe',
  },
  action: {
    MOVE: `{moveCount} aus Reihe ${HEAP} nehmen`,
    'MOVE.pile': 'Nimm ein Holz und alle rechts davon',
  },
  event: {
    MOVED: `{playerId, select, you {Du hast} other {{playerId} hat}} {moveCount} aus Reihe ${HEAP} genommen`,
  },
  term: { again: 'Tippe noch einmal, um {count} zu nehmen', heap: 'Reihe {letter}: noch {count}' },
  reason: { 'last-taken': 'Das letzte Holz ist genommen' },
})
