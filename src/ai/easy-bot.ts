import type { Bot, GameDefinition, GameTypes, Move, RandomProvider } from '../engine/index.ts'
import { botFor } from '../engine/rules/bot.ts'
import { judgeOf } from './learn/learned-bot.ts'
import { chancesOf, drawIndex, type Weighing } from './learn/weighing.ts'

/** A policy that is this unsure often takes a worse move. Of those far behind its best, it takes only the runner-up. */
const TEMPERATURE = 2.5
const MOST_BEHIND = 4.5
const SHARE_OF_SLIPS = 0.4
const SLIPS_TRIED = 8

/**
 * The `basic` bot with mistakes. A trained one plays at a higher temperature, and any other at
 * times picks a random move of the same type.
 */
export function easyBot(game: GameDefinition): Bot<GameTypes> {
  return (input) => {
    const judge = judgeOf(game)
    if (judge) return unsureMove(judge.weigh(input), input.random)
    const move = botFor(game, 'basic')(input)
    if (!move || input.random.next() >= SHARE_OF_SLIPS) return move
    for (let tries = 0; tries < SLIPS_TRIED; tries++) {
      const slip = botFor(game, 'random')(input)
      if (slip?.type === move.type) return slip
    }
    return move
  }
}

function unsureMove({ moves, scores }: Weighing, random: RandomProvider): Move | undefined {
  const [best = 0, next = 0] = [...scores].sort((a, b) => b - a)
  const least = best - MOST_BEHIND
  const blurred = scores.map((score) =>
    score >= least ? score : score === next ? least : -Infinity,
  )
  return moves[drawIndex(chancesOf(blurred, TEMPERATURE), random)]
}
