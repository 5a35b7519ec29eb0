// The examples that the site hosts and the command knows. Each file is named for its game's id.

export { game as backgammon } from './backgammon.ts'
export { game as chess } from './chess.ts'
export { game as court } from './court.ts'
export { game as fireworks } from './fireworks.ts'
export { game as hearts } from './hearts.ts'
export { game as hex } from './hex.ts'
export { game as kingdom } from './kingdom.ts'
export { game as liarsDice } from './liars-dice.ts'
export { game as traitors } from './traitors.ts'
