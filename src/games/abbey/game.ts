import {
  type Callout,
  type Card,
  createDeckPlugin,
  declareGame,
  defineGame,
  endTurn,
  fields,
  type GameContext,
  type GameReader,
  publicVariable,
  squareGrid,
  TurnPlugin,
  type TypesOf,
  type View,
} from 'decklet'
import { tileLook } from './tile-art.ts'
import { type Kind, type Part, TILES, type TileType } from './tiles.ts'

const FOLLOWERS = 7
const START = { tileId: 'wayside-1', space: '0,0' }
const land = squareGrid()
const AROUND = [...land.sides, 'north-east', 'south-east', 'south-west', 'north-west'] as const
const TURNS = [0, 1, 2, 3]

/** A tile, or a follower who stands on one. */
export type Piece = Card<null> & { readonly type: TileType | 'follower' }

const isTileType = (type: string): type is TileType => type in TILES
const createTiles = (): Piece[] =>
  Object.keys(TILES)
    .filter(isTileType)
    .flatMap((type) =>
      Array.from({ length: TILES[type].count }, (_, copy) => ({
        id: `${type}-${copy + 1}`,
        type,
        data: null,
      })),
    )

const parts = declareGame({
  plugins: [TurnPlugin, createDeckPlugin(createTiles)],
  boards: { land },
  phases: ['tile', 'follower'],
  variables: {
    lastLaid: publicVariable(START.space),
    /** What has scored in the last round, and whose tile did it, for the table to point out. */
    scored: publicVariable<readonly (Callout & { readonly layerId: string | null })[]>([]),
  },
  playerData: {
    score: publicVariable(0),
    followers: publicVariable(FOLLOWERS),
    scoredFor: publicVariable({ road: 0, city: 0, abbey: 0, field: 0 }),
  },
  emits: {
    TILE_LAID: fields<{ playerId: string; tile: string; space: string }>(),
    TILE_PUT_ASIDE: fields<{ tile: string }>(),
    FOLLOWER_PLACED: fields<{ playerId: string; kind: Kind; space: string }>(),
    SCORED: fields<{ playerId: string; kind: Kind; points: number; isFinished: boolean }>(),
  },
})
/** The game's types. */
export type Abbey = TypesOf<typeof parts>

// How tiles join

/** Gives what lies on a space: a tile, and then its follower. */
export type Landscape = (space: string) => readonly Piece[]

/** One part of a tile that has been laid. */
export interface Site {
  readonly space: string
  readonly part: Part
}

/** A whole road, city, abbey or field. */
export interface Feature {
  readonly kind: Kind
  readonly sites: readonly Site[]
  /** The tiles that count for it, each once. */
  readonly tiles: number
  /** Its open ends, or the empty spaces round an abbey. With none it is finished, unless it is a field. */
  readonly gaps: number
  readonly followers: readonly Piece[]
}

/** The landscape of a state or a view. A space that has no zone yet is empty. */
export function landscapeOf({ zones }: Pick<View<Abbey>, 'zones'>): Landscape {
  return (space) => zones[space]?.cards ?? []
}

const partsOf = (piece: Piece | undefined) =>
  piece && piece.type !== 'follower' ? TILES[piece.type].parts : []
const beside = (space: string, side: number) =>
  land.next(space, land.sides[side] ?? 'north') ?? space
const around = (space: string) => AROUND.map((direction) => land.next(space, direction) ?? space)

/** The part of a turned tile that reaches its rim at an hour. */
function partAt({ type, turn = 0 }: Piece, hour: number): Part | undefined {
  return type === 'follower' ? undefined : TILES[type].rim[(hour + 12 - 3 * turn) % 12]
}

/** The turns in which a tile matches on each side that it touches. */
function turnsAt(at: Landscape, tile: Piece, space: string): number[] {
  let turns = TURNS
  for (let side = 0; side < land.sides.length; side++) {
    const other = at(beside(space, side))[0]
    if (!other) continue
    const needed = partAt(other, 3 * side + 6)?.kind
    turns = turns.filter((turn) => partAt(tile, 3 * (side - turn))?.kind === needed)
  }
  return turns
}

/** The board has only the spaces that are taken, and those beside them. */
const emptySpaces = (game: GameReader<Abbey>) =>
  game.spacesOf(land).filter((space) => !game.topCard(space))

function waysToLay(game: GameReader<Abbey>): { space: string; turn: number }[] {
  const at = landscapeOf(game.state)
  const ways = []
  for (const tile of game.cardsIn('drawn'))
    for (const space of emptySpaces(game))
      for (const turn of turnsAt(at, tile, space)) ways.push({ space, turn })
  return ways
}

const includes = (sites: readonly Site[], { space, part }: Site) =>
  sites.some((site) => site.part === part && site.space === space)

