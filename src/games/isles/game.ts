import {
  addBundles,
  ask,
  type Bundle,
  type Card,
  chooseGoods,
  chooseOne,
  choosePlayer,
  covers,
  createDeckPlugin,
  DrawPlugin,
  declareGame,
  defineAction,
  defineGame,
  deny,
  fields,
  type GameContext,
  type GameReader,
  goods,
  handZoneId,
  hexGrid,
  nextPlayer,
  ok,
  publicVariable,
  type Script,
  step,
  TurnPlugin,
  type TypesOf,
  totalOf,
  trading,
} from 'decklet'
import * as z from 'zod'
import { HARBOUR_LOOKS, numberArt, PIECE_LOOKS, SEA, TERRAIN_LOOKS } from './art.ts'

// What is in the box.

/** The kinds of goods. */
export const GOODS = ['wood', 'clay', 'wool', 'grain', 'ore'] as const
/** One of those kinds. */
export type Good = (typeof GOODS)[number]

const copies = <const Item>(count: number, item: Item): Item[] =>
  Array.from({ length: count }, () => item)
const ofEach = (count: number) => ({
  wood: count,
  clay: count,
  wool: count,
  grain: count,
  ore: count,
})

const TERRAINS = [
  ...copies(4, 'forest'),
  ...copies(3, 'hills'),
  ...copies(4, 'pasture'),
  ...copies(4, 'fields'),
  ...copies(3, 'mountains'),
  ...copies(1, 'desert'),
]
const YIELDS: Readonly<Record<string, Good>> = {
  forest: 'wood',
  hills: 'clay',
  pasture: 'wool',
  fields: 'grain',
  mountains: 'ore',
}
const NUMBERS = [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12]
const HARBOURS = [...copies(4, 'any'), ...GOODS]
/** Where the harbours lie, clockwise: a hex on the coast, and its side. */
const BERTHS = [
  ['a5', 'north-west'],
  ['b5', 'north-east'],
  ['d4', 'north-east'],
  ['e3', 'east'],
  ['e2', 'south-east'],
  ['d1', 'south-east'],
  ['c1', 'south-west'],
  ['b2', 'west'],
  ['a4', 'west'],
] as const
const DEVELOPMENTS = [
  ...copies(14, 'knight'),
  ...copies(2, 'roadworks'),
  ...copies(2, 'plenty'),
  ...copies(2, 'levy'),
  ...copies(5, 'landmark'),
]
/** What each thing costs. */
export const COSTS = {
  road: { wood: 1, clay: 1 },
  settlement: { wood: 1, clay: 1, wool: 1, grain: 1 },
  city: { grain: 2, ore: 3 },
  card: { wool: 1, grain: 1, ore: 1 },
} satisfies Record<string, Bundle<Good>>
/** How many of each piece a player has. */
export const SUPPLY = { road: 15, settlement: 5, city: 4 }
type Piece = keyof typeof SUPPLY
/** How many there are of each good. */
export const STOCK = 19
const POINTS_TO_WIN = 10
const SAFE_GOODS = 7

/** The island's 19 hexes, 54 corners and 72 edges. */
export const island = hexGrid({ radius: 2, corners: true, edges: true })

const createCards = (): Card<null>[] =>
  DEVELOPMENTS.map((type, at) => ({ id: `${type}-${at + 1}`, type, data: null }))

