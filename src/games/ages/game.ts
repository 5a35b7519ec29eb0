import {
  type Card,
  cardFromHand,
  declareGame,
  defineGame,
  deny,
  fields,
  type GameContext,
  type GameReader,
  handZoneId,
  ok,
  privateVariable,
  publicVariable,
  type TypesOf,
} from 'decklet'
import * as z from 'zod'
import { cardLooks, cardWords, goodsLooks } from './card-looks.ts'
import { COLOURS, FACES, type Face, faceOf, RAW, type Resource, SIGNS } from './cards.ts'

const HAND_SIZE = 7
const SALE_PRICE = 3

/** The coins that go to each neighbour. */
export type Payment = { readonly left: number; readonly right: number }
/** What a player will do with the card that they chose. */
type Plan = Payment & { readonly deed: 'build' | 'gift' | 'stage' | 'sell' }
const NOTHING: Payment = { left: 0, right: 0 }

const parts = declareGame({
  card: fields<Card<{ age: number }>>(),
  phases: ['draft', 'salvage'],
  variables: { age: publicVariable(0) },
  playerData: {
    coins: publicVariable(3),
    shields: publicVariable(0),
    glory: publicVariable(0),
    defeats: publicVariable(0),
    hasGift: publicVariable(false),
    plan: privateVariable<Plan | null>(null),
  },
  emits: {
    AGE_BEGAN: fields<{ age: number }>(),
    BUILT: fields<{ playerId: string; card: Card; how: string }>(),
    SOLD: fields<{ playerId: string }>(),
    PAID: fields<{ playerId: string; to: string; coins: number }>(),
    EARNED: fields<{ playerId: string; coins: number }>(),
    BATTLE_WON: fields<{ playerId: string; loser: string; points: number }>(),
  },
})
/** The game's types. */
export type Ages = TypesOf<typeof parts>
type Game = GameReader<Ages>
type Context = GameContext<Ages>

/** What lies open: a state and a seat's view both have it. */
interface Table {
  readonly players: readonly {
    id: string
    data: { coins: number; glory: number; defeats: number }
  }[]
  readonly zones: Readonly<Record<string, { readonly cards: readonly Card[] }>>
}

/** A player's tokens, their buildings, and the next stage of their monument. */
function cityAt({ players, zones }: Table, seat: number) {
  const player = players.at(seat % players.length)
  if (!player) throw new Error('Nobody is seated')
  const { id, data } = player
  const built = (zones[`city:${id}`]?.cards ?? []).map(faceOf)
  return { id, ...data, built, nextStage: zones[`stages:${id}`]?.cards[0] }
}

/** A player's own city, and the two beside it. The next seat is on the left. */
export function citiesAround(table: Table, playerId: string) {
  const seat = table.players.findIndex(({ id }) => id === playerId)
  return { own: cityAt(table, seat), left: cityAt(table, seat + 1), right: cityAt(table, seat - 1) }
}
/** What `citiesAround` returns. */
export type Cities = ReturnType<typeof citiesAround>

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0)
const has = ({ own }: Cities, name: string) => own.built.some((face) => face.name === name)
const isChained = (cities: Cities, { after }: Face) => after.some((name) => has(cities, name))
const coinCost = ({ cost }: Face) => cost.filter((item) => item === 'coin').length

// Paying for a building

/** One resource a turn, of any of these kinds. */
type Source = { readonly side: keyof Cities; readonly kinds: readonly Resource[] }

/** A neighbour sells only what their monument and their raw and craft cards make. Selling uses nothing up. */
function sourcesFor(cities: Cities): Source[] {
  return (['own', 'left', 'right'] as const).flatMap((side) =>
    cities[side].built
      .filter(({ colour }) => side === 'own' || ['monument', 'raw', 'craft'].includes(colour))
      .flatMap(({ makes }) => makes.map((kinds) => ({ side, kinds }))),
  )
}

function priceOf({ own }: Cities, resource: Resource, side: 'left' | 'right'): number {
  const sort = RAW.some((raw) => raw === resource) ? 'raw' : 'craft'
  return own.built.some(({ cheapens, of }) => cheapens === sort && of.includes(side)) ? 1 : 2
}