/** The parts of the tile on a space. */
export const sitesOn = (at: Landscape, space: string): Site[] =>
  partsOf(at(space)[0]).map((part) => ({ space, part }))

/** The abbeys next to a space, corners included. */
export const abbeysAround = (at: Landscape, space: string): Site[] =>
  around(space).flatMap((next) => sitesOn(at, next).filter(({ part }) => part.kind === 'abbey'))

/** Follows a part from tile to tile, as far as it goes. */
function featureAt(at: Landscape, start: Site): Feature {
  const { kind } = start.part
  const sites = [start]
  const followers: Piece[] = []
  let gaps = 0
  for (const { space, part } of sites) {
    const [tile, follower] = at(space)
    if (follower?.spot === part.spot) followers.push(follower)
    for (const unturned of part.hours) {
      const hour = unturned + 3 * (tile?.turn ?? 0)
      const side = Math.round(hour / 3) % 4
      const next = beside(space, side)
      const [other] = at(next)
      // The two rims meet as in a mirror: 11 meets 7, 12 meets 6, and 1 meets 5.
      const joined = other && partAt(other, 6 * side + 18 - hour)
      if (!joined) gaps++
      else if (!includes(sites, { space: next, part: joined }))
        sites.push({ space: next, part: joined })
    }
  }
  if (kind !== 'abbey')
    return { kind, sites, followers, gaps, tiles: new Set(sites.map(({ space }) => space)).size }
  gaps = around(start.space).filter((space) => at(space).length === 0).length
  return { kind, sites, followers, gaps, tiles: 9 - gaps }
}

/** The features that some parts belong to, each once. */
export function featuresAt(at: Landscape, sites: readonly Site[]): Feature[] {
  const features: Feature[] = []
  for (const site of sites)
    if (!features.some((feature) => includes(feature.sites, site)))
      features.push(featureAt(at, site))
  return features
}

/** The features on some spaces that have a follower there. */
export function claimedFeatures(at: Landscape, spaces: readonly string[]): Feature[] {
  const stoodOn = (space: string) =>
    sitesOn(at, space).filter(({ part }) => part.spot === at(space)[1]?.spot)
  return featuresAt(at, spaces.filter((space) => at(space).length > 1).flatMap(stoodOn))
}

/** A follower goes on the tile just laid, and only on a feature that has none anywhere. */
function freeSpots(game: GameReader<Abbey>, playerId: string): { space: string; spot: string }[] {
  if (game.player(playerId).data.followers === 0) return []
  const at = landscapeOf(game.state)
  return sitesOn(at, game.variables.lastLaid)
    .filter((site) => featureAt(at, site).followers.length === 0)
    .map(({ space, part }) => ({ space, spot: part.spot }))
}

// Scoring

/** Whether a feature can grow no further. A field is never finished. */
export const isFinished = ({ kind, gaps }: Feature): boolean => kind !== 'field' && gaps === 0

/** The cities that a field borders, each once however often it touches them. */
export function citiesBy(at: Landscape, field: Feature): Feature[] {
  const bordering = field.sites
    .filter(({ part }) => part.isByCity)
    .flatMap(({ space }) => sitesOn(at, space))
  return featuresAt(
    at,
    bordering.filter(({ part }) => part.kind === 'city'),
  )
}

/** What a feature scores as it is now. */
export function pointsFor(at: Landscape, feature: Feature): number {
  if (feature.kind === 'field') return 3 * citiesBy(at, feature).filter(isFinished).length
  if (feature.kind !== 'city') return feature.tiles
  const shields = feature.sites.filter(({ part }) => part.hasShield).length
  return (feature.tiles + shields) * (isFinished(feature) ? 2 : 1)
}

/** Whoever has the most followers on a feature. In a tie, each of them scores it in full. */
export function holdersOf({ followers }: Feature, playerIds: readonly string[]): string[] {
  const counts = playerIds.map((id) => followers.filter(({ ownerId }) => ownerId === id).length)
  return playerIds.filter((_, seat) => counts[seat] === Math.max(1, ...counts))
}

/** A holder's follower comes first. At the end it is marked alone, since fields overlap all else. */
function spacesToMark(game: GameReader<Abbey>, feature: Feature, playerId: string): string[] {
  const stands = feature.followers
    .filter(({ ownerId }) => ownerId === playerId)
    .slice(0, 1)
    .map(({ id }) => game.zoneOf(id))
  if (!isFinished(feature)) return stands
  const spaces = feature.sites.map(({ space }) => space)
  return [...new Set([...stands, ...(feature.kind === 'abbey' ? spaces.flatMap(around) : spaces)])]
}

