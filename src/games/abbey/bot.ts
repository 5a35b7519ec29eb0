// A rule of thumb: make the move that adds most to one's lead, counting what claims are likely to bring.

import type { SearchGuide } from '../../ai/index.ts'
import type { Bot, GameReader, LegalOf } from '../../index.ts'
import {
  type Abbey,
  abbeysAround,
  citiesBy,
  claimedFeatures,
  type Feature,
  featuresAt,
  type game,
  holdersOf,
  isFinished,
  type Landscape,
  landscapeOf,
  type Piece,
  pointsFor,
  sitesOn,
} from './game.ts'

type Legal = LegalOf<typeof game>

/** What a view and an imagined game both show. */
interface Position {
  readonly zones: Readonly<
    Record<string, { readonly count: number; readonly cards: readonly Piece[] }>
  >
  readonly players: readonly {
    readonly id: string
    readonly data: { readonly followers: number }
  }[]
}

/** Judges features for one player. */
function judgeFor({ zones, players }: Position, playerId: string) {
  const ids = players.map(({ id }) => id)
  const turnsLeft = (zones.deck?.count ?? 0) / ids.length
  const hope = Math.min(1, turnsLeft / 10)
  const chanceToFinish = ({ gaps }: Feature) => (gaps === 0 ? 1 : hope * 0.75 ** gaps)
  const shareOf = (id: string) => (id === playerId ? 1 : -1 / (ids.length - 1))

  /** The points that a feature is likely to end with. */
  function promiseOf(at: Landscape, feature: Feature): number {
    if (feature.kind === 'field')
      return citiesBy(at, feature).reduce((sum, city) => sum + 3 * chanceToFinish(city), 2 * hope)
    const points = pointsFor(at, feature)
    if (isFinished(feature)) return points
    if (feature.kind === 'abbey') return points + 0.7 * hope * feature.gaps
    return feature.kind === 'road' ? points + hope : points + (points + 3) * chanceToFinish(feature)
  }

  /** What a follower could earn elsewhere while it stands here. The last ones are the dearest. */
  function upkeepOf(feature: Feature, id: string): number {
    if (isFinished(feature)) return 0
    const spare = players.find((player) => player.id === id)?.data.followers ?? 0
    return Math.min(turnsLeft / (spare + 1), 4) * (feature.kind === 'field' ? 2 : 0.7)
  }

  return {
    shareOf,
    /** What a feature adds to the player's lead. */
    lead(at: Landscape, feature: Feature): number {
      if (feature.followers.length === 0) return 0
      const shares = sum(holdersOf(feature, ids).map(shareOf))
      const upkeep = feature.followers.map(
        ({ ownerId = '' }) => shareOf(ownerId) * upkeepOf(feature, ownerId),
      )
      return shares * promiseOf(at, feature) - sum(upkeep)
    },
    /** What it would add if the player claimed it. */
    claim: (at: Landscape, feature: Feature) =>
      promiseOf(at, feature) - upkeepOf(feature, playerId),
  }
}

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0)

/** The moves, best first. Of those that gain alike, as a plain tile's four turns do, only one is kept. */
function ranked(position: Position, playerId: string, legal: readonly Legal[]): Legal[] {
  const at = landscapeOf(position)
  const { lead, claim } = judgeFor(position, playerId)
  const [drawn] = at('drawn')
  const hasFollower = position.players.some(({ id, data }) => id === playerId && data.followers > 0)
  const spaces = Object.keys(position.zones)
  const before = (drawn ? claimedFeatures(at, spaces) : []).map((feature) => ({
    follower: feature.followers[0],
    lead: lead(at, feature),
  }))

  function gainFrom(move: Legal): number {
    if (move.type === 'PLACE_FOLLOWER') {
      const { space, spot } = move.payload
      const sites = sitesOn(at, space).filter(({ part }) => part.spot === spot)
      return sum(featuresAt(at, sites).map((feature) => claim(at, feature)))
    }
    if (move.type !== 'LAY_TILE' || !drawn) return 0
    const { space, turn } = move.payload
    const laid = [{ ...drawn, turn }]
    const then: Landscape = (each) => (each === space ? laid : at(each))
    const own = featuresAt(then, sitesOn(then, space))
    const changed = [...own, ...featuresAt(then, abbeysAround(then, space))]
    const replaced = before.filter(({ follower }) =>
      changed.some(({ followers }) => follower && followers.includes(follower)),
    )
    const free = own.filter(({ followers }) => hasFollower && followers.length === 0)
    return (
      sum(changed.map((feature) => lead(then, feature))) -
      sum(replaced.map((feature) => feature.lead)) +
      Math.max(0, ...free.map((feature) => claim(then, feature)))
    )
  }

  return legal
    .filter(({ optional }) => !optional)
    .map((move) => ({ move, gain: gainFrom(move) }))
    .sort((a, b) => b.gain - a.gain)
    .filter(({ gain }, place, all) => gain !== all[place - 1]?.gain)
    .map(({ move }) => move)
}

/** The normal bot. */
export const basic: Bot<Abbey, Legal> = ({ view, playerId, legal, random }) =>
  ranked(view, playerId, random.shuffle(legal))[0]

function leadOf({ state }: GameReader<Abbey>, playerId: string): number {
  const at = landscapeOf(state)
  const { lead, shareOf } = judgeFor(state, playerId)
  const claimed = claimedFeatures(at, Object.keys(state.zones))
  return sum([
    ...state.players.map(({ id, data }) => shareOf(id) * data.score),
    ...claimed.map((feature) => lead(at, feature)),
  ])
}

/** The hard bot tries the few best moves against guesses at the tiles to come. */
export const search: SearchGuide<Abbey, Legal> = {
  moveBudget: 100,
  moves: ({ game, playerId, legal }) => ranked(game.state, playerId, legal).slice(0, 3),
  score: (game, playerId) => leadOf(game, playerId) / 3,
}