const parts = declareGame({
  plugins: [
    TurnPlugin,
    createDeckPlugin(createCards),
    DrawPlugin,
    trading({ goods: 'goods', phase: 'build', botOffers: 1 }),
  ],
  boards: { island },
  phases: ['opening', 'roll', 'build'],
  variables: {
    bank: goods(ofEach(STOCK), 'public'),
    dice: publicVariable<number[]>([]),
    hasPlayedCard: publicVariable(false),
    longestRoad: publicVariable<string | null>(null),
    largestArmy: publicVariable<string | null>(null),
  },
  playerData: {
    goods: goods(ofEach(0)),
    /** Without the landmarks, which stay hidden. */
    points: publicVariable(0),
    roadLength: publicVariable(0),
    knights: publicVariable(0),
  },
  emits: {
    PIECE_BUILT: fields<{ playerId: string; piece: Piece; at: string }>(),
    DICE_ROLLED: fields<{ playerId: string; number: number }>(),
    GOODS_TAKEN: fields<{ playerId: string; goods: Bundle<Good> }>(),
    BANK_RAN_SHORT: fields<{ good: Good }>(),
    GOODS_DISCARDED: fields<{ playerId: string; goods: Bundle<Good> }>(),
    ROBBER_MOVED: fields<{ playerId: string; to: string }>(),
    PLAYER_ROBBED: fields<{ playerId: string; victim: string; loot?: Bundle<Good> }>(),
    GOODS_EXCHANGED: fields<{ playerId: string; give: Good; rate: number; want: Good }>(),
    CARD_BOUGHT: fields<{ playerId: string }>(),
    CARD_PLAYED: fields<{ playerId: string; card: Card<null> }>(),
    GOODS_LEVIED: fields<{ playerId: string; good: Good; count: number }>(),
    TITLE_TAKEN: fields<{ playerId: string; title: Title }>(),
    TITLE_SET_ASIDE: fields<{ title: Title }>(),
  },
})
/** The types of a game of Isles. */
export type Isles = TypesOf<typeof parts>
type Game = GameReader<Isles>
type Context = GameContext<Isles>
type Title = 'longestRoad' | 'largestArmy'

// Reading the island.

/** What lies on the island, as the rules or a seat see it. */
export type Position = Pick<Game, 'cardsIn'>

const goodsOf = (game: Game, id: string) => game.player(id).data.goods
/** The road, settlement or city on a space. */
export const pieceOn = (game: Position, space: string): Card | undefined =>
  game.cardsIn(space).find(({ ownerId }) => ownerId)
const ownerOf = (game: Position, space: string) => pieceOn(game, space)?.ownerId
const isRivals = (game: Position, id: string, space: string) => (ownerOf(game, space) ?? id) !== id
/** The spaces on which a player has this piece. */
export const placesOf = (game: Position, id: string, piece: Piece): string[] =>
  (piece === 'road' ? island.edges : island.corners).filter(
    (space) => ownerOf(game, space) === id && pieceOn(game, space)?.type === piece,
  )
/** What a hex produces, and on which number. The desert has neither. */
export function yieldOf(
  game: Position,
  hex: string,
): { good?: Good | undefined; number?: number | undefined } {
  const [terrain, token] = game.cardsIn(hex)
  return { good: YIELDS[terrain?.type ?? ''], number: token?.rank }
}
/** The robber, if it stands on this hex. */
export const robberOn = (game: Position, hex: string): Card | undefined =>
  game.cardsIn(hex).find(({ type }) => type === 'robber')

// Setting up.

function layIsland(ctx: Context): void {
  const terrains = ctx.random.shuffle(TERRAINS)
  const fertile = island.spaces.filter((_, at) => terrains[at] !== 'desert')
  let numbers = ctx.random.shuffle(NUMBERS)
  const isRed = (hex: string) => [6, 8].includes(numbers[fertile.indexOf(hex)] ?? 0)
  while (fertile.some((hex) => isRed(hex) && island.neighbours(hex).some(isRed)))
    numbers = ctx.random.shuffle(NUMBERS)

  for (const [at, hex] of island.spaces.entries()) {
    const rank = numbers[fertile.indexOf(hex)]
    ctx.makeCard({ type: terrains[at] ?? 'desert' }, hex)
    ctx.makeCard(rank ? { type: `number-${rank}`, rank, spot: 'centre' } : { type: 'robber' }, hex)
  }
  const harbours = ctx.random.shuffle(HARBOURS)
  for (const [at, [hex, side]] of BERTHS.entries())
    ctx.makeCard({ type: `${harbours[at]}-harbour` }, island.edgeOf(hex, side))
}

