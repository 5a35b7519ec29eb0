// What the others' moves say of their secrets. A model that tells the true state from the sampler's
// guesses has learned how much likelier the moves were under each.
import { entriesOf, type GameState } from '../../engine/index.ts'
import { holdingOf, indexOfHolder } from '../../engine/state/goods.ts'
import { combine, hashOf } from './hash.ts'
import { Reading, type Seen } from './reading.ts'
import { chancesOf, guessIndex } from './weights.ts'

/** In a lesson, the truth is set against this many guesses. */
const WRONG_GUESSES = 4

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

/** Adds to `gradient` what would make the true state score above guesses at it. */
export function learnGuessing(
  { weights, gradient }: { readonly weights: Float32Array; readonly gradient: Float32Array },
  seen: Seen,
  truth: GameState,
  startSampler: () => () => GameState,
): void {
  const reading = new Reading(seen)
  if (truth.players.every(({ id }) => secretsOf(reading, truth, id).length === 0)) return
  const indexesOf = (state: GameState) => {
    const indexes: number[] = []
    forEachWeight(reading, state, (index) => indexes.push(index))
    return indexes
  }
  let guesses: GameState[]
  try {
    guesses = Array.from({ length: WRONG_GUESSES }, startSampler())
  } catch {
    // A game that cannot be sampled can still be learned. `decklet check` says what is wrong with it.
    return
  }
  const states = [truth, ...guesses].map(indexesOf)
  const scores = states.map((each) => each.reduce((sum, at) => sum + (weights[at] as number), 0))
  chancesOf(scores).forEach((chance, place) => {
    for (const at of states[place] ?? []) (gradient[at] as number) += Number(place === 0) - chance
  })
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
