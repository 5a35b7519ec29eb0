import { limitPoker } from './limit-poker.ts'

/** Leduc hold'em. */
export const game = limitPoker('leduc', { copies: 2, bets: [2, 4], mostRaises: 2 })
