// What the inspector keeps of a game: how it began, and its moves. Any rules can play that again.

import * as z from 'zod'
import type { ActionInput, GameSnapshot, GameTypes, PlayerInput } from '../../engine/index.ts'
import { moveOfReplay } from '../../engine/replay/replay-engine.ts'
import { parseReplay, setUpOf } from '../../engine/replay/verify-replay.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { parseWith } from '../../engine/utils/schema.ts'
import { readJsonFile } from '../replay/json-file.ts'
import { loadForTab, saveForTab } from '../session/storage.ts'
import { t } from '../text/language.ts'

/** How a game is dealt. */
export interface Deal {
  readonly players: readonly PlayerInput[]
  readonly seed: string | number
  readonly options: object
}

/** A move with true ids, or all that a clock plays. */
export type Step = ActionInput | 'timeout'

/** A game's beginning and its steps. */
export interface Course {
  readonly game: string
  readonly start: Deal | GameSnapshot<GameTypes>
  readonly steps: readonly Step[]
  /** How many steps in is the position that is shown. */
  readonly at: number
}

/** The ids of the players of a new deal. */
export function playersUpTo(seats: number): string[] {
  return Array.from({ length: seats }, (_, seat) => `p${seat + 1}`)
}

/** What this tab last inspected of a game. */
export function loadCourse(gameId: string): Course | undefined {
  return loadForTab(`inspector:${gameId}`)
}

/** Keeps a course for this tab, so that it outlasts a reload. */
export function saveCourse(course: Course): void {
  saveForTab(`inspector:${course.game}`, course)
}

const place = z.object({ id: z.string(), team: z.string().optional(), role: z.string().optional() })
const move = z.object({
  type: z.string(),
  payload: z.unknown().optional(),
  playerId: z.string().optional(),
})
const failureSchema = z.object({
  game: z.string(),
  seed: z.union([z.string(), z.number()]),
  players: z.array(z.union([z.string(), place])),
  options: z.looseObject({}),
  moves: z.array(move),
})

/** The course in a replay, or in a failure that `decklet check` wrote. It throws what to tell the reader. */
export async function readCourse(file: File): Promise<Course> {
  const course = courseIn(await readJsonFile(file))
  if (typeof course !== 'string') return course
  throw new Error(t('{file} cannot be opened: {problem}.', { file: file.name, problem: course }))
}

function courseIn(json: unknown): Course | string {
  if (isRecord(json) && 'moves' in json) {
    const failure = parseWith(failureSchema, json)
    if (failure.problem !== undefined) return failure.problem
    const { game, moves, ...start } = failure.value
    return { game, start, steps: moves as ActionInput[], at: moves.length }
  }
  const parsed = parseReplay(json)
  if (parsed.problem !== undefined) return parsed.problem
  const replay = parsed.value
  if (replay.fairness.secret === undefined) return t('its room had not revealed its cards')
  const steps = replay.actions.map((action) => moveOfReplay(action).input)
  return { game: replay.game, start: setUpOf(replay), steps, at: steps.length }
}
