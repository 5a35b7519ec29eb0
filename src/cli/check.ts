import { ConformanceError, checkGame } from '../testing/index.ts'
import { loadGame } from './load-game.ts'
import { checkFlags, type GameFlags, unusedActions } from './settings.ts'

const BLIND_SPOTS =
  'It cannot see a secret that is reworded or worked into another value, told to only some players, or chosen by a player and told in a later turn.'

/** `decklet check`: runs the conformance kit. */
export async function check(
  argument: string,
  flags: GameFlags & { seed: number; reveals?: string[]; strict?: boolean },
): Promise<void> {
  const game = await loadGame(argument)
  checkFlags(game, flags)
  try {
    const { games, moves, actions } = checkGame(game, flags)
    const played = `${games} games, ${moves} moves`
    const [unplayed] = unusedActions(game, actions)
    if (!unplayed) return console.log(`${game.name} passes every check: ${played}.\n${BLIND_SPOTS}`)
    console.log(`${game.name} is only PARTLY CHECKED: no fault in ${played}, but not every action was played.
${unplayed}
Try more --games, or other --options or --players. An action that is never legal is a bug.
${BLIND_SPOTS}`)
    if (flags.strict) process.exitCode = 1
  } catch (error) {
    if (!(error instanceof ConformanceError)) throw error
    console.error([error.message, ...placeOf(error.cause)].join('\n'))
    process.exitCode = 1
  }
}

/** Where in the author's own code something was thrown. */
function placeOf(cause: unknown): string[] {
  if (!(cause instanceof Error)) return []
  const isAuthors = (line: string) =>
    /^\s+at /.test(line) &&
    !/node_modules|node:|<anonymous>\)?$|[\\/](engine|testing|cli|plugins)[\\/]/.test(line)
  const frames = cause.stack?.split('\n').filter(isAuthors).slice(0, 3) ?? []
  return frames.length > 0 ? ['Thrown:', ...frames] : placeOf(cause.cause)
}
