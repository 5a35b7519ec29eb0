// A server with every game that `games` times.
import { createServer } from 'decklet/server'
import { hosted } from '../../src/games/hosted.ts'
import { madeUp } from './made-up.ts'

export const { app, Room, Lobby } = createServer({
  games: [...hosted, ...madeUp],
  log: (entry) => entry.level === 'error' && console.error(JSON.stringify(entry)),
})
export default app
