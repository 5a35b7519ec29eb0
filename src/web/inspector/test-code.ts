// A position, written as a test.
import type { GameDefinition, GameEngine, GameState, GameTypes } from '../../engine/index.ts'
import { withTrueIdsIn } from '../../engine/knowledge/aliases.ts'
import { jsonEqual } from '../../engine/utils/json.ts'
import { type Arrangement, arrange } from '../../testing/arrange.ts'
import type { Course, Step } from './course.ts'
import { engineAt, type HistoryEntry } from './session.ts'

/** So many positions back, it looks for one that `arrange` can set up. */
const POSITIONS_TRIED = 30

type Engine = GameEngine<GameTypes>

/**
 * A test that reaches the last of these entries, and plays the next step. `arrange` cannot make cards
 * or enter a script, so the test arranges the latest position that it can, and plays on from there.
 */
export function testCode(
  game: GameDefinition,
  start: Course['start'],
  past: readonly HistoryEntry[],
  next?: Step,
): string {
  const stepsAfter = (index: number) => past.slice(index + 1).flatMap(({ step }) => step ?? [])
  const goal = engineAt(game, past.at(-1) as HistoryEntry)
  const arrangementAt = (index: number) =>
    differences(past[0]?.snapshot.state as GameState, past[index]?.snapshot.state as GameState)
  const reachesGoal = (index: number) => {
    try {
      const engine = arrange(engineAt(game, past[0] as HistoryEntry), arrangementAt(index))
      for (const step of stepsAfter(index))
        step === 'timeout' ? engine.timeout() : engine.dispatch(step)
      return jsonEqual(essenceOf(engine), essenceOf(goal))
    } catch {
      return false
    }
  }
  const index = [...past.keys()].slice(1).slice(-POSITIONS_TRIED).findLast(reachesGoal) ?? 0
  const [awaited = null] = goal.getState().waitingFor
  const begin = 'state' in start ? 'resumeGame' : 'startGame'
  const lines = [
    `const engine = ${begin}(game, ${literal(start)})`,
    ...(index > 0 ? [`arrange(engine, ${literal(arrangementAt(index))})`] : []),
    ...stepsAfter(index).map(call),
    next && next !== 'timeout'
      ? `expect(${call(next)}.allowed).toBe(true)`
      : awaited
        ? `expect(engine.legalActions(${literal(awaited)})).toHaveLength(${goal.legalActions(awaited).length})`
        : `expect(engine.getState().result).toEqual(${literal(goal.getState().result)})`,
    ...(next === 'timeout' ? [call(next)] : []),
  ]
  return `import { ${begin} } from 'decklet'
${index > 0 ? "import { arrange } from 'decklet/testing'\n" : ''}import { expect, test } from 'vitest'
import { game } from '../src/game.ts'

test('the position after move ${past.length - 1}', () => {
${lines.join('\n').replace(/^/gm, '  ')}
})
`
}

/** What must be arranged in the deal, to have a later position. */
function differences(deal: GameState, state: GameState): Arrangement {
  const changed = (old: object = {}, now: object) =>
    someOf(Object.entries(now).filter(([key, value]) => !jsonEqual(Reflect.get(old, key), value)))
  const zones = changed(cardIdsIn(deal), cardIdsIn(state))
  const variables = changed(deal.variables, state.variables)
  const playerData = someOf(
    state.players.flatMap(({ id, data }, seat) => {
      const own = changed(deal.players[seat]?.data, data)
      return own ? [[id, own]] : []
    }),
  )
  const { phase, currentPlayerId } = state
  return {
    ...(zones && { zones }),
    ...(variables && { variables }),
    ...(playerData && { playerData }),
    ...(phase !== deal.phase && { phase }),
    ...(currentPlayerId && currentPlayerId !== deal.currentPlayerId && { currentPlayerId }),
  }
}

function someOf<Value>(entries: [string, Value][]): Record<string, Value> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

function cardIdsIn({ zones }: GameState): Record<string, string[]> {
  return Object.fromEntries(
    Object.values(zones).map(({ id, cards }) => [id, cards.map((card) => card.id)]),
  )
}

/** All that rules go by, but for the count of turns and what seats remember. */
function essenceOf(engine: Engine): object {
  const state = engine.getState() as GameState
  const { zones, variables, players, phase, waitingFor, result, visibility, script, clock } = state
  const legal = players.map(({ id }) => withTrueIdsIn(state, engine.legalActions(id)))
  return { zones, variables, players, phase, waitingFor, result, visibility, script, clock, legal }
}

function call(step: Step): string {
  return step === 'timeout' ? 'engine.timeout()' : `engine.dispatch(${literal(step)})`
}

/** A value as source code, with an object on several lines if it is long. */
function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (typeof value === 'string' && /^[^'"\\\p{C}]*$/u.test(value)) return `'${value}'`
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const fields = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .map(([key, each]) => `${/^[a-z]\w*$/i.test(key) ? key : literal(key)}: ${literal(each)}`)
  if (fields.length === 0) return '{}'
  const line = `{ ${fields.join(', ')} }`
  return line.length < 80 ? line : `{\n${fields.join(',\n').replace(/^/gm, '  ')},\n}`
}
