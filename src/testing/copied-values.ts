// How a copy of a hidden value is found: the step is played again with that value changed, and a
// copy is whatever equals it every time.

import { eventsFor, type GameEvent, type GameSnapshot, type GameState } from '../engine/index.ts'
import { scriptBehind, viewOf } from '../engine/knowledge/view.ts'
import { randomVariant } from '../engine/rules/bot.ts'
import { createEngine } from '../engine/run/start-game.ts'
import { indexOfHolder } from '../engine/state/goods.ts'
import { hasOpenFields } from '../engine/state/open-fields.ts'
import type { Checkpoint } from './checkpoint.ts'
import { type Leaves, leavesOf, mapLeaves } from './leaves.ts'
import { playersIn, type Step, usedRandom } from './trial.ts'

/** Two unrelated coin tosses agree in this many replays only once in sixteen million. */
const RANDOM_REPLAYS = 24
const OTHER_PAYLOADS = 12

type ReplayContext = Pick<Checkpoint, 'trial' | 'sandbox' | 'step'>

/** What came of a step, by path. Every bot is given all of it but `hidden`. */
export interface Outcome {
  readonly hidden: Leaves
  /** The script's journal, arguments and `about`. */
  readonly kept: Leaves
  /** Events and public values. */
  readonly told: Leaves
  /** The rest of the view, such as whose turn it is and the open cards. */
  readonly table: Leaves
}

const otherRandomOutcomes = new WeakMap<Step, Outcome[]>()

/** Sorts what a step left behind by who sees it. */
export function outcomeOf(state: GameState, events: readonly GameEvent[]): Outcome {
  const { script, question, variables, players, ...table } = viewOf(state, null)
  return {
    hidden: secretsIn(state),
    kept: leavesOf({ script: scriptBehind({ script }), about: question?.about }),
    told: leavesOf({ events: eventsFor(events, null), variables, players }),
    table: leavesOf({ ...table, asked: question?.name }),
  }
}

/** The variables, player data and teams that a spectator does not see. Goods have checks of their own. */
export function secretsIn(state: GameState): Leaves {
  const { variables, players, visibility } = state
  const hidden = (values: object, playerId?: string) => {
    const audiences =
      playerId === undefined ? visibility.variables : visibility.playerData[playerId]
    const isSecret = (name: string) =>
      audiences?.[name] !== 'public' &&
      indexOfHolder(state, playerId === undefined ? name : [playerId, name]) < 0
    return Object.fromEntries(Object.entries(values).filter(([name]) => isSecret(name)))
  }
  const teams = Object.entries(visibility.teams ?? {}).filter(
    ([, team]) => team.seenBy !== 'public',
  )
  const byPlayer = (read: (id: string) => unknown) =>
    Object.fromEntries(players.map(({ id }) => [id, read(id)]))
  return leavesOf({
    variables: hidden(variables),
    players: players.map(({ id, data }) => ({ data: hidden(data, id) })),
    // A game may read a team as a list, as a player's side, or as a yes or no.
    teams: Object.fromEntries(
      teams.map(([name, { members }]) => [
        name,
        { members, has: byPlayer((id) => members.includes(id)) },
      ]),
    ),
    teamOf: byPlayer((id) => teams.find(([, { members }]) => members.includes(id))?.[0]),
  })
}

/** The path in one part of an outcome that equals a hidden value there and in all the others. */
export function findCopy(
  part: keyof Outcome,
  source: string,
  truth: Outcome,
  others: readonly Outcome[],
): string | undefined {
  const value = truth.hidden.get(source)
  if (others.filter(({ hidden }) => hidden.get(source) !== value).length < 2) return undefined
  const follows = (path: string) =>
    others.every((other) => other[part].get(path) === other.hidden.get(source))
  return [...truth[part]].find(([path, leaf]) => leaf === value && follows(path))?.[0]
}

