import type { GamePage } from '../../web/index.ts'
import art from './art.svg?url'

/** The game's entry in `mountSite`'s `games`. */
const page: GamePage = {
  rules: async () => (await import('./index.ts')).doudizhu,
  table: () => import('./table/index.ts'),
  art,
}
export default page