/** Each way to pay for a card with the coins in hand, but for those that buy more than is needed. */
function paymentsFor(cities: Cities, face: Face): Payment[] {
  if (isChained(cities, face)) return [NOTHING]
  const purse = cities.own.coins - coinCost(face)
  let ways: Payment[] = []
  const isNoDearer = (a: Payment, b: Payment) => a.left <= b.left && a.right <= b.right
  function supply([resource, ...rest]: Resource[], sources: Source[], paid: Payment): void {
    if (paid.left + paid.right > purse || ways.some((way) => isNoDearer(way, paid))) return
    if (!resource) {
      ways = [...ways.filter((way) => !isNoDearer(paid, way)), paid]
      return
    }
    const makers = sources.filter(({ kinds }) => kinds.includes(resource))
    for (const source of makers) {
      // A city's source with no choice is always the one to use first.
      const plain = makers.find(({ side, kinds }) => side === source.side && kinds.length === 1)
      if (plain && plain !== source) continue
      const { side } = source
      const others = sources.filter((each) => each !== source)
      if (side === 'own') supply(rest, others, paid)
      else supply(rest, others, { ...paid, [side]: paid[side] + priceOf(cities, resource, side) })
    }
  }
  supply(
    face.cost.filter((item) => item !== 'coin'),
    sourcesFor(cities),
    NOTHING,
  )
  return ways
}

/** No city has two buildings of one name. */
const waysToBuild = (cities: Cities, card: Card) =>
  has(cities, card.type) ? [] : paymentsFor(cities, faceOf(card))

/** A monument's stages are built in order. */
const waysToStage = (cities: Cities) =>
  cities.own.nextStage ? paymentsFor(cities, faceOf(cities.own.nextStage)) : []

function builds(game: Game, me: string) {
  const cities = citiesAround(game.state, me)
  return game
    .hand(me)
    .flatMap((card) => waysToBuild(cities, card).map((way) => ({ cardId: card.id, ...way })))
}

/** Any card will do to mark a stage. */
function stages(game: Game, me: string) {
  const ways = waysToStage(citiesAround(game.state, me))
  return game.hand(me).flatMap(({ id }) => ways.map((way) => ({ cardId: id, ...way })))
}

// An age

function beginAge(ctx: Context): void {
  ctx.gain('age', 1)
  const { age } = ctx.variables
  for (const id of ctx.playerIds) {
    ctx.moveTopCards(`age:${age}`, handZoneId(id), HAND_SIZE)
    ctx.sortZone(handZoneId(id), (a, b) => FACES.indexOf(faceOf(a)) - FACES.indexOf(faceOf(b)))
    // A card's back shows its age.
    ctx.tell(handZoneId(id), { data: { age } }, 'public')
    const hasGift = ctx.cardsIn(`city:${id}`).some((card) => faceOf(card).power === 'gift')
    ctx.setPlayerData(id, 'hasGift', hasGift)
  }
  ctx.removeZone(`age:${age}`)
  ctx.announce('AGE_BEGAN', { age })
  ctx.beginTurn(ctx.playerIds, { phase: 'draft' })
}

/** Everyone chooses in secret, and nothing happens until the last has. */
function choose(ctx: Context, playerId: string, cardId: string, plan: Plan): void {
  ctx.moveCard(cardId, handZoneId(playerId), `chosen:${playerId}`)
  ctx.setPlayerData(playerId, 'plan', plan)
  if (ctx.stopWaitingFor(playerId).length > 0) return

  // All cards are laid before any pays out, so a neighbour's card of this turn counts.
  const laid = ctx.playerIds.map((id) => ({ id, face: carryOut(ctx, id) }))
  for (const { id, face } of laid) if (face) takeEffect(ctx, id, face)
  for (const id of ctx.playerIds)
    if (ctx.hand(id).length === 1) ctx.moveTopCards(handZoneId(id), 'discard')

  const salvager = laid.find(({ face }) => face?.power === 'salvage')?.id
  if (salvager && ctx.topCard('discard')) {
    ctx.setZoneVisibility('discard', [salvager])
    ctx.beginTurn(salvager, { phase: 'salvage' })
  } else endTurn(ctx)
}