/** Whether one part of an outcome gives a hidden value away. A yes or no is told by anything that depends on it. */
export function isRevealedBy(
  part: keyof Outcome,
  source: string,
  truth: Outcome,
  others: readonly Outcome[],
): boolean {
  const value = truth.hidden.get(source)
  if (typeof value !== 'boolean') return findCopy(part, source, truth, others) !== undefined
  return [...truth[part]].some(([path, leaf]) =>
    others.every(
      (other) => (other[part].get(path) === leaf) === (other.hidden.get(source) === value),
    ),
  )
}

/** The outcomes of the same move, with one hidden value changed before it. */
export function withOtherValue(checkpoint: Checkpoint, source: string): Outcome[] {
  const before = checkpoint.step.play?.before
  if (!before) return []
  if (source.startsWith('team')) return withOtherTeams(checkpoint, before)
  const { variables, players } = before.state
  return [7, 13].flatMap((shift) => {
    const values = mapLeaves({ variables, players }, '', (leaf, path) => {
      if (path !== source) return leaf
      if (typeof leaf === 'boolean') return !leaf
      return typeof leaf === 'number' ? leaf + shift : `${leaf}${shift}`
    })
    return replay(checkpoint, { ...before, state: { ...before.state, ...values } })
  })
}

/** The same move, with the secret teams moved round the table by each number of seats. */
function withOtherTeams(checkpoint: Checkpoint, before: GameSnapshot): Outcome[] {
  const players = playersIn(before.state)
  const { visibility } = before.state
  return players.slice(1).flatMap((_, index) => {
    const moved = (id: string) => players[(players.indexOf(id) + index + 1) % players.length] ?? id
    const teams = Object.entries(visibility.teams ?? {}).map(([name, team]) => [
      name,
      team.seenBy === 'public' ? team : { ...team, members: team.members.map(moved) },
    ])
    const state = {
      ...before.state,
      visibility: { ...visibility, teams: Object.fromEntries(teams) },
    }
    return replay(checkpoint, { ...before, state })
  })
}

/** The outcomes of the same move, or of the deal, with other random numbers. */
export function withOtherRandom(checkpoint: ReplayContext): Outcome[] {
  const outcomes = otherRandomOutcomes.get(checkpoint.step) ?? replayWithOtherRandom(checkpoint)
  otherRandomOutcomes.set(checkpoint.step, outcomes)
  return outcomes
}

function replayWithOtherRandom(checkpoint: ReplayContext): Outcome[] {
  const { trial, step } = checkpoint
  const before = step.play?.before
  if (!usedRandom(step)) return []
  return Array.from({ length: RANDOM_REPLAYS }).flatMap((_, index) => {
    const number = 1000 * (index + 1)
    if (before) {
      const random = before.random && {
        ...before.random,
        position: before.random.position + number,
      }
      return replay(checkpoint, { ...before, random })
    }
    const { game, players, options, seed } = trial
    const engine = createEngine(game, { players, options, seed: seed + number })
    const events = [...engine.createGame(), ...engine.start()]
    return [outcomeOf(engine.getState() as GameState, events)]
  })
}

/** The outcomes of other legal moves of the same type. */
export function withOtherPayloads(checkpoint: Checkpoint): Outcome[] {
  const { trial, sandbox, step } = checkpoint
  if (step.play?.move.playerId === undefined) return []
  const { before, move } = step.play
  const { playerId } = step.play.move
  const alternatives = sandbox
    .at(before)
    .legalActions(playerId)
    .filter(({ type }) => type === move.type)
  if (alternatives.length < 2 && !alternatives.some(hasOpenFields)) return []
  return Array.from({ length: OTHER_PAYLOADS }).flatMap(() => {
    const alternative = randomVariant(trial.random.pick(alternatives), trial.random)
    return replay(checkpoint, before, { ...alternative, playerId })
  })
}

function replay(
  { sandbox, step }: ReplayContext,
  snapshot: GameSnapshot,
  move = step.play?.move,
): Outcome[] {
  try {
    const other = move && sandbox.attempt(snapshot, move)
    return other?.allowed ? [outcomeOf(other.state, other.events)] : []
  } catch {
    // Real play may never produce a made-up value, so a handler that throws on one is not at fault.
    return []
  }
}
