import { END } from '../rules/built-in-actions.ts'
import type { GameDefinition } from '../rules/game-definition.ts'
import type { GameEngine } from '../run/game-engine.ts'
import { createEngine } from '../run/start-game.ts'
import type { PlayerInput } from '../state/game-state.ts'
import type { GameTypes } from '../state/game-types.ts'
import { commitTo, fairSeed } from '../utils/hash.ts'
import { isRecord, jsonEqual, own } from '../utils/json.ts'
import type { Parsed } from '../utils/schema.ts'
import { type Replay, RULINGS, type SavedSeat } from './replay.ts'
import { moveOfReplay, playRecorded } from './replay-engine.ts'

/** What `verifyReplay` returns: that the replay is a true record, or why that cannot be shown. */
export type Verification =
  | {
      readonly ok: true
      /** The moves are legal, but the result is the operator's, who ended the game for this reason. */
      readonly endReason?: string
    }
  | {
      readonly ok: false
      readonly reason: string
      /** It was played under a ruling that has since changed, so this says nothing against it. */
      readonly hasOtherRules?: true
    }

/** The seed that a room deals from. A seeded room deals just as `startGame` does with that seed. */
export function seedOf(fairness: {
  secret: string
  seeded?: boolean
  entropy?: readonly string[]
}): string {
  return fairness.seeded ? fairness.secret : fairSeed(fairness.secret, fairness.entropy ?? [])
}

/** How a replay's game was dealt. */
export function setUpOf(replay: Replay): { players: PlayerInput[]; options: object; seed: string } {
  const { places = {}, options, givenOptions, fairness } = replay
  const players = replay.players.map((id) => {
    const { team, role } = own(places, id) ?? {}
    return { id, team, role }
  })
  return { players, options: givenOptions ?? options, seed: seedOf({ secret: '', ...fairness }) }
}

/** An engine that will deal a replay's game again, before `createGame`. */
export function engineForReplay(game: GameDefinition, replay: Replay): GameEngine<GameTypes> {
  // Set-up is told the version of the first deal, so that a game can keep that version's rulings.
  const version = versionsIn(replay)[0] ?? game.version
  return createEngine({ ...game, version }, { ...setUpOf(replay), history: false })
}

/** The first number of a version. */
export function majorOf(version: string): number {
  return Number.parseInt(version, 10)
}

/**
 * Checks a finished game's replay: deals it again from its revealed secret, plays every move by the
 * rules, and compares the result. With `saved`, it also checks the deal against what a player saved
 * beforehand.
 */
export function verifyReplay(
  game: GameDefinition,
  replay: unknown,
  saved?: SavedSeat,
): Verification {
  const parsed = parseReplay(replay)
  if (parsed.problem !== undefined) return { ok: false, reason: parsed.problem }
  const { value } = parsed
  if (value.game !== game.id)
    return { ok: false, reason: `this replay is of '${value.game}', not of '${game.id}'` }
  if (versionsIn(value).some((version) => majorOf(version) !== majorOf(game.version)))
    return { ok: false, reason: otherRules(game, value), hasOtherRules: true }
  const unfair = fairnessProblem(value, saved)
  if (unfair !== undefined) return { ok: false, reason: unfair }
  const problem = playProblem(game, value)
  if (problem) return excused(game, value, problem)
  const reason = endReasonProblem(value)
  if (reason !== undefined) return { ok: false, reason }
  return value.endReason === undefined ? { ok: true } : { ok: true, endReason: value.endReason }
}

function endReasonProblem({ actions, endReason }: Replay): string | undefined {
  const { type, playerId, payload } = actions.at(-1) ?? {}
  const isEnded = type === END && typeof playerId !== 'string' && isRecord(payload)
  if ((isEnded ? payload.reason : undefined) === endReason) return undefined
  return 'the replay and its moves disagree on whether, or why, the operator ended the game'
}

function fairnessProblem(replay: Replay, saved: SavedSeat | undefined): string | undefined {
  const { commitment, secret, seeded, entropy = [] } = replay.fairness
  if (replay.status !== 'finished') return `the game is ${replay.status}, not finished`
  if (secret === undefined) return 'the room does not reveal its secret'
  if (commitTo(secret, seeded) !== commitment) return 'the secret does not match the commitment'
  if (saved && saved.commitment !== commitment) return 'the commitment is not the one you saved'
  if (seeded && saved?.seeded === false) return 'the room was seeded, though it said it was not'
  if (seeded) return undefined
  if (!/^[0-9a-f]{64}$/.test(secret)) return 'the secret is not 64 hex digits'
  if (entropy.length !== replay.players.length) return 'the entropy does not have one entry a seat'
  if (!saved?.entropy) return undefined
  if (!entropy.includes(saved.entropy)) return 'the entropy that you saved was left out of the deal'
  // Each order of the same entropy gives another deal, which a room could choose among.
  const isMoved =
    saved.playerId !== undefined &&
    entropy[replay.players.indexOf(saved.playerId)] !== saved.entropy
  return isMoved ? 'the entropy that you saved was moved to another seat' : undefined
}

/** Where playing a replay again went wrong. */
interface PlayProblem {
  readonly reason: string
  /** The engine itself once ruled otherwise there. */
  readonly wasCorrected?: boolean
}

