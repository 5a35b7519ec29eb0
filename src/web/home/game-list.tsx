import type { VNode } from 'preact'
import { useContext, useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import type { GamePage } from '../site/game-page.ts'
import { GamePages } from '../site/page-context.ts'
import { t } from '../text/language.ts'
import { GameActions, type StartActions } from './game-actions.tsx'
import { GameArt } from './game-art.tsx'
import { playerCount } from './settings.ts'

/** So that Back from a room returns to the same group. */
let lastChosen: string | undefined

interface GameListProps {
  games: readonly GameInfo[]
  starts: StartActions
  isBusy: boolean
}

/** A tile for each game. If they fall into several groups, those have headings, and one can be shown alone. */
export function GameList({ games, starts, isBusy }: GameListProps): VNode {
  const groups = groupGames(games, useContext(GamePages))
  const [chosen, setChosen] = useState(lastChosen)
  const tiles = (shown: readonly GameInfo[], level: 3 | 4) => (
    <ul class="home-tiles" aria-busy={isBusy}>
      {shown.map((game) => (
        <GameTile key={game.id} game={game} starts={starts} level={level} />
      ))}
    </ul>
  )
  if (groups.length < 2) return tiles(games, 3)

  const choose = (name: string | undefined) => {
    lastChosen = name
    setChosen(name)
  }
  const filter = (name: string | undefined, count: number) => (
    <button key={name} type="button" aria-pressed={name === chosen} onClick={() => choose(name)}>
      {name ?? t('All games')} <small>{count}</small>
    </button>
  )
  return (
    <>
      <fieldset class="home-filters" aria-label={t('Kind of game')}>
        {filter(undefined, games.length)}
        {groups.map((group) => filter(group.name, group.games.length))}
      </fieldset>
      {groups
        .filter(({ name }) => name === (chosen ?? name))
        .map((group) => (
          <div key={group.name} class="home-group">
            <h3>{group.name}</h3>
            {tiles(group.games, 4)}
          </div>
        ))}
    </>
  )
}

interface GameTileProps {
  game: GameInfo
  starts: StartActions
  /** The level of the tile's heading. */
  level: 3 | 4
}

/** One game, and the ways to start it. */
function GameTile({ game, starts, level }: GameTileProps): VNode {
  const Heading = `h${level}` as const
  return (
    <li class="home-tile">
      <GameArt gameId={game.id} />
      <div class="home-tile-words">
        <Heading>{game.name}</Heading>
        <small>{playerCount(game)}</small>
        {game.summary && <p>{game.summary}</p>}
      </div>
      <GameActions game={game} starts={starts} />
    </li>
  )
}

/** Games under one heading. */
interface Group<Game> {
  readonly name: string
  readonly games: readonly Game[]
}

/** The games by their pages' `group`, in the order that the pages name them. Those without one come last. */
function groupGames<Game extends { readonly id: string }>(
  games: readonly Game[],
  pages: Readonly<Record<string, GamePage>>,
): Group<Game>[] {
  const others = t('More games')
  const names = new Map(
    Object.entries(pages).flatMap(([id, { group }]) =>
      group ? [[id, typeof group === 'function' ? group() : group] as const] : [],
    ),
  )
  return [...new Set([...names.values(), others])]
    .map((name) => ({ name, games: games.filter(({ id }) => (names.get(id) ?? others) === name) }))
    .filter((group) => group.games.length > 0)
}
