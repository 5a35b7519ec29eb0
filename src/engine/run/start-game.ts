import { botFor } from '../rules/bot.ts'
import type { GameDefinition } from '../rules/game-definition.ts'
import type { LegalActionOf } from '../state/action.ts'
import type { PlayerInput } from '../state/game-state.ts'
import type { GameTypes } from '../state/game-types.ts'
import type { GameSnapshot } from '../state/snapshot.ts'
import { hasProtoKey, isRecord } from '../utils/json.ts'
import type { Seed } from '../utils/random.ts'
import { type Parsed, parseWith } from '../utils/schema.ts'
import type { EngineSettings, GameConfig } from './game-config.ts'
import { GameEngine } from './game-engine.ts'

/** What `startGame` takes: the players in seat order, a seed, the options and engine settings. */
export interface StartSettings<Options = object> extends EngineSettings {
  readonly players: readonly PlayerInput[]
  /** The same seed and moves give the same game. By default it is a secure random one. */
  readonly seed?: Seed | undefined
  readonly options?: Partial<Options> | undefined
}

/** A game's options with their defaults filled in, or what is wrong with them. */
export function parseOptions(game: GameDefinition, given: unknown = {}): Parsed<object> {
  if (!isRecord(given)) return { problem: 'they must be an object' }
  if (hasProtoKey(given)) return { problem: '__proto__ cannot be a key' }
  const parsed = game.options ? parseWith(game.options, given) : { value: {} }
  if (parsed.problem !== undefined) return parsed
  // Most schemas drop an unknown key, and a mistyped option would then be lost without a word.
  const unknown = Object.keys(given).find(
    (key) => given[key] !== undefined && !Object.hasOwn(parsed.value, key),
  )
  if (unknown === undefined) return parsed
  const known = Object.keys(parsed.value).join(', ') || 'none'
  return { problem: `there is no option '${unknown}'; the options are: ${known}` }
}

/** What is wrong with this many players, if anything. */
export function seatCountProblem(
  { name, seats }: GameDefinition,
  count: number,
): string | undefined {
  if (count >= seats.min && count <= seats.max) return undefined
  const allowed = seats.min === seats.max ? seats.min : `${seats.min} to ${seats.max}`
  return `${name} takes ${allowed} ${seats.max === 1 ? 'player' : 'players'}, not ${count}`
}

/** An engine for a game, before `createGame`, for a caller that wants to hear the deal. */
export function createEngine<T extends GameTypes, Payloads>(
  game: GameDefinition<T, Payloads>,
  settings: StartSettings<NoInfer<T>['options']>,
): GameEngine<T, LegalActionOf<Payloads>>
export function createEngine(game: GameDefinition, settings: StartSettings): GameEngine<GameTypes> {
  const wrongCount = seatCountProblem(game, settings.players.length)
  if (wrongCount) throw new RangeError(wrongCount)
  const options = parseOptions(game, settings.options)
  if (options.problem !== undefined) {
    throw new TypeError(`Bad options for ${game.name}: ${options.problem}`)
  }
  return engineWithParsedOptions(game, { ...settings, options: options.value })
}

/** Like `createEngine`, for options that the schema has already parsed: a transform must run only once. */
export function engineWithParsedOptions(
  game: GameDefinition,
  settings: StartSettings,
): GameEngine<GameTypes> {
  return new GameEngine({ ...settings, ...configFor(game) })
}

/**
 * Sets a game up, starts it, and returns its engine. It throws if the options or the number of
 * players are wrong.
 */
export function startGame<T extends GameTypes, Payloads>(
  game: GameDefinition<T, Payloads>,
  settings: StartSettings<NoInfer<T>['options']>,
): GameEngine<T, LegalActionOf<Payloads>> {
  const engine = createEngine(game, settings)
  engine.createGame()
  engine.start()
  return engine
}

/** Returns an engine that continues a game from a snapshot that `createSnapshot` made. */
export function resumeGame<T extends GameTypes, Payloads>(
  game: GameDefinition<T, Payloads>,
  snapshot: GameSnapshot<GameTypes>,
  settings?: EngineSettings,
): GameEngine<T, LegalActionOf<Payloads>>
export function resumeGame(
  game: GameDefinition,
  snapshot: GameSnapshot<GameTypes>,
  settings?: EngineSettings,
): GameEngine<GameTypes> {
  const engine = new GameEngine<GameTypes>({ ...settings, ...configFor(game) })
  engine.restoreSnapshot(snapshot)
  return engine
}

function configFor(game: GameDefinition): GameConfig {
  return {
    game: { id: game.id, version: game.version },
    plugins: game.plugins,
    maxPlayers: game.seats.max,
    ...(game.bots === false
      ? { isForPeopleOnly: true, ...(game.onTimeout && { timeoutBot: game.onTimeout }) }
      : { timeoutBot: (input) => game.onTimeout?.(input) ?? botFor(game, 'basic')(input) }),
  }
}
