import { defaultClientConditions, defineConfig } from 'vite'
import { decklet } from './src/cli/vite.ts'

export default defineConfig({
  plugins: [decklet()],
  root: 'src/web',
  // The one-file games import the package by name, and must get its source.
  resolve: { conditions: ['decklet-source', ...defaultClientConditions] },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    outDir: '../../.wrangler/web',
    emptyOutDir: true,
    // An error is shown at its line in a game's own code, as it is where Decklet is a package.
    rolldownOptions: { output: { sourcemapIgnoreList: (path) => !path.includes('/games/') } },
  },
})
