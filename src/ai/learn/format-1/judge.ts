import type {
  BotInput,
  GameTypes,
  LegalAction,
  Move,
  RandomProvider,
} from '../../../engine/index.ts'
import { hasVariants, randomVariant } from '../../../engine/rules/bot.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import { variantsOf } from '../../variants.ts'
import { combine, hashOf } from '../hash.ts'
import type { Judge } from '../judge.ts'
import type { Weighing } from '../weighing.ts'
import { guessScorer } from './guessing.ts'
import { addItem, type MoveFeatures, moveFeatures } from './move-features.ts'
import { Reading } from './reading.ts'
import { viewFeatures } from './view-features.ts'
import { expectedReward, Scorer } from './weights.ts'

const SIZES_TRIED = 6

/** How a policy of format 1 plays. Nothing in this folder may change, or released policies would play otherwise. */
export function firstFormatJudge(weights: Float32Array): Judge {
  return {
    temperature: 0.5,
    scoringPrice: 2.5,
    weigh: (input) => decide(weights, input),
    value: (seen) => expectedReward(weights, viewFeatures(new Reading(seen))),
    guessScorer: (seen) => guessScorer(weights, seen),
  }
}

/** Scores the moves that the game is waiting for. Of an open field it takes a few values. */
function decide(weights: Float32Array, input: BotInput<GameTypes>): Weighing {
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
  return { moves, scores: moves.map((move) => scorer.score(moveFeatures(reading, move))) }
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
