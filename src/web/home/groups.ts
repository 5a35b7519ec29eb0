import type { GamePage } from '../site/game-page.ts'
import { t } from '../text/language.ts'

/** Games under one heading. */
export interface Group<Game> {
  readonly name: string
  readonly games: readonly Game[]
}

/** The games by their pages' `group`, in the order that the pages name them. Those without one come last. */
export function groupGames<Game extends { readonly id: string }>(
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
