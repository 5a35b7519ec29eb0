import { entriesOf, type GameState } from '../../../engine/index.ts'
import { holdingOf, indexOfHolder } from '../../../engine/state/goods.ts'
import { combine, hashOf } from '../hash.ts'
import { Reading, type Seen } from './reading.ts'
import { guessIndex } from './weights.ts'

/** Scores guesses at what a seat cannot see: a point more is e times as likely. */
export function guessScorer(weights: Float32Array, seen: Seen): (guess: GameState) => number {
  const reading = new Reading(seen)
  return (guess) => {
    let score = 0
    forEachWeight(reading, guess, (index) => {
      score += weights[index] as number
    })
    return score
  }
}

function forEachWeight(reading: Reading, state: GameState, visit: (index: number) => void): void {
  for (const { id } of state.players) {
    for (const secret of secretsOf(reading, state, id))
      for (const feature of reading.eventFeaturesOf(id)) visit(guessIndex(secret, feature))
  }
}

/** The cards in a player's hand, and their values, that the reader does not see. */
function secretsOf(reading: Reading, state: GameState, playerId: string): number[] {
  const { players, zones } = state
  const seat = players.findIndex(({ id }) => id === playerId)
  const features = (zones[`hand:${playerId}`]?.cards ?? [])
    .filter(({ id }) => !reading.card(id))
    .map((card) => reading.face(card))
  for (const [key, value] of Object.entries(players[seat]?.data ?? {})) {
    if (key in (reading.view.players[seat]?.data ?? {})) continue
    const isGoods = indexOfHolder(state, [playerId, key]) >= 0
    const items = isGoods
      ? entriesOf(holdingOf(state, [playerId, key])).map(([kind]) => kind)
      : [value].flat()
    for (const item of items) features.push(combine(hashOf(key), reading.hashValue(item)))
  }
  return features
}
