import * as z from 'zod'
import { hostLogic } from '../../ai/index.ts'
import { DEFAULT_HEAPS, type NimBoard, NimLogic, type NimMove } from './logic.ts'
import { HEAP } from './words/heap.ts'

/** Nim. Its `strong` bot wins every position that can be won. */
export const nim = hostLogic({
  id: 'nim',
  name: 'Nim',
  version: '1.0.0',
  summary: 'Take from the heaps, and take the last one.',
  howToPlay: ['Take as many as you like from any one heap.', 'Whoever takes the last one wins.'],
  options: z.object({
    heaps: z
      .array(z.int().min(1).max(20))
      .min(1)
      .max(8)
      .default([...DEFAULT_HEAPS])
      .describe('Objects in each heap'),
  }),
  create: ({ heaps }) => new NimLogic(heaps),
  save: ({ heaps, currentPlayer }): NimBoard => ({ heaps, currentPlayer }),
  load: ({ heaps, currentPlayer }) => new NimLogic(heaps, currentPlayer),
  reason: () => 'last-taken',
  words: {
    en: {
      action: {
        MOVE: `Take {moveCount} from heap ${HEAP}`,
        'MOVE.pile': 'Take a match and all to its right',
      },
      event: {
        MOVED: `{playerId, select, you {You} other {{playerId}}} took {moveCount} from heap ${HEAP}`,
      },
      term: { again: 'Tap it again to take {count}', heap: 'Heap {letter}: {count} left' },
      reason: { 'last-taken': 'The last one was taken' },
    },
  },
  bots: {
    strong({ view, legal, random }) {
      const heaps = view.variables.board?.heaps ?? []
      // Whoever leaves heaps whose sizes XOR to zero can always do so again, down to none.
      const sum = heaps.reduce((total, size) => total ^ size, 0)
      const winning = legal.filter(({ payload: { move } }) => {
        const size = heaps[move.pile] ?? 0
        return size - move.count === (size ^ sum)
      })
      // From a lost position, taking one leaves the opponent the most room to go wrong.
      const stalling = legal.filter(({ payload }) => payload.move.count === 1)
      const choices = winning.length > 0 ? winning : stalling
      return choices.length > 0 ? random.pick(choices) : undefined
    },
  },
})

export { type NimBoard, NimLogic, type NimMove }
