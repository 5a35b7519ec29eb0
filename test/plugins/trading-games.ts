import {
  createDeckPlugin,
  DrawPlugin,
  dealCards,
  defineGame,
  endTurn,
  goods,
  publicVariable,
  StandardDeckPlugin,
  SUITS,
  TurnPlugin,
  trading,
} from '../../src/index.ts'

const KINDS = ['wood', 'wool', 'ore']
const about = { name: 'Market', version: '1.0.0', seats: { min: 2, max: 4 } }

/** Each turn ends by gathering a good, and the first with two of each wins. */
export const market = (settings = {}, more = {}) =>
  defineGame({
    ...about,
    id: 'market',
    plugins: [TurnPlugin, trading({ goods: 'goods', ...settings })],
    playerData: { goods: goods({ wood: 0, wool: 0, ore: 0 }) },
    ...more,
    actions: {
      GATHER: {
        handle(ctx, { playerId }) {
          ctx.gain(playerId, 'goods', { [ctx.random.pick(KINDS)]: 1 }, [playerId])
          const held = ctx.player(playerId).data.goods
          if (KINDS.every((kind) => held[kind] >= 2)) ctx.finish({ winners: [playerId] })
          else endTurn(ctx)
        },
      },
      ...more.actions,
    },
  })

/** After six turns the most hearts win. */
export const swap = (settings = {}, more = {}) =>
  defineGame({
    ...about,
    id: 'swap',
    plugins: [
      StandardDeckPlugin,
      DrawPlugin,
      TurnPlugin,
      trading({ cards: { by: 'suit', kinds: SUITS }, ...settings }),
    ],
    variables: { turns: publicVariable(0) },
    setup: (ctx) => dealCards(ctx, 4),
    ...more,
    actions: {
      DONE: {
        handle(ctx) {
          ctx.gain('turns', 1)
          if (ctx.variables.turns < 6) return void endTurn(ctx)
          for (const id of ctx.playerIds) ctx.setZoneVisibility(`hand:${id}`, 'public')
          const hearts = (id) => ctx.hand(id).filter(({ suit }) => suit === 'hearts').length
          const most = Math.max(...ctx.playerIds.map(hearts))
          ctx.finish({ winners: ctx.playerIds.filter((id) => hearts(id) === most) })
        },
      },
      ...more.actions,
    },
  })

const BEANS = ['red', 'blue', 'wax']
const beanCards = BEANS.flatMap((type) =>
  Array.from({ length: 7 }, (_, copy) => ({ id: `${type}-${copy}`, type, data: null })),
)

/** The same with identical cards, which seats know by aliases. */
export const beans = swap(
  {},
  {
    plugins: [
      createDeckPlugin(() => beanCards),
      DrawPlugin,
      TurnPlugin,
      trading({ cards: { kinds: BEANS } }),
    ],
  },
)
