import * as z from 'zod'
import {
  createDeckPlugin,
  createStandardCards,
  defineGame,
  publicVariable,
} from '../../src/index.ts'

const next = (ctx, playerId) =>
  ctx.playerIds[(ctx.playerIds.indexOf(playerId) + 1) % ctx.playerIds.length]

/** Players add to a total in turn, until it reaches the target. */
export const counter = defineGame({
  id: 'counter',
  name: 'Counter',
  version: '1.0.0',
  seats: { min: 1, max: 4 },
  options: z.object({ target: z.int().default(10), cursed: z.boolean().default(false) }),
  plugins: [createDeckPlugin(createStandardCards)],
  variables: { total: publicVariable(0) },
  setup: (ctx) => ctx.beginTurn(ctx.playerIds[0]),
  actions: {
    ADD: {
      handle(ctx, { playerId }) {
        if (ctx.options.cursed) throw new Error('cursed')
        ctx.setVariable('total', ctx.variables.total + 1)
        ctx.announce('ADDED', { playerId })
        if (ctx.variables.total >= ctx.options.target) ctx.finish({ winners: [playerId] })
        else ctx.beginTurn(next(ctx, playerId))
      },
    },
    CRASH: {
      handle(ctx) {
        ctx.setVariable('total', -1)
        ctx.shuffleZone('deck')
        throw new Error(`the top card is ${ctx.topCard('deck').id}`)
      },
    },
  },
  internalActions: { RESET: { handle: (ctx) => ctx.setVariable('total', 0) } },
})

const openBidding = (ctx) => ctx.beginTurn(ctx.playerIds, { phase: 'bidding' })

/** Everyone bids at once, and a late bid is 0. Then come a window to object, and a pause. */
export const auction = defineGame({
  id: 'auction',
  name: 'Auction',
  version: '1.0.0',
  seats: { min: 2, max: 4 },
  options: z.object({ rounds: z.int().default(3) }),
  plugins: [],
  variables: { round: publicVariable(1) },
  setup: openBidding,
  onTimeout: () => ({ type: 'BID', payload: { amount: 0 } }),
  actions: {
    BID: {
      payload: z.object({ amount: z.int() }),
      candidates: () => [{ amount: 1 }, { amount: 0 }],
      handle(ctx, { playerId }) {
        const others = ctx.state.waitingFor.filter((id) => id !== playerId)
        if (others.length > 0) ctx.setWaitingFor(others)
        else if (ctx.state.phase === 'objecting') ctx.dispatch({ type: 'CLOSE' })
        else ctx.beginTurn('p1', { phase: 'objecting', seconds: 5, onTimeout: 'CLOSE' })
      },
    },
  },
  internalActions: {
    CLOSE: {
      handle: (ctx) => ctx.beginTurn([], { phase: 'sold', seconds: 2.5, onTimeout: 'NEXT' }),
    },
    NEXT: {
      handle(ctx) {
        if (ctx.variables.round === ctx.options.rounds) return ctx.finish({ winners: [] })
        ctx.setVariable('round', ctx.variables.round + 1)
        openBidding(ctx)
      },
    },
  },
})

/** A place on the server for a game that a test declares for itself: see `hostSample`. */
export const sample = { ...counter, id: 'sample' }
