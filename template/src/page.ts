import { mountSite } from 'decklet/web'

mountSite({
  title: 'my-game',
  // logo: '/logo.svg', for a file in public/
  // colors: { accent: '#7a3cc8', felt: '#3b2a6b' },
  games: {
    // The rules are fetched only to verify a replay or run the inspector. Add `art: '/cover.svg'`
    // for a picture, or `table: () => import('./table.tsx')` for a table of your own.
    '*': { rules: async () => (await import('./game.ts')).game },
  },
})
