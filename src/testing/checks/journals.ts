import { randomVariant } from '../../engine/bot/bot.ts'
import { createEngine } from '../../engine/game/start-game.ts'
import { eventsFor, type GameEvent, type GameSnapshot, type GameState } from '../../engine/index.ts'
import { viewOf } from '../../engine/view/view.ts'
import type { Position } from '../position.ts'
import { firstProblem, type Problem } from '../trial.ts'

/** Two fair coins agree so many times running once in sixteen million. */
const OTHER_LUCK = 24
const OTHER_PAYLOADS = 12

type Leaf = string | number | boolean
type Leaves = ReadonlyMap<string, Leaf>

/** What came of a move, by path: in its script, in hidden values, and in all else that everyone sees. */
interface Outcome {
  readonly kept: Leaves
  readonly hidden: Leaves
  readonly open: Leaves
}

/** Nothing in a script's journal, arguments or `about` copies a value that the table is not otherwise told. */
export function checkJournals(position: Position): Problem {
  const { trial, step, state } = position
  if (!state.script || (step.play && trial.reveals.includes(step.play.move.type))) return undefined
  const truth = outcomeOf(state, step.events)
  let lucky: Outcome[] | undefined
  return firstProblem(truth.hidden, ([source, value]) => {
    const suspects = [...truth.kept].filter(([, kept]) => kept === value)
    if (suspects.length === 0) return undefined
    lucky ??= withOtherLuck(position)
    // A variable is secret by default, so one that holds a payload may only be keeping the books.
    const chosen = source.startsWith('players') ? withOtherPayloads(position) : []
    const others = [...withOtherValue(position, source), ...lucky, ...chosen]
    const changed = others.filter(({ hidden }) => hidden.get(source) !== value)
    if (changed.length < 2) return undefined
    const follows = (part: 'kept' | 'open', path: string) =>
      others.every((other) => other[part].get(path) === other.hidden.get(source))
    const copy = suspects.find(([path]) => follows('kept', path))
    // A yes or no is told by anything that depends on it.
    const isTold = ([path, told]: [string, Leaf]) =>
      typeof value === 'boolean'
        ? others.every(
            ({ open, hidden }) => (open.get(path) === told) === (hidden.get(source) === value),
          )
        : told === value && follows('open', path)
    if (!copy || [...truth.open].some(isTold)) return undefined
    return `Script '${state.script?.name}' copies the hidden ${source} into ${copy[0]}, which everyone sees`
  })
}

function outcomeOf(state: GameState, events: readonly GameEvent[]): Outcome {
  const { script, question, ...view } = viewOf(state, null)
  const open = leavesOf({ ...view, events: eventsFor(events, null), asked: question?.name })
  const values = leavesOf({ variables: state.variables, players: state.players })
  return {
    kept: leavesOf({ script, about: question?.about }),
    hidden: new Map([...values].filter(([path]) => !open.has(path))),
    open,
  }
}

/** The same move, had a hidden value been another before it. */
function withOtherValue(position: Position, source: string): Outcome[] {
  const before = position.step.play?.before
  if (!before) return []
  const { variables, players } = before.state
  return [7, 13].flatMap((shift) => {
    const values = mapLeaves({ variables, players }, '', (leaf, path) => {
      if (path !== source) return leaf
      if (typeof leaf === 'boolean') return !leaf
      return typeof leaf === 'number' ? leaf + shift : `${leaf}${shift}`
    })
    return replay(position, { ...before, state: { ...before.state, ...values } })
  })
}

/** The same move, or the deal, had chance fallen otherwise. */
function withOtherLuck(position: Position): Outcome[] {
  const { trial, step } = position
  const before = step.play?.before
  if (before && before.random?.position === step.after.random?.position) return []
  return Array.from({ length: OTHER_LUCK }).flatMap((_, index) => {
    const number = 1000 * (index + 1)
    if (before) {
      const random = before.random && {
        ...before.random,
        position: before.random.position + number,
      }
      return replay(position, { ...before, random })
    }
    const { game, players, options, seed } = trial
    const engine = createEngine(game, { players, options, seed: seed + number })
    const events = [...engine.createGame(), ...engine.start()]
    return [outcomeOf(engine.getState() as GameState, events)]
  })
}

/** The same kind of move, had its player chosen otherwise. */
function withOtherPayloads(position: Position): Outcome[] {
  const { trial, sandbox, step } = position
  if (step.play?.move.playerId === undefined) return []
  const { before, move } = step.play
  const { playerId } = step.play.move
  const rivals = sandbox
    .at(before)
    .legalActions(playerId)
    .filter(({ type }) => type === move.type)
  if (rivals.length < 2 && !rivals.some(({ range, pick, text }) => range ?? pick ?? text)) return []
  return Array.from({ length: OTHER_PAYLOADS }).flatMap(() => {
    const rival = randomVariant(trial.random.pick(rivals), trial.random)
    return replay(position, before, { ...rival, playerId })
  })
}

function replay(
  { sandbox, step }: Position,
  snapshot: GameSnapshot,
  move = step.play?.move,
): Outcome[] {
  try {
    const other = move && sandbox.attempt(snapshot, move)
    return other?.allowed ? [outcomeOf(other.state, other.events)] : []
  } catch {
    // No play may lead to a made-up value, so a handler is excused for failing on one.
    return []
  }
}

function leavesOf(value: unknown): Leaves {
  const leaves = new Map<string, Leaf>()
  mapLeaves(value, '', (leaf, path) => {
    leaves.set(path, leaf)
    return leaf
  })
  return leaves
}

function mapLeaves<Value>(
  value: Value,
  path: string,
  change: (leaf: Leaf, path: string) => Leaf,
): Value {
  if (value === null || value === undefined) return value
  if (typeof value !== 'object') return change(value as Leaf, path) as Value
  if (Array.isArray(value)) {
    return value.map((item, index) => mapLeaves(item, `${path}[${index}]`, change)) as Value
  }
  const entries = Object.entries(value).map(([key, child]) => [
    key,
    mapLeaves(child, path ? `${path}.${key}` : key, change),
  ])
  return Object.fromEntries(entries)
}
