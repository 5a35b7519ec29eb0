// What follows an offer: everyone who is asked replies at once, and then the offerer picks a reply.
import {
  ask,
  deny,
  entriesOf,
  type GameContext,
  type GameReader,
  type Lot,
  ok,
  type RuleResult,
  type Script,
  step,
} from '../../engine/index.ts'
import { isCards, type Offer, type Terms, type Wares } from './wares.ts'

/** An offer and who makes it. It is the `about` of the question `offer`. */
export interface OpenOffer<Give extends Lot = Lot> extends Offer<Give> {
  readonly playerId: string
}

/** The payload of `CONFIRM`. */
export interface Deal<Held extends Lot = Lot> extends Terms<Held> {
  readonly with: string
}

const CANNOT_AFFORD = deny('you do not have that', 'CANNOT_AFFORD')
const SAME_KIND = deny('you cannot give and want the same kind', 'SAME_KIND')

/** Refuses goods of one kind on both sides, which would make a gift of the difference. */
export function judgeKinds({ give, want }: Terms): RuleResult {
  if (isCards(give) || isCards(want)) return ok()
  return entriesOf(give).some(([kind]) => want[kind]) ? SAME_KIND : ok()
}

/** Terms for an event. Whole cards can still be named once they have gone out of sight. */
export function told(game: GameReader, { give, want }: Terms) {
  const inFull = (lot: Lot) => (isCards(lot) ? lot.map((id) => game.card(id)) : lot)
  return { give: inFull(give), want: inFull(want) }
}

/** Puts an offer to some players, who have `seconds` to reply. */
export function* negotiate(
  wares: Wares,
  offer: OpenOffer,
  asked: readonly string[],
  seconds: number,
): Script {
  const { playerId } = offer
  const replies = yield* repliesTo(wares, offer, asked, seconds)
  const deals = replies.map((reply) => ({
    with: reply.playerId,
    give: reply.want,
    want: reply.give,
  }))
  const [first] = deals
  if (!first) return
  const isSettled = asked.length === 1 && !replies[0]?.isCounter
  const deal = isSettled ? first : yield* choiceAmong(wares, offer, deals)
  yield* step((ctx) =>
    deal ? exchange(ctx, wares, playerId, deal) : ctx.announce('OFFER_WITHDRAWN', { playerId }),
  )
}

function* repliesTo(wares: Wares, offer: OpenOffer, asked: readonly string[], seconds: number) {
  const reply =
    (type: string) =>
    (ctx: GameContext, { playerId, payload }: { playerId: string; payload: Terms }) => {
      if (wares.holds(ctx, playerId, payload.give)) wares.show(ctx, playerId, payload.give)
      ctx.announce(type, { playerId, ...told(ctx, payload) })
    }
  const answers = yield* ask(asked, {
    name: 'offer',
    about: { ...offer },
    until: 'all',
    answers: {
      // It repeats the terms, so that it cannot be taken for the answer to a later offer.
      ACCEPT: {
        candidates: (game: GameReader, id: string): Terms[] => wares.acceptances(game, id, offer),
        validate: ({ game, action }) =>
          wares.holds(game, action.playerId, action.payload.give) ? ok() : CANNOT_AFFORD,
        handle: reply('OFFER_ACCEPTED'),
      },
      COUNTER: {
        candidates: (game: GameReader, id: string): Terms[] =>
          [wares.exampleCounter(game, id, offer)].filter((terms) => terms !== undefined),
        vary: (game, id) => wares.openCounter(game, id, offer),
        validate: ({ action }) => judgeKinds(action.payload),
        handle: reply('OFFER_COUNTERED'),
      },
      // Everyone can decline, so being asked does not tell who can afford it.
      DECLINE: { handle: (ctx, { playerId }) => ctx.announce('OFFER_DECLINED', { playerId }) },
    },
    otherwise: 'DECLINE',
    seconds,
  })
  return answers.flatMap(({ playerId, type, payload }) =>
    type === 'DECLINE' ? [] : { playerId, ...payload, isCounter: type === 'COUNTER' },
  )
}

/** It has no time of its own, so the offerer thinks on the turn's clock. */
function* choiceAmong(wares: Wares, offer: OpenOffer, deals: readonly Deal[]) {
  const choice = yield* ask(offer.playerId, {
    name: 'deal',
    about: { ...offer, deals },
    answers: {
      CONFIRM: {
        candidates: () => deals,
        validate: ({ game, action }) =>
          wares.holds(game, action.playerId, action.payload.give) ? ok() : CANNOT_AFFORD,
      },
      WITHDRAW: {},
    },
    otherwise: 'WITHDRAW',
  })
  return choice?.type === 'CONFIRM' ? choice.payload : undefined
}

/** The taker's side is checked only now, since a list of moves must not depend on what they hide. */
function exchange(ctx: GameContext, wares: Wares, playerId: string, deal: Deal): void {
  const canPay = (id: string, lot: Lot) => !ctx.isEliminated(id) && wares.holds(ctx, id, lot)
  if (!canPay(playerId, deal.give) || !canPay(deal.with, deal.want)) {
    ctx.announce('TRADE_FAILED', { playerId, with: deal.with })
    return
  }
  wares.move(ctx, deal.give, playerId, deal.with)
  wares.move(ctx, deal.want, deal.with, playerId)
  ctx.announce('TRADE_MADE', { playerId, with: deal.with, ...told(ctx, deal) })
}
