// What the others' moves say of their secrets. A model that tells the true state from the sampler's
// guesses has learned how much likelier the moves were under each.
import { entriesOf, type GameState } from '../../engine/index.ts'
import { holdingOf, indexOfHolder } from '../../engine/state/goods.ts'
import { valuesOf } from '../../engine/utils/records.ts'
import type { Reading } from './features/reading.ts'
import { combine, hashOf } from './hash.ts'
import { guessIndex } from './network.ts'
import { chancesOf } from './weighing.ts'

/** In a lesson, the truth is set against this many guesses. */
const WRONG_GUESSES = 4

/** Scores a guess at what a seat cannot see: a point more is e times as likely. */
export function scoreGuess(weights: Float32Array, reading: Reading, guess: GameState): number {
  return indexesOf(reading, guess).reduce((sum, at) => sum + (weights[at] as number), 0)
}

/** Adds to `gradient` what would make the true state score above guesses at it. */
export function learnGuessing(
  { weights, gradient }: { readonly weights: Float32Array; readonly gradient: Float32Array },
  reading: Reading,
  truth: GameState,
  startSampler: () => () => GameState,
): void {
  if (indexesOf(reading, truth).length === 0) return
  let guesses: GameState[]
  try {
    guesses = Array.from({ length: WRONG_GUESSES }, startSampler())
  } catch {
    // A game that cannot be sampled can still be learned. `decklet check` says what is wrong with it.
    return
  }
  const states = [truth, ...guesses]
  chancesOf(states.map((state) => scoreGuess(weights, reading, state))).forEach((chance, place) => {
    for (const at of indexesOf(reading, states[place] ?? truth))
      (gradient[at] as number) += Number(place === 0) - chance
  })
}

function indexesOf(reading: Reading, state: GameState): number[] {
  const indexes: number[] = []
  for (const { id } of state.players) {
    for (const secret of secretsOf(reading, state, id))
      for (const feature of reading.eventFeaturesOf(id)) indexes.push(guessIndex(secret, feature))
  }
  return indexes
}

/** The cards that a player holds, and their values, which the reader does not see. A pile that nobody sees tells nothing. */
function secretsOf(reading: Reading, state: GameState, playerId: string): number[] {
  const { players, zones } = state
  const seat = players.findIndex(({ id }) => id === playerId)
  const features = valuesOf(zones)
    .filter(
      ({ ownerId, visibility }) =>
        ownerId === playerId && visibility !== 'secret' && visibility !== 'top',
    )
    .flatMap(({ id, cards }) =>
      reading.view.zones[id]?.cards.length === cards.length ? [] : cards,
    )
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
