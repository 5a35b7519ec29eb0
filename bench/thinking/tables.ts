// The tables at which a strong bot is timed: every hosted game at its smallest and largest, and the heavy ones.
import type { GameDefinition } from 'decklet'
import { abbey } from '../../src/games/abbey/index.ts'
import { ages } from '../../src/games/ages/index.ts'
import { connectFour } from '../../src/games/connect-four/index.ts'
import { diplomacy } from '../../src/games/diplomacy/index.ts'
import { doudizhu } from '../../src/games/doudizhu/index.ts'
import { isles } from '../../src/games/isles/index.ts'
import { melds } from '../../src/games/melds/index.ts'
import { nim } from '../../src/games/nim/index.ts'
import { poker } from '../../src/games/poker/index.ts'
import { ROTATEBOX_LEVELS, rotatebox } from '../../src/games/rotatebox/index.ts'
import { simple } from '../../src/games/simple/index.ts'
import { tictactoe } from '../../src/games/tictactoe/index.ts'
import { uno } from '../../src/games/uno/index.ts'
import * as examples from '../bots/trained.ts'
import { HEAVY_GAMES } from './heavy-games.ts'

export interface Table {
  readonly name: string
  readonly seats: number
  readonly options?: object
  game(): GameDefinition
}

const hosted: readonly GameDefinition[] = [
  ...[uno, doudizhu, poker, diplomacy, connectFour, tictactoe, nim, simple],
  ...[abbey, ages, isles, melds],
  ...Object.values(examples),
]

export const TABLES: readonly Table[] = [
  ...hosted.flatMap((game) =>
    [...new Set([game.seats.min, game.seats.max])].map((seats) => ({
      name: `${game.id}, ${seats} seats`,
      seats,
      game: () => game,
    })),
  ),
  ...ROTATEBOX_LEVELS.map((_, index) => ({
    name: `rotatebox, level ${index + 1}`,
    seats: 1,
    options: { level: index + 1 },
    game: () => rotatebox,
  })).slice(-1),
  ...Object.entries(HEAVY_GAMES).map(([name, game]) => ({ name, seats: 2, game })),
]
