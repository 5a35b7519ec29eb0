import { defineGame, fields, StandardDeckPlugin } from '../../index.ts'
import { basicBot } from './bot/basic.ts'
import { strongBot } from './bot/strong.ts'
import { howToPlay } from './how-to-play.ts'
import { en, table } from './look.ts'
import { PokerPlugin } from './match.ts'
import { PHASES, type Poker, pokerOptions } from './state.ts'

/** No-limit Texas hold'em for 2 to 9 players, with play chips. */
export const poker = defineGame({
  id: 'poker',
  name: 'Texas Hold’em',
  version: '1.1.0',
  summary: 'No-limit Texas hold’em, for play chips.',
  howToPlay: howToPlay(pokerOptions.parse({})),
  howToPlayWith: howToPlay,
  table,
  words: { en },
  seats: { min: 2, max: 9 },
  options: pokerOptions,
  phases: PHASES,
  emits: fields<Poker['events']>(),
  plugins: [StandardDeckPlugin, PokerPlugin],
  reveal: false,
  bots: { basic: basicBot, strong: strongBot },
  outOfTime: 'timeout',
  onTimeout: ({ legal }) =>
    legal.find(({ type }) => type === 'CHECK') ?? { type: 'FOLD', payload: {} },
})

export { evaluateHand, type HandCategory, type HandStrength } from './hands/evaluate.ts'
export { type ReplayedHand, replayPhh } from './phh/replay.ts'
export type { Poker, PokerOptions, Pot, SeatData, Showdown, ShownHand, Table } from './state.ts'
export { PokerPlugin }
