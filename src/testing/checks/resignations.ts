import { type GameEngine, type GameResult, resumeGame } from '../../engine/index.ts'
import { JOIN, RESIGN } from '../../engine/rules/built-in-actions.ts'
import { AS_IN_A_ROOM, playOn } from '../play-out.ts'
import { failure, playersIn, type Trial } from '../trial.ts'

/** How many moves are played between one resignation and the next. */
const MOST_MOVES_BETWEEN = 6
const TAKE_OVER_CHANCE = 0.5

/**
 * From a random moment on, players resign one after another until the game ends. Each resignation
 * must work, play must go on after it, and the result must be of the kind that playing out gave.
 * Where a game allows it, some seats are taken over. Returns that other course of the game.
 */
export function checkResignations(trial: Trial): Trial | undefined {
  const { steps, random } = trial
  const playedOut = steps.at(-1)?.after.state.result
  if (!playedOut || steps.length < 2) return undefined
  const from = random.pick(steps.slice(0, -1))
  const branch = { ...trial, steps: steps.slice(0, from.number + 1) }
  const engine = resumeGame(trial.game, from.after, AS_IN_A_ROOM) as GameEngine
  const seated = playersIn(from.after.state)
  const leaving = random.shuffle(seated)
  const allowsTakeOver = trial.game.plugins.some(({ takeOver }) => takeOver)
  const playOnAfter = (type: string, payload: object) =>
    playOn(branch, engine, { type, payload }, random.int(0, MOST_MOVES_BETWEEN))
  for (const [index, playerId] of leaving.entries()) {
    if (engine.getState().status !== 'playing') break
    playOnAfter(RESIGN, { playerId, reason: 'resigned' })
    const { status, eliminated } = engine.getState()
    const isFree = allowsTakeOver && status === 'playing' && !eliminated?.includes(playerId)
    if (!isFree || index >= seated.length || random.next() >= TAKE_OVER_CHANCE) continue
    playOnAfter(JOIN, { playerId })
    leaving.push(playerId)
  }
  const { result } = engine.getState()
  const problem = result && otherKind(playedOut, result)
  if (problem) throw failure(branch, 'resignations', problem)
  return branch
}

/** A draw has no team, so only a result with winners sets the kind. */
function otherKind(playedOut: GameResult, result: GameResult): string | undefined {
  const ends = (here: string, there: string) =>
    `once players resign, the game ends ${here}, but played out it ends ${there}`
  if ((playedOut.sharedScore === undefined) !== (result.sharedScore === undefined)) {
    return result.sharedScore === undefined
      ? ends('without a shared score', 'with one')
      : ends('with a shared score', 'without one')
  }
  if (playedOut.winners.length === 0 || result.winners.length === 0) return undefined
  const hasLostTeam = playedOut.team !== undefined && result.team === undefined
  return hasLostTeam ? ends('with no team', 'with a winning team') : undefined
}