/** Once round the table and once back. The second settlement takes one good from each of its hexes. */
function* opening(playerIds: string[]): Script<Isles> {
  for (const [at, id] of [...playerIds, ...[...playerIds].reverse()].entries()) {
    yield* step((ctx) => ctx.beginTurn(id, { phase: 'opening' }))
    const home = yield* placeFree(id, 'settlement', (game) =>
      island.corners.filter((corner) => hasRoom(game, corner)),
    )
    if (!home) continue
    if (at >= playerIds.length)
      yield* step((ctx) => {
        const near = island.cellsOf(home).flatMap((hex) => yieldOf(ctx, hex).good ?? [])
        takeFromBank(ctx, id, addBundles(...near.map((good) => ({ [good]: 1 }))))
      })
    yield* placeFree(id, 'road', () => island.edgesOf(home))
  }
  yield* step((ctx) => ctx.beginTurn(playerIds.slice(0, 1), { phase: 'roll' }))
}

/** Returns where the piece went. A player who has no site is not asked. */
function* placeFree(
  playerId: string,
  piece: Piece,
  sites: (game: Game) => readonly string[],
): Script<Isles, string | undefined> {
  const answer = yield* ask(playerId, {
    name: piece,
    answers: { PLACE: { candidates: (game: Game) => sites(game).map((at) => ({ at })) } },
  })
  if (answer) yield* step((ctx) => build(ctx, playerId, piece, answer.payload.at))
  return answer?.payload.at
}

// Production.

/** If the bank cannot pay everyone a good, nobody gets it. A player who alone is owed it takes what is left. */
function produce(ctx: Context, roll: number): void {
  const owed = ctx.playerIds.map((id) => ({ id, due: ofEach(0) }))
  for (const hex of island.spaces) {
    const { good, number } = yieldOf(ctx, hex)
    if (!good || number !== roll || robberOn(ctx, hex)) continue
    for (const building of island.cornersOf(hex).map((corner) => pieceOn(ctx, corner)))
      for (const { id, due } of owed)
        if (building?.ownerId === id) due[good] += building.type === 'city' ? 2 : 1
  }
  for (const good of GOODS) {
    const left = ctx.variables.bank[good]
    const claims = owed.map(({ due }) => due).filter((due) => due[good] > 0)
    if (claims.reduce((sum, due) => sum + due[good], 0) <= left) continue
    for (const due of claims) due[good] = claims.length === 1 ? left : 0
    ctx.announce('BANK_RAN_SHORT', { good })
  }
  for (const { id, due } of owed) takeFromBank(ctx, id, addBundles(due))
}

function takeFromBank(ctx: Context, playerId: string, goods: Bundle<Good>): void {
  if (totalOf(goods) === 0) return
  ctx.moveGoods(goods, 'bank', [playerId, 'goods'])
  ctx.announce('GOODS_TAKEN', { playerId, goods })
}

// The seven, and the robber.

/** Whoever holds more than seven goods gives half of them back, rounded down. */
function* seven(roller: string): Script<Isles> {
  const rich = yield* step((ctx) =>
    ctx.playerIds.filter((id) => totalOf(goodsOf(ctx, id)) > SAFE_GOODS),
  )
  const discards = yield* ask(rich, {
    answers: {
      DISCARD: {
        payload: z.strictObject({ goods: z.partialRecord(z.enum(GOODS), z.int()) }),
        vary(game: Game, id: string) {
          const half = Math.floor(totalOf(goodsOf(game, id)) / 2)
          return { counts: { field: 'goods', from: goodsOf(game, id), min: half, max: half } }
        },
      },
    },
    until: 'all',
  })
  yield* step((ctx) => {
    for (const { playerId, payload } of discards) {
      ctx.moveGoods(payload.goods, [playerId, 'goods'], 'bank')
      ctx.announce('GOODS_DISCARDED', { playerId, ...payload })
    }
  })
  yield* rob(roller)
}

