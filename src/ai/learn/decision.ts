import type { BotInput, GameTypes, LegalAction, Move, RandomProvider } from '../../engine/index.ts'
import { hasVariants, randomVariant } from '../../engine/rules/bot.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { variantsOf } from '../variants.ts'
import { combine, hashOf } from './hash.ts'
import { addItem, type MoveFeatures, moveFeatures } from './move-features.ts'
import { Reading } from './reading.ts'
import { viewFeatures } from './view-features.ts'
import { Scorer } from './weights.ts'

const SIZES_TRIED = 6

/** The moves that a policy weighs in one turn, with their features and scores. */
export interface Decision {
  readonly view: readonly number[]
  readonly moves: readonly Move[]
  readonly features: readonly MoveFeatures[]
  readonly scores: readonly number[]
}

/** Scores the moves that the game is waiting for. Of an open field it takes a few values. */
export function decide(weights: Float32Array, input: BotInput<GameTypes>): Decision {
  const { legal, random } = input
  const reading = new Reading(input)
  const seen = viewFeatures(reading)
  const scorer = new Scorer(weights, seen)
  const moves = legal.flatMap((each) =>
    each.optional
      ? []
      : !hasVariants(each)
        ? { type: each.type, payload: each.payload }
        : each.pick
          ? picksOf(each, reading, scorer, random)
          : variantsOf(each, random),
  )
  const features = moves.map((move) => moveFeatures(reading, move))
  return { view: seen, moves, features, scores: features.map((each) => scorer.score(each)) }
}

/** Draws an index at random, with these chances. */
export function drawIndex(chances: readonly number[], random: RandomProvider): number {
  let left = random.nextUint32() / 2 ** 32
  const index = chances.findIndex((chance) => {
    left -= chance
    return left < 0
  })
  return index < 0 ? chances.length - 1 : index
}

/** For each size, the items that score best alone. Some random picks keep the others in the running. */
function picksOf(
  legal: LegalAction,
  reading: Reading,
  scorer: Scorer,
  random: RandomProvider,
): Move[] {
  const { type, payload, pick } = legal
  if (!pick || !isRecord(payload)) return [{ type, payload }]
  const path = combine(
    combine(hashOf(type), hashOf(reading.view.question?.name ?? '')),
    hashOf(pick.field),
  )
  const ranked = pick.from
    .map((item) => {
      const features: MoveFeatures = { paired: [], single: [] }
      addItem(features, reading, path, pick.field, item)
      return { item, score: scorer.score(features) }
    })
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item)
  const sizes = Array.from(
    { length: Math.min(SIZES_TRIED, pick.max - pick.min + 1) },
    (_, more) => pick.min + more,
  )
  const best = sizes.map((size) => ({
    type,
    payload: { ...payload, [pick.field]: ranked.slice(0, size) },
  }))
  return [...best, ...Array.from({ length: SIZES_TRIED }, () => randomVariant(legal, random))]
}
