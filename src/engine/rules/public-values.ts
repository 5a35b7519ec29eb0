import { isCardVisible } from '../knowledge/view.ts'
import type { GameState } from '../state/game-state.ts'
import { ScriptError } from '../state/script-state.ts'
import { randomBundles } from './goods.ts'

/** Only a value that holds itself goes deeper. */
const MAX_DEPTH = 50

/** Throws unless a value may go where scripts keep theirs: it is JSON, and names no hidden card. */
export function checkPublic(state: GameState, script: string, what: string, value: unknown): void {
  const problem = value === undefined ? undefined : problemIn(state, value, 0)
  if (problem) throw new ScriptError(script, `has ${what} ${problem}`)
}

function problemIn(state: GameState, value: unknown, depth: number): string | undefined {
  if (typeof value === 'string') {
    const isHidden = Object.hasOwn(state.cards, value) && !isCardVisible(state, value, null)
    return isHidden
      ? `that names the hidden card '${value}', though bots read a journal. Show the card first, give the answer shows: true, return nothing, or make the question secret`
      : undefined
  }
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return undefined
  if (typeof value !== 'object') return notJson(typeof value === 'number' ? value : typeof value)
  if (randomBundles.has(value))
    return 'that is what moveRandomGoods took, though bots read a journal. Return nothing, or its total'
  if (depth > MAX_DEPTH) return notJson('a value that holds itself')
  const isList = Array.isArray(value)
  const prototype: object | null = Object.getPrototypeOf(value)
  if (!isList && prototype && Object.getPrototypeOf(prototype))
    return notJson(value.constructor.name)
  for (const child of isList ? value : Object.values(value)) {
    const problem = child === undefined && !isList ? undefined : problemIn(state, child, depth + 1)
    if (problem) return problem
  }
  if (isList) return undefined
  for (const key in value) {
    const problem = problemIn(state, key, depth)
    if (problem) return problem
  }
  return undefined
}

function notJson(kind: unknown): string {
  return `that is not JSON: ${kind}`
}
