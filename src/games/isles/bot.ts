// Rules of thumb for Isles. They see only their seat's view.

import type { SearchGuide } from '../../ai/index.ts'
import {
  addBundles,
  answerTrade,
  type BotInput,
  type Bots,
  type Bundle,
  botFor,
  type GameReader,
  type Move,
  totalOf,
} from '../../index.ts'
import {
  COSTS,
  GOODS,
  type Good,
  game,
  hasRoom,
  type Isles,
  island,
  type Position,
  pieceOn,
  placesOf,
  rateOf,
  robberOn,
  STOCK,
  SUPPLY,
  sitesFor,
  yieldOf,
} from './game.ts'

type Input = BotInput<Isles>
type Purchase = keyof typeof COSTS

const BUYS = {
  city: 'BUILD_CITY',
  settlement: 'BUILD_SETTLEMENT',
  road: 'BUILD_ROAD',
  card: 'BUY_CARD',
}

const anyMove = botFor(game, 'random')

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0)

function best<Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined {
  const worths = items.map(worth)
  return items[worths.indexOf(Math.max(...worths))]
}

const positionOf = ({ view }: Input): Position => ({ cardsIn: (id) => view.zones[id]?.cards ?? [] })
const dataOf = ({ view }: Input, playerId: string) =>
  view.players.find(({ id }) => id === playerId)?.data
const holdingOf = (input: Input): Bundle<Good> => dataOf(input, input.playerId)?.goods ?? {}

/** What is neither in the bank nor one's own, the others hold. */
const heldByRivals = (input: Input, good: Good) =>
  STOCK - input.view.variables.bank[good] - (holdingOf(input)[good] ?? 0)

/** Of 36 rolls, how many make this hex produce. */
function chancesOf(position: Position, hex: string): number {
  const { number } = yieldOf(position, hex)
  return number ? 6 - Math.abs(7 - number) : 0
}

/** Rates corners by what they produce, and more for goods that the player has no source of. */
function cornerRater(position: Position, id: string): (corner: string) => number {
  const homes = island.corners.filter((corner) => pieceOn(position, corner)?.ownerId === id)
  const goodsAt = (corner: string) =>
    island.cellsOf(corner).flatMap((hex) => yieldOf(position, hex).good ?? [])
  const has = new Set(homes.flatMap(goodsAt))
  return (corner) =>
    sum(island.cellsOf(corner).map((hex) => chancesOf(position, hex))) +
    2 * new Set(goodsAt(corner).filter((good) => !has.has(good))).size
}

/** Builds on the best corner, or lays the road that leads soonest to a good one. */
function bestSite(input: Input, type: string): Move | undefined {
  const moves = input.legal.flatMap(({ type: each, payload }) =>
    each === type && payload instanceof Object && 'at' in payload
      ? { type, payload: { at: String(payload.at) } }
      : [],
  )
  if (moves.length < 2) return moves[0]
  const position = positionOf(input)
  const rate = cornerRater(position, input.playerId)
  const isMine = (space: string) => pieceOn(position, space)?.ownerId === input.playerId
  const prospect = (corner: string, roads: number): number => {
    if (pieceOn(position, corner) || island.edgesOf(corner).some(isMine)) return 0
    if (hasRoom(position, corner)) return rate(corner)
    const onward = roads > 0 ? island.neighbours(corner) : []
    return Math.max(0, ...onward.map((next) => prospect(next, roads - 1))) / 2
  }
  return best(moves, ({ payload: { at } }) =>
    island.sortOf(at) === 'corner'
      ? rate(at)
      : sum(island.cornersOf(at).map((corner) => prospect(corner, 2))),
  )
}

const lacking = (holding: Bundle<Good>, cost: Bundle<Good>): Good[] =>
  GOODS.flatMap((good) =>
    Array.from({ length: (cost[good] ?? 0) - (holding[good] ?? 0) }, () => good),
  )
const spare = (holding: Bundle<Good>, cost: Bundle<Good>, good: Good) =>
  (holding[good] ?? 0) - (cost[good] ?? 0)

