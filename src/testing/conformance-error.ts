import type { ActionInput, PlayerInput } from '../engine/index.ts'
import { isSeatAction } from '../engine/rules/built-in-actions.ts'

/** The name of one of the checks that `checkGame` runs. `ConformanceError.check` says which failed. */
export type CheckName =
  | 'no-crash'
  | 'ends'
  | 'awaited'
  | 'timeouts'
  | 'invariants'
  | 'plain-json'
  | 'immutable'
  | 'deterministic'
  | 'replays'
  | 'snapshots'
  | 'listed-accepted'
  | 'hidden-names'
  | 'hidden-copies'
  | 'hidden-goods'
  | 'non-interference'
  | 'secret-moves'
  | 'knowledge'
  | 'scripts'
  | 'journals'
  | 'undo'
  | 'sampling'
  | 'bots'
  | 'twins'
  | 'resignations'
  | 'arrivals'
  | 'leavers'

/** How a failure of each check is usually fixed. */
const FIXES: Readonly<Record<CheckName, string>> = {
  'no-crash':
    'correct the line that threw or, if the move should not be legal, refuse it in validate',
  ends: 'call ctx.finish; if random play is just too aimless, give the game a bots.random that makes progress',
  awaited: 'add a move such as a pass, begin the turn of someone who can move, or call ctx.finish',
  timeouts: "name one of internalActions in a turn's onTimeout, and have it begin a new turn",
  invariants: 'move cards only with ctx.moveCard and its kin, and keep to your own stateChecks',
  'plain-json': 'keep to objects, arrays, strings, finite numbers, booleans and null',
  immutable: 'make a new value and set it, as in ctx.setVariable(name, [...list, item])',
  deterministic: "take chance from ctx.random, and time from a turn's seconds and onTimeout",
  replays: 'keep everything in variables, and nothing in a module or a closure',
  snapshots:
    'keep everything in variables, compare cards by id, and write null for a field that is set later, not undefined',
  'listed-accepted': 'make candidates, vary and exact agree with validate',
  'hidden-names': "put the card in the event's private part, or show it first with ctx.revealCards",
  'hidden-copies':
    'keep that value private, make it public before telling it, or list the action in reveals if the rules do tell it',
  'hidden-goods':
    "put the bundle in the event's private part or, if the rules do tell it, show it with ctx.revealGoods",
  'non-interference': "let candidates and validate read only what is public and the mover's own",
  'secret-moves': 'keep the choice in private data, and announce it when the turn ends',
  sampling: 'guess the hidden values and faces that this depends on in the sample hook',
  bots: 'have the bot give one of legal whenever its seat is awaited. If the rules throw on a hidden value that a search guessed, guess it in the sample hook',
  twins:
    "send a card's id as a field of its own, never inside a text, and have bots read cards from their view",
  resignations:
    'give a cooperative game standings that return its sharedScore, and put every player of a team game in a team, or else finish in onResign',
  arrivals: 'let onJoin seat a newcomer at any moment of the game',
  leavers: 'go on without that player in onLeave, or give the game an onTimeout or takeOver: true',
  scripts:
    "let a script's body depend only on its arguments and on what step and ask return, and keep secrets in zones and private values",
  journals:
    "every seat's bot reads a journal, so read the secret inside the step that uses it and return nothing, keep luck in a secretVariable, and make a hidden choice with secret: true; or else show the value, with ctx.announce or a public variable",
  knowledge:
    'move, change and tell of cards only through ctx, and leave state.knowledge to the engine',
  undo: 'keep secrets in zones and variables, where the engine sees them being read',
}

/**
 * How to reproduce a failed check: pass `seed`, `players` and `options` to `startGame`, and
 * dispatch `moves`.
 */
export interface Reproduction {
  readonly seed: number
  readonly players: readonly PlayerInput[]
  readonly options: object
  readonly moves: readonly ActionInput[]
}

const MOVES_PRINTED = 30

/** A move in one line, such as `p1 PLAY_CARD {"cardId":"As"}`. */
export function describeMove(move: ActionInput): string {
  const { playerId = isSeatAction(move) ? 'the room' : 'the clock', type, payload = {} } = move
  return `${playerId} ${type} ${JSON.stringify(payload)}`
}

/**
 * What `checkGame` throws when a game fails a check. Its message says what is wrong, how to fix it
 * and how to reproduce it.
 */
export class ConformanceError extends Error implements Reproduction {
  override readonly name = 'ConformanceError'
  readonly check: CheckName
  readonly seed: number
  readonly players: readonly PlayerInput[]
  readonly options: object
  readonly moves: readonly ActionInput[]

  constructor(check: CheckName, problem: string, where: Reproduction, options?: ErrorOptions) {
    const lines = [`Check '${check}' failed: ${problem}`, `To fix it: ${FIXES[check]}.`]
    super([...lines, ...howToReproduce(where)].join('\n'), options)
    this.check = check
    this.seed = where.seed
    this.players = where.players
    this.options = where.options
    this.moves = where.moves
  }
}

function howToReproduce({ seed, players, options, moves }: Reproduction): string[] {
  const settings = `seed: ${seed}, players: ${players.length}, options: ${JSON.stringify(options)}`
  const lines = moves.map((move, index) => `  ${index + 1}. ${describeMove(move)}`)
  const omitted = lines.length - MOVES_PRINTED
  return [
    `To see it again: checkGame(game, { games: 1, ${settings} })`,
    lines.length === 0 ? 'No move had been made.' : 'Moves:',
    ...(omitted > 0 ? [`  (the first ${omitted} are in this error's moves)`] : []),
    ...lines.slice(-MOVES_PRINTED),
  ]
}
