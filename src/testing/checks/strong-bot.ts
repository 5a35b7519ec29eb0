// A search is slow, so the strong bot is asked at a few positions, chosen for where searches fail.
import { ismctsBot, type Thinker } from '../../ai/index.ts'
import type { GameDefinition, GameState, GameTypes } from '../../engine/index.ts'
import { isSecret, slotsIn, valueIn } from '../../engine/sample/values/slots.ts'
import type { Sandbox } from '../sandbox.ts'
import { failOnThrow, runCheck, type Step, type Trial } from '../trial.ts'
import { askBot, checkMoveOf, namingBot } from './bots.ts'

/** How many kinds of secret move are followed up in each game. */
const SECRET_MOVES = 2
/** With this budget the search pauses after every move that it imagines, and a few times as it guesses. */
const BRIEF_SEARCH = { moveBudget: 24 }
const PAUSES = 50

/** The game's own strong bot or search moves legally, and the default search does not throw. */
export function checkStrongBot(trial: Trial, sandbox: Sandbox): void {
  const { game, steps, random } = trial
  const open = steps.filter(({ after }) => after.state.waitingFor.length > 0)
  const last = open.at(-1)
  if (!last || game.bots === false) return
  const anywhere = random.pick(open)
  const afterSecrets = stepsAfterSecrets(random.shuffle(open))
  const seatAt = ({ play, after: { state } }: Step) => {
    const rivals = state.waitingFor.filter((id) => id !== play?.move.playerId)
    return random.pick(rivals.length > 0 ? rivals : state.waitingFor)
  }
  if (!game.bots?.strong) {
    // Only from near the end does a brief search reach the rules that score a game.
    for (const step of new Set([...afterSecrets, anywhere, last])) {
      const playerId = seatAt(step)
      const search = () =>
        askBot(trial, briefSearch(game), sandbox.at(step.after), playerId, step.number)
      failOnThrow(trial, 'bots', () => namingBot('strong', playerId, search), step.number)
    }
  }
  if (!game.bots?.strong && !game.search) return
  for (const step of new Set([...afterSecrets.slice(0, 1), anywhere])) {
    const check = () => checkMoveOf({ trial, sandbox, step }, 'strong', seatAt(step))
    runCheck(trial, 'bots', check, step.number)
  }
}

/** For each of a few types of move, a step at which it had set a hidden value. */
function stepsAfterSecrets(steps: readonly Step[]): Step[] {
  const byType = new Map<string, Step>()
  for (const step of steps) {
    const { play, after } = step
    if (byType.size === SECRET_MOVES) break
    if (play && !byType.has(play.move.type) && setsSecret(play.before.state, after.state))
      byType.set(play.move.type, step)
  }
  return [...byType.values()]
}

/** A move that clears a secret, as the last of a round does, leaves nothing to guess. */
function setsSecret(before: GameState, after: GameState): boolean {
  if (before.variables === after.variables && before.players === after.players) return false
  return slotsIn(after).some((slot) => {
    const value = valueIn(after, slot)
    const isBlank = !value || (typeof value === 'object' && Object.keys(value).length === 0)
    return !isBlank && value !== valueIn(before, slot) && isSecret(after, slot)
  })
}

/** The start of the default search. It gives no move. */
function briefSearch(game: GameDefinition): Thinker<GameTypes> {
  return (input) => {
    const thinking = ismctsBot(game, BRIEF_SEARCH)(input)
    for (let pauses = 0; pauses < PAUSES && !thinking.next().done; ) pauses++
    return undefined
  }
}
