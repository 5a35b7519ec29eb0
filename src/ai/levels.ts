import { botFor, type Thinker, type Thinking } from '../engine/bot/bot.ts'
import type { BotInput, Difficulty, GameDefinition, GameTypes, Move } from '../engine/index.ts'
import { easyBot } from './easy-bot.ts'
import { ismctsBot, type RoomInput } from './ismcts/ismcts-bot.ts'
import { runToEnd } from './logic/slices.ts'

/** A game's bot of any level. Where it has no `strong` one of its own, that is ISMCTS. */
export function botOfLevel(game: GameDefinition, level: Difficulty): Thinker<GameTypes> {
  if (level === 'easy') return easyBot(game)
  return level === 'strong' ? (game.bots?.strong ?? ismctsBot(game)) : botFor(game, level)
}

/** A bot's move, worked out in one go. */
export function think(bot: Thinker<GameTypes>, input: BotInput<GameTypes>): Move | undefined {
  const answer = bot(input)
  return isThinking(answer) ? runToEnd(answer) : answer
}

/**
 * A bot's move, with other work let in between its slices. It gives none once `isWanted` fails.
 * The default search does the same work whatever its seat holds, unless `hidesPace` is false.
 */
export async function thinkInSlices(
  bot: Thinker<GameTypes>,
  input: BotInput<GameTypes>,
  isWanted: () => boolean,
  { hidesPace = true } = {},
): Promise<Move | undefined> {
  // Copied by descriptor, so that `events` is still worked out only if the bot reads it.
  const marked: RoomInput = Object.create(Object.getPrototypeOf(input), {
    ...Object.getOwnPropertyDescriptors(input),
    hidesPace: { value: hidesPace, enumerable: true },
  })
  const answer = bot(marked)
  if (!isThinking(answer)) return answer
  while (isWanted()) {
    const { done, value } = answer.next()
    if (done) return value
    await new Promise<void>((resolve) => setTimeout(resolve, 0))
  }
  return undefined
}

declare function setTimeout(callback: () => void, ms: number): unknown

function isThinking(answer: Move | Thinking | undefined): answer is Thinking {
  return answer !== undefined && Symbol.iterator in answer
}
