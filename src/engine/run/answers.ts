// Which answers a question takes. They are judged by their own rules, and by none of the game's.

import { ownRules } from '../rules/action-definition.ts'
import type { GameReader } from '../rules/game-reader.ts'
import { firstDenial, ok, type RuleResult } from '../rules/rule.ts'
import type { AnswerDefinition, Asking } from '../rules/script.ts'
import type { LegalAction, PlayerAction } from '../state/action.ts'
import { EMPTY_PAYLOADS, judgeListed, type Ruling, readPayload } from './listed.ts'
import { openMoves } from './open-moves.ts'

/** Every answer that a player could give. */
export function legalAnswers(
  game: GameReader,
  { answers }: Asking,
  playerId: string,
): LegalAction[] {
  const legal: LegalAction[] = []
  for (const type in answers) {
    const answer = answers[type] as AnswerDefinition
    const isAllowed = judgeOf(game, answer, type, playerId)
    if (answer.vary)
      for (const move of openMoves(game, answer, playerId, isAllowed)) legal.push({ type, ...move })
    else
      for (const payload of answer.candidates?.(game, playerId) ?? EMPTY_PAYLOADS)
        if (isAllowed?.(payload) ?? true) legal.push({ type, payload })
  }
  return legal
}

/** Whether a player has any answer to give. */
export function canAnswer(game: GameReader, { answers }: Asking, playerId: string): boolean {
  if (game.isEliminated(playerId)) return false
  for (const type in answers) {
    const answer = answers[type] as AnswerDefinition
    const isAllowed = judgeOf(game, answer, type, playerId)
    const hasOne =
      answer.vary && !answer.candidates
        ? openMoves(game, answer, playerId, isAllowed).length > 0
        : (answer.candidates?.(game, playerId) ?? EMPTY_PAYLOADS).some(
            (payload) => isAllowed?.(payload) ?? true,
          )
    if (hasOne) return true
  }
  return false
}

/** Judges an answer from a player who is being asked. */
export function judgeAnswer(
  game: GameReader,
  answer: AnswerDefinition,
  sent: PlayerAction,
): Ruling<PlayerAction> {
  const read = readPayload(answer, sent.payload)
  if (read.denial) return { action: sent, verdict: read.denial }
  const { id, type, playerId, timestamp } = sent
  const action = { id, type, payload: read.value, playerId, timestamp }
  return judgeListed(game, answer, action, sent.payload, (each) =>
    judgeByOwnRules(game, answer, each),
  )
}

/** Whether an answer's rules allow a payload, or nothing if it has none. */
function judgeOf(
  game: GameReader,
  answer: AnswerDefinition,
  type: string,
  playerId: string,
): ((payload: unknown) => boolean) | undefined {
  if (!answer.validate && !answer.rules && !answer.requires) return undefined
  return (payload) =>
    judgeByOwnRules(game, answer, { id: '', type, payload, playerId, timestamp: 0 }).allowed
}

function judgeByOwnRules(
  game: GameReader,
  answer: AnswerDefinition,
  action: PlayerAction,
): RuleResult {
  if (!answer.validate && !answer.rules && !answer.requires) return ok()
  return firstDenial(ownRules(action.type, answer), { state: game.state, action, game })
}
