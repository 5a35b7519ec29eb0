export { game as cipher } from './game.ts'
