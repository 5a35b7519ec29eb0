import {
  type Card,
  createDeckPlugin,
  DrawPlugin,
  dealCards,
  declareGame,
  defineGame,
  deny,
  drawCards,
  endTurn,
  fields,
  type GameContext,
  type GameReader,
  handZoneId,
  ok,
  publicVariable,
  type RuleResult,
  TurnPlugin,
  type TypesOf,
} from 'decklet'
import * as z from 'zod'
import { basicBot } from './bot.ts'
import { findTables } from './finder.ts'

const COLORS = ['amber', 'black', 'blue', 'red']
const HIGHEST = 13
const RACK_SIZE = 14
const FIRST_MELD = 30
const JOKER_PENALTY = 30

/** A number has a `suit` and a `rank`. A joker has neither. */
type Tile = Card<null> & { readonly type: 'number' | 'joker' }
type Meld = readonly Tile[]

/** Two of everything: 1 to 13 in four colours, and the joker. */
const createTiles = (): Tile[] =>
  ['a', 'b'].flatMap((copy): Tile[] => [
    ...COLORS.flatMap((suit) =>
      numbersFrom(1, HIGHEST).map(
        (rank): Tile => ({ id: `${suit}${rank}-${copy}`, type: 'number', suit, rank, data: null }),
      ),
    ),
    { id: `joker-${copy}`, type: 'joker', data: null },
  ])

const parts = declareGame({
  plugins: [TurnPlugin, createDeckPlugin(createTiles), DrawPlugin],
  /** Turns in a row in which nothing was laid, and nothing was left to draw. */
  variables: { passes: publicVariable(0) },
  playerData: { hasMelded: publicVariable(false) },
  emits: {
    CARDS_DEALT: fields<{ count: number }>(),
    CARDS_DRAWN: fields<{ playerId: string; count: number; cards?: Tile[] }>(),
    TILES_LAID: fields<{
      playerId: string
      tiles: Tile[]
      how: 'first' | 'added' | 'rearranged'
    }>(),
    TURN_PASSED: fields<{ playerId: string }>(),
  },
})
type Melds = TypesOf<typeof parts>

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0)
const numbersFrom = (first: number, count: number) =>
  Array.from({ length: count }, (_, step) => first + step)
const idsOf = (tiles: Meld) => tiles.map(({ id }) => id)
const isJoker = (tile: Tile) => tile.type === 'joker'
const ranksOf = (tiles: Meld) => tiles.map(({ rank }) => rank).filter((rank) => rank !== undefined)
const suitsOf = (tiles: Meld) => tiles.map(({ suit }) => suit).filter((suit) => suit !== undefined)
const isWithin = (part: Meld, whole: Meld) =>
  part.every((tile) => whole.some(({ id }) => id === tile.id))
const isAmong = (meld: Meld, table: readonly Meld[]) =>
  table.some((other) => other.length === meld.length && isWithin(meld, other))
const meldZones = (game: GameReader<Melds>) =>
  Object.keys(game.state.zones).filter((id) => id.startsWith('meld:'))
const tableOf = (game: GameReader<Melds>) => meldZones(game).map((id) => game.cardsIn(id))
const laidFrom = (rack: Meld, table: readonly Meld[]) =>
  table.flat().filter((tile) => isWithin([tile], rack))

// Melds. The order of a meld's tiles never matters: a joker stands for whichever tile is missing.

const FAULTS = {
  TOO_SHORT: 'a meld needs three tiles or more',
  MIXED: 'a meld is of one number, or of one colour',
  SAME_COLOR: 'a group has each colour only once',
  SAME_NUMBER: 'a run has each number only once',
  GAP: 'a run has no gaps, and 1 does not follow 13',
}

/** Why tiles are neither a group (one number in different colours) nor a run (one colour in a row). */
function faultOf(tiles: Meld): keyof typeof FAULTS | undefined {
  if (tiles.length < 3) return 'TOO_SHORT'
  const ranks = ranksOf(tiles)
  const [numbers, colors] = [new Set(ranks).size, new Set(suitsOf(tiles)).size]
  if (colors > 1 && numbers > 1) return 'MIXED'
  if (colors > 1)
    return colors < ranks.length || tiles.length > COLORS.length ? 'SAME_COLOR' : undefined
  if (numbers < ranks.length || tiles.length > HIGHEST) return 'SAME_NUMBER'
  return Math.max(...ranks) - Math.min(...ranks) >= tiles.length ? 'GAP' : undefined
}

