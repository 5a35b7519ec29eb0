// Only what is listed may be played. This holds for actions and for a script's answers alike.

import type { GameReader } from '../rules/game-reader.ts'
import { deny, type RuleResult } from '../rules/rule.ts'
import type { Listing } from '../rules/rulebook.ts'
import { type PlayerAction, payloadAsListed, readOpenFields } from '../state/action.ts'
import { isComposed } from '../state/open-fields.ts'
import { hasProtoKey, isRecord, jsonEqual } from '../utils/json.ts'
import { parseWith } from '../utils/schema.ts'
import { openingsFor } from './open-moves.ts'

/** A verdict, with the action as its handler would get it. */
export interface Ruling<A> {
  readonly action: A
  readonly verdict: RuleResult
}

const FEW = 8

type Fields = Record<string, unknown>
type Rules = (action: PlayerAction) => RuleResult

/** The candidates of a move that declares none. */
export const EMPTY_PAYLOADS = [Object.freeze({})]

/** The denial of a well-formed move that no legal action stands for. */
export const NOT_LISTED = deny('that is not one of your legal moves', 'NOT_LISTED')

/** Without a schema, the list alone says what a payload may be. */
const NO_SUCH_CHOICE = deny('that is not one of the choices', 'BAD_PAYLOAD')

/** A payload as its schema returns it, or the denial of one that has the wrong form. */
export function readPayload(
  { payload: schema, candidates, vary }: Listing,
  sent: unknown,
): { value: unknown; denial?: undefined } | { denial: RuleResult } {
  const bad = (problem: string) => ({ denial: deny(problem, 'BAD_PAYLOAD') })
  if (hasProtoKey(sent)) return bad('__proto__ cannot be a key')
  if (schema) {
    const parsed = parseWith(schema, sent)
    return parsed.problem === undefined ? parsed : bad(parsed.problem)
  }
  return candidates || vary || jsonEqual(sent, {})
    ? { value: sent }
    : bad('this action takes no payload')
}

/**
 * Judges a move that `readPayload` has read, by its rules and its list. The rules never see a payload
 * that neither a schema nor the list has vouched for. `known` is its candidates, if they are at hand.
 */
export function judgeListed(
  game: GameReader,
  listing: Listing,
  action: PlayerAction,
  sent: unknown,
  byRules: Rules,
  known?: readonly unknown[],
): Ruling<PlayerAction> {
  const { playerId } = action
  if (!listing.vary) {
    if (!listing.candidates) return { action, verdict: byRules(action) }
    const candidates = known ?? listing.candidates(game, playerId)
    return judgeAmong(game, listing, action, candidates, sent, byRules)
  }
  const candidates = listing.candidates?.(game, playerId) ?? EMPTY_PAYLOADS
  const composed = readComposed(game, listing, playerId, candidates, sent)
  if (composed?.problem) return { action, verdict: deny(composed.problem, 'BAD_PAYLOAD') }
  if (!composed?.value) return judgeAmong(game, listing, action, candidates, sent, byRules)
  const read = readPayload(listing, composed.value)
  if (read.denial) return { action, verdict: read.denial }
  const tidied = { ...action, payload: read.value }
  if (!listing.candidates) return { action: tidied, verdict: byRules(tidied) }
  const ruling = judgeAmong(game, listing, tidied, candidates, composed.value, byRules)
  if (ruling.verdict !== NO_SUCH_CHOICE) return ruling
  // A move whose examples are all denied is closed, and their denial says why.
  const verdicts = candidates.map((payload) => byRules({ ...action, payload }))
  return verdicts.some(({ allowed }) => allowed)
    ? ruling
    : { action, verdict: verdicts[0] ?? NO_SUCH_CHOICE }
}

/**
 * Holds bundles and groups to their bounds before any rule sees them, and returns the payload with
 * them in their usual form. With no candidates it does so for every field. Otherwise it returns nothing.
 */
