// Rules of thumb for the examples' bots to be measured against. Training never meets them.
import type { Bot, Card, GameTypes, LegalAction, View } from 'decklet'
import { randomBot } from '../../src/engine/rules/bot.ts'

type Rival = Bot<GameTypes>

const fieldOf = (move: LegalAction, name: string): unknown => Object(move.payload)[name]
const handOf = (view: View<GameTypes>, playerId: string): readonly Card[] =>
  view.zones[`hand:${playerId}`]?.cards ?? []

/** The first of the items that rate highest. */
function best<Item>(items: readonly Item[], rate: (item: Item) => number): Item | undefined {
  return items.toSorted((a, b) => rate(b) - rate(a))[0]
}

/** Gives up as few cards as it may, those that rate highest first. */
function giveUp(move: LegalAction, hand: readonly Card[], rate: (card: Card) => number) {
  if (!move.pick) return move
  const ids = hand.toSorted((a, b) => rate(b) - rate(a)).map(({ id }) => id)
  const { field, from, min } = move.pick
  return {
    type: move.type,
    payload: { [field]: ids.filter((id) => from.includes(id)).slice(0, min) },
  }
}

/** Court: claims only the allies that it has, and takes the strongest deed that they allow. */
export const honestCourtier =
  ({ challenges }: { challenges: boolean }): Rival =>
  (input) => {
    const { view, playerId, legal } = input
    const has = (role: unknown) => handOf(view, playerId).some(({ type }) => type === role)
    const isRich = view.players.some(({ id, data }) => id !== playerId && Object(data).coins >= 2)
    const deeds = [
      'banish',
      has('Poisoner') && 'poison',
      has('Treasurer') && 'tax',
      has('Corsair') && isRich && 'steal',
      'rent',
    ]
    const [deed] = deeds.flatMap((each) => legal.filter((move) => fieldOf(move, 'deed') === each))
    return (
      deed ??
      legal.find(({ type }) => type === 'SHOW') ??
      legal.find(({ type }) => challenges && type === 'CHALLENGE') ??
      legal.find((move) => move.type === 'BLOCK' && has(fieldOf(move, 'role'))) ??
      legal.find(({ type }) => type === 'PASS') ??
      randomBot(input)
    )
  }

/** Kingdom: buys the best money, and land as the Counties run out. */
export const moneyAndPoints: Rival = ({ view, playerId, legal }) => {
  const left = view.zones['pile:County']?.count ?? 0
  const wanted = [
    'County',
    left <= 4 && 'Manor',
    left <= 2 && 'Croft',
    'Ducat',
    left <= 5 && 'Manor',
    'Florin',
  ]
  const [buy] = wanted.flatMap((card) => legal.filter((move) => fieldOf(move, 'card') === card))
  const move = buy ?? legal.find(({ type }) => type === 'END_TURN') ?? legal[0]
  const rate = ({ type }: Card) => -['Penny', 'Florin', 'Ducat'].indexOf(type)
  return move && giveUp(move, handOf(view, playerId), rate)
}

/** Hearts: passes its highest cards, and plays its lowest. */
export const lowestCard: Rival = ({ view, playerId, legal }) => {
  const hand = handOf(view, playerId)
  const rankOf = (id: unknown) => hand.find((card) => card.id === id)?.rank ?? 0
  const move = best(legal, (each) => -rankOf(fieldOf(each, 'cardId')))
  return move && giveUp(move, hand, ({ id }) => rankOf(id))
}
