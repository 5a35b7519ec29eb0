// The question that has a player choose a bundle.
import { type Bundle, entriesOf, totalOf } from '../state/bundle.ts'
import type { GameTypes, Untyped } from '../state/game-types.ts'
import { holdingOf } from '../state/goods.ts'
import type { Holder } from '../state/holder.ts'
import { jsonEqual } from '../utils/json.ts'
import { type ChoiceSettings, questionOf } from './choose.ts'
import type { GameReader } from './game-reader.ts'
import { type AnswerDefinition, ask, type Script, step } from './script.ts'

/** The settings of `chooseGoods`. It never asks for more than there are. */
export interface GoodsChoice<T extends GameTypes = Untyped> extends ChoiceSettings {
  /** The goods to choose from, whose kinds the player must be able to see. */
  readonly from: Holder<T>
  /** Where the chosen goods move to. */
  readonly to?: Holder<T>
  /** Exactly so many, or from `min` (by default none) to `max` (by default all). */
  readonly count?: number
  readonly min?: number
  readonly max?: number
}

/** Has a player move goods that only the two holders see, and returns how many they chose. */
export function chooseGoods<T extends GameTypes = Untyped>(
  playerId: string,
  choice: GoodsChoice<NoInfer<T>> & { readonly to: Holder<NoInfer<T>>; readonly secret: true },
): Script<T, number>
/** Has a player choose a bundle, which everyone then knows. The payload is `{ goods }`. */
export function chooseGoods<T extends GameTypes = Untyped>(
  playerId: string,
  choice: GoodsChoice<NoInfer<T>>,
): Script<T, Bundle>
export function* chooseGoods(
  playerId: string,
  choice: GoodsChoice & { readonly secret?: true },
): Script<Untyped, unknown> {
  const { from, to, secret, count, min = count ?? 0, max = count ?? Infinity } = choice
  const offered = (game: GameReader) => {
    const held = Object.fromEntries(entriesOf(holdingOf(game.state, from)))
    const within = (bound: number) => Math.max(0, Math.min(bound, totalOf(held)))
    return { field: 'goods', from: held, min: within(min), max: within(max) }
  }
  const answer: AnswerDefinition<Untyped, { goods: Bundle }> = {
    candidates(game) {
      const { from, min, max } = offered(game)
      return max > 0 ? examples(from, min).map((goods) => ({ goods })) : []
    },
    vary: (game) => ({ counts: offered(game) }),
    handle(ctx, { payload }) {
      if (to !== undefined) ctx.moveGoods(payload.goods, from, to, secret ? 'secret' : 'public')
    },
  }
  const question = questionOf<Untyped>('goods', choice, answer, min > 0 ? undefined : { goods: {} })
  if (secret) {
    const countLeft = () => step((ctx) => totalOf(holdingOf(ctx.state, from)))
    const before = yield* countLeft()
    yield* ask(playerId, { ...question, secret })
    return before - (yield* countLeft())
  }
  const chosen = yield* ask(playerId, question)
  return chosen?.type === 'CHOOSE' ? (chosen.payload as { goods: Bundle }).goods : {}
}

/** What bots choose among: the least that may be chosen, and then a bundle that leads with each kind. */
function examples(held: Bundle, min: number): Bundle[] {
  const mostFirst = entriesOf(held).sort(([, a], [, b]) => b - a)
  const led = mostFirst.map((first) =>
    takeInOrder([first, ...mostFirst.filter((other) => other !== first)], Math.max(1, min)),
  )
  const all = [takeInOrder(mostFirst, min), ...led]
  return all.filter((bundle, at) => all.findIndex((other) => jsonEqual(other, bundle)) === at)
}

function takeInOrder(held: readonly [string, number][], count: number): Bundle {
  let wanted = count
  const taken = held.map(([kind, has]) => {
    const share = Math.min(has, wanted)
    wanted -= share
    return [kind, share] as const
  })
  return Object.fromEntries(taken.filter(([, share]) => share > 0))
}