/** The numbers that a meld's tiles stand for, lowest first. A joker counts as much as it can. */
function numbersOf(meld: Meld): number[] {
  const lowest = Math.min(...ranksOf(meld))
  const group = meld.map(() => lowest)
  const run = numbersFrom(Math.min(lowest, HIGHEST + 1 - meld.length), meld.length)
  // One number with two jokers may be either.
  if (ranksOf(meld).length === 1) return sum(run) > sum(group) ? run : group
  return new Set(suitsOf(meld)).size > 1 ? group : run
}

const pointsOf = (meld: Meld) => sum(numbersOf(meld))

/** A meld as it lies on the table: a run upwards, and a group by colour. */
function inOrder(meld: Meld): Meld {
  const left = [...meld].sort((a, b) => COLORS.indexOf(a.suit ?? '') - COLORS.indexOf(b.suit ?? ''))
  return numbersOf(meld).flatMap((number) => {
    const at = left.findIndex(({ rank }) => rank === number)
    return left.splice(at < 0 ? left.findIndex(isJoker) : at, 1)
  })
}

// A turn. Only the table that it ends with is judged, so every way to split, borrow or free a joker is allowed.

function judge(game: GameReader<Melds>, playerId: string, table: readonly Meld[]): RuleResult {
  const before = tableOf(game)
  const refuse = (tiles: Meld, reason: string, code: string) =>
    deny(`${tiles.map(nameOf).join(', ')}: ${reason}`, code, { tiles: idsOf(tiles) })

  // A joker that is freed must be played again in this turn, like any other tile of the table.
  const kept = new Set(idsOf(table.flat()))
  const taken = before.flat().filter(({ id }) => !kept.has(id))
  if (taken.length > 0) return refuse(taken, 'what is on the table stays there', 'TAKEN_BACK')

  const changed = before.find((meld) => !isAmong(meld, table))
  const { hasMelded } = game.player(playerId).data
  if (changed && !hasMelded)
    return refuse(changed, 'a first meld comes from your rack alone', 'FIRST_USES_TABLE')

  const made = table.filter((meld) => !isAmong(meld, before))
  for (const meld of made) {
    const fault = faultOf(meld)
    if (fault) return refuse(meld, FAULTS[fault], fault)
  }

  if (changed && kept.size === before.flat().length)
    return refuse(changed, 'to change the table you must lay a tile', 'NOTHING_LAID')

  const points = sum(made.map(pointsOf))
  if (hasMelded || made.length === 0 || points >= FIRST_MELD) return ok()
  const reason = `a first meld needs ${FIRST_MELD} points, and this has ${points}`
  return deny(reason, 'FIRST_TOO_LOW', { tiles: idsOf(made.flat()), points })
}

const nameOf = ({ suit, rank }: Tile) => (suit ? `${suit} ${rank}` : 'joker')

/** Whoever lays nothing draws. Once the pool is empty they pass, and the game ends when all have. */
function drawOrPass(ctx: GameContext<Melds>, playerId: string): void {
  if (ctx.cardsIn('deck').length > 0) drawCards(ctx, playerId)
  else {
    ctx.gain('passes', 1)
    ctx.announce('TURN_PASSED', { playerId })
  }
}

function lay(ctx: GameContext<Melds>, playerId: string, table: readonly Meld[], tiles: Tile[]) {
  const isOnlyAdded = tableOf(ctx).every((old) => table.some((meld) => isWithin(old, meld)))
  const how = !ctx.player(playerId).data.hasMelded ? 'first' : isOnlyAdded ? 'added' : 'rearranged'
  setTable(ctx, table.map(inOrder))
  ctx.setPlayerData(playerId, 'hasMelded', true)
  ctx.setVariable('passes', 0)
  ctx.announce('TILES_LAID', { playerId, tiles, how })
}

