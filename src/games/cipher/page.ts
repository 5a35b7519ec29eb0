import type { GamePage } from '../../web/index.ts'
import art from './art.svg?url'

/** The game's entry in `mountSite`'s `games`. */
const page: GamePage = {
  rules: async () => (await import('./index.ts')).cipher,
  art,
}
export default page
