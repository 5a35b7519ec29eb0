import type { SearchGuide } from '../../ai/index.ts'
import type { Bot, Card, GameState, LegalOf, Move, View } from '../../index.ts'
import { type Face, faceOf } from './cards.ts'
import { type Ages, type Cities, citiesAround, type game, sciencePoints, timesOf } from './game.ts'

type Legal = LegalOf<typeof game>

const COIN = 0.4

/** Takes the move that is worth the most points, with a guess at what resources and shields will bring. */
export const ruleOfThumb: Bot<Ages, Legal> = ({ view, playerId, legal }) =>
  ranked(view, playerId, legal)[0]

/** The hard bot plays the game out by that rule, after each of the policy's best moves. */
export const search: SearchGuide<Ages, Legal> = {
  moveBudget: 900,
  flat: true,
  rollout: ({ game, playerId, legal, random }) =>
    ranked(game.state, playerId, legal)[0] ?? random.pick(legal),
}

/** A player's moves, the best first. */
function ranked(
  table: View<Ages> | GameState<Ages>,
  playerId: string,
  legal: readonly Legal[],
): Move[] {
  const cities = citiesAround(table, playerId)
  const cards = [`hand:${playerId}`, 'discard'].flatMap((id) => table.zones[id]?.cards ?? [])
  const worthOfCard = (card: Card | undefined) =>
    card ? worthOf(faceOf(card), cities, table.variables.age) : 0
  const stageWorth = worthOfCard(cities.own.nextStage)
  const rated = legal.flatMap((move): [Move, number][] => {
    if (move.type === 'SELL') return [[move, cities.own.coins < 2 ? 1.5 : 0.8]]
    if (move.type === 'SALVAGE') {
      const salvage = (...cardIds: string[]) => ({ type: move.type, payload: { cardIds } })
      const offered = cards.filter(({ id }) => move.pick?.from.includes(id))
      return [
        [move, 0],
        ...offered.map((card): [Move, number] => [salvage(card.id), worthOfCard(card)]),
      ]
    }
    const { payload } = move
    const worth =
      move.type === 'STAGE'
        ? stageWorth
        : worthOfCard(cards.find(({ id }) => id === payload.cardId))
    // The gift is kept for a card that cannot be had for nothing.
    const price = 'left' in payload ? payload.left + payload.right : 1
    return [[move, worth - COIN * price]]
  })
  return rated.sort(([, a], [, b]) => b - a).map(([move]) => move)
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
