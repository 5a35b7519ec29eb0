import { type Bundle, covers, type GameReader } from '../../engine/index.ts'
import { indexOfHolder } from '../../engine/state/goods.ts'
import { ofEach, type Terms, type Wares } from './wares.ts'

/** The goods under one key of the players' data. Up to `most` of a kind may be asked for. */
export function goodsIn(key: string, most: number): Wares<Bundle> {
  const heldBy = (game: GameReader, playerId: string) => game.player(playerId).data[key] as Bundle

  // What may be wanted is the same whatever the others hold, so it tells nothing of that.
  function open(game: GameReader, playerId: string) {
    const held = heldBy(game, playerId)
    return {
      counts: [
        { field: 'give', from: held, min: 1 },
        { field: 'want', from: ofEach(Object.keys(held), most), min: 1 },
      ],
    }
  }

  /** One of what the player has most of, for one of what they have least of, or next least. */
  function spareForScarce(held: Bundle, skip: number): Terms<Bundle> | undefined {
    const [spare, ...others] = mostFirst(held)
    const scarce = others.at(-1 - (skip % others.length))
    if (!spare || !scarce || !held[spare]) return undefined
    return { give: { [spare]: 1 }, want: { [scarce]: 1 } }
  }

  return {
    check(game) {
      if (game.playerIds.some((id) => indexOfHolder(game.state, [id, key]) < 0))
        throw new Error(`trading needs playerData: { ${key}: goods({ ... }) }`)
    },
    openOffer: open,
    exampleOffer: (game, playerId, made) => spareForScarce(heldBy(game, playerId), made),
    acceptances: (_game, _playerId, { give, want }) => [{ give: want, want: give }],
    openCounter: open,
    exampleCounter(game, playerId, { give }) {
      const held = heldBy(game, playerId)
      const spare = mostFirst(held).find((kind) => held[kind] && !give[kind])
      const isWithinBounds = covers(ofEach(Object.keys(held), most), give)
      return spare && isWithinBounds
        ? { give: { [spare]: 1 }, want: give }
        : spareForScarce(held, 0)
    },
    holds: (game, playerId, bundle) => covers(heldBy(game, playerId), bundle),
    show: (ctx, playerId, bundle) => ctx.revealGoods([playerId, key], bundle, 'public'),
    move: (ctx, bundle, from, to) => ctx.moveGoods(bundle, [from, key], [to, key]),
  }
}

function mostFirst(held: Bundle): string[] {
  return Object.keys(held).sort((a, b) => (held[b] ?? 0) - (held[a] ?? 0))
}
