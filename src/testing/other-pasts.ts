// The same step, played again with one thing changed that some seat may have no way to notice.

import {
  GameEngine,
  type GameEvent,
  type GameState,
  RandomProvider,
  type RandomState,
  SeededRandomProvider,
} from '../engine/index.ts'
import { viewOf } from '../engine/knowledge/view.ts'
import { randomVariant } from '../engine/rules/bot.ts'
import { Simulator } from '../engine/run/simulator.ts'
import { createSampler } from '../engine/sample/sample-state.ts'
import { isSecret, slotsIn, valueIn, withValues } from '../engine/sample/values/slots.ts'
import type { Move } from '../engine/state/action.ts'
import type { Checkpoint } from './checkpoint.ts'
import { difference } from './difference.ts'
import { valuesOf, withHiddenValues } from './hidden-values.ts'
import { type Leaf, leavesOf, mapLeaves } from './leaves.ts'
import { doubtsGoods, withOtherGoods } from './other-goods.ts'
import { hiddenPools, redeal, swapped } from './redeal.ts'
import { cardsSeen } from './sight.ts'
import { type Play, playersIn, type Step, type Trial } from './trial.ts'

const MOST_TRIED = { values: 24, guesses: 3, redeals: 6, draws: 8, answers: 4 }
/** A coin that is tossed so many times more hardly ever falls the same way each time. */
const REDRAWS = 4

/** One way that a step could have gone. The deal has no `before`. */
export interface Past {
  /** What was changed, in words. */
  readonly cause: string
  /** The player who made the change, and so knows of it. */
  readonly knownTo?: string | undefined
  readonly before?: GameState
  readonly after: GameState
  readonly events: readonly GameEvent[]
  /** The game's next move, played from here, if it can be. */
  next(): Past | undefined
}

/** What to change. */
interface Change extends Pick<Past, 'cause' | 'knownTo'> {
  readonly before?: GameState
  readonly move?: Move
  /** The position in the game's random numbers of the one that is drawn afresh. */
  readonly redrawn?: number
}

/** A game's random numbers, with at most one of them replaced. */
class Luck extends RandomProvider {
  #stream = new SeededRandomProvider(0)
  #replaced: { position: number | undefined; word: number } | undefined

  rewind({ seed, position }: RandomState, redrawn: number | undefined, word: number): void {
    this.#stream = new SeededRandomProvider(seed, position)
    this.#replaced = { position: redrawn, word }
  }