/** What to save for: whatever is nearest, with a building before a road or a card. */
function goalOf(input: Input): Purchase {
  const { playerId, view } = input
  const position = positionOf(input)
  const hasSite = (piece: keyof typeof SUPPLY) => sitesFor(position, playerId, piece).length > 0
  const canSettle = hasSite('settlement')
  const wantsSite =
    !canSettle && placesOf(position, playerId, 'settlement').length < SUPPLY.settlement
  const handicaps: Record<Purchase, number> = {
    city: hasSite('city') ? 0 : Infinity,
    settlement: canSettle ? 0 : Infinity,
    road: hasSite('road') ? (wantsSite ? 1.2 : 4) : Infinity,
    card: view.zones.deck?.count ? 1.5 : Infinity,
  }
  const distance = (goal: Purchase) =>
    handicaps[goal] + lacking(holdingOf(input), COSTS[goal]).length
  return best(['city', 'settlement', 'road', 'card'] as const, (goal) => -distance(goal)) ?? 'card'
}

/** Asks the table for the one good that a building lacks, if the others have some. */
function offerFor(input: Input, cost: Bundle<Good>): Move | undefined {
  const holding = holdingOf(input)
  const [want, ...others] = lacking(holding, cost)
  const give = best(GOODS, (good) => spare(holding, cost, good)) ?? 'wood'
  const count = Math.min(2, spare(holding, cost, give))
  const mayOffer = input.legal.some(({ type, optional }) => type === 'OFFER' && !optional)
  if (!mayOffer || !want || others.length > 0 || count < 1) return undefined
  if (totalOf(cost) < 4 || heldByRivals(input, want) < 2) return undefined
  return { type: 'OFFER', payload: { give: { [give]: count }, want: { [want]: 1 } } }
}

function exchangeFor(input: Input, cost: Bundle<Good>): Move | undefined {
  const holding = holdingOf(input)
  const want = lacking(holding, cost).find((good) => input.view.variables.bank[good] > 0)
  const payload = GOODS.filter((give) => want && spare(holding, cost, give) > 1)
    .map((give) => ({ give, rate: rateOf(positionOf(input), input.playerId, give), want }))
    .find(({ give, rate }) => spare(holding, cost, give) >= rate)
  return payload && { type: 'EXCHANGE', payload }
}

/** Takes a trade that brings its goal nearer, unless the offerer is about to win. */
function tradeMove(input: Input, cost: Bundle<Good>): Move | undefined {
  const holding = holdingOf(input)
  const offerer = String(input.view.question?.about.playerId)
  const isThreat = offerer !== input.playerId && (dataOf(input, offerer)?.points ?? 0) >= 8
  return answerTrade<Bundle<Good>>(input, ({ give, want }) => {
    const nearer =
      lacking(holding, cost).length -
      lacking(addBundles(holding, want), addBundles(cost, give)).length
    return isThreat ? 0 : nearer + 0.6 * (totalOf(want) - totalOf(give))
  })
}

function takeTurn(input: Input): Move {
  const { legal } = input
  const card = legal.find(({ type }) => type === 'PLAY_CARD')
  if (legal.some(({ type }) => type === 'ROLL')) return card ?? { type: 'ROLL', payload: {} }
  const holding = holdingOf(input)
  const goal = goalOf(input)
  const cost = COSTS[goal]
  const buy = (what: Purchase) =>
    what === 'card' ? legal.find(({ type }) => type === BUYS.card) : bestSite(input, BUYS[what])
  const isSpare = (what: Purchase) =>
    GOODS.every((good) => !(good in COSTS[what]) || spare(holding, cost, good) > 0)
  const extra = (['card', 'road'] as const).filter((what) => isSpare(what) || totalOf(holding) > 7)
  return (
    buy(goal) ??
    card ??
    exchangeFor(input, cost) ??
    offerFor(input, cost) ??
    extra.map(buy).find(Boolean) ?? { type: 'END_TURN', payload: {} }
  )
}

/** Picks goods one at a time: those that rank highest once the earlier picks are counted. */
function pickGoods(
  from: Bundle<Good>,
  count: number,
  rank: (good: Good, picked: number) => number,
): Bundle<Good> {
  let picked: Bundle<Good> = {}
  while (totalOf(picked) < count) {
    const left = GOODS.filter((good) => spare(from, picked, good) > 0)
    const good = best(left, (each) => rank(each, picked[each] ?? 0))
    if (!good) break
    picked = addBundles(picked, { [good]: 1 })
  }
  return picked
}

