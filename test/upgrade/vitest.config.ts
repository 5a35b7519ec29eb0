import { defineConfig } from 'vitest/config'
import { decklet } from '../../src/cli/vite.ts'

export default defineConfig({
  plugins: [decklet()],
  // The one-file games import the package by name, and must get its source.
  ssr: { resolve: { conditions: ['decklet-source', 'node'] } },
  test: { root: import.meta.dirname, testTimeout: 120_000, hookTimeout: 120_000 },
})
