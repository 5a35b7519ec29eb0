import { defineConfig } from 'vitest/config'
import { decklet } from '../../src/cli/vite.ts'

export default defineConfig({
  plugins: [decklet()],
  // The one-file games import `decklet`, which is then its source and needs no build.
  ssr: { resolve: { conditions: ['decklet-source', 'node'] } },
  test: {
    root: import.meta.dirname,
    globalSetup: 'serve.ts',
    // A browser and the Worker are enough work for two cores.
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
})