/** The robber must move. Its mover takes a good at random from one rival who has built beside it. */
function* rob(playerId: string): Script<Isles> {
  const from = yield* step((ctx) => island.spaces.find((hex) => robberOn(ctx, hex)) ?? '')
  const others = island.spaces.filter((hex) => hex !== from)
  const to = yield* chooseOne(playerId, others, { name: 'robber' })
  if (!to) return
  const rivals = yield* step((ctx) => {
    ctx.moveTopCards(from, to, 1)
    ctx.announce('ROBBER_MOVED', { playerId, to })
    const owners = island.cornersOf(to).map((corner) => ownerOf(ctx, corner))
    return ctx.playerIds.filter((id) => id !== playerId && owners.includes(id))
  })
  const victim =
    rivals.length > 1 ? yield* choosePlayer(playerId, rivals, { name: 'victim' }) : rivals[0]
  yield* step((ctx) => {
    if (!victim || totalOf(goodsOf(ctx, victim)) === 0) return
    const loot = ctx.moveRandomGoods(1, [victim, 'goods'], [playerId, 'goods'])
    ctx.announce(
      'PLAYER_ROBBED',
      { playerId, victim },
      { audience: [playerId, victim], payload: { loot } },
    )
  })
}

// Trade with the bank. The plugin `trading` has that between players.

/** How many of a good the bank asks of a player for one of another. */
export function rateOf(game: Position, id: string, good: Good): number {
  const types = BERTHS.map(([hex, side]) => island.edgeOf(hex, side))
    .filter((edge) => island.cornersOf(edge).some((corner) => ownerOf(game, corner) === id))
    .map((edge) => game.cardsIn(edge)[0]?.type)
  if (types.includes(`${good}-harbour`)) return 2
  return types.includes('any-harbour') ? 3 : 4
}

// Building.

/** The distance rule: no building on this corner, or on the next. */
export const hasRoom = (game: Position, corner: string): boolean =>
  !pieceOn(game, corner) && !island.neighbours(corner).some((next) => pieceOn(game, next))

/** Where a player may put a piece, if they have one left. No road goes on past a rival's building. */
export function sitesFor(game: Position, id: string, piece: Piece): string[] {
  if (placesOf(game, id, piece).length === SUPPLY[piece]) return []
  if (piece === 'city') return placesOf(game, id, 'settlement')
  const reached = [...new Set(placesOf(game, id, 'road').flatMap((edge) => island.cornersOf(edge)))]
  if (piece === 'settlement') return reached.filter((corner) => hasRoom(game, corner))
  // Each building has a road beside it, so the roads' ends include the buildings.
  const edges = reached
    .filter((corner) => !isRivals(game, id, corner))
    .flatMap((corner) => island.edgesOf(corner))
  return [...new Set(edges)].filter((edge) => !pieceOn(game, edge))
}

/** A city takes the place of a settlement, which can then be built again. */
function build(ctx: Context, playerId: string, piece: Piece, at: string): void {
  const settlement = pieceOn(ctx, at)
  if (settlement) ctx.changeCard(settlement.id, { type: piece })
  else ctx.makeCard({ type: piece, ownerId: playerId }, at)
  ctx.announce('PIECE_BUILT', { playerId, piece, at })
  for (const id of ctx.playerIds) ctx.setPlayerData(id, 'roadLength', roadLengthOf(ctx, id))
  award(ctx, 'longestRoad', 5, (id) => ctx.player(id).data.roadLength)
  countPoints(ctx, playerId)
}

const canPay = (game: Game, id: string, cost: Bundle<Good>) =>
  covers(goodsOf(game, id), cost) ? ok() : deny('you cannot afford that', 'TOO_POOR')

const building = (piece: Piece) =>
  defineAction<Isles>()({
    phase: 'build',
    payload: z.strictObject({ at: z.string() }),
    candidates: (game, id) =>
      covers(goodsOf(game, id), COSTS[piece])
        ? sitesFor(game, id, piece).map((at) => ({ at }))
        : [],
    validate: ({ game, action }) => canPay(game, action.playerId, COSTS[piece]),
    handle(ctx, { playerId, payload }) {
      ctx.moveGoods(COSTS[piece], [playerId, 'goods'], 'bank')
      build(ctx, playerId, piece, payload.at)
    },
  })