function readComposed(
  game: GameReader,
  listing: Listing,
  playerId: string,
  candidates: readonly unknown[],
  sent: unknown,
): { value?: object; problem?: string } | undefined {
  let firstProblem: string | undefined
  for (const payload of candidates) {
    const openings = openingsFor(game, listing, playerId, payload)
    if (listing.candidates && !isComposed(openings)) {
      if (payloadAsListed({ type: '', payload, ...openings }, sent) !== undefined) return undefined
      continue
    }
    const { values, problem } = readOpenFields(openings, sent)
    firstProblem ??= problem
    if (!values || !isRecord(sent)) continue
    const hasOthers = Object.keys(sent).some((field) => !Object.hasOwn(values, field))
    if (hasOthers && !listing.candidates)
      return { problem: `the only fields are ${Object.keys(values).join(', ')}` }
    return { value: { ...sent, ...values } }
  }
  if (listing.candidates) return firstProblem ? { problem: firstProblem } : undefined
  return { problem: firstProblem ?? 'this action takes no payload' }
}

function judgeAmong(
  game: GameReader,
  listing: Listing,
  action: PlayerAction,
  candidates: readonly unknown[],
  sent: unknown,
  byRules: Rules,
): Ruling<PlayerAction> {
  if (listing.payload) {
    if (listing.vary && candidates.length === 0)
      return { action, verdict: whyClosed(action, byRules) }
    const verdict = byRules(action)
    if (!verdict.allowed) return { action, verdict }
    const isListed =
      asListed(game, listing, action, candidates, sent, byRules) !== undefined ||
      hasEquivalent(game, listing, action, candidates, byRules)
    return { action, verdict: isListed ? verdict : NOT_LISTED }
  }

  const payload = asListed(game, listing, action, candidates, sent, byRules)
  if (payload !== undefined) {
    const listed = { ...action, payload }
    return { action: listed, verdict: byRules(listed) }
  }
  const isClosed = candidates.length === 0 && jsonEqual(sent, {})
  return { action, verdict: isClosed ? whyClosed(action, byRules) : NO_SUCH_CHOICE }
}

/** The payload in the form of the legal action that stands for it, if one does. */
function asListed(
  game: GameReader,
  listing: Listing,
  action: PlayerAction,
  candidates: readonly unknown[],
  sent: unknown,
  byRules: Rules,
): unknown {
  const equal = findEqual(candidates, sent)
  if (equal !== undefined) return equal
  for (const payload of listing.vary ? candidates : []) {
    const openings = openingsFor(game, listing, action.playerId, payload)
    const legal = { type: action.type, payload, ...openings }
    const varied = payloadAsListed(legal, sent)
    if (varied !== undefined && byRules({ ...action, payload }).allowed) return varied
  }
  return undefined
}

/** In a long list, most candidates differ from a payload in any one field, which is far quicker to compare than all. */
function findEqual(candidates: readonly unknown[], sent: unknown): unknown {
  const field = (candidates.length > FEW && isRecord(sent) && Object.keys(sent)[0]) || undefined
  const value = field && (sent as Fields)[field]
  const isComparable = field !== undefined && typeof value !== 'object'
  for (const each of candidates) {
    if (isComparable && (each as Fields | null)?.[field] !== value) continue
    if (jsonEqual(each, sent)) return each
  }
  return undefined
}

/** Whether a legal action has the same key, or is the same once the schema has filled both in. */
function hasEquivalent(
  game: GameReader,
  listing: Listing,
  action: PlayerAction,
  candidates: readonly unknown[],
  byRules: Rules,
): boolean {
  const { type, playerId } = action
  const { key } = listing
  const sentKey = key?.(game, playerId, action.payload)
  return candidates.some((candidate) => {
    const read = readPayload(listing, candidate)
    if (read.denial) return false
    const legal = { type, payload: read.value, ...openingsFor(game, listing, playerId, candidate) }
    const isSame =
      payloadAsListed(legal, action.payload) !== undefined ||
      (key !== undefined && key(game, playerId, read.value) === sentKey)
    return isSame && byRules({ ...action, payload: candidate }).allowed
  })
}

/** The rules may have a reason why a move such as a pass has no candidate now. */
function whyClosed(action: PlayerAction, byRules: Rules): RuleResult {
  try {
    const verdict = byRules(action)
    return verdict.allowed ? NOT_LISTED : verdict
  } catch {
    // They expect a payload, and this move has none.
    return NO_SUCH_CHOICE
  }
}
