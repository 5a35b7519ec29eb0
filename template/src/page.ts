import { mountSite } from 'decklet/web'
import { game } from './game.ts'

mountSite({
  title: game.name,
  // logo: '/logo.svg', for a file in public/
  // colors: { accent: '#7a3cc8', felt: '#3b2a6b' },
  games: {
    // The rules let the page verify replays and run the inspector. Add `art: '/cover.svg'` for a
    // picture, or `table: () => import('./table.tsx')` for a table of your own.
    [game.id]: { rules: async () => game },
  },
})