/** Each meld is a zone. One that has tiles of an old meld takes its place, so that little moves. */
function setTable(ctx: GameContext<Melds>, table: readonly Meld[]): void {
  const unused = new Set(meldZones(ctx))
  const zoneOf = ({ id }: Tile) => ctx.zoneOf(id)
  for (const [at, meld] of table.entries()) {
    const zone = meld.map(zoneOf).find((id) => unused.has(id)) ?? `meld:${ctx.state.turn}-${at}`
    if (!unused.delete(zone)) ctx.addZone({ id: zone, visibility: 'public' })
    if (idsOf(ctx.cardsIn(zone)).join() === idsOf(meld).join()) continue
    for (const tile of meld) if (zoneOf(tile) !== zone) ctx.moveCard(tile.id, zoneOf(tile), zone)
    ctx.sortZone(zone, (a, b) => idsOf(meld).indexOf(a.id) - idsOf(meld).indexOf(b.id))
  }
  for (const zone of unused) ctx.removeZone(zone)
}

// Scoring.

const penaltyOf = (game: GameReader<Melds>, playerId: string) =>
  sum(game.hand(playerId).map(({ rank = JOKER_PENALTY }) => rank))

/** The lowest rack wins, and gains what each of the others loses: their rack, less the winner's. */
function finish(ctx: GameContext<Melds>, reason: 'rack-empty' | 'pool-empty'): void {
  const penalties = ctx.playerIds.map((id) => penaltyOf(ctx, id))
  const lowest = Math.min(...penalties)
  const winners = ctx.playerIds.filter((id) => penaltyOf(ctx, id) === lowest)
  const share = Math.floor(sum(penalties.map((each) => each - lowest)) / winners.length)
  const scores: Record<string, number> = {}
  const breakdown: Record<string, Record<string, number>> = {}
  for (const id of ctx.playerIds) {
    const winnings = winners.includes(id) ? share : 0
    breakdown[id] = { ownRack: 0 - penaltyOf(ctx, id), lowestRack: lowest, winnings }
    scores[id] = sum(Object.values(breakdown[id]))
    ctx.setZoneVisibility(handZoneId(id), 'public')
  }
  ctx.finish({ winners, scores, breakdown, reason })
}

/** For the search: how many tiles fewer a player holds than the nearest rival. */
function tileLead(game: GameReader<Melds>, playerId: string): number {
  const rivals = game.playerIds.filter((id) => id !== playerId)
  return Math.min(...rivals.map((id) => game.hand(id).length)) - game.hand(playerId).length
}