// Development cards.

/** Cards wait here for the end of the turn in which they were bought. */
const boughtBy = (id: string) => `bought:${id}`

function* develop(playerId: string, type: string): Script<Isles> {
  if (type === 'knight') {
    yield* step((ctx) => {
      ctx.gain(playerId, 'knights', 1)
      award(ctx, 'largestArmy', 3, (id) => ctx.player(id).data.knights)
      countPoints(ctx, playerId)
    })
    yield* rob(playerId)
  }
  if (type === 'roadworks')
    for (let road = 0; road < 2; road++)
      yield* placeFree(playerId, 'road', (game) => sitesFor(game, playerId, 'road'))
  if (type === 'plenty') {
    const goods = yield* chooseGoods<Isles>(playerId, { name: 'plenty', from: 'bank', count: 2 })
    yield* step((ctx) => takeFromBank(ctx, playerId, goods))
  }
  if (type === 'levy') {
    const good = yield* chooseOne(playerId, GOODS, { name: 'levy' })
    if (good) yield* step((ctx) => levy(ctx, playerId, good))
  }
}

function levy(ctx: Context, playerId: string, good: Good): void {
  const before = goodsOf(ctx, playerId)[good]
  for (const id of ctx.playerIds.filter((id) => id !== playerId)) {
    ctx.moveGoods({ [good]: goodsOf(ctx, id)[good] }, [id, 'goods'], [playerId, 'goods'])
    ctx.revealGoods([id, 'goods'], [good], 'public')
  }
  ctx.announce('GOODS_LEVIED', { playerId, good, count: goodsOf(ctx, playerId)[good] - before })
}

// The longest road and the largest army.

/** The most of a player's roads that can be walked, each once. A rival's building ends the walk. */
function roadLengthOf(game: Position, id: string): number {
  const roads = placesOf(game, id, 'road')
  const walk = (from: string, walked: readonly string[]): number => {
    if (walked.length > 0 && isRivals(game, id, from)) return walked.length
    const onward = island
      .edgesOf(from)
      .filter((edge) => roads.includes(edge) && !walked.includes(edge))
    const lengths = onward.flatMap((edge) =>
      island.cornersOf(edge).map((to) => (to === from ? 0 : walk(to, [...walked, edge]))),
    )
    return Math.max(walked.length, ...lengths)
  }
  const corners = new Set(roads.flatMap((edge) => island.cornersOf(edge)))
  return Math.max(0, ...[...corners].map((corner) => walk(corner, [])))
}

/** The holder keeps a title in a tie. Otherwise it goes to a sole leader, or else to nobody. */
function award(ctx: Context, title: Title, least: number, measure: (id: string) => number): void {
  const most = Math.max(least, ...ctx.playerIds.map(measure))
  const leaders = ctx.playerIds.filter((id) => measure(id) === most)
  const holder = ctx.variables[title]
  if (holder && leaders.includes(holder)) return
  const [playerId = null] = leaders.length === 1 ? leaders : []
  ctx.setVariable(title, playerId)
  if (playerId) ctx.announce('TITLE_TAKEN', { playerId, title })
  else if (holder) ctx.announce('TITLE_SET_ASIDE', { title })
}

// The end.

const shownPointsOf = (game: Game, id: string) => ({
  settlements: placesOf(game, id, 'settlement').length,
  cities: 2 * placesOf(game, id, 'city').length,
  longestRoad: game.variables.longestRoad === id ? 2 : 0,
  largestArmy: game.variables.largestArmy === id ? 2 : 0,
})
/** A landmark counts at once, even in the turn in which it was bought. */
const landmarksOf = (game: Game, id: string) =>
  [...game.hand(id), ...game.cardsIn(boughtBy(id))].filter(({ type }) => type === 'landmark').length
const scoreOf = (game: Game, id: string) => game.player(id).data.points + landmarksOf(game, id)

