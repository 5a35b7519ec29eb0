import { limitPoker } from './limit-poker.ts'

/** Kuhn poker. */
export const game = limitPoker('kuhn', { copies: 1, bets: [1], mostRaises: 1 })
