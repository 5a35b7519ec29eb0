// Which answers a question takes. They are judged by their own rules, and by none of the game's.
import type { Action, PlayerAction } from '../action/action.ts'
import { ownRules } from '../action/action-definition.ts'
import { type LegalAction, payloadAsListed } from '../action/legal-action.ts'
import type { GameReader } from '../core/game-reader.ts'
import { deny, ok, type RuleResult } from '../rule/rule.ts'
import { hasProtoKey } from '../utils/json.ts'
import { type Parsed, parseWith } from '../utils/schema.ts'
import type { AnswerDefinition, Asking } from './script.ts'

const EMPTY_PAYLOADS = [Object.freeze({})]

/** Every answer that a player could give. */
export function legalAnswers(
  game: GameReader,
  { answers }: Asking,
  playerId: string,
): LegalAction[] {
  const legal: LegalAction[] = []
  for (const type in answers) {
    const answer = answers[type] as AnswerDefinition
    for (const payload of answer.candidates?.(game, playerId) ?? EMPTY_PAYLOADS) {
      if (!judgeByOwnRules(game, answer, { id: '', type, payload, playerId, timestamp: 0 }).allowed)
        continue
      legal.push(
        answer.vary
          ? { type, payload, ...answer.vary(game, playerId, payload) }
          : { type, payload },
      )
    }
  }
  return legal
}

/** Whether a player has any answer to give. */
export function canAnswer(game: GameReader, { answers }: Asking, playerId: string): boolean {
  for (const type in answers) {
    const answer = answers[type] as AnswerDefinition
    for (const payload of answer.candidates?.(game, playerId) ?? EMPTY_PAYLOADS) {
      if (judgeByOwnRules(game, answer, { id: '', type, payload, playerId, timestamp: 0 }).allowed)
        return true
    }
  }
  return false
}

/** Judges an answer from a player who is being asked. */
export function judgeAnswer(
  game: GameReader,
  answer: AnswerDefinition,
  sent: PlayerAction,
): { action: Action; verdict: RuleResult } {
  const parsed = parseAnswer(game, answer, sent)
  if (parsed.problem !== undefined)
    return { action: sent, verdict: deny(parsed.problem, 'BAD_PAYLOAD') }
  const { id, type, playerId, timestamp } = sent
  const action = { id, type, payload: parsed.value, playerId, timestamp }
  return { action, verdict: judgeByOwnRules(game, answer, action) }
}

function parseAnswer(
  game: GameReader,
  answer: AnswerDefinition,
  sent: PlayerAction,
): Parsed<unknown> {
  const { type, playerId } = sent
  if (hasProtoKey(sent.payload)) return { problem: '__proto__ cannot be a key' }
  if (answer.payload) return parseWith(answer.payload, sent.payload)
  for (const payload of answer.candidates?.(game, playerId) ?? EMPTY_PAYLOADS) {
    const value = payloadAsListed(
      { type, payload, ...answer.vary?.(game, playerId, payload) },
      sent.payload,
    )
    if (value !== undefined) return { value }
  }
  return {
    problem: answer.candidates ? 'that is not one of the choices' : 'this answer takes no payload',
  }
}

function judgeByOwnRules(
  game: GameReader,
  answer: AnswerDefinition,
  action: PlayerAction,
): RuleResult {
  if (!answer.validate && !answer.rules && !answer.requires) return ok()
  for (const rule of ownRules(action.type, answer)) {
    const verdict = rule.validate({ state: game.state, action, game })
    if (!verdict.allowed) return verdict
  }
  return ok()
}