/** Melds: tile rummy, in which one move rearranges the whole table. */
export const game = defineGame({
  ...parts,
  id: 'melds',
  name: 'Melds',
  version: '1.0.0',
  summary: 'Empty your rack into runs and groups, and rebuild the table to make room.',
  howToPlay: [
    'You start with 14 tiles. There are two of each number from 1 to 13 in four colours, and two jokers.',
    'A meld has three tiles or more. A run is one colour with its numbers in a row, and a group is one number in different colours. A joker stands for any tile.',
    'The first melds that you lay must come from your rack alone, and add up to 30 or more.',
    'In later turns, rearrange the table as you like, jokers included. You must lay at least one tile, take none back, and leave every tile in a meld.',
    'If you lay nothing, you draw a tile. Once the pool is empty you pass, and the game ends when everyone has passed in a row.',
    'Empty your rack to win. The others lose the numbers that they hold, and 30 for a joker, and you gain it all. If nobody can, the lowest rack wins, and only the differences count.',
  ],
  seats: { min: 2, max: 4 },
  bots: { basic: basicBot },
  // Each imagined move runs the finder.
  search: { moveBudget: 400, score: tileLead },

  table: {
    areas: {
      melds: { zones: 'meld:*', as: 'row' },
      pool: { zones: 'deck', as: 'count' },
      away: { zones: 'discard', as: 'hidden' },
    },
    player: { zones: { hand: 'count' }, sortable: true },
    suits: {
      amber: { color: '#a85f00', icon: '▲' },
      black: { color: '#23272f', icon: '■' },
      blue: { color: '#1b5fc4', icon: '◆' },
      red: { color: '#c8252c', icon: '●' },
    },
    cards: { number: { shape: 'tile' }, joker: { shape: 'tile', color: '#7a3fb0', icon: '★' } },
    hide: ['passes'],
  },
  words: {
    en: {
      phase: { play: 'Lay tiles, or lay none and draw' },
      action: {
        ARRANGE: 'End turn',
        'ARRANGE.melds': 'Make melds',
      },
      event: {
        CARDS_DEALT: 'Everyone took {count} tiles',
        CARDS_DRAWN: '{playerId, select, you {You drew {cards}} other {{playerId} drew a tile}}',
        TILES_LAID:
          '{playerId, select, you {You} other {{playerId}}} {how, select, first {opened with} rearranged {rearranged the table, and laid} other {laid}} {tiles}',
        TURN_PASSED: '{playerId, select, you {You} other {{playerId}}} passed',
      },
      card: { number: '{suit} {rank}', joker: 'Joker' },
      cardText: { joker: 'Stands for any tile. Costs 30 if it is left on your rack.' },
      term: { amber: 'Amber', black: 'Black', blue: 'Blue', red: 'Red' },
      zone: { deck: 'Pool', hand: 'Rack', meld: 'Meld' },
      value: {
        hasMelded: 'Opened',
        ownRack: 'Rack',
        lowestRack: 'Lowest',
        winnings: 'Won',
      },
      denial: {
        TOO_SHORT: '{tiles}: a meld needs three tiles or more',
        MIXED: '{tiles}: a meld is of one number, or of one colour',
        SAME_COLOR: '{tiles}: a group has each of the four colours only once',
        SAME_NUMBER: '{tiles}: a run has each number only once',
        GAP: '{tiles}: a run has no gaps, and 1 does not follow 13',
        TAKEN_BACK: '{tiles} must stay on the table',
        FIRST_USES_TABLE: '{tiles}: leave this meld alone until you have opened from your own rack',
        FIRST_TOO_LOW: '{tiles} add up to {points}, and you need 30 to open',
        NOTHING_LAID: '{tiles}: put this meld back, or lay a tile from your rack',
      },
      reason: {
        'rack-empty': 'A rack is empty',
        'pool-empty': 'The pool is empty, and everyone has passed',
      },
    },
  },

  setup(ctx) {
    dealCards(ctx, RACK_SIZE)
    // As fair as drawing for the highest tile.
    ctx.beginTurn(ctx.random.pick(ctx.playerIds))
  },

  standings: (game) => ({
    scores: Object.fromEntries(game.playerIds.map((id) => [id, 0 - penaltyOf(game, id)])),
  }),

  // Whoever runs out of time draws.
  onTimeout: ({ legal }) => legal[0],

  actions: {
    ARRANGE: {
      payload: z.strictObject({ melds: z.array(z.array(z.string())) }),
      // The table as it stands, and then a few examples. Any other arrangement may be sent too.
      candidates(game, playerId) {
        const table = tableOf(game)
        const needs = game.player(playerId).data.hasMelded ? 0 : FIRST_MELD
        const worthOf = (tiles: Meld) => (faultOf(tiles) ? 0 : pointsOf(tiles))
        const found = findTables({ table, rack: game.hand(playerId), needs, worthOf })
        return [table, ...found].map((melds) => ({ melds: melds.map(idsOf) }))
      },
      // Only the first is open, so that the list of tiles is sent once.
      vary(game, playerId, { melds }) {
        const onTable = tableOf(game).flat()
        if (melds.flat().length > onTable.length) return {}
        const from = idsOf([...onTable, ...game.hand(playerId)])
        return { groups: { field: 'melds', from, min: 0 } }
      },
      validate: ({ game, action: { playerId, payload } }) =>
        judge(game, playerId, tilesIn(game, payload.melds)),
      handle(ctx, { playerId, payload }) {
        const table = tilesIn(ctx, payload.melds)
        const laid = laidFrom(ctx.hand(playerId), table.map(inOrder))
        if (laid.length > 0) lay(ctx, playerId, table, laid)
        else drawOrPass(ctx, playerId)

        if (ctx.hand(playerId).length === 0) finish(ctx, 'rack-empty')
        else if (ctx.variables.passes === ctx.playerIds.length) finish(ctx, 'pool-empty')
        else endTurn(ctx)
      },
    },
  },
})

function tilesIn(game: GameReader<Melds>, melds: readonly (readonly string[])[]): Meld[] {
  return melds.map((ids) => ids.map((id) => game.card(id)))
}