  nextUint32(): number {
    const isReplaced = this.#stream.position === this.#replaced?.position
    const word = this.#stream.nextUint32()
    return isReplaced ? (this.#replaced?.word ?? word) : word
  }
}

/** A step as it went, and then with other secrets, luck or answers. There are none if it cannot be played again. */
export function pastsOf(checkpoint: Checkpoint): Generator<Past> {
  return pastsWith(checkpoint, [otherValues, otherGuesses, otherGoods, otherCards, otherAnswers])
}

/** The same, with only those changes that may leave other goods. */
export function goodsPastsOf(checkpoint: Checkpoint): Generator<Past> {
  return pastsWith(checkpoint, [otherGoods, otherAnswers])
}

function* pastsWith(
  checkpoint: Checkpoint,
  sources: readonly ((checkpoint: Checkpoint, play: Play) => Change[])[],
): Generator<Past> {
  const { trial, step } = checkpoint
  const replay = replayer(trial)
  const truth = replay(step, { cause: 'nothing' })
  if (!truth) return
  yield truth
  const { play } = step
  const changes = play ? sources.flatMap((of) => of(checkpoint, play)) : []
  for (const change of [...changes, ...otherLuck(checkpoint)]) {
    const past = replay(step, change)
    if (past) yield past
  }
}

function replayer({ game, players, random, steps }: Trial) {
  const luck = new Luck()
  const simulator = new Simulator(game.plugins, luck)
  const deal = ({ options }: GameState) => {
    const engine = new GameEngine({ players, options, plugins: game.plugins, random: luck })
    const events = [...engine.createGame(), ...engine.start()]
    return { events, after: engine.getState() }
  }
  const playAgain = (play: Play, { before = play.before.state, move = play.move }: Change) => {
    const { playerId } = play.move
    simulator.state = before
    const allowed = playerId === undefined ? move : simulator.judge(move, playerId)
    const events = allowed && simulator.play(allowed, playerId)
    return events && { before, events, after: simulator.state }
  }
  return function replay({ number, play, after }: Step, change: Change): Past | undefined {
    const { cause, knownTo, redrawn } = change
    const start = play?.before.random ?? { seed: after.random?.seed ?? '', position: 0 }
    luck.rewind(start, redrawn, random.nextUint32())
    try {
      const outcome = play ? playAgain(play, change) : deal(after.state)
      if (!outcome) return undefined
      const following = steps[number + 1]
      const next = () => following && replay(following, { cause, knownTo, before: outcome.after })
      return { ...outcome, cause, knownTo, next }
    } catch {
      // Real play may never reach a made-up position, so rules that throw in one are not at fault.
      return undefined
    }
  }
}

/** One part of one hidden value is changed. */
function otherValues({ trial }: Checkpoint, { before: { state } }: Play): Change[] {
  const { random } = trial
  const players = playersIn(state)
  const othersThan = (leaf: Leaf): Leaf[] => {
    if (typeof leaf === 'boolean') return [!leaf]
    if (typeof leaf === 'number') return [leaf - 1, leaf + 1, leaf + 7, 0].filter((n) => n !== leaf)
    return players.includes(leaf) ? players.filter((id) => id !== leaf) : [`${leaf}?`]
  }
  const slots = slotsIn(state).filter((slot) => isSecret(state, slot))
  const edits = slots.flatMap((slot) =>
    [...leavesOf(valueIn(state, slot))].flatMap(([path, leaf]) =>
      othersThan(leaf).map((other) => ({ slot, path, other })),
    ),
  )
  return random
    .shuffle(edits)
    .slice(0, MOST_TRIED.values)
    .map(({ slot, path, other }) => {
      const value = mapLeaves(valueIn(state, slot), '', (leaf, at) => (at === path ? other : leaf))
      const before = withValues(state, [slot], () => value)
      return { cause: hiddenValue(state, before), before }
    })
}

/** The hidden values are those of a bot's guess, which changes several together, as when two roles swap. */
function otherGuesses({ trial, focus }: Checkpoint, { before: { state } }: Play): Change[] {
  if (!slotsIn(state).some((slot) => isSecret(state, slot))) return []
  return focus.flatMap(({ playerId }) => {
    const seat = { playerId, options: state.options, view: viewOf(state, playerId) }
    try {
      const guess = createSampler(trial.game, seat, trial.random)
      return Array.from({ length: MOST_TRIED.guesses }, () => {
        const before = withHiddenValues(state, guess(), playerId)
        return { cause: hiddenValue(state, before), before }
      })
    } catch {
      // The sampling check reports this.
      return []
    }
  })
}

/** The goods that a seat is unsure of are dealt afresh. */
function otherGoods({ trial, focus }: Checkpoint, { before: { state } }: Play): Change[] {
  return [null, ...focus.map(({ playerId }) => playerId)].flatMap((seat) =>
    Array.from({ length: doubtsGoods(state, seat) ? MOST_TRIED.guesses : 0 }, () => ({
      cause: 'hidden goods',
      before: withOtherGoods(state, seat, trial.random),
    })),
  )
}

function hiddenValue(state: GameState, other: GameState): string {
  return `a hidden value (where ${difference(valuesOf(state), valuesOf(other))})`
}

/** The cards that a seat neither sees nor can place are dealt afresh. */
function otherCards({ trial, trail, focus }: Checkpoint, { before, move }: Play): Change[] {
  const moverSees = cardsSeen([before.state], move.playerId ?? null)
  return focus.flatMap(({ playerId }) => {
    const placed = new Set(
      viewOf(before.state, playerId).knowledge?.remembered.flatMap(({ cards }) =>
        cards.map(({ id }) => id),
      ),
    )
    const pools = hiddenPools(trail, playerId)
      .map((cards) => cards.filter(({ id }) => !placed.has(id)))
      .filter((cards) => cards.length > 1)
    return Array.from({ length: pools.length > 0 ? MOST_TRIED.redeals : 0 }, () => {
      const { snapshot, swaps } = redeal(before, pools, playerId, trial.random)
      // The mover plays the card that now lies where theirs did.
      const own = new Map([...swaps].filter(([id]) => moverSees.has(id)))
      const payload = swapped(move.payload, own)
      return { cause: 'hidden cards', before: snapshot.state, move: { type: move.type, payload } }
    })
  })
}

/** The mover chooses otherwise. */
function otherAnswers({ trial, sandbox }: Checkpoint, { before, move }: Play): Change[] {
  const { playerId } = move
  if (playerId === undefined) return []
  const legal = sandbox
    .at(before)
    .legalActions(playerId)
    .filter(({ optional }) => !optional)
  return Array.from({ length: legal.length > 0 ? MOST_TRIED.answers : 0 }, () => ({
    cause: `what ${playerId} chose`,
    knownTo: playerId,
    move: randomVariant(trial.random.pick(legal), trial.random),
  }))
}

/** One number is drawn afresh at a time, since a step may show one roll and hide the next. */
function otherLuck({ trial, step: { play, after } }: Checkpoint): Change[] {
  const first = play?.before.random?.position ?? 0
  const drawn = Array.from({ length: (after.random?.position ?? 0) - first }, (_, n) => first + n)
  // A lone roll usually comes before or after a shuffle, and would be lost among its numbers.
  const likeliest = [...drawn.slice(0, 2), ...drawn.slice(-2), ...trial.random.shuffle(drawn)]
  return [...new Set(likeliest)]
    .slice(0, MOST_TRIED.draws)
    .flatMap((redrawn) => Array.from({ length: REDRAWS }, () => ({ cause: 'chance', redrawn })))
}
