import { writeFile } from 'node:fs/promises'
import { checkGameAndNotify } from '../testing/check-game.ts'
import { ConformanceError } from '../testing/index.ts'
import { checkNames } from '../testing/names/check-names.ts'
import { KnownNames } from '../testing/names/known-names.ts'
import { printable } from './format.ts'
import { checkFlags, type GameFlags, unusedActions } from './game-flags.ts'
import { loadGame } from './load-game.ts'
import { authorsStackLines } from './stack-lines.ts'

const BLIND_SPOTS =
  'It cannot see a secret that is reworded or worked into another value, told to only some players, or chosen by a player and told in a later turn.'

/** `decklet check`: runs the conformance kit, and checks the names in `table` and `words`. */
export async function check(
  argument: string,
  flags: GameFlags & { seed: number; reveals?: string[]; strict?: boolean },
): Promise<void> {
  const game = await loadGame(argument)
  checkFlags(game, flags)
  try {
    const known = new KnownNames(game)
    const { games, moves, actions } = checkGameAndNotify(game, flags, (trial) => known.learn(trial))
    const played = `${games} games, ${moves} moves`
    const [unplayed] = unusedActions(game, actions)
    const { wrong, unseen } = checkNames(game, known)
    if (wrong.length > 0) {
      console.error(
        indentedList(
          `The rules pass in ${played}, but the table or the words have mistakes:`,
          wrong,
        ),
      )
    } else if (unplayed) {
      console.log(`${game.name} is only PARTLY CHECKED: no fault in ${played}, but not every action was played.
${unplayed}
Try more --games, or other --options or --players. An action that is never legal is a bug.`)
    } else {
      const verdict = unseen.length > 0 ? 'passes every check of its rules' : 'passes every check'
      console.log(`${game.name} ${verdict}: ${played}.`)
    }
    if (wrong.length === 0) console.log(BLIND_SPOTS)
    if (unseen.length > 0) {
      console.log(
        indentedList(
          'These names never came up. Each is misspelt, or needs more --games or other --options:',
          unseen,
        ),
      )
    }
    if (wrong.length > 0 || (flags.strict && (unplayed || unseen.length > 0))) process.exitCode = 1
  } catch (error) {
    if (!(error instanceof ConformanceError)) throw error
    console.error([error.message, ...authorsStackLines(error.cause)].join('\n'))
    process.exitCode = 1
    const { check, seed, players, options, moves } = error
    const file = `${game.id}.failure.json`
    await writeFile(file, JSON.stringify({ game: game.id, check, seed, players, options, moves }))
    console.error(`To step through it, open ${file} in the inspector, at /inspect.`)
  }
}

function indentedList(heading: string, lines: readonly string[]): string {
  return [heading, ...lines.map((line) => `  ${printable(line)}`)].join('\n')
}