function playProblem(game: GameDefinition, replay: Replay): PlayProblem | undefined {
  try {
    const engine = engineForReplay(game, replay)
    engine.createGame()
    engine.start()
    const reason = optionsProblem(engine.getState().options, replay)
    return reason === undefined ? movesProblem(game, engine, replay) : { reason }
  } catch (error) {
    const message = error instanceof Error ? error.message : error
    return { reason: `the game cannot be played again: ${message}` }
  }
}

/** A release of the game or of the engine may correct a ruling, and an honest replay may then fail. */
function excused(game: GameDefinition, replay: Replay, problem: PlayProblem): Verification {
  const { reason, wasCorrected } = problem
  if (!hasSameVersion(game, replay)) {
    const both = `${otherRules(game, replay)}; under these, ${reason}`
    return { ok: false, reason: both, hasOtherRules: true }
  }
  if (!wasCorrected || replay.rulings === RULINGS) return { ok: false, reason }
  const both = `it turned on a ruling that has since been corrected; under today's, ${reason}`
  return { ok: false, reason: both, hasOtherRules: true }
}

function hasSameVersion(game: GameDefinition, replay: Replay): boolean {
  return versionsIn(replay).every((version) => version === game.version)
}

/** Only the stated keys are compared, since a later minor version may add an option. */
function optionsProblem(parsed: object, { options, givenOptions }: Replay): string | undefined {
  if (givenOptions === undefined) return undefined
  if (!isRecord(options)) return 'the replay\'s "options" is missing or damaged'
  const played: Record<string, unknown> = { ...parsed }
  const key = Object.keys(options).find((key) => !jsonEqual(options[key], own(played, key)))
  if (key === undefined) return undefined
  const [stated, given] = [options, played].map((each) => JSON.stringify(own(each, key)))
  return `the option '${key}' is stated as ${stated}, but the given options make it ${given}`
}

function movesProblem(
  game: GameDefinition,
  engine: GameEngine<GameTypes>,
  replay: Replay,
): PlayProblem | undefined {
  const hasResignations = () => engine.getState().resigned !== undefined
  for (const [index, action] of replay.actions.entries()) {
    if (action.seq !== index + 1) return { reason: `move ${index + 1} is missing` }
    const { allowed, denyReason, denyCode } = playRecorded(engine, moveOfReplay(action))
    if (allowed) continue
    return {
      reason: `move ${action.seq} (${action.type}) is illegal: ${denyReason}`,
      wasCorrected: denyCode === 'NOT_LISTED' || (denyCode === 'GAME_OVER' && hasResignations()),
    }
  }
  const { result } = engine.getState()
  if (!result)
    return { reason: 'the moves do not finish the game', wasCorrected: hasResignations() }
  // Later rules may say more of the same result, such as its reason.
  const isOlder = replay.rulings !== RULINGS || !hasSameVersion(game, replay)
  const isStated = ([key]: [string, unknown]) =>
    !isOlder || key === 'winners' || Object.hasOwn(replay.result ?? {}, key)
  if (jsonEqual(Object.fromEntries(Object.entries(result).filter(isStated)), replay.result))
    return undefined
  const reason = `the moves give another result: ${JSON.stringify(result)}`
  return { reason, wasCorrected: hasResignations() }
}

function versionsIn({ startVersion, gameVersion }: Replay): string[] {
  return typeof startVersion === 'string' ? [startVersion, gameVersion] : [gameVersion]
}

function otherRules(game: GameDefinition, replay: Replay): string {
  const played = versionsIn(replay).join(' and then ')
  return `it was played under other rules: version ${played}, where these are ${game.version}`
}

const isTexts = (value: unknown) =>
  Array.isArray(value) && value.every((item) => typeof item === 'string')

/** A value as a replay, if it has the shape of one. Whether it is true is for `verifyReplay` to say. */
export function parseReplay(replay: unknown): Parsed<Replay> {
  if (!isRecord(replay) || replay.format === undefined) return { problem: 'this is not a replay' }
  if (replay.format !== 1) {
    return {
      problem: `this release reads replays of format 1, not ${JSON.stringify(replay.format)}`,
    }
  }
  const { fairness, actions } = replay
  const fields = {
    game: typeof replay.game === 'string',
    gameVersion: typeof replay.gameVersion === 'string',
    status: typeof replay.status === 'string',
    givenOptions: replay.givenOptions === undefined || isRecord(replay.givenOptions),
    players: isTexts(replay.players),
    takenOver: replay.takenOver === undefined || isTexts(replay.takenOver),
    places:
      replay.places === undefined ||
      (isRecord(replay.places) && Object.values(replay.places).every(isRecord)),
    fairness:
      isRecord(fairness) &&
      typeof fairness.commitment === 'string' &&
      (fairness.secret === undefined || typeof fairness.secret === 'string') &&
      (fairness.entropy === undefined || isTexts(fairness.entropy)),
    actions:
      Array.isArray(actions) && actions.every((a) => isRecord(a) && typeof a.type === 'string'),
  }
  const [damaged] = Object.entries(fields).find(([, isSound]) => !isSound) ?? []
  if (damaged) return { problem: `the replay's "${damaged}" is missing or damaged` }
  return { value: replay as object as Replay }
}
