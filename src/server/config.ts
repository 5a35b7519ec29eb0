import type { GameDefinition } from '../engine/index.ts'
import { ApiError } from '../protocol/api-error.ts'
import { saySchema } from '../protocol/schemas.ts'
import type { LogEntry, Logger } from '../room/log.ts'
import type { Retention, RoomLimits } from '../room/ports.ts'
import type { ServerEnv } from './env.ts'
import type { Hooks } from './hooks.ts'

/** Limits on what clients may do. Each default is well above what real play needs. */
export interface Limits extends RoomLimits {
  /** The largest request body or socket frame, in bytes. */
  readonly messageBytes: number
  /** How deeply a client's JSON may be nested. The default is 32. */
  readonly jsonDepth: number
  /** The longest name of a player, in characters. */
  readonly nameLength: number
  /** The longest line of chat, in characters. */
  readonly chatLength: number
  /** How many sockets a seat may have open, 8 by default. Opening one more closes its oldest. */
  readonly socketsPerSeat: number
  /** How many spectators' sockets a room may have open. */
  readonly spectatorsPerRoom: number
  /**
   * Messages from one seat, over HTTP and WebSocket together. Four seconds' worth may come at once.
   */
  readonly messagesPerSecond: number
  /** How many rooms one IP address may create in a minute. */
  readonly roomsPerMinute: number
  /** How many times one IP address may join a room in a minute. */
  readonly joinsPerMinute?: number
  /** How many replays one IP address may fetch in a minute. */
  readonly replaysPerMinute?: number
  /** How many pages of a replay's steps one IP address may fetch in a minute. */
  readonly stepsPerMinute?: number
  /** How many pages of open rooms, or of a user's own, one IP address may fetch in a minute. */
  readonly listsPerMinute?: number
  /** A socket that sends nothing for this long, not even a ping, is closed. The default is 180. */
  readonly silentSeconds?: number
  /**
   * A socket with more than this many bytes queued for its client is closed. It keeps its place
   * among the spectators until its client goes. The default is 1 MiB.
   */
  readonly unreadBytes?: number
}

const DEFAULT_LIMITS: Required<Limits> = {
  messageBytes: 64 * 1024,
  jsonDepth: 32,
  nameLength: 40,
  chatLength: 2000,
  chatPerSeat: 10_000,
  socketsPerSeat: 8,
  spectatorsPerRoom: 1000,
  movesPerRoom: 100_000,
  missedTurns: 2,
  graceSeconds: 60,
  messagesPerSecond: 50,
  roomsPerMinute: 120,
  joinsPerMinute: 240,
  replaysPerMinute: 60,
  stepsPerMinute: 600,
  listsPerMinute: 60,
  silentSeconds: 180,
  unreadBytes: 1024 * 1024,
}

const DEFAULT_RETENTION: Retention = {
  waitingSeconds: 24 * 60 * 60,
  finishedSeconds: Number.POSITIVE_INFINITY,
  abandonedSeconds: Number.POSITIVE_INFINITY,
}

/** The settings and hooks that `createServer` takes. */
export interface ServerOptions<Env = ServerEnv> extends Hooks<Env> {
  /** The games to host. Each needs a different id. */
  readonly games: readonly GameDefinition[]
  /** With `authenticate`, whether someone who is not signed in may still create and join rooms. */
  readonly guests?: boolean
  /** With `authenticate`, the address of your sign-in page. The page links to it, and adds `?next=`. */
  readonly signIn?: string
  /** `false` lets nobody make an account with a passkey. With `authenticate` nobody can. */
  readonly accounts?: boolean
  /** `false` rates no game, and shows no leaderboard or profile. */
  readonly ratings?: boolean
  /** Other sites whose pages may use the server, such as `https://games.example`, or `*` for any. */
  readonly origins?: readonly string[] | '*'
  /**
   * Keeps new rooms and the lobbies in a Cloudflare jurisdiction, such as `eu`. Older rooms still
   * open. The directory then needs a binding of its own, such as `DECKLET_DIRECTORY_EU`.
   */
  readonly jurisdiction?: DurableObjectJurisdiction
  /** Overrides the default limits. */
  readonly limits?: Partial<Limits>
  /**
   * How long rooms are kept. By default one that has not started is kept a day, and any other for
   * ever.
   */
  readonly retention?: Partial<Retention>
  /** Receives each log entry. By default they go to the console, as JSON. */
  readonly log?: Logger
}

/** The options, checked, with every default filled in. */
export interface Config {
  readonly games: ReadonlyMap<string, GameDefinition>
  readonly hooks: Hooks<ServerEnv>
  readonly guests: boolean
  readonly signIn: string | undefined
  readonly hasPasskeys: boolean
  readonly hasRatings: boolean
  readonly origins: readonly string[] | '*'
  readonly jurisdiction: DurableObjectJurisdiction | undefined
  readonly limits: Required<Limits>
  /** Those that the app has set itself. */
  readonly givenLimits: Partial<Limits>
  readonly retention: Retention
  readonly saySchema: ReturnType<typeof saySchema>
  readonly log: Logger
}

/** Checks the options when the Worker starts, so that a mistake fails the deploy and not a game. */
export function resolveConfig(options: ServerOptions): Config {
  const games = new Map<string, GameDefinition>()
  for (const game of options.games) {
    if (games.has(game.id)) throw new Error(`Two games have the id '${game.id}'`)
    games.set(game.id, game)
  }
  const { origins = [], signIn } = options
  if (signIn !== undefined && !(options.authenticate && /^(\/(?!\/)|https?:\/\/)/.test(signIn))) {
    throw new Error(
      "signIn: needs authenticate, and an address like '/login' or 'https://id.example'",
    )
  }
  const malformed =
    origins === '*' ? undefined : origins.find((origin) => !/^[\w+-]+:\/\/[^/*]+$/.test(origin))
  if (malformed !== undefined) {
    throw new Error(`origins: '${malformed}' must be like 'https://games.example'`)
  }
  const limits = withDefaults<Required<Limits>>('limits', DEFAULT_LIMITS, options.limits)
  return {
    games,
    hooks: options,
    guests: options.guests ?? false,
    signIn,
    hasPasskeys: !options.authenticate && options.accounts !== false,
    hasRatings: options.ratings !== false,
    origins,
    jurisdiction: options.jurisdiction,
    limits,
    givenLimits: options.limits ?? {},
    retention: withDefaults('retention', DEFAULT_RETENTION, options.retention),
    saySchema: saySchema(limits.chatLength),
    log: options.log ?? logToConsole,
  }
}

/** The game with this id, or an UNKNOWN_GAME that lists those there are. */
export function findGame({ games }: Config, id: string): GameDefinition {
  const game = games.get(id)
  if (game) return game
  throw new ApiError('UNKNOWN_GAME', `game: must be one of ${[...games.keys()].join(', ')}`)
}

/** Writes an entry as one line of JSON, whose fields Workers Logs can then filter by. */
function logToConsole(entry: LogEntry): void {
  console[entry.level](JSON.stringify(entry))
}

function withDefaults<Numbers extends object>(
  group: string,
  defaults: Numbers,
  given: Partial<Numbers> = {},
): Numbers {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined)
  for (const [name, value] of entries) {
    if (!(name in defaults)) {
      throw new Error(`${group}.${name} is unknown; there are ${Object.keys(defaults).join(', ')}`)
    }
    if (typeof value !== 'number' || !(value >= 0)) {
      throw new Error(`${group}.${name} must be a number, 0 or more`)
    }
  }
  return { ...defaults, ...Object.fromEntries(entries) }
}