function score(ctx: GameContext<Abbey>, feature: Feature): void {
  const { kind } = feature
  const points = pointsFor(landscapeOf(ctx.state), feature)
  const layerId = ctx.state.currentPlayerId
  for (const playerId of holdersOf(feature, ctx.playerIds)) {
    const callout = { spaces: spacesToMark(ctx, feature, playerId), label: `+${points}`, playerId }
    if (points > 0) ctx.setVariable('scored', [...ctx.variables.scored, { ...callout, layerId }])
    const { scoredFor } = ctx.player(playerId).data
    ctx.gain(playerId, 'score', points)
    ctx.setPlayerData(playerId, 'scoredFor', { ...scoredFor, [kind]: scoredFor[kind] + points })
    ctx.announce('SCORED', { playerId, kind, points, isFinished: isFinished(feature) })
  }
}

/** The scores with the final scoring added, as they would be if the game ended now. */
function standings(game: GameReader<Abbey>) {
  const at = landscapeOf(game.state)
  const claimed = claimedFeatures(at, game.spacesOf(land))
  const scores: Record<string, number> = {}
  const breakdown: Record<string, Record<Kind, number>> = {}
  for (const { id, data } of game.state.players) {
    const points = { ...data.scoredFor }
    for (const feature of claimed)
      if (holdersOf(feature, game.playerIds).includes(id))
        points[feature.kind] += pointsFor(at, feature)
    breakdown[id] = points
    scores[id] = points.road + points.city + points.abbey + points.field
  }
  return { scores, breakdown }
}

/** Unfinished features and fields score, and the most points win. A tie is shared. */
function finish(ctx: GameContext<Abbey>): void {
  const { scores, breakdown } = standings(ctx)
  ctx.setVariable('scored', [])
  for (const feature of claimedFeatures(landscapeOf(ctx.state), ctx.spacesOf(land)))
    score(ctx, feature)
  ctx.finish({ scores, best: 'highest', breakdown, reason: 'last-tile' })
}

// A turn

/** A tile that fits nowhere is put aside, and another is drawn. The game ends when none is left. */
function drawTile(ctx: GameContext<Abbey>): void {
  const [tile] = ctx.moveTopCards('deck', 'drawn', 1)
  const at = landscapeOf(ctx.state)
  if (!tile) finish(ctx)
  else if (emptySpaces(ctx).some((space) => turnsAt(at, tile, space).length > 0))
    ctx.setPhase('tile')
  else {
    ctx.moveCard(tile.id, 'drawn', 'aside')
    ctx.announce('TILE_PUT_ASIDE', { tile: tile.type })
    drawTile(ctx)
  }
}

function openSpacesBeside(ctx: GameContext<Abbey>, space: string): void {
  ctx.addSpaces(
    land,
    land.neighbours(space).filter((next) => !ctx.hasZone(next)),
  )
}

/** What the tile has finished is scored, and its followers go home, even one who has just come. */
function finishTurn(ctx: GameContext<Abbey>): void {
  const at = landscapeOf(ctx.state)
  const space = ctx.variables.lastLaid
  const sites = [...sitesOn(at, space), ...abbeysAround(at, space)].filter(
    ({ part }) => part.kind !== 'field',
  )
  for (const feature of featuresAt(at, sites).filter(isFinished)) {
    score(ctx, feature)
    for (const { id, ownerId = '' } of feature.followers) {
      ctx.removeCard(id)
      ctx.gain(ownerId, 'followers', 1)
    }
  }
  endTurn(ctx)
  drawTile(ctx)
}

const FOLLOWER = 'M50 3q21 12 19 29-1 9-8 13 20 12 23 45-34 10-68 0 3-33 23-45-7-4-8-13-2-17 19-29z'

