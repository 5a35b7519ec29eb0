import { checkOrder, checkSentence, textOf } from '../orders/check-order.ts'
import { makeOrder, type Order } from '../orders/order.ts'
import { parseOrder } from '../orders/parse-order.ts'
import { type Line, type OrderSheet, readSheet } from '../orders/read-sheet.ts'
import { Situation } from '../orders/situation.ts'
import { makeUnit, type Position, type Unit } from '../position.ts'
import { resolveAdjustments } from './adjustments.ts'
import { resolveMovement } from './movement.ts'
import type { OrderResult, Verdict } from './result.ts'
import { resolveRetreats } from './retreats.ts'

const RESOLVERS = {
  movement: resolveMovement,
  retreat: resolveRetreats,
  adjustment: resolveAdjustments,
}

/** One line of a sheet, read. `legal` is what is carried out, and `unit` the power's own that it is for. */
interface Entry {
  readonly power: string
  readonly text: string
  readonly unit: Unit | undefined
  legal: Order | undefined
  problem: string | undefined
}

/** Judges a phase's orders, and moves nothing. It returns a result for each, in the order given. */
export function resolveOrders(position: Position, sheet: OrderSheet = {}): OrderResult[] {
  const situation = new Situation(position)
  const entries = readSheet(situation.board, sheet).map((line) => readEntry(situation, line))
  if (position.phase !== 'adjustment') voidContradictions(entries)
  const orders = new Set(entries.map(({ legal }) => legal).filter((legal) => legal !== undefined))
  const verdicts = RESOLVERS[position.phase](situation, [...orders])

  const implied = new Map<Unit | undefined, [Order, Verdict]>()
  for (const pair of verdicts) if (!orders.has(pair[0])) implied.set(pair[0].unit, pair)
  const results = entries.map((entry) => {
    const fate = implied.get(entry.unit)?.[1]
    if (fate?.status !== 'DISLODGED')
      return resultOf(entry, entry.legal && verdicts.get(entry.legal))
    implied.delete(entry.unit)
    return resultOf(entry, { ...fate, reason: `${entry.problem}; ${fate.reason}` })
  })
  for (const [order, verdict] of implied.values()) {
    const { unit } = order
    results.push({
      power: unit.power,
      order: makeOrder(order),
      ...verdict,
      unit: makeUnit(unit),
      implied: true,
    })
  }
  return results
}

/** Reads orders without judging them. Each is UNEXECUTED, or INVALID if it is illegal. */
export function readOrders(position: Position, sheet: OrderSheet): OrderResult[] {
  const situation = new Situation(position)
  return readSheet(situation.board, sheet).map((line) => {
    const entry = readEntry(situation, line)
    return resultOf(entry, entry.legal && { status: 'UNEXECUTED' })
  })
}

/**
 * What would happen if the other powers did as one power supposes. Its orders for their units are
 * taken as theirs, and marked `assumed`; in `resolveOrders` those never count.
 */
export function previewOrders(
  position: Position,
  power: string,
  orders: string | readonly string[],
): OrderResult[] {
  const situation = new Situation(position)
  const { board } = situation
  const sheet: Record<string, string[]> = {}
  const lines = readSheet(board, { [power]: orders })
  for (const { power: author, text } of lines) {
    const sentence = parseOrder(board, text)
    const isLegalFor = (each: string) => !('problem' in checkSentence(situation, each, sentence))
    const owner = [author, ...board.powers].find(isLegalFor) ?? author
    sheet[owner] ??= []
    sheet[owner].push(text)
  }
  return resolveOrders(position, sheet).map((result) =>
    result.power === lines[0]?.power || result.implied ? result : { ...result, assumed: true },
  )
}

function readEntry(situation: Situation, { power, text: typed }: Line): Entry {
  const checked = checkOrder(situation, power, typed)
  const text = textOf(checked, typed)
  if (!('problem' in checked))
    return { power, text, unit: checked.unit, legal: checked, problem: undefined }
  const unit = checked.order?.unit.power === power ? checked.order.unit : undefined
  return { power, text, unit, legal: undefined, problem: checked.problem }
}

/** A unit that is given two different legal orders follows neither. One given twice is one order. */
function voidContradictions(entries: readonly Entry[]): void {
  const first = new Map<Unit | undefined, Entry>()
  const contradicted = new Set<Unit | undefined>()
  for (const entry of entries) {
    if (!entry.legal) continue
    const earlier = first.get(entry.unit)
    if (!earlier) first.set(entry.unit, entry)
    else if (earlier.text === entry.text) entry.legal = earlier.legal
    else contradicted.add(entry.unit)
  }
  for (const entry of entries) {
    if (!entry.legal || !contradicted.has(entry.unit)) continue
    entry.legal = undefined
    entry.problem = 'the unit was given more than one order'
  }
}

function resultOf(
  { power, text, unit, legal, problem }: Entry,
  verdict: Verdict | undefined,
): OrderResult {
  const { status, reason = problem, retreats } = verdict ?? { status: 'INVALID' }
  const result: { -readonly [Key in keyof OrderResult]: OrderResult[Key] } = {
    power,
    order: text,
    status,
  }
  if (reason !== undefined) result.reason = reason
  if (unit) result.unit = makeUnit(unit)
  if (legal?.kind === 'move') result.to = legal.to
  if (retreats) result.retreats = retreats
  return result
}
