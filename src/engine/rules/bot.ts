import { type View, viewOf } from '../knowledge/view.ts'
import type { LegalAction, Move } from '../state/action.ts'
import { eventsFor, type GameEvent, type SeenEvent } from '../state/event.ts'
import { randomValue } from '../state/field-values.ts'
import type { GameState } from '../state/game-state.ts'
import type { GameTypes, Untyped } from '../state/game-types.ts'
import { openFields } from '../state/open-fields.ts'
import { withoutUndo } from '../state/undo-stack.ts'
import { isRecord } from '../utils/json.ts'
import { type RandomProvider, SeededRandomProvider } from '../utils/random.ts'

/** What one player knows: their id, the options and their view. It holds no one else's secrets. */
export interface Seat<T extends GameTypes = Untyped> {
  readonly playerId: string
  readonly options: Readonly<T['options']>
  readonly view: View<T>
}

/**
 * What a bot receives: its seat's view, legal actions and recent events, and a source of chance.
 */
export interface BotInput<T extends GameTypes = Untyped, Legal = LegalAction> extends Seat<T> {
  readonly legal: readonly Legal[]
  /** The latest events that the seat was told, oldest first. */
  readonly events: readonly SeenEvent[]
  /** The bot's own, unrelated to the game's. */
  readonly random: RandomProvider
}

/** A function that chooses a move. It may return nothing only if every legal action is optional. */
export type Bot<T extends GameTypes = Untyped, Legal = LegalAction> = {
  choose(input: BotInput<T, Legal>): Move | undefined
}['choose']

/** The levels that can be asked for, from worst to best. */
export const BOT_LEVELS = ['random', 'easy', 'basic', 'strong'] as const

/** How well a bot plays. A game may supply each but `easy`, which is `basic` with mistakes. */
export type BotLevel = (typeof BOT_LEVELS)[number]

/** A generator that returns a bot's move. Wherever it yields, a room gets on with other work. */
export type Thinking = Generator<void, Move | undefined, void>

/** A bot that may be a generator, for a search that takes more than a few milliseconds. */
export type Thinker<T extends GameTypes = Untyped, Legal = LegalAction> = {
  choose(input: BotInput<T, Legal>): Move | Thinking | undefined
}['choose']

/** A game's own bots. */
export interface Bots<T extends GameTypes = Untyped, Legal = LegalAction> {
  /** Needed only where uniform choice would never finish. */
  readonly random?: Bot<T, Legal>
  readonly basic?: Bot<T, Legal>
  /** By default, a search: see `search`. */
  readonly strong?: Thinker<T, Legal>
}

/** `bots: false`. It has no level, so `game.bots?.basic` can be read of any game. */
export type NoBots = false & { readonly [Level in keyof Bots]?: undefined }

/** Whether a bot may choose other values than those of a legal action's own payload. */
export function hasVariants(legal: LegalAction): boolean {
  const { range, pick, ranges, picks, counts, groups } = legal
  return (range ?? pick ?? ranges ?? picks ?? counts ?? groups) !== undefined && !legal.example
}

/** A move that a legal action stands for, with random values in its open fields. */
export function randomVariant(legal: LegalAction, random: RandomProvider): Move {
  const { type, payload } = legal
  if (!hasVariants(legal) || !isRecord(payload)) return { type, payload }
  const varied = { ...payload }
  for (const open of openFields(legal))
    varied[open.field] = randomValue(open, random) ?? payload[open.field]
  return { type, payload: varied }
}

/** A bot that picks at random among the legal actions, leaving out the optional ones. */
export function randomBot({ legal, random }: Pick<BotInput, 'legal' | 'random'>): Move | undefined {
  const awaited = legal.filter(({ optional }) => !optional)
  return awaited.length > 0 ? randomVariant(random.pick(awaited), random) : undefined
}

/**
 * Returns a game's `random` or `basic` bot. A missing `basic` falls back to `random`, and that to
 * `randomBot`.
 */
export function botFor(
  game: { readonly bots?: Bots<GameTypes> | NoBots },
  level: 'random' | 'basic',
): Bot<GameTypes> {
  const { bots } = game
  return inGame((level === 'basic' ? bots?.basic : undefined) ?? bots?.random ?? randomBot, game)
}

/** Returns a bot, having told it which game it plays if it asks, as a trained one does. */
export function inGame<Each extends object>(bot: Each, game: object): Each {
  if ('playIn' in bot && typeof bot.playIn === 'function') bot.playIn(game)
  return bot
}

/** How many moves back a bot is told of, wherever it plays. */
export const RECENT_MOVES = 40

/** A game as whoever runs it holds it, secrets and all. */
interface GameSoFar {
  readonly state: GameState<GameTypes>
  /** The seat's view of it, if that is at hand. */
  readonly view?: BotInput<GameTypes>['view']
  /** The latest moves, oldest first. */
  readonly moves: readonly { readonly events: readonly GameEvent[] }[]
  readonly legal: readonly LegalAction[]
  readonly random: RandomProvider
}

/** What the bot in one seat is given. Few bots read the events, so they wait until one does. */
export function botInput(
  playerId: string,
  { state, view, moves, legal, random }: GameSoFar,
): BotInput<GameTypes> {
  let told: SeenEvent[] | undefined
  return {
    playerId,
    options: state.options,
    view: view ?? viewOf(state as GameState, playerId),
    legal: withoutUndo(state, legal),
    random,
    get events() {
      told ??= moves.slice(-RECENT_MOVES).flatMap(({ events }) => eventsFor(events, playerId))
      return told
    },
  }
}

/** A room's bot draws on this for the move after `seq`, so that thinking again gives the same move. */
export function botRandom(secret: string, playerId: string, seq: number): RandomProvider {
  return new SeededRandomProvider(`bot:${secret}:${playerId}:${seq}`)
}
