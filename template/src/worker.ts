import { createServer } from 'decklet/server'
import { game } from './game.ts'

const DAY = 24 * 60 * 60

export const { app, Room, Lobby } = createServer({
  games: [game],
  // Storage is finite. Without this, rooms and their replays are kept for ever.
  retention: { finishedSeconds: 30 * DAY, abandonedSeconds: 90 * DAY },
})
export default app
