// Calls that the release took, where today's signature takes its keys from the caller.
import { defineGame, type GameContext } from 'decklet'
import { createClient } from 'decklet/client'

declare const anyKey: string
declare const options: Record<string, unknown>

defineGame({
  id: 'a',
  name: 'A',
  version: '1.0.0',
  seats: { min: 1, max: 1 },
  internalActions: { [anyKey]: { handle: (ctx) => ctx.dispatch({ type: anyKey }) } },
  events: { [anyKey]: (ctx, event) => ctx.announce(event.type, event.payload) },
})

createClient({ url: '' }).createRoom({ game: anyKey, options })

export const told: Parameters<GameContext['announce']> = [anyKey, options]
