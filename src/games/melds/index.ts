export { game as melds } from './game.ts'
