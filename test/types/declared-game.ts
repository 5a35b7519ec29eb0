// Compiled by `npm run typecheck`, and never run.
import {
  DrawPlugin,
  defineAction,
  defineGame,
  drawCards,
  endTurn,
  fields,
  type GameContext,
  type GamePlugin,
  type GameTypes,
  privateVariable,
  publicVariable,
  StandardDeckPlugin,
  TurnPlugin,
  type TypesOf,
  type View,
} from 'decklet'
import { createClient } from 'decklet/client'
import { uno } from 'decklet/uno'

// Code that is generic in the game may use any name.
export function generic<T extends GameTypes>(ctx: GameContext<T>): GamePlugin<T> {
  ctx.announce('ANY', { a: 1 })
  ctx.emit('X')
  ctx.beginTurn('p1', { phase: 'x', onTimeout: 'Y' })
  ctx.dispatch({ type: 'Z' })
  if (ctx.state.phase === 'a') ctx.emit(ctx.state.phase)
  return {
    id: 'a',
    name: 'a',
    version: '1',
    actions: { A: defineAction<T>()({ phase: 'x', handle() {} }) },
  }
}

// A game that declares its phases and events is held to them.
export const g = defineGame({
  id: 'a',
  name: 'a',
  version: '1.0.0',
  seats: { min: 1, max: 2 },
  plugins: [TurnPlugin, StandardDeckPlugin, DrawPlugin],
  phases: ['bid', 'show'],
  emits: { BID: fields<{ n: number }>(), PING: fields() },
  variables: { a: publicVariable(0) },
  playerData: { d: privateVariable(0), e: publicVariable('') },
  internalActions: {
    NEXT: {
      handle(ctx) {
        ctx.dispatch({ type: 'NEXT' })
        ctx.beginTurn([], { onTimeout: 'NEXT', phase: 'show' })
        // @ts-expect-error: no such internal action
        ctx.dispatch({ type: 'NEXXT' })
        // @ts-expect-error: no such internal action
        ctx.beginTurn([], { onTimeout: 'NEXXT' })
        // @ts-expect-error: no such phase
        ctx.beginTurn([], { phase: 'shw' })
        // @ts-expect-error: no such event
        ctx.announce('BIDD', { n: 1 })
        // @ts-expect-error: the payload is missing
        ctx.announce('BID')
        // @ts-expect-error: no such field
        ctx.announce('BID', { n: 1, m: 2 })
        // @ts-expect-error: no such phase
        if (ctx.state.phase === 'bidd') {
        }
        ctx.announce('PING')
        ctx.emit('BID', { n: 1 }, ['p1'])
        drawCards(ctx, 'p1')
        endTurn(ctx)
      },
    },
  },
  events: {
    BID(ctx, e) {
      ctx.setVariable('a', e.payload.n)
    },
  },
  actions: {
    A: { phase: ['bid', 'show'], handle() {} },
    // @ts-expect-error: no such phase
    B: { phase: 'bdi', handle() {} },
  },
})

// Only what is public is sure to be in a view.
declare const v: View<TypesOf<typeof g>>
export const n: number = v.variables.a + v.variables.direction
export const e: string | undefined = v.players.map((p) => p.data.e.trim())[0]
// @ts-expect-error: it is private
export const d: number[] = v.players.map((p) => p.data.d)

// The client narrows events, and checks options.
const c = createClient({ url: '' })
c.connect<typeof g>({ roomId: '' }).onEvent((ev) => {
  if (ev.type === 'BID') ev.payload.n.toFixed(ev.seq)
  if (ev.type === 'CARDS_DRAWN') ev.payload.cards?.[0]?.rank.toFixed()
})
c.createRoom({ game: uno, options: { stacking: true } })
// @ts-expect-error: no such option
c.createRoom({ game: uno, options: { stackin: true } })
c.createRoom({ game: 'x', options: { stackin: true } })
