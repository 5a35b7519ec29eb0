import type { LegalAction, Move, RandomProvider } from '../engine/index.ts'
import { hasVariants, randomVariant } from '../engine/rules/bot.ts'
import { isComposed } from '../engine/state/open-fields.ts'
import { isRecord } from '../engine/utils/json.ts'

const VARIANTS_TRIED = 6

/** A few of the moves that a legal action stands for. */
export function variantsOf(legal: LegalAction, random: RandomProvider): Move[] {
  const { type, payload, range, pick } = legal
  if (!hasVariants(legal) || !isRecord(payload)) return [{ type, payload }]
  if (!range || pick || isComposed(legal))
    return Array.from({ length: VARIANTS_TRIED }, () => randomVariant(legal, random))
  // Closer together at the low end, where one step matters more.
  const values = Array.from({ length: VARIANTS_TRIED }, (_, step) =>
    Math.round((range.max - range.min + 1) ** (step / (VARIANTS_TRIED - 1))),
  )
  return [...new Set(values)].map((value) => ({
    type,
    payload: { ...payload, [range.field]: range.min + value - 1 },
  }))
}

/** Whether these legal actions leave no choice. */
export function isForced(legal: readonly LegalAction[]): boolean {
  return legal.length === 1 && !legal.some(hasVariants)
}