/** Does what a player planned, and returns what they have built. */
function carryOut(ctx: Context, playerId: string): Face | undefined {
  const { plan } = ctx.player(playerId).data
  const chosen = ctx.topCard(`chosen:${playerId}`)
  if (!plan || !chosen) throw new Error(`${playerId} has not chosen`)
  ctx.setPlayerData(playerId, 'plan', null)
  if (plan.deed === 'sell') {
    ctx.moveTopCards(`chosen:${playerId}`, 'discard')
    ctx.gain(playerId, 'coins', SALE_PRICE)
    ctx.announce('SOLD', { playerId })
    return undefined
  }
  const cities = citiesAround(ctx.state, playerId)
  const stage = plan.deed === 'stage' && cities.own.nextStage
  if (stage) ctx.moveTopCards(`chosen:${playerId}`, 'buried')
  const card = stage || chosen
  const face = faceOf(card)
  const how = plan.deed === 'build' && isChained(cities, face) ? 'chain' : plan.deed
  build(ctx, playerId, card.id, how)
  if (how === 'gift') ctx.setPlayerData(playerId, 'hasGift', false)
  if (how === 'build') ctx.pay(playerId, 'coins', coinCost(face))
  for (const side of ['left', 'right'] as const) {
    if (plan[side] === 0) continue
    ctx.pay(playerId, 'coins', plan[side])
    ctx.gain(cities[side].id, 'coins', plan[side])
    ctx.announce('PAID', { playerId, to: cities[side].id, coins: plan[side] })
  }
  return face
}

function build(ctx: Context, playerId: string, cardId: string, how: string): void {
  const card = ctx.moveCard(cardId, ctx.zoneOf(cardId), `city:${playerId}`)
  ctx.sortZone(
    `city:${playerId}`,
    (a, b) => COLOURS.indexOf(faceOf(a).colour) - COLOURS.indexOf(faceOf(b).colour),
  )
  ctx.announce('BUILT', { playerId, card, how })
}

/** How many times a card's coins and points count. */
export function timesOf(cities: Cities, { per, of }: Face): number {
  if (per.length === 0) return 1
  const countIn = ({ built, defeats }: Cities['own']) =>
    per.includes('defeat') ? defeats : built.filter(({ colour }) => per.includes(colour)).length
  return sum(of.map((side) => countIn(cities[side])))
}

function takeEffect(ctx: Context, playerId: string, face: Face): void {
  if (face.shields > 0) ctx.gain(playerId, 'shields', face.shields)
  if (face.power === 'gift') ctx.setPlayerData(playerId, 'hasGift', true)
  const coins = face.coins * timesOf(citiesAround(ctx.state, playerId), face)
  if (coins === 0) return
  ctx.gain(playerId, 'coins', coins)
  ctx.announce('EARNED', { playerId, coins })
}

/** Hands go to the left in the first and third ages, and to the right in the second. */
function endTurn(ctx: Context): void {
  const { age } = ctx.variables
  if (ctx.playerIds.some((id) => ctx.hand(id).length > 0)) {
    ctx.passHands(age === 2 ? -1 : 1)
    ctx.beginTurn(ctx.playerIds, { phase: 'draft' })
    return
  }
  fight(ctx)
  if (age < 3) beginAge(ctx)
  else finish(ctx)
}

/** Each city meets both neighbours. More shields win 1, 3 or 5 points, by the age. */
function fight(ctx: Context): void {
  const points = 2 * ctx.variables.age - 1
  const shieldsOf = (id: string) => ctx.player(id).data.shields
  for (const playerId of ctx.playerIds) {
    const { left, right } = citiesAround(ctx.state, playerId)
    for (const loser of [left.id, right.id].filter((id) => shieldsOf(id) < shieldsOf(playerId))) {
      ctx.gain(playerId, 'glory', points)
      ctx.gain(loser, 'defeats', 1)
      ctx.announce('BATTLE_WON', { playerId, loser, points })
    }
  }
}

