import type { GamePage } from './site/game-page.ts'
import { mountSite } from './site/mount.tsx'
import { t } from './text/language.ts'

const PAGES = import.meta.glob<GamePage>('./*/page.ts', {
  base: '../games',
  eager: true,
  import: 'default',
})

const GROUPS = [
  {
    name: () => t('Card games'),
    ids: ['uno', 'doudizhu', 'poker', 'hearts', 'kingdom', 'ages', 'melds', 'simple'],
  },
  {
    name: () => t('Board games'),
    ids: ['isles', 'abbey', 'backgammon', 'chess', 'hex', 'connect-four'],
  },
  {
    name: () => t('Bluffs and teams'),
    ids: ['cipher', 'diplomacy', 'court', 'fireworks', 'liars-dice', 'traitors'],
  },
  { name: () => t('Quick puzzles'), ids: ['tictactoe', 'nim', 'rotatebox'] },
]
const groupOf = (gameId: string) => GROUPS.find(({ ids }) => ids.includes(gameId))?.name
const ids = [
  ...GROUPS.flatMap(({ ids }) => ids),
  ...Object.keys(PAGES).map((path) => path.slice(2, -'/page.ts'.length)),
]

mountSite({
  games: Object.fromEntries(
    ids.map((id) => [id, { ...PAGES[`./${id}/page.ts`], group: groupOf(id) }]),
  ),
})
