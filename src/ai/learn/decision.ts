// A policy that scores each move as it stands, without trying it.
import type { BotInput, GameTypes, LegalAction, Move, RandomProvider } from '../../engine/index.ts'
import { hasVariants, randomVariant } from '../../engine/rules/bot.ts'
import { isRecord, jsonEqual } from '../../engine/utils/json.ts'
import { variantsOf } from '../variants.ts'
import { type MoveFeatures, MoveReading } from './features/move.ts'
import { type Reader, Reading, type Seen } from './features/reading.ts'
import { viewFeatures, wholeOf } from './features/view.ts'
import { combine, hashOf } from './hash.ts'
import type { Network, ScoredMoves } from './network.ts'
import type { Weighing } from './weighing.ts'

const SIZES_TRIED = 6
/** What a move scores for being a rule of thumb's, before anything is learned of that rule. */
const TRUST = 3
const ADVISED = hashOf('advised')

/** The moves that a policy weighs in one turn, with all that a lesson needs of them. */
export interface Decision extends Weighing, ScoredMoves {
  /** Where the advice is among the moves, or -1. */
  readonly advised: number
}

/** The move that another bot would make. Unless it is heeded, it gets no bonus. */
export interface Advice {
  readonly move: Move | undefined
  readonly isHeeded: boolean
}

/** A seat's view, as the network has read it. */
export function readView(network: Network, reader: Reader, seen: Seen) {
  const reading = new Reading(reader, seen)
  const moveReading = new MoveReading(reading)
  const view = viewFeatures(reading)
  moveReading.board.addLengths(view.facts)
  const all = view.facts.concat(view.details)
  const whole = reader.shape.isSmall ? wholeOf(all) : undefined
  if (whole !== undefined) all.push(whole)
  return { moveReading, view, all, whole, layer: network.layerOf(all) }
}

/** Scores the moves that the game is waiting for, and the advice. Of an open field it takes a few values. */
export function decide(
  network: Network,
  reader: Reader,
  input: BotInput<GameTypes>,
  advice?: Advice,
): Decision {
  const { moveReading, ...read } = readView(network, reader, input)
  const score = network.scorer(read.view, read.layer, read.whole)
  const rate = (type: string, field: string, item: unknown) => {
    const features: MoveFeatures = { paired: [], single: [], rare: [] }
    moveReading.addItem(features, moveReading.pathOf(type, field), item)
    return score(features)
  }
  const moves: Move[] = []
  for (const each of input.legal) {
    if (each.optional) continue
    if (hasVariants(each)) moves.push(...openMoves(each, rate, input.random))
    else moves.push({ type: each.type, payload: each.payload })
  }
  const advised = advice?.move ? placeOf(advice.move, moves) : -1
  const heeded = advice?.isHeeded ? advised : -1
  const features = moves.map((move, at) => {
    const all = moveReading.features(move)
    if (at === heeded) all.paired.push(ADVISED, combine(ADVISED, moveReading.pathOf(move.type)))
    return all
  })
  const scores = features.map((each, at) => score(each) + (at === heeded ? TRUST : 0))
  return { ...read, moves, features, scores, advised }
}

/** The index of a move in a list, to which it is added if need be. */
function placeOf(move: Move, moves: Move[]): number {
  const at = moves.findIndex(
    ({ type, payload = {} }) => type === move.type && jsonEqual(payload, move.payload ?? {}),
  )
  return at < 0 ? moves.push(move) - 1 : at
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
