// How often each action and card is used, and how those who use it fare.
import { hasWon } from '../../ai/simulate.ts'
import { type Interval, meanInterval, meanOf, rateInterval } from '../../ai/statistics.ts'
import type { GameRecord, Use } from './game-record.ts'

/** An action with more choices than this is counted as one. */
const MAX_CHOICES = 12

/** One action or card, over all the games. */
export interface Usage {
  readonly name: string
  readonly usesPerGame: number
  /** How many times a seat used it at all in a game. */
  readonly users: number
  /** The share of those that won, or their mean score where all share one. */
  readonly outcome: number
  readonly interval: Interval
}

/** The actions, each split by its choice if it has few, and most used first. */
export function actionUsage(records: readonly GameRecord[], seats: number): Usage[] {
  const choices = new Map<string, Set<string>>()
  for (const { type, choice } of records.flatMap(({ uses }) => uses))
    choices.set(type, (choices.get(type) ?? new Set()).add(choice))
  return usageOf(records, seats, ({ type, choice }) => [
    choice && (choices.get(type)?.size ?? 0) <= MAX_CHOICES ? `${type}: ${choice}` : type,
  ])
}

/** The cards and pieces that moves named, each with the action that did, and most used first. */
export function cardUsage(records: readonly GameRecord[], seats: number): Usage[] {
  return usageOf(records, seats, ({ type, cards }) => cards.map((card) => `${card} (${type})`))
}

function usageOf(
  records: readonly GameRecord[],
  seats: number,
  namesIn: (use: Use) => readonly string[],
): Usage[] {
  const tallies = new Map<string, { uses: number; outcomes: number[] }>()
  for (const { result, uses } of records) {
    const counted = new Set<string>()
    for (const use of uses) {
      for (const name of namesIn(use)) {
        const tally = tallies.get(name) ?? { uses: 0, outcomes: [] }
        tallies.set(name, tally)
        tally.uses++
        const user = `${use.playerId} ${name}`
        if (counted.has(user)) continue
        counted.add(user)
        tally.outcomes.push(result.sharedScore ?? Number(hasWon(result, seats, use.playerId)))
      }
    }
  }
  const isShared = records.some(({ result }) => result.sharedScore !== undefined)
  return Array.from(tallies, ([name, { uses, outcomes }]) => {
    const { mean } = meanOf(outcomes)
    const users = outcomes.length
    const interval = isShared ? meanInterval(outcomes) : rateInterval(mean * users, users)
    return { name, usesPerGame: uses / records.length, users, outcome: mean, interval }
  }).sort((a, b) => b.usesPerGame - a.usesPerGame)
}