// The end

/** Each sign scores its number squared, and each set of three 7. A free sign is whichever scores most. */
export function sciencePoints(signs: readonly Face['science'][]): number {
  const free = signs.indexOf('any')
  if (free >= 0)
    return Math.max(
      ...SIGNS.map((sign) => sciencePoints(signs.map((each, at) => (at === free ? sign : each)))),
    )
  const counts = SIGNS.map((sign) => signs.filter((each) => each === sign).length)
  return sum(counts.map((count) => count * count)) + 7 * Math.min(...counts)
}

function pointsOf(cities: Cities): Record<string, number> {
  const { built, glory, defeats, coins } = cities.own
  const from = (colour: Face['colour']) =>
    sum(built.map((face) => (face.colour === colour ? face.points * timesOf(cities, face) : 0)))
  return {
    army: glory - defeats,
    coins: Math.floor(coins / 3),
    stages: from('stage'),
    civic: from('civic'),
    science: sciencePoints(built.map(({ science }) => science)),
    trade: from('trade'),
    guilds: from('guild'),
  }
}

function standings({ state, playerIds }: Game) {
  const points = playerIds.map((id) => [id, pointsOf(citiesAround(state, id))] as const)
  const scores = Object.fromEntries(points.map(([id, each]) => [id, sum(Object.values(each))]))
  return { scores, breakdown: Object.fromEntries(points) }
}

/** The most points win. Coins break a tie. */
function finish(ctx: Context): void {
  const { scores, breakdown } = standings(ctx)
  const coinsOf = (id: string) => ctx.player(id).data.coins
  const compare = (a: string, b: string) =>
    (scores[b] ?? 0) - (scores[a] ?? 0) || coinsOf(b) - coinsOf(a)
  const order = ctx.playerIds.sort(compare)
  const ranking = order
    .map((id) => order.filter((other) => compare(id, other) === 0))
    .filter(([first], place) => first === order[place])
  ctx.finish({ ranking, scores, breakdown, reason: 'third-age' })
}

