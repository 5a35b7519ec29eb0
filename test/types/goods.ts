// Goods are typed by their declaration, in rules and in views.
import {
  chooseGoods,
  type GameContext,
  knownGoods,
  type Script,
  type View,
} from '../../src/engine/index.ts'
import type { Market } from '../engine/goods/market.ts'

export function rules(ctx: GameContext<Market>, untyped: GameContext): number | undefined {
  ctx.gain('p1', 'goods', { wood: 2 })
  ctx.pay('bank', { ore: 1 }, ['p1'])
  untyped.gain('p1', 'anything', { gold: 2 }, 'secret')
  untyped.moveGoods({ gold: 2 }, 'bag', ['p1', 'anything'])
  // @ts-expect-error There is no such kind.
  ctx.gain('p1', 'goods', { gold: 2 })
  // @ts-expect-error There is no such kind.
  ctx.moveGoods({ gold: 2 }, 'bank', ['p1', 'goods'])
  // @ts-expect-error There is no such holder.
  ctx.moveGoods({ wood: 2 }, 'bank', ['p1', 'good'])
  return ctx.moveRandomGoods(1, ['p1', 'goods'], 'bank').wool
}

export function* script(): Script<Market> {
  yield* chooseGoods('p1', { from: ['p1', 'goods'], to: 'bank', count: 2 })
  // @ts-expect-error There is no such holder.
  yield* chooseGoods('p1', { from: 'bag' })
}

export function views(view: View<Market>): number[] {
  const { total, atLeast } = knownGoods(view, ['p2', 'goods'])
  // @ts-expect-error There is no such kind.
  atLeast.gold
  // @ts-expect-error Another player's kinds are not in a view.
  view.players[0]?.data.goods.wood
  return [total, atLeast.wood, view.variables.bank.ore, knownGoods(view, 'bank').atMost.ore]
}
