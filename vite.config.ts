import { defaultClientConditions, defineConfig } from 'vite'
import { csvPlugin } from './scripts/csv-plugin.ts'

export default defineConfig({
  plugins: [csvPlugin],
  root: 'src/web',
  // The one-file games import the package by name, and must get its source.
  resolve: { conditions: ['decklet-source', ...defaultClientConditions] },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    outDir: '../../.wrangler/web',
    emptyOutDir: true,
    // The oldest browsers that have all that the page's styles use.
    target: ['chrome122', 'edge122', 'firefox128', 'safari16.4', 'ios16.4'],
    // A strict Content-Security-Policy refuses `data:` URLs.
    assetsInlineLimit: 0,
    // What the home page needs is one file, which compresses better than many small ones.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'index', tags: ['$initial'] }] } },
    },
  },
})