/** Ages, a draft in which everyone builds a city at once. */
export const game = defineGame({
  ...parts,
  id: 'ages',
  name: 'Ages',
  version: '1.0.0',
  summary: 'Pick a card, pass the rest, and build a city over three ages.',
  howToPlay: [
    'Everyone picks a card at once, and passes the rest on. After six picks the last card is discarded, and the age ends.',
    'Build your card, bury it to raise the next stage of your monument, or sell it for 3 coins. You cannot build the same card twice.',
    'Your buildings make their resources in every turn. Buy what you lack from a neighbour, for 2 coins each. The next player is on your left. Some cards are free after an earlier one.',
    'After each age you fight both neighbours. More shields win 1, 3 or 5 points, by the age, and each defeat costs 1.',
    'Each science sign scores its number squared, and each set of all three scores 7. Three coins score 1.',
    'After the third age, the most points win. Coins break a tie.',
  ],
  seats: { min: 3, max: 7 },
  standings,

  setup(ctx) {
    const { playerIds } = ctx
    const copies = ({ name, age, colour, players }: Face) =>
      (colour === 'guild' ? [3] : players)
        .filter((fewest) => fewest <= playerIds.length)
        .map((_, copy) => ({
          id: `${name}-${age}-${copy}`,
          type: name,
          suit: colour,
          data: { age },
        }))
    const guilds = ctx.random.shuffle(FACES.filter(({ colour }) => colour === 'guild'))
    const unused = guilds.slice(playerIds.length + 2)
    for (const age of [1, 2, 3]) {
      const faces = FACES.filter((face) => face.age === age && !unused.includes(face))
      ctx.addZone({ id: `age:${age}`, pool: `age:${age}` })
      ctx.addCards(faces.flatMap(copies), `age:${age}`)
      ctx.shuffleZone(`age:${age}`)
    }
    ctx.addZone({ id: 'discard' })
    ctx.addZone({ id: 'buried' })

    const monuments = ctx.random.shuffle(FACES.filter(({ colour }) => colour === 'monument'))
    for (const [seat, ownerId] of playerIds.entries()) {
      ctx.addZone({ id: handZoneId(ownerId), ownerId, visibility: 'owner' })
      ctx.addZone({ id: `chosen:${ownerId}`, ownerId, visibility: 'owner' })
      ctx.addZone({ id: `city:${ownerId}`, ownerId, visibility: 'public' })
      ctx.addZone({ id: `stages:${ownerId}`, ownerId, visibility: 'public' })
      for (const { name, colour, monument = name } of FACES) {
        if (monument !== monuments[seat]?.name) continue
        const zone = colour === 'stage' ? 'stages' : 'city'
        ctx.makeCard({ type: name, suit: colour, data: { age: 0 } }, `${zone}:${ownerId}`)
      }
    }
    beginAge(ctx)
  },

  actions: {
    BUILD: {
      phase: 'draft',
      candidates: builds,
      handle: (ctx, { playerId, payload: { cardId, ...payment } }) =>
        choose(ctx, playerId, cardId, { deed: 'build', ...payment }),
    },
    STAGE: {
      phase: 'draft',
      candidates: stages,
      handle: (ctx, { playerId, payload: { cardId, ...payment } }) =>
        choose(ctx, playerId, cardId, { deed: 'stage', ...payment }),
    },
    SELL: {
      ...cardFromHand(),
      phase: 'draft',
      handle: (ctx, { playerId, payload }) =>
        choose(ctx, playerId, payload.cardId, { deed: 'sell', ...NOTHING }),
    },
    // The Oracle's second stage: once in each age, a building is free.
    GIFT: {
      ...cardFromHand(),
      phase: 'draft',
      validate({ game, action: { playerId, payload } }) {
        if (!game.player(playerId).data.hasGift)
          return deny('you have no free building in this age', 'NO_GIFT')
        return has(citiesAround(game.state, playerId), game.card(payload.cardId).type)
          ? deny('your city has that building already', 'BUILT_ALREADY')
          : ok()
      },
      handle: (ctx, { playerId, payload }) =>
        choose(ctx, playerId, payload.cardId, { deed: 'gift', ...NOTHING }),
    },
    // The Tomb's second stage: at the end of that turn, a discard may be built for free.
    SALVAGE: {
      phase: 'salvage',
      payload: z.strictObject({ cardIds: z.array(z.string()) }),
      vary(game, me) {
        const cities = citiesAround(game.state, me)
        const from = game
          .cardsIn('discard')
          .flatMap(({ id, type }) => (has(cities, type) ? [] : id))
        return { pick: { field: 'cardIds', from, min: 0, max: 1 } }
      },
      handle(ctx, { playerId, payload }) {
        for (const cardId of payload.cardIds) {
          build(ctx, playerId, cardId, 'salvage')
          takeEffect(ctx, playerId, faceOf(ctx.card(cardId)))
        }
        ctx.setZoneVisibility('discard', 'secret')
        endTurn(ctx)
      },
    },
  },

  // A search must guess at a plan that its rival could pay for.
  sample({ state, random }) {
    const plans = state.players.map(({ id }) => {
      const card = state.zones[`chosen:${id}`]?.cards[0]
      const cities = citiesAround(state, id)
      const plan: Plan | undefined =
        card &&
        random.pick<Plan>([
          ...waysToBuild(cities, card).map((way) => ({ deed: 'build' as const, ...way })),
          ...waysToStage(cities).map((way) => ({ deed: 'stage' as const, ...way })),
          { deed: 'sell', ...NOTHING },
        ])
      return [id, { plan: plan ?? null }]
    })
    return { playerData: Object.fromEntries(plans) }
  },

  table: {
    areas: {
      middle: { zones: 'discard', as: 'count', show: ['age'] },
      box: { zones: ['age:*', 'buried'], as: 'hidden' },
    },
    player: {
      zones: { hand: 'hidden', city: 'tableau', stages: 'hidden', chosen: 'hidden' },
      own: { hand: 'row', stages: 'list', chosen: 'row' },
      show: ['coins', 'shields', 'glory', 'defeats', 'hasGift'],
    },
    fallbacks: ['SELL', 'STAGE'],
    cards: cardLooks,
    terms: goodsLooks,
    values: {
      coins: { icon: '🪙' },
      shields: { icon: '🛡️' },
      glory: { icon: '🏆' },
      defeats: { icon: '🏳️' },
    },
    hide: ['plan'],
  },
  words: {
    en: {
      phase: {
        draft: 'Pick a card. The rest go to the {age, select, 2 {right} other {left}}',
        salvage: 'You may build a discarded card for free',
      },
      action: {
        BUILD:
          'Build{left, plural, =0 {} other {, 🪙# to left}}{right, plural, =0 {} other {, 🪙# to right}}',
        STAGE:
          'Raise a stage{left, plural, =0 {} other {, 🪙# to left}}{right, plural, =0 {} other {, 🪙# to right}}',
        SELL: 'Sell for 🪙3',
        GIFT: 'Build for free',
        SALVAGE: 'Done',
      },
      event: {
        AGE_BEGAN: 'Age {age} begins',
        BUILT:
          '{playerId, select, you {You} other {{playerId}}} built {card}{how, select, chain {, free after an earlier card} gift {, as a gift of the Oracle} salvage { from the discards} other {}}',
        SOLD: '{playerId, select, you {You} other {{playerId}}} sold a card',
        PAID: '{playerId, select, you {You} other {{playerId}}} paid {coins, plural, one {# coin} other {# coins}} to {to, select, you {you} other {{to}}}',
        EARNED:
          '{playerId, select, you {You} other {{playerId}}} earned {coins, plural, one {# coin} other {# coins}}',
        BATTLE_WON:
          '{playerId, select, you {You} other {{playerId}}} defeated {loser, select, you {you} other {{loser}}}, for {points, plural, one {# point} other {# points}}',
      },
      ...cardWords({
        terms: {
          wood: 'wood',
          stone: 'stone',
          clay: 'clay',
          ore: 'ore',
          cloth: 'cloth',
          glass: 'glass',
          paper: 'paper',
          coin: 'coin',
          raw: 'raw',
          craft: 'craft',
          civic: 'civic',
          trade: 'trade',
          army: 'army',
          science: 'science',
          guild: 'guild',
          monument: 'monument',
          stage: 'stage',
          defeat: 'defeat',
          star: 'star',
          wheel: 'wheel',
          script: 'script',
          any: 'any',
          own: 'yours',
          left: 'left',
          right: 'right',
        },
        after: (names) => `Free after ${names}.`,
        leadsTo: (names) => `Makes ${names} free.`,
        makes: (items) => `Makes ${items}.`,
        per: (gains, things, cities) => `${gains} per ${things} (${cities}).`,
        science: (sign) => `Science: ${sign}.`,
        cheapens: (sort, sides) => `Buy ${sort} resources for 1 (${sides}).`,
        gift: 'One free building in each age.',
        salvage: 'Build a discard for free.',
      }),
      zone: {
        hand: 'Hand',
        chosen: 'Chosen',
        city: 'City',
        stages: 'Stages to build',
        discard: 'Discards',
        buried: 'Under the monuments',
        age: 'Later ages',
      },
      value: {
        age: 'Age',
        coins: 'Coins',
        shields: 'Shields',
        glory: 'Points from battles',
        defeats: 'Defeats',
        hasGift: 'Free building',
        army: 'Battles',
        stages: 'Monument',
        civic: 'Civic',
        science: 'Science',
        trade: 'Trade',
        guilds: 'Guilds',
      },
      denial: {
        BUILT_ALREADY: 'Your city has that building already',
        NO_GIFT: 'You have no free building in this age',
      },
      reason: { 'third-age': 'The third age is over' },
    },
  },
})