const standings = (game: Game) => ({
  scores: Object.fromEntries(game.playerIds.map((id) => [id, scoreOf(game, id)])),
  breakdown: Object.fromEntries(
    game.playerIds.map((id) => [
      id,
      { ...shownPointsOf(game, id), landmarks: landmarksOf(game, id) },
    ]),
  ),
})

function countPoints(ctx: Context, current: string): void {
  for (const id of ctx.playerIds) ctx.setPlayerData(id, 'points', totalOf(shownPointsOf(ctx, id)))
  claimVictory(ctx, current)
}

/** Only the player whose turn it is can win. */
function claimVictory(ctx: Context, current: string): void {
  if (scoreOf(ctx, current) < POINTS_TO_WIN) return
  for (const zone of ctx.playerIds.flatMap((id) => [handZoneId(id), boughtBy(id)]))
    ctx.setZoneVisibility(zone, 'public')
  ctx.finish({ winners: [current], ...standings(ctx), reason: 'ten-points' })
}

/** The part of an English message that names a good, without the capital of its label. */
function inSentence(field: string): string {
  return `{${field}, select, ${GOODS.map((good) => `${good} {${good}}`).join(' ')} other {{${field}}}}`
}

/** Isles without its bots, which `index.ts` adds. */
export const game = defineGame({
  ...parts,
  id: 'isles',
  name: 'Isles',
  version: '1.0.0',
  seats: { min: 3, max: 4 },
  scripts: { opening, seven, develop },
  standings,

  setup(ctx) {
    layIsland(ctx)
    for (const ownerId of ctx.playerIds)
      ctx.addZone({ id: boughtBy(ownerId), ownerId, visibility: 'owner' })
    ctx.run(opening, ctx.playerIds)
  },

  actions: {
    ROLL: {
      phase: 'roll',
      handle(ctx, { playerId }) {
        const [first, second] = [ctx.random.int(1, 6), ctx.random.int(1, 6)]
        ctx.setVariable('dice', [first, second])
        ctx.announce('DICE_ROLLED', { playerId, number: first + second })
        ctx.setPhase('build')
        if (first + second === 7) ctx.run(seven, playerId)
        else produce(ctx, first + second)
      },
    },
    EXCHANGE: {
      phase: 'build',
      candidates: (game: Game, id: string) =>
        GOODS.filter(
          (give) =>
            goodsOf(game, id)[give] > 1 && goodsOf(game, id)[give] >= rateOf(game, id, give),
        ).flatMap((give) =>
          GOODS.filter((want) => want !== give && game.variables.bank[want] > 0).map((want) => ({
            give,
            rate: rateOf(game, id, give),
            want,
          })),
        ),
      handle(ctx, { playerId, payload }) {
        ctx.moveGoods({ [payload.give]: payload.rate }, [playerId, 'goods'], 'bank')
        ctx.moveGoods({ [payload.want]: 1 }, 'bank', [playerId, 'goods'])
        ctx.announce('GOODS_EXCHANGED', { playerId, ...payload })
      },
    },
    BUILD_ROAD: building('road'),
    BUILD_SETTLEMENT: building('settlement'),
    BUILD_CITY: building('city'),
    BUY_CARD: {
      phase: 'build',
      validate: ({ game, action }) =>
        game.cardsIn('deck').length > 0
          ? canPay(game, action.playerId, COSTS.card)
          : deny('no card is left', 'SOLD_OUT'),
      handle(ctx, { playerId }) {
        ctx.moveGoods(COSTS.card, [playerId, 'goods'], 'bank')
        ctx.moveTopCards('deck', boughtBy(playerId), 1)
        ctx.announce('CARD_BOUGHT', { playerId })
        claimVictory(ctx, playerId)
      },
    },
    PLAY_CARD: {
      phase: ['roll', 'build'],
      candidates: (game: Game, id: string) =>
        game
          .hand(id)
          .filter(({ type }) => type !== 'landmark')
          .map((card) => ({ cardId: card.id })),
      validate: ({ game }) =>
        game.variables.hasPlayedCard ? deny('you may play one card a turn', 'ONE_CARD') : ok(),
      handle(ctx, { playerId, payload }) {
        const card = ctx.moveCard(payload.cardId, handZoneId(playerId), 'discard')
        ctx.setVariable('hasPlayedCard', true)
        ctx.announce('CARD_PLAYED', { playerId, card })
        ctx.run(develop, playerId, card.type)
      },
    },
    END_TURN: {
      phase: 'build',
      handle(ctx, { playerId }) {
        const next = nextPlayer(ctx, playerId)
        ctx.moveTopCards(boughtBy(playerId), handZoneId(playerId))
        ctx.setVariable('hasPlayedCard', false)
        ctx.beginTurn(next, { phase: 'roll' })
        // A broken road may have brought them the title in another's turn.
        claimVictory(ctx, next)
      },
    },
  },

  // The clock spends nobody's goods or cards.
  onTimeout: ({ legal }) => legal.find(({ type }) => type === 'ROLL' || type === 'END_TURN'),

  summary: 'Settle an island, trade for what you lack, and race to ten points.',
  howToPlay: [
    'Place two settlements, each with a road. Then the first to have 10 points in their own turn wins.',
    'Roll the dice. Each hex with that number yields one good to each settlement beside it, and two to each city.',
    'On a 7, whoever has more than seven goods discards half. The roller moves the robber, which stops its hex, and steals a good from a rival there.',
    'Then trade and build in any order. Trade with the others, or give the bank four of a kind for one of another. A harbour lowers that to three or two.',
    'A road costs wood and clay, and joins your others. A settlement (1 point) costs wood, clay, wool and grain. It stands on your road, and never next to another building.',
    'A city (2 points) costs 2 grain and 3 ore, and replaces a settlement. You have 15 roads, 5 settlements and 4 cities.',
    'A card costs wool, grain and ore. Play one a turn, even before you roll, but not in the turn in which you bought it.',
    'The longest road of five or more is worth 2 points, and a rival’s settlement breaks it. So is the largest army of three or more knights.',
  ],
  table: {
    areas: {
      island: { board: 'island' },
      turn: { show: ['dice'], prices: COSTS },
      supply: { zones: 'deck', as: 'count', show: ['bank'], minor: true },
      away: { zones: 'discard', as: 'hidden' },
    },
    boards: { island: { picture: SEA, rolled: 'dice' } },
    colors: ['#e81c24', '#1560e0', '#ffffff', '#9c2bd1'],
    cards: {
      ...TERRAIN_LOOKS,
      ...HARBOUR_LOOKS,
      ...PIECE_LOOKS,
      ...Object.fromEntries(
        NUMBERS.map((number) => [`number-${number}`, { art: numberArt(number) }]),
      ),
    },
    terms: {
      wood: { color: '#bfe3b4', icon: '🌲' },
      clay: { color: '#f6cdb4', icon: '🧱' },
      wool: { color: '#a4cf62', icon: '🐑' },
      grain: { color: '#fdf0bd', icon: '🌾' },
      ore: { color: '#d9dee5', icon: '⛰' },
    },
    values: {
      goods: { icon: '🎒' },
      longestRoad: { as: 'title', icon: '🛤️' },
      largestArmy: { as: 'title', icon: '⚔' },
      points: { icon: '★' },
      roadLength: { icon: '🛤️' },
      knights: { icon: '⚔' },
    },
    hide: ['hasPlayedCard'],
  },
  words: {
    en: {
      phase: {
        roll: 'Roll the dice, or play a card first',
        build: 'Trade and build',
      },
      ask: {
        settlement: 'Place a settlement',
        road: 'Place a road',
        discard: 'A seven: discard half of your goods',
        robber: 'Move the robber',
        victim: 'Choose whom to rob',
        plenty: 'Take two goods from the bank',
        levy: 'Name a good, and take all that the others have',
      },
      action: {
        ROLL: 'Roll',
        EXCHANGE: `{rate} ${inSentence('give')} for ${inSentence('want')}`,
        'EXCHANGE.want': 'Choose what the bank gives you',
        BUILD_ROAD: 'Build a road',
        BUILD_SETTLEMENT: 'Build a settlement',
        BUILD_CITY: 'Build a city',
        BUY_CARD: 'Buy a card',
        PLAY_CARD: 'Play',
        END_TURN: 'End turn',
        PLACE: 'Place',
        DISCARD: 'Discard',
      },
      event: {
        PIECE_BUILT:
          '{playerId, select, you {You} other {{playerId}}} built a {piece, select, road {road} city {city} other {settlement}}',
        DICE_ROLLED: '{playerId, select, you {You} other {{playerId}}} rolled {number}',
        GOODS_TAKEN: '{playerId, select, you {You} other {{playerId}}} took {goods}',
        BANK_RAN_SHORT: 'The bank ran short of {good}',
        GOODS_DISCARDED: '{playerId, select, you {You} other {{playerId}}} discarded {goods}',
        ROBBER_MOVED: '{playerId, select, you {You} other {{playerId}}} moved the robber',
        PLAYER_ROBBED:
          '{playerId, select, you {You} other {{playerId}}} robbed {victim, select, you {you} other {{victim}}}',
        GOODS_EXCHANGED: `{playerId, select, you {You} other {{playerId}}} gave the bank {rate} ${inSentence('give')} for 1 ${inSentence('want')}`,
        CARD_BOUGHT: '{playerId, select, you {You} other {{playerId}}} bought a card',
        CARD_PLAYED: '{playerId, select, you {You} other {{playerId}}} played {card}',
        GOODS_LEVIED: `{playerId, select, you {You} other {{playerId}}} levied {count} ${inSentence('good')}`,
        TITLE_TAKEN:
          '{playerId, select, you {You} other {{playerId}}} took the {title, select, longestRoad {longest road} other {largest army}}',
        TITLE_SET_ASIDE:
          'Nobody has the {title, select, longestRoad {longest road} other {largest army}} now',
      },
      card: {
        forest: 'Forest',
        hills: 'Hills',
        pasture: 'Pasture',
        fields: 'Fields',
        mountains: 'Mountains',
        desert: 'Desert',
        road: 'Road',
        settlement: 'Settlement',
        city: 'City',
        robber: 'Robber',
        knight: 'Knight',
        roadworks: 'Roadworks',
        plenty: 'Plenty',
        levy: 'Levy',
        landmark: 'Landmark',
        'any-harbour': 'Harbour, 3 for 1',
        'wood-harbour': 'Wood harbour, 2 for 1',
        'clay-harbour': 'Clay harbour, 2 for 1',
        'wool-harbour': 'Wool harbour, 2 for 1',
        'grain-harbour': 'Grain harbour, 2 for 1',
        'ore-harbour': 'Ore harbour, 2 for 1',
      },
      cardText: {
        knight: 'Move the robber, and steal a good.',
        roadworks: 'Build two roads for nothing.',
        plenty: 'Take any two goods from the bank.',
        levy: 'Take all of one good from everyone.',
        landmark: '1 point, hidden until the end.',
      },
      zone: { deck: 'Cards', discard: 'Played', hand: 'Cards', bought: 'Just bought' },
      value: {
        bank: 'Bank',
        dice: 'Dice',
        longestRoad: 'Longest road',
        largestArmy: 'Largest army',
        goods: 'Goods',
        points: 'Points',
        roadLength: 'Road length',
        knights: 'Knights',
        settlements: 'Settlements',
        cities: 'Cities',
        landmarks: 'Landmarks',
      },
      term: {
        wood: 'Wood',
        clay: 'Clay',
        wool: 'Wool',
        grain: 'Grain',
        ore: 'Ore',
        card: 'Card',
      },
      denial: {
        TOO_POOR: 'You cannot afford that',
        SOLD_OUT: 'No card is left',
        ONE_CARD: 'You may play only one card a turn',
      },
      reason: { 'ten-points': 'Ten points were reached' },
    },
  },
})
