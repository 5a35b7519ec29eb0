import {
  type ActionDefinition,
  deny,
  type GamePlugin,
  type GameReader,
  type GameTypes,
  ok,
  type PhaseOf,
  publicVariable,
  type Rule,
  type Untyped,
} from '../../engine/index.ts'
import { OFFERS_MADE, TRADING } from '../../engine/state/trade.ts'
import { mainTurnOf } from '../../engine/state/turn-clock.ts'
import { type CardKinds, cardsInHand } from './cards.ts'
import { goodsIn } from './goods.ts'
import { judgeKinds, negotiate, type OpenOffer, told } from './negotiation.ts'
import type { Offer, Wares } from './wares.ts'

/** The settings of `trading`. It needs either `goods` or `cards`. */
export type TradingSettings<T extends GameTypes = Untyped> = TradingLimits<T> &
  (
    | {
        /** The key of the players' data that holds their goods. */
        readonly goods: keyof T['playerData'] & string
        readonly cards?: undefined
      }
    | {
        /** Trades cards from the hand, which are asked for by kind: `{ by: 'suit', kinds: SUITS }`. */
        readonly cards: CardKinds
        readonly goods?: undefined
      }
  )

interface TradingLimits<T extends GameTypes> {
  /** The phase, or the phases, in which an awaited player may offer. By default, any. */
  readonly phase?: PhaseOf<T> | readonly PhaseOf<T>[]
  /** Whom a player may trade with now, by what everyone knows. By default, all the others. */
  partners?(game: GameReader<T>, playerId: string): readonly string[]
  /** The most offers that a player may make in a turn. 8 by default. */
  readonly offers?: number
  /** How many of those a bot makes at most. After them `OFFER` is listed as `optional`. 2 by default. */
  readonly botOffers?: number
  /** The time to reply to an offer. 30 by default. */
  readonly seconds?: number
  /** The most of one kind that may be asked for. 9 by default. */
  readonly most?: number
}

/** Who made each offer of one turn. */
interface OffersMade {
  readonly turn: number
  readonly by: readonly string[]
}

const TOO_MANY_OFFERS = deny('you have made all your offers for this turn', 'TOO_MANY_OFFERS')

/** A card that was put forward must stay in its hand, and in sight, while the script names it. */
const HANDS_STAY: Rule = {
  id: 'trading/hands-stay',
  name: 'Nothing else is played during a trade of cards',
  validate: ({ state: { script }, action: { type, playerId } }) =>
    script?.name === TRADING && script.question && playerId !== undefined && type !== 'WITHDRAW'
      ? deny('a trade must be settled first', 'QUESTION_OPEN')
      : ok(),
}

/**
 * A plugin with which players trade goods, or cards from their hands:
 * `plugins: [TurnPlugin, trading({ goods: 'goods', phase: 'build' })]`.
 *
 * An awaited player sends `OFFER { give, want, to? }`. The question `offer` is then put to `to`, or to
 * all, and its `about` is the offer with the offerer's `playerId`. Each answers with
 * `ACCEPT { give, want }`, `COUNTER { give, want }` or `DECLINE`, and the offerer may `WITHDRAW`
 * meanwhile. The question `deal` then has the offerer `CONFIRM { with, give, want }` one of
 * `about.deals`, or `WITHDRAW`. If only one player was asked, their acceptance settles it.
 *
 * `give` is always what the sender would give. A bot of your own can leave the answers to `answerTrade`.
 */
export function trading<T extends GameTypes = Untyped>(
  settings: TradingSettings<NoInfer<T>>,
): GamePlugin<GameTypes>
export function trading(settings: TradingSettings): GamePlugin {
  const { goods, cards, phase, offers = 8, botOffers = 2, seconds = 30, most = 9 } = settings
  for (const [name, value] of Object.entries({ offers, botOffers, most }))
    if (!Number.isSafeInteger(value) || value < (name === 'botOffers' ? 0 : 1))
      throw new RangeError(`trading cannot have ${name}: ${value}`)
  if (!(seconds > 0 && Number.isFinite(seconds)))
    throw new RangeError(`trading cannot have seconds: ${seconds}`)
  if ((goods === undefined) === (cards === undefined))
    throw new TypeError('trading needs either goods or cards')
  const wares: Wares = cards ? cardsInHand(cards, most) : goodsIn(goods, most)

  const script = (offer: OpenOffer, asked: readonly string[]) =>
    negotiate(wares, offer, asked, seconds)

  // Whoever has resigned is played for, and has no interest left to guard.
  const partnersOf = (game: GameReader, playerId: string) =>
    (settings.partners?.(game, playerId) ?? game.playerIds).filter(
      (id) => id !== playerId && !game.isEliminated(id) && !game.state.resigned?.includes(id),
    )

  const OFFER: ActionDefinition<Untyped, Offer> = {
    ...(phase !== undefined && { phase }),
    candidates(game, playerId) {
      const partners = partnersOf(game, playerId)
      const example = wares.exampleOffer(game, playerId, countOffers(game, playerId))
      if (!example || partners.length === 0) return []
      return [example, ...partners.map((to) => ({ ...example, to }))]
    },
    vary: (game, playerId) => wares.openOffer(game, playerId),
    validate: ({ game, action }) =>
      countOffers(game, action.playerId) < offers ? judgeKinds(action.payload) : TOO_MANY_OFFERS,
    botsSkip: (game, playerId) => countOffers(game, playerId) >= botOffers,
    handle(ctx, { playerId, payload }) {
      const { to } = payload
      const made: OffersMade = { turn: mainTurnOf(ctx.state), by: [...offerers(ctx), playerId] }
      ctx.setVariable(OFFERS_MADE, made)
      wares.show(ctx, playerId, payload.give)
      ctx.announce('OFFER_MADE', { playerId, ...told(ctx, payload), ...(to && { to }) })
      ctx.run(script, { playerId, ...payload }, to ? [to] : partnersOf(ctx, playerId))
    },
  }

  const WITHDRAW: ActionDefinition = {
    optional: true,
    candidates({ state: { script } }, playerId) {
      return script?.name === TRADING && script.question?.about.playerId === playerId ? [{}] : []
    },
    handle(ctx, { playerId }) {
      ctx.stopScripts()
      ctx.announce('OFFER_WITHDRAWN', { playerId })
    },
  }

  return {
    id: 'trading',
    name: 'Trading',
    version: '1.0.0',
    variables: { [OFFERS_MADE]: publicVariable<OffersMade>({ turn: 0, by: [] }) },
    scripts: { [TRADING]: script },
    rules: cards ? [HANDS_STAY] : [],
    actions: { OFFER, WITHDRAW },
    events: { GAME_STARTED: (ctx) => wares.check(ctx) },
  }
}

function offerers(game: GameReader): readonly string[] {
  const { turn, by } = game.variables[OFFERS_MADE] as OffersMade
  return turn === mainTurnOf(game.state) ? by : []
}

function countOffers(game: GameReader, playerId: string): number {
  return offerers(game).filter((id) => id === playerId).length
}
