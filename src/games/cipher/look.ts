import type { Table } from '../../index.ts'

/** Cipher's table, which is data alone. Every colour has a sign too. */
export const table = {
  areas: { clue: { show: ['team'] }, words: { zones: 'words', as: 'grid' } },
  tint: ['found', 'key'],
  values: { team: { as: 'banner' }, clue: { as: 'text' }, earlier: { as: 'text' } },
  terms: {
    red: { color: '#c8372f', icon: '●' },
    blue: { color: '#2166cf', icon: '◆' },
    neutral: { color: '#b9ab8c', icon: '–' },
    assassin: { color: '#14161c', icon: '✖' },
    giver: { icon: '🔑' },
  },
  moves: { GUESS: 'confirm', COVER: 'confirm' },
  hide: ['clue', 'number', 'guesses', 'dispute', 'mayCover'],
} as const satisfies Table