/** Abbey, a game of laying tiles and claiming what they show. `index.ts` adds its bots. */
export const game = defineGame({
  ...parts,
  id: 'abbey',
  name: 'Abbey',
  version: '1.0.0',
  summary: 'Lay out a countryside tile by tile, and claim its roads, cities, abbeys and fields.',
  howToPlay: [
    'In your turn, lay the drawn tile beside others so that every side matches. A tile that fits nowhere is put aside.',
    'You may then put one of your seven followers on that tile: on a road, city, abbey or field that has no follower anywhere along it.',
    'A finished road scores 1 for each tile, a walled city 2 for each tile and shield, and an abbey with all eight neighbours 9. Their followers then come back.',
    'Where claims have grown together, whoever has the most followers there scores. In a tie, each scores in full.',
    'After the last tile, unfinished roads and cities score 1 for each tile and shield, and an abbey 1 for itself and each neighbour.',
    'A follower in a field stays to the end, and scores 3 for each finished city that the field borders. The most points win.',
  ],
  seats: { min: 2, max: 5 },
  undo: true,
  standings,

  table: {
    areas: {
      land: { board: 'land' },
      aside: { zones: 'aside', as: 'hidden' },
    },
    boards: { land: { beside: ['drawn', 'deck'], callouts: 'scored' } },
    cards: {
      ...Object.fromEntries(Object.entries(TILES).map(([type, tile]) => [type, tileLook(tile)])),
      follower: { path: FOLLOWER },
    },
    hide: ['lastLaid', 'scored', 'scoredFor'],
  },
  words: {
    en: {
      phase: {
        tile: 'Lay the drawn tile',
        follower: 'Place a follower?',
      },
      action: {
        LAY_TILE: 'Lay the tile',
        'LAY_TILE.space': 'Choose where the tile goes',
        'LAY_TILE.turn': 'Turn the tile',
        PLACE_FOLLOWER: 'Follower: {spot}',
        'PLACE_FOLLOWER.spot': 'Choose where the follower stands',
        PASS: 'No follower',
      },
      event: {
        TILE_LAID: '{playerId, select, you {You} other {{playerId}}} laid a tile: {tile}',
        TILE_PUT_ASIDE: 'A tile fits nowhere, and is put aside: {tile}',
        FOLLOWER_PLACED:
          '{playerId, select, you {You} other {{playerId}}} claimed {kind, select, road {a road} city {a city} abbey {an abbey} other {a field}}',
        SCORED:
          '{playerId, select, you {You} other {{playerId}}} scored {points} for {kind, select, field {a field} other {{isFinished, select, true {a finished} other {an unfinished}} {kind, select, road {road} city {city} other {abbey}}}}',
      },
      card: {
        abbey: 'Abbey',
        abbeyLane: 'Abbey with a road',
        straight: 'Straight road',
        bend: 'Bend',
        fork: 'Fork',
        crossroads: 'Crossroads',
        wall: 'City wall',
        wayside: 'Wall by a road',
        wallLeft: 'Wall and left bend',
        wallRight: 'Wall and right bend',
        wallFork: 'Wall and fork',
        facingWalls: 'Facing walls',
        meetingWalls: 'Meeting walls',
        corner: 'City corner',
        cornerShield: 'City corner with a shield',
        cornerBend: 'Corner and bend',
        cornerBendShield: 'Corner and bend with a shield',
        street: 'Street',
        streetShield: 'Street with a shield',
        quarter: 'City quarter',
        quarterShield: 'City quarter with a shield',
        gate: 'Gate',
        gateShield: 'Gate with a shield',
        market: 'Market with a shield',
        follower: 'Follower',
      },
      zone: { deck: 'Tiles left', drawn: 'Drawn tile', aside: 'Put aside' },
      value: { score: 'Points', followers: 'Followers' },
      term: {
        road: 'Road',
        city: 'City',
        abbey: 'Abbey',
        field: 'Field',
        'road-1': 'Road 1',
        'road-2': 'Road 2',
        'road-3': 'Road 3',
        'road-4': 'Road 4',
        'city-1': 'City 1',
        'city-2': 'City 2',
        'field-1': 'Field 1',
        'field-2': 'Field 2',
        'field-3': 'Field 3',
        'field-4': 'Field 4',
      },
      reason: { 'last-tile': 'No tiles are left' },
    },
  },

  setup(ctx) {
    ctx.addZone({ id: 'drawn', visibility: 'public' })
    ctx.addZone({ id: 'aside', visibility: 'public' })
    ctx.addSpaces(land, [START.space])
    ctx.moveCard(START.tileId, 'deck', START.space)
    openSpacesBeside(ctx, START.space)
    drawTile(ctx)
  },

  actions: {
    LAY_TILE: {
      phase: 'tile',
      exact: true,
      candidates: waysToLay,
      handle(ctx, { playerId, payload: { space, turn } }) {
        for (const tile of ctx.moveTopCards('drawn', space, 1)) {
          ctx.changeCard(tile.id, { turn })
          ctx.announce('TILE_LAID', { playerId, tile: tile.type, space })
        }
        ctx.setVariable('lastLaid', space)
        const recent = ctx.variables.scored.filter(({ layerId }) => layerId !== playerId)
        if (recent.length < ctx.variables.scored.length) ctx.setVariable('scored', recent)
        openSpacesBeside(ctx, space)
        if (freeSpots(ctx, playerId).length > 0) ctx.setPhase('follower')
        else finishTurn(ctx)
      },
    },
    PLACE_FOLLOWER: {
      phase: 'follower',
      exact: true,
      candidates: freeSpots,
      handle(ctx, { playerId, payload: { space, spot } }) {
        ctx.pay(playerId, 'followers', 1)
        ctx.makeCard({ type: 'follower', ownerId: playerId, spot }, space)
        for (const { kind } of claimedFeatures(landscapeOf(ctx.state), [space]))
          ctx.announce('FOLLOWER_PLACED', { playerId, kind, space })
        finishTurn(ctx)
      },
    },
    PASS: { phase: 'follower', handle: finishTurn },
  },
})