/** Blocks the hex that brings the leaders most, and never one of its own. */
function robberMove(input: Input): Move | undefined {
  const position = positionOf(input)
  const harm = (hex: string) =>
    chancesOf(position, hex) *
    sum(
      island.cornersOf(hex).map((corner) => {
        const { ownerId, type } = pieceOn(position, corner) ?? {}
        if (!ownerId) return 0
        if (ownerId === input.playerId) return -50
        return (type === 'city' ? 2 : 1) * (dataOf(input, ownerId)?.points ?? 0)
      }),
    )
  const choice = best(
    island.spaces.filter((hex) => !robberOn(position, hex)),
    harm,
  )
  return { type: 'CHOOSE', payload: { choice } }
}

function basic(input: Input): Move | undefined {
  const { view, legal, playerId } = input
  const [first] = legal
  if (!first || !view.waitingFor.includes(playerId)) return undefined
  const question = view.question?.name
  if (!question) return takeTurn(input)
  if (first.type === 'PLACE') return bestSite(input, 'PLACE')
  if (question === 'robber') return robberMove(input)
  const holding = holdingOf(input)
  const cost = COSTS[goalOf(input)]
  const [counts] = first.counts ?? []
  if (counts && (question === 'discard' || question === 'plenty')) {
    const sign = question === 'discard' ? 1 : -1
    const goods = pickGoods(
      counts.from,
      counts.min,
      (good, picked) => sign * spare(holding, cost, good) - picked,
    )
    return { type: first.type, payload: { [counts.field]: goods } }
  }
  if (question === 'levy')
    return { type: 'CHOOSE', payload: { choice: best(GOODS, (good) => heldByRivals(input, good)) } }
  return tradeMove(input, cost) ?? anyMove(input)
}

/** Any move, but it builds when it can, saves for a site that it has reached, and seldom haggles. */
function random(input: Input): Move | undefined {
  const among = (isWanted: (type: string) => boolean) =>
    anyMove({ ...input, legal: input.legal.filter(({ type }) => isWanted(type)) })
  const isSaving = () => sitesFor(positionOf(input), input.playerId, 'settlement').length > 0
  const haggles = input.random.int(1, 4) === 1
  return (
    among((type) => type === BUYS.city || type === BUYS.settlement) ??
    among((type) => type === BUYS.card || type === 'PLAY_CARD') ??
    among((type) => (type === BUYS.road ? !isSaving() : haggles || type !== 'OFFER'))
  )
}

/** Uniform play would trade its goods away for thousands of moves. */
export const bots: Bots<Isles> = { basic, random }

/** In points: what a player has, and what their income, sites, cards and goods are likely to bring. */
function standingOf(game: GameReader<Isles>, id: string): number {
  const { points, goods, knights, roadLength } = game.player(id).data
  const cities = placesOf(game, id, 'city')
  const hexes = [...placesOf(game, id, 'settlement'), ...cities, ...cities].flatMap((corner) =>
    island.cellsOf(corner),
  )
  const income = sum(hexes.map((hex) => chancesOf(game, hex) * (robberOn(game, hex) ? 0.7 : 1)))
  const kinds = new Set(hexes.flatMap((hex) => yieldOf(game, hex).good ?? [])).size
  const sites = sitesFor(game, id, 'settlement')
  const site = sites.length > 0 ? 0.3 + Math.max(...sites.map(cornerRater(game, id))) / 30 : 0
  const cards = game.hand(id).length + knights
  const saved = (cost: Bundle<Good>) => (1 - lacking(goods, cost).length / totalOf(cost)) ** 2
  const savings = Math.max(saved(COSTS.city), site > 0 ? saved(COSTS.settlement) : 0)
  const roads = placesOf(game, id, 'road').length + roadLength
  return (
    points +
    income / 8 +
    kinds / 4 +
    site +
    0.55 * cards +
    0.08 * roads +
    0.7 * savings +
    Math.min(7, totalOf(goods)) / 20
  )
}

/** A game is too long to play out, so the search judges each move by how the turn then ends. */
export const search: SearchGuide<Isles> = {
  iterations: 120,
  score(game, playerId) {
    const others = game.playerIds.filter((id) => id !== playerId).map((id) => standingOf(game, id))
    return 2 * (standingOf(game, playerId) - sum(others) / others.length)
  },
  outcome(game, { playerId, view }) {
    const { phase, script, currentPlayerId } = game.state
    if (phase !== 'roll' || script || (view.phase === 'roll' && currentPlayerId === playerId))
      return undefined
    const strengths = game.playerIds.map((id) => Math.exp(standingOf(game, id) / 3))
    return Object.fromEntries(
      game.playerIds.map((id, seat) => [id, (strengths[seat] ?? 0) / sum(strengths)]),
    )
  },
}
