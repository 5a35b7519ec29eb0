// Compiled by `npm run typecheck`, and never run.
import { definePlugin, type GameTypes, type Untyped } from 'decklet'

interface Auction extends GameTypes {
  readonly phase: 'bid' | 'show'
  readonly events: { BID: { amount: number } }
}
const about = { id: 'a', name: 'a', version: '1.0.0' }

definePlugin<Auction>()({
  ...about,
  actions: {
    BID: { phase: ['bid', 'show'], handle: (ctx) => ctx.announce('BID', { amount: 1 }) },
    // @ts-expect-error: no such phase
    PASS: { phase: 'bdi', handle() {} },
  },
  events: { BID: (_, { payload }) => payload.amount.toFixed(), GAME_STARTED() {}, '*'() {} },
})

definePlugin<Auction>()({
  ...about,
  actions: {},
  // @ts-expect-error: no such event
  events: { BIDD() {} },
})

// Without declarations, any name will do.
definePlugin<Untyped>()({
  ...about,
  actions: { A: { phase: 'any', handle() {} } },
  events: { ANY: (ctx, { payload }) => ctx.setVariable('last', payload.anything) },
})

export const generic = <T extends GameTypes>() =>
  definePlugin<T>()({
    ...about,
    actions: { A: { phase: 'any', handle() {} } },
    events: { ANY() {} },
  })
