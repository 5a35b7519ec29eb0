// A policy that scores each move as it stands, without trying it.
import type { BotInput, GameTypes, LegalAction, Move, RandomProvider } from '../../engine/index.ts'
import { hasVariants, randomVariant } from '../../engine/rules/bot.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { variantsOf } from '../variants.ts'
import { type MoveFeatures, MoveReading } from './features/move.ts'
import { type Reader, Reading } from './features/reading.ts'
import { viewFeatures, wholeOf } from './features/view.ts'
import type { Seen, Weighing } from './judge.ts'
import type { Network, ScoredMoves } from './network.ts'

const SIZES_TRIED = 6

/** The moves that a policy weighs in one turn, with all that a lesson needs of them. */
export interface Decision extends Weighing, ScoredMoves {}

/** A seat's view, as the network has read it. */
export function readView(network: Network, reader: Reader, seen: Seen) {
  const reading = new Reading(reader, seen)
  const moveReading = new MoveReading(reading)
  const view = viewFeatures(reading)
  moveReading.board.addLengths(view.facts)
  const whole = reader.shape.isSmall ? wholeOf(view) : undefined
  const all = view.facts.concat(view.details, whole ?? [])
  return { moveReading, view, all, whole, layer: network.layerOf(all) }
}

/** Scores the moves that the game is waiting for, and any `others`. Of an open field it takes a few values. */
export function decide(
  network: Network,
  reader: Reader,
  input: BotInput<GameTypes>,
  others: readonly Move[] = [],
): Decision {
  const { moveReading, ...read } = readView(network, reader, input)
  const score = network.scorer(read.view, read.layer, read.whole)
  const rate = (type: string, field: string, item: unknown) => {
    const features: MoveFeatures = { paired: [], single: [], rare: [] }
    moveReading.addItem(features, moveReading.pathOf(type, field), item)
    return score(features)
  }
  const moves: Move[] = [...others]
  for (const each of input.legal) {
    if (each.optional) continue
    if (hasVariants(each)) moves.push(...openMoves(each, rate, input.random))
    else moves.push({ type: each.type, payload: each.payload })
  }
  const features = moves.map((move) => moveReading.features(move))
  return { ...read, moves, features, scores: features.map(score) }
}

type Rate = (type: string, field: string, item: unknown) => number

/** For each size of a pick or a bundle, what scores best item by item. Some random ones keep the others in the running. */
function openMoves(legal: LegalAction, rate: Rate, random: RandomProvider): Move[] {
  const { type, payload, pick, counts: [bundle, otherBundle] = [] } = legal
  const open = pick ?? (otherBundle ? undefined : bundle)
  if (!open || !isRecord(payload)) return variantsOf(legal, random)
  const { field, min, max } = open
  const items = pick
    ? pick.from.map((item) => ({ item, score: rate(type, field, item) }))
    : Object.entries(bundle?.from ?? {}).flatMap(([item, most = 0]) =>
        // Each further one of a kind scores a little less, so that kinds which are close are mixed.
        Array.from({ length: Math.min(most, max) }, (_, taken) => ({
          item,
          score: rate(type, field, { [item]: 1 }) - taken / 4,
        })),
      )
  const ranked = items.sort((a, b) => b.score - a.score).map(({ item }) => item)
  const best = Array.from({ length: Math.min(SIZES_TRIED, max - min + 1) }, (_, more) => {
    const chosen = ranked.slice(0, min + more)
    const counts = chosen.map((kind) => [kind, chosen.filter((each) => each === kind).length])
    return { type, payload: { ...payload, [field]: pick ? chosen : Object.fromEntries(counts) } }
  })
  return [...best, ...Array.from({ length: SIZES_TRIED }, () => randomVariant(legal, random))]
}
