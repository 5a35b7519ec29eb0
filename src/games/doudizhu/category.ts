import type { Shape } from '../../index.ts'
import type { PlayKind } from './patterns.ts'

type ChainKind = Extract<PlayKind, `${string}_chain`>

/** A kind of play, with its length if it is a chain: `pair`, `solo_chain_5`. */
export type PlayCategory = Exclude<PlayKind, ChainKind> | `${ChainKind}_${number}`

/** What players call each kind of play. */
export const PLAY_NAMES: Readonly<Record<PlayKind, string>> = {
  solo: 'Single',
  pair: 'Pair',
  trio: 'Trio',
  trio_solo: 'Trio with a single',
  trio_pair: 'Trio with a pair',
  solo_chain: 'Straight',
  pair_chain: 'Run of pairs',
  trio_chain: 'Airplane',
  trio_solo_chain: 'Airplane with singles',
  trio_pair_chain: 'Airplane with pairs',
  four_two_solo: 'Four with two singles',
  four_two_pair: 'Four with two pairs',
  bomb: 'Bomb',
  rocket: 'Rocket',
}

const NAMES = new Map(Object.entries(PLAY_NAMES))
const CHAIN_LENGTHS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]

const isChain = (kind: PlayKind): kind is ChainKind => kind.endsWith('_chain')

/** The category of a play. */
export function categoryOf({ category, body }: Shape<PlayKind>): PlayCategory {
  return isChain(category) ? `${category}_${body.length}` : category
}

/** What players call a category: `trio_pair_chain_2` is "Airplane with pairs". */
export function categoryName(category: PlayCategory): string {
  const name = NAMES.get(category.replace(/_\d+$/, ''))
  if (name === undefined) throw new RangeError(`'${category}' is not a category of play`)
  return name
}

/** Names by kind as names by category, in which a chain has one for each length. */
export function byCategory(names: Readonly<Record<PlayKind, string>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(names).flatMap(([kind, name]) =>
      kind.endsWith('_chain')
        ? CHAIN_LENGTHS.map((length) => [`${kind}_${length}`, name])
        : [[kind, name]],
    ),
  )
}
