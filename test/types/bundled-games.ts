// The bundled games accept any phase and any field of an event. Compiled by `npm run typecheck`.
import { defineGame, type GameContext, type GamePlugin, type TypesOf, type View } from 'decklet'
import { createClient } from 'decklet/client'
import type { diplomacy } from 'decklet/diplomacy'
import { type Doudizhu, DoudizhuPlugin, type doudizhu } from 'decklet/doudizhu'
import { type Poker, PokerPlugin, type poker } from 'decklet/poker'
import { type Uno, UnoPlugin, type uno } from 'decklet/uno'

const client = createClient({ url: '' })
const room = { roomId: '' }
client.connect<typeof uno>(room).onEvent(({ type, payload }) => type === 'MINE' && payload.x)
client.connect<typeof poker>(room).onEvent(({ type, payload }) => type === 'MINE' && payload.x)
client.connect<typeof doudizhu>(room).onEvent(({ type, payload }) => type === 'MINE' && payload.x)
client.connect<typeof diplomacy>(room).onEvent(({ type, payload }) => type === 'MINE' && payload.x)

export const plugins: [GamePlugin<Uno>, GamePlugin<Poker>, GamePlugin<Doudizhu>] = [
  UnoPlugin,
  PokerPlugin,
  DoudizhuPlugin,
]

function houseRule(ctx: GameContext<Uno>, name: string): void {
  ctx.announce(name, { anything: 1 })
  ctx.beginTurn([], { phase: name, onTimeout: name })
  UnoPlugin.setup?.(ctx)
}

defineGame({
  id: 'house-uno',
  name: 'House UNO',
  version: '1.0.0',
  seats: { min: 2, max: 4 },
  plugins: [UnoPlugin],
  actions: { SHOUT: { phase: 'mine', handle: (ctx) => houseRule(ctx, 'mine') } },
})

// Their public variables are in every view.
export const bet = (view: View<TypesOf<typeof poker>>): number => view.variables.currentBet
