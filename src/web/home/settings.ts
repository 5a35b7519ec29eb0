import { useState } from 'preact/hooks'
import type { CreateRoomRequest, GameInfo } from '../../client/index.ts'
import { load, save } from '../session/storage.ts'
import { counted } from '../text/phrases.ts'

/** How well the bots play. */
export type BotLevel = NonNullable<CreateRoomRequest['botLevel']>

/** What a player calls each level, weakest first. */
export const BOT_LEVELS: readonly (readonly [BotLevel, string])[] = [
  ['random', 'Easy'],
  ['basic', 'Normal'],
  ['strong', 'Hard'],
]

const MINUTE = 60
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR

/** The clocks on offer, in seconds a turn. */
export const CLOCKS = [
  ...[10, 20, 30],
  ...[1, 2, 5, 15].map((count) => count * MINUTE),
  ...[1, 12].map((count) => count * HOUR),
  ...[1, 2, 3, 7, 14].map((count) => count * DAY),
]

/** The time banks on offer, in seconds a player. */
export const BANKS = [
  ...[1, 3, 5, 10, 15, 30].map((count) => count * MINUTE),
  ...[1, 3].map((count) => count * HOUR),
  ...[1, 3, 7, 14].map((count) => count * DAY),
]

/** What a turn may add to a time bank, in seconds. */
export const INCREMENTS = [1, 2, 3, 5, 10, 30, MINUTE, HOUR, 12 * HOUR, DAY]

/** A length of time in the largest unit that measures it exactly. */
export function duration(seconds: number): string {
  if (seconds % DAY === 0) return counted(seconds / DAY, 'day')
  if (seconds % HOUR === 0) return counted(seconds / HOUR, 'hour')
  if (seconds % MINUTE === 0) return counted(seconds / MINUTE, 'minute')
  return counted(seconds, 'second')
}

/** A table of four, or as near as the game allows. */
export function usualSeats({ seats }: GameInfo): number {
  return Math.max(seats.min, Math.min(seats.max, 4))
}

/** The level that this browser last chose, and a way to choose another. */
export function useBotLevel(): [BotLevel, (level: BotLevel) => void] {
  const [level, setLevel] = useState(
    () => BOT_LEVELS.find(([known]) => known === load('bot-level'))?.[0] ?? 'basic',
  )
  const choose = (chosen: BotLevel) => {
    save('bot-level', chosen)
    setLevel(chosen)
  }
  return [level, choose]
}
