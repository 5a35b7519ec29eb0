// Calls that the release took, where today's signature takes its keys from the caller.
import { defineGame, type GameContext } from 'decklet'
import type { SimulationSettings } from 'decklet/ai'
import { type CreateRoomRequest, createClient } from 'decklet/client'
import type { LocalRoomOptions } from 'decklet/local'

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

// What the release's types held is all that they hold, so it can be read back as before.
type Level = 'random' | 'basic' | 'strong' | undefined
declare const request: CreateRoomRequest
declare const local: LocalRoomOptions
declare const simulation: SimulationSettings

export const levels: Level[] = [
  request.botLevel,
  local.botLevel,
  ...simulation.bots.filter((bot) => typeof bot === 'string'),
]
