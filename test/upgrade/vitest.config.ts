import { defineConfig } from 'vitest/config'
import { csvPlugin } from '../../scripts/csv-plugin.ts'

export default defineConfig({
  plugins: [csvPlugin],
  // The one-file games import the package by name, and must get its source.
  ssr: { resolve: { conditions: ['decklet-source', 'node'] } },
  test: { root: import.meta.dirname, testTimeout: 120_000, hookTimeout: 120_000 },
})
