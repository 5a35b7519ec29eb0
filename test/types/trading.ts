// Trading's settings and events are held to the game's types.
import { declareGame, defineGame, fields, goods, type TypesOf, trading } from '../../src/index.ts'

const parts = declareGame({
  playerData: { goods: goods({ wood: 0, ore: 0 }) },
  phases: ['build'],
  emits: { BUILT: fields<{ playerId: string }>() },
})
type Market = TypesOf<typeof parts>

// @ts-expect-error There is no such key.
trading<Market>({ goods: 'good' })
// @ts-expect-error There is no such phase.
trading<Market>({ goods: 'goods', phase: 'built' })
// @ts-expect-error It trades goods or cards.
trading({ goods: 'goods', cards: { kinds: ['bean'] } })

export const game = defineGame({
  ...parts,
  id: 'market',
  name: 'Market',
  version: '1.0.0',
  seats: { min: 2, max: 4 },
  plugins: [
    trading<Market>({
      goods: 'goods',
      phase: 'build',
      partners: (game, me) => (game.state.currentPlayerId === me ? game.playerIds : []),
    }),
  ],
  events: {
    TRADE_MADE: (ctx, { payload }) => ctx.gain(payload.with, 'goods', { wood: 1 }),
    // @ts-expect-error A refusal has no terms.
    OFFER_DECLINED: (_, { payload }) => void payload.give,
  },
})
