import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { basicPlayer } from '../../scripts/release/play.ts'
import { connectFour } from '../../src/games/connect-four/index.ts'
import { diplomacy } from '../../src/games/diplomacy/index.ts'
import { doudizhu } from '../../src/games/doudizhu/index.ts'
import { nim } from '../../src/games/nim/index.ts'
import { poker } from '../../src/games/poker/index.ts'
import { rotatebox } from '../../src/games/rotatebox/index.ts'
import { simple } from '../../src/games/simple/index.ts'
import { tictactoe } from '../../src/games/tictactoe/index.ts'
import { uno } from '../../src/games/uno/index.ts'
import * as library from '../../src/index.ts'

const FOLDER = join(import.meta.dirname, 'fixtures')
const GAMES = [uno, doudizhu, poker, diplomacy, connectFour, tictactoe, nim, rotatebox, simple]

/** The commits that `npm run pin` has pinned. */
export const releases = readdirSync(FOLDER).filter((name) => !name.includes('.'))

export const readFixture = (release, name) =>
  JSON.parse(gunzipSync(readFileSync(join(FOLDER, release, `${name}.json.gz`))).toString())

/** Each game of each release, with today's rules for it. */
export const pinned = releases.flatMap((release) =>
  readdirSync(join(FOLDER, release))
    .map((file) => file.replace('.json.gz', ''))
    .filter((id) => id !== 'waiting')
    .map((id) => ({
      name: `${id} of ${release}`,
      game: GAMES.find((game) => game.id === id),
      ...readFixture(release, id),
    })),
)

export const playerOf = (game) => basicPlayer(library, game)
