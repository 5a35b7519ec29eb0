import {
  eventsFor,
  type GameDefinition,
  type GameEngine,
  type GameState,
  startGame,
  type View,
} from '../../engine/index.ts'
import { isAlias } from '../../engine/knowledge/aliases.ts'
import { twinsIn } from '../../engine/knowledge/twins.ts'
import { type Sight, viewOf } from '../../engine/knowledge/view.ts'
import { botFor } from '../../engine/rules/bot.ts'
import { UNDO } from '../../engine/state/undo-stack.ts'
import { textsIn } from '../../engine/utils/json.ts'
import { describeMove } from '../conformance-error.ts'
import { cardsNamed, valuesIn } from '../sight.ts'
import { describeSeat, type Problem, playersIn, runCheck, type Trial } from '../trial.ts'
import { askBot } from './bots.ts'

/** How many moves of a game are followed, and how often the bot is tried among them. */
const MOVES_FOLLOWED = 400
const BOT_EVERY = 20

/**
 * No seat can follow one of several identical cards out of its sight. The engine gives them aliases,
 * so this plays the trial again as seats are shown it, and looks for a true id that got through.
 */
export function checkTwins(trial: Trial, game: GameDefinition): void {
  const { players, seed, options, steps, random } = trial
  const last = steps.at(-1)?.after.state
  if (!last || twinsIn(last).size === 0) return
  const engine = startGame(game, { players, seed, options, history: false }) as GameEngine
  const seat = random.pick(playersIn(engine.getState()))
  const tracer = new Tracer(seat)
  let sight: Sight | undefined
  let followed = 0
  for (const { number, play } of steps) {
    const events = play ? engine.dispatch(play.move).events : []
    const state = engine.getState()
    const { aliases } = state
    if (aliases && ++followed > MOVES_FOLLOWED) return
    sight = { state, view: viewOf(state, seat, sight) }
    const { view } = sight
    runCheck(trial, 'twins', () => tracer.follow(state, view, play?.move.type === UNDO), number)
    if (!aliases) continue
    const told = [eventsFor(events, seat), valuesIn(view), engine.legalActions(seat)]
    runCheck(trial, 'twins', () => trueIdIn(told, state, seat), number)
    if (followed % BOT_EVERY === 1)
      runCheck(trial, 'twins', () => botProblem(trial, game, engine, number), number)
  }
}

/** Notices a twin that a seat sees again under the id that it had before it was out of sight. */
class Tracer {
  readonly #seat: string
  #inSight = new Set<string>()
  readonly #lost = new Set<string>()

  constructor(seat: string) {
    this.#seat = seat
  }

  follow(state: GameState, { zones }: View, isUndo: boolean): Problem {
    const twins = twinsIn(state)
    const inSight = new Set<string>()
    for (const [zoneId, { cards }] of Object.entries(zones)) {
      // A card that is covered in a pile could be followed all along.
      const zone = state.zones[zoneId]
      const covered =
        zone?.visibility === 'top' ? zone.cards.map(({ id }) => state.aliases?.[id] ?? id) : []
      for (const id of [...cards.map((card) => card.id), ...covered])
        if (isAlias(id) || twins.has(id)) inSight.add(id)
    }
    // After all cards were shuffled together, or a move was taken back, an old id tells nothing.
    if (!state.aliases || isUndo) this.#lost.clear()
    const traced = [...inSight].find((id) => this.#lost.has(id))
    for (const id of this.#inSight) if (!inSight.has(id) && state.aliases) this.#lost.add(id)
    this.#inSight = inSight
    return (
      traced &&
      `${this.#seat} sees '${traced}' again, after it was out of sight among identical cards`
    )
  }
}

/** An id inside a longer text gets no alias. */
function trueIdIn(told: unknown, state: GameState, seat: string): Problem {
  for (const text of textsIn(told)) {
    const id = Object.hasOwn(state.cards, text)
      ? undefined
      : cardsNamed(text, state).find((each) => state.aliases?.[each])
    if (id)
      return `${describeSeat(seat)} is sent '${text}', and can tell '${id}' from the cards that are identical to it`
  }
  return undefined
}

function botProblem(trial: Trial, game: GameDefinition, engine: GameEngine, step: number): Problem {
  const [playerId] = engine.getState().waitingFor
  if (playerId === undefined || !game.bots?.basic) return undefined
  const before = engine.createSnapshot()
  const move = askBot(trial, botFor(game, 'basic'), engine, playerId, step)
  const denial = move && engine.dispatch(move).denyReason
  engine.restoreSnapshot(before)
  return (
    denial &&
    `with the ids that its seat is shown, the basic bot's ${describeMove(move)} is denied: ${denial}`
  )
}
