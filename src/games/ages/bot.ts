import type { BotInput, LegalOf, Move } from '../../index.ts'
import { type Face, faceOf } from './cards.ts'
import { type Ages, type Cities, citiesAround, type game, sciencePoints, timesOf } from './game.ts'

type Legal = LegalOf<typeof game>

const COIN = 0.4

/** Takes the move that is worth the most points, with a guess at what resources and shields will bring. */
export function basicBot({ playerId, view, legal }: BotInput<Ages, Legal>): Move | undefined {
  const cities = citiesAround(view, playerId)
  const { age } = view.variables
  const cards = [`hand:${playerId}`, 'discard'].flatMap((id) => view.zones[id]?.cards ?? [])
  function worthOfMove(move: Legal): number {
    if (move.type === 'SELL') return cities.own.coins < 2 ? 1.5 : 0.8
    if (move.type === 'SALVAGE') return 0
    const { payload } = move
    const card =
      move.type === 'STAGE' ? cities.own.nextStage : cards.find(({ id }) => id === payload.cardId)
    // The gift is kept for a card that cannot be had for nothing.
    const price = 'left' in payload ? payload.left + payload.right : 1
    return card ? worthOf(faceOf(card), cities, age) - COIN * price : 0
  }
  const salvage = legal.find(({ type }) => type === 'SALVAGE')
  if (!salvage) return best(legal, worthOfMove)
  const discards = cards.filter(({ id }) => salvage.pick?.from.includes(id))
  const card = best(discards, (each) => worthOf(faceOf(each), cities, age))
  return { type: 'SALVAGE', payload: { cardIds: card ? [card.id] : [] } }
}

function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  const worths = items.map(worth)
  return items[worths.indexOf(Math.max(...worths))]
}

function worthOf(face: Face, cities: Cities, age: number): number {
  const { built } = cities.own
  const agesLeft = 3 - age
  const signs = built.map(({ science }) => science)
  const science = sciencePoints([...signs, face.science]) - sciencePoints(signs)
  const made = built.flatMap(({ makes }) => makes.flat())
  const need = face.makes
    .flat()
    .map((kind) => 1 / (1 + made.filter((each) => each === kind).length))
  const shieldsOf = (faces: readonly Face[]) => faces.reduce((sum, each) => sum + each.shields, 0)
  const battles = [cities.left, cities.right].map((rival) => {
    const lead = shieldsOf(built) - shieldsOf(rival.built)
    return Math.sign(lead + face.shields) - Math.sign(lead)
  })
  return (
    (face.points + COIN * face.coins) * timesOf(cities, face) +
    (face.science ? science + agesLeft : 0) +
    1.6 *
      agesLeft *
      Math.min(
        1.5,
        need.reduce((sum, each) => sum + each, 0),
      ) +
    age * battles.reduce((sum, each) => sum + each, 0) +
    (face.cheapens ? agesLeft : 0) +
    (face.power ? 4 : 0)
  )
}
