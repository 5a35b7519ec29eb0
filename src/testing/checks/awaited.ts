import type { GameDefinition, GameEngine } from '../../engine/index.ts'
import type { Problem } from '../trial.ts'

/** Every awaited player has a move, and a turn that awaits nobody has a timeout to end it. */
export function checkAwaited(engine: GameEngine): Problem {
  const { status, waitingFor, clock } = engine.getState()
  if (status !== 'playing') return undefined
  if (waitingFor.length === 0 && !clock?.onTimeout) {
    return 'nobody is awaited, and the turn has no onTimeout'
  }
  const stuck = waitingFor.find((id) => engine.legalActions(id).every(({ optional }) => optional))
  return stuck && `${stuck} is awaited, but has no legal action that is not optional`
}

/** Where no bot plays for those who have left, the game must not need a move of theirs. */
export function checkLeavers(game: GameDefinition, engine: GameEngine): Problem {
  const { waitingFor, anyOne, resigned } = engine.getState()
  if (game.bots !== false || !resigned || game.plugins.some(({ takeOver }) => takeOver))
    return undefined
  const stuck = waitingFor.filter((id) => resigned.includes(id) && !engine.hasTimeoutAction(id))
  if (stuck.length === 0 || (anyOne && stuck.length < waitingFor.length)) return undefined
  return `the game would wait for ever for ${stuck.join(', ')}, who resigned`
}
