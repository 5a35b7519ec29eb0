// What the recent events tell of a player: their habits, and their betting in this hand.

import type { EventOf, SeenEvent } from '../../../index.ts'
import type { StrictPoker } from '../state.ts'

/** One thing that a player did in this hand. */
export interface Tell {
  readonly kind: 'check' | 'call' | 'bet' | 'raise'
  /** How many cards were on the board. */
  readonly boardSize: number
}

/** What is known of an opponent. */
export interface Read {
  readonly tells: readonly Tell[]
  /** From 0 to 1: how far they bet whatever they hold. */
  readonly wildness: number
  /** From 0 to 1: how far they stay in whatever they hold. */
  readonly stubbornness: number
  /** From 0 to 1: how far they fold more than an ordinary player does. */
  readonly timidity: number
}

const KINDS: Readonly<Record<string, Tell['kind']>> = {
  CHECKED: 'check',
  CALLED: 'call',
  BET: 'bet',
  RAISED: 'raise',
}
const BOARD_SIZES = { flop: 3, turn: 4, river: 5 }
/** The share of an ordinary player's moves that bet or raise, and that fold when there is a bet. */
const USUAL = { betting: 0.3, folding: 0.35 }
/** Cards explain betting up to the first share of moves, and nothing from the second. */
const WILD = { from: 0.5, to: 0.85 }
/** Everybody is taken to have made so many ordinary moves, so that one hand makes no habit. */
const ASSUMED_MOVES = 3

/** Reads one player from the events, which may begin in the middle of a hand. */
export function readPlayer(events: readonly SeenEvent[], playerId: string): Read {
  const own = events.filter(({ payload }) => payload.playerId === playerId)
  const count = (...types: string[]) => own.filter(({ type }) => types.includes(type)).length
  const rate = (times: number, others: number, usual: number) =>
    (times + usual * ASSUMED_MOVES) / (times + others + ASSUMED_MOVES)
  const betting = rate(count('BET', 'RAISED'), count('CHECKED', 'CALLED', 'FOLDED'), USUAL.betting)
  const folding = rate(count('FOLDED'), count('CALLED', 'RAISED'), USUAL.folding)
  return {
    tells: tellsOf(events as readonly EventOf<StrictPoker>[], playerId),
    wildness: Math.min(Math.max((betting - WILD.from) / (WILD.to - WILD.from), 0), 1),
    stubbornness: Math.max(1 - folding / USUAL.folding, 0),
    timidity: Math.max((folding - USUAL.folding) / (1 - USUAL.folding), 0),
  }
}

function tellsOf(events: readonly EventOf<StrictPoker>[], playerId: string): Tell[] {
  let tells: Tell[] = []
  let boardSize = 0
  for (const { type, payload } of events) {
    const kind = KINDS[type]
    if (kind && 'playerId' in payload && payload.playerId === playerId)
      tells.push({ kind, boardSize })
    if (type === 'BOARD_DEALT') boardSize = BOARD_SIZES[payload.street]
    if (type === 'HAND_STARTED') [tells, boardSize] = [[], 0]
  }
  return tells
}
