import { type Card, entriesOf, type GameReader, handZoneId } from '../../engine/index.ts'
import { ofEach, type Wares } from './wares.ts'

/** How cards are asked for: by one of their fields, which has these values. */
export interface CardKinds {
  /** `type` by default. */
  readonly by?: 'type' | 'suit' | 'rank' | 'name'
  readonly kinds: readonly (string | number)[]
}

/** The most ways to accept that are listed. Any other can be sent as a counter-offer. */
const MOST_ACCEPTANCES = 60

/** The cards in the players' hands. Up to `most` of a kind may be asked for. */
export function cardsInHand(settings: CardKinds, most: number): Wares<readonly string[]> {
  const { by = 'type' } = settings
  const kinds = settings.kinds.map(String)
  const kindOf = (card: Card) => String(card[by])
  const idsOf = (cards: readonly Card[]) => cards.map(({ id }) => id)
  const anyOf = (field: string, from: readonly string[]) => ({
    field,
    from,
    min: 1,
    max: from.length,
  })
  const ofKind = (game: GameReader, playerId: string, kind: string) =>
    idsOf(game.hand(playerId).filter((card) => kindOf(card) === kind))

  return {
    check(game) {
      if (!game.playerIds.every((id) => game.hasZone(handZoneId(id))))
        throw new Error('trading cards needs hands: list DrawPlugin before it')
      // A script may not name a hidden card, and an offer that wanted this kind would seem to.
      const clash = kinds.find((kind) => Object.hasOwn(game.state.cards, kind))
      if (clash)
        throw new Error(`trading cards needs the kind '${clash}' not to be a card's id too`)
      if (kinds.length === 0) throw new Error('trading cards needs the kinds that may be asked for')
    },
    openOffer: (game, playerId) => ({
      pick: anyOf('give', idsOf(game.hand(playerId))),
      counts: { field: 'want', from: ofEach(kinds, most), min: 1 },
    }),
    exampleOffer(game, playerId, made) {
      const hand = game.hand(playerId)
      const card = hand[made % hand.length]
      if (!card) return undefined
      const others = kinds.filter((kind) => kind !== kindOf(card))
      return { give: [card.id], want: { [others[made % others.length] ?? kindOf(card)]: 1 } }
    },
    acceptances(game, playerId, offer) {
      let ways: string[][] = [[]]
      for (const [kind, count] of entriesOf(offer.want)) {
        const choices = choicesOf(ofKind(game, playerId, kind), count)
        ways = ways
          .flatMap((way) => choices.map((choice) => [...way, ...choice]))
          .slice(0, MOST_ACCEPTANCES)
      }
      return ways.map((give) => ({ give, want: offer.give }))
    },
    openCounter: (game, playerId, offer) => ({
      pick: [anyOf('give', idsOf(game.hand(playerId))), anyOf('want', offer.give)],
    }),
    exampleCounter(game, playerId, offer) {
      const [card] = game.hand(playerId)
      return card && { give: [card.id], want: offer.give }
    },
    holds: (game, playerId, ids) => ids.every((id) => game.cardInHand(playerId, id)),
    show: (ctx, _playerId, ids) => ctx.revealCards(ids, 'public'),
    move(ctx, ids, from, to) {
      // Shown as they go, they stay in everyone's sight in their new hand.
      ctx.revealCards(ids, 'public')
      ctx.moveCards(ids, handZoneId(from), handZoneId(to))
    },
  }
}

/** The first ways to choose `count` of some cards. */
function choicesOf(ids: readonly string[], count: number): string[][] {
  if (count === 0) return [[]]
  const choices: string[][] = []
  for (const [at, id] of ids.entries()) {
    if (ids.length - at < count || choices.length >= MOST_ACCEPTANCES) break
    for (const rest of choicesOf(ids.slice(at + 1), count - 1)) choices.push([id, ...rest])
  }
  return choices
}
