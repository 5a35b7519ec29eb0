// How each game is played for a release's fixtures, and which moment of it is kept.
import type { GameDefinition, LegalAction, View } from '../../src/index.ts'
import type { CreateRoomRequest } from '../../src/protocol/http.ts'

/** A game as a release defines it, with that release's library and the room to play it in. */
export interface Plan {
  readonly library: typeof import('../../src/index.ts')
  readonly game: GameDefinition
  readonly request: CreateRoomRequest & { readonly seats: number; readonly bots: number }
  /** Lines of chat. A hundred make the room store a tally beside its tables. */
  readonly lines?: number
  /** The game is dealt again until the room under way has had this many moves. */
  readonly fewestMoves?: number
  /** A local room waits in real time, so it gets a game that has no pauses. */
  readonly localOptions?: Record<string, unknown>
}

type Settings = Omit<Plan, 'library' | 'game' | 'request'> & {
  readonly request?: Partial<Plan['request']>
}

/** A game needs no entry. These shorten long games, and spread a room's features over the rest. */
const SETTINGS: Readonly<Record<string, Settings>> = {
  uno: { request: { seats: 4, bots: 2, turnSeconds: 60 }, lines: 3, fewestMoves: 101 },
  doudizhu: { lines: 3 },
  poker: { request: { reveal: true, options: { hands: 4 } }, localOptions: { hands: 1 } },
  diplomacy: { request: { options: { endYear: 1901 } }, lines: 3 },
  backgammon: { request: { options: { matchTo: 2 } } },
  chess: { request: { timeBank: { seconds: 900, incrementSeconds: 5 } } },
  hearts: { request: { options: { target: 1 } } },
  kingdom: { request: { seats: 2, bots: 0 } },
  'liars-dice': { request: { options: { dice: 2 } } },
  'connect-four': { request: { turnSeconds: 30 } },
  tictactoe: { lines: 105 },
  nim: { request: { bots: 1, options: { heaps: [3, 4, 5, 6, 7] } } },
  rotatebox: { request: { options: { level: 5, maxMoves: 20 } } },
  simple: { request: { seed: 7, turnSeconds: 30 } },
}

/** A game under way is kept this close to its end if it can be, so that a test finishes it quickly. */
const MOVES_LEFT = 12
const DEALS = 50

/** By default a game has three seats, or the nearest number that it allows, and two people. */
export function planFor(library: Plan['library'], game: GameDefinition): Plan {
  const { request, ...settings } = SETTINGS[game.id] ?? {}
  const seats = Math.max(game.seats.min, Math.min(game.seats.max, 3))
  const bots = game.bots === false ? 0 : Math.max(0, seats - 2)
  return { library, game, ...settings, request: { game: game.id, seats, bots, ...request } }
}

/** The ids of the seats that people take. */
export const peopleOf = ({ request: { seats, bots } }: Plan): string[] =>
  Array.from({ length: seats - bots }, (_, index) => `p${index + 1}`)

/** Whether a game lets moves be taken back. */
export const hasUndo = ({ game }: Plan): boolean => game.plugins.some(({ undo }) => undo)

/** Whether one of these moves takes the last one back. */
export const offersUndo = (legal: readonly LegalAction[]): boolean =>
  legal.some(({ type }) => type === 'UNDO')

/** Of a game's moments in order, the one to keep. In a game with scripts it is in mid-question. */
export function momentToKeep<Moment extends { seq: number; view: Pick<View, 'question'> | null }>(
  { game }: Plan,
  moments: readonly Moment[],
): Moment | undefined {
  const hasScripts = game.plugins.some(({ scripts }) => Object.keys(scripts ?? {}).length > 0)
  const moves = (moments.at(-1)?.seq ?? 0) + 1
  const cut = Math.max(Math.ceil(moves / 2), moves - MOVES_LEFT)
  const fit = moments.filter(({ seq, view }) => seq > 0 && (!hasScripts || view?.question))
  return fit.findLast(({ seq }) => seq <= cut) ?? fit[0]
}

/** Plays deal after deal, numbered from 1, until one has what is wanted. */
export async function firstDeal<Found>(
  { game }: Plan,
  play: (deal: number) => Promise<Found | undefined> | Found | undefined,
): Promise<Found> {
  for (let deal = 1; deal <= DEALS; deal++) {
    const found = await play(deal)
    if (found) return found
  }
  throw new Error(`None of ${DEALS} deals of ${game.id} had a moment to keep: give it settings`)
}
