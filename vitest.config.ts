import { join } from 'node:path'
import { cloudflareTest } from '@cloudflare/vitest-pool-workers'
import { defineConfig } from 'vitest/config'
import { decklet } from './src/cli/vite.ts'

// A bound on a hang, not on speed: no test may depend on how fast the machine is.
const testTimeout = 120_000

// In workerd each test file loads every module anew, so the large packages are bundled first.
const bundled = [
  'zod',
  'papaparse/papaparse.min.js',
  'hono',
  'hono/body-limit',
  'hono/cors',
  'hono/http-exception',
  'hono/cookie',
  'hono/html',
  '@hono/zod-openapi',
  '@simplewebauthn/server',
  '@block65/webcrypto-web-push',
  'openskill',
]

const rootPattern = import.meta.dirname.replaceAll('\\', '/').replace(/[^\w/]/g, '\\$&')
// The page is left to Vitest, since Node cannot read JSX or CSS.
const library = new RegExp(
  `^${rootPattern}/(src/(?!web/|games/[^/]+/(table/|page))|examples/).*\\.ts$`,
)

const LONG = '**/*.long.test.ts'

// `npm run test:long` runs the tests that take many seconds each, and `npm test` all the others.
const filesIn = (folder: string, mode: string, exclude: string[] = []) =>
  mode === 'long'
    ? { include: [`${folder}/${LONG}`], exclude }
    : { include: [`${folder}/**/*.test.ts`], exclude: [...exclude, LONG] }

export default defineConfig(({ mode }) => ({
  test: {
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      {
        plugins: [decklet()],
        // The one-file games import the package by name, and must get its source.
        ssr: { resolve: { conditions: ['decklet-source', 'node'] } },
        test: {
          name: 'node',
          ...filesIn('test', mode, ['test/{server,browser,package,upgrade}/**']),
          testTimeout,
          isolate: false,
          // Node loads the library itself: through Vitest's wrapped imports the engine is slower.
          server: { deps: { external: [library] } },
          execArgv: ['--conditions=decklet-source', '--import=decklet/register'],
          // Many tests start the command, which would otherwise compile the source anew each time.
          env: {
            NODE_COMPILE_CACHE: join(import.meta.dirname, 'node_modules/.cache/compiled'),
            JITI_TRY_NATIVE: '1',
          },
        },
      },
      {
        resolve: { conditions: ['decklet-source'] },
        ssr: { resolve: { conditions: ['decklet-source'] } },
        plugins: [
          decklet(),
          cloudflareTest({ wrangler: { configPath: 'test/server/wrangler.toml' } }),
        ],
        test: {
          // Projects run in the order of their names. Its long files go first, so both cores end together.
          name: 'cloudflare',
          ...filesIn('test/server', mode),
          testTimeout,
          deps: { optimizer: { ssr: { enabled: true, include: bundled } } },
        },
      },
    ],
  },
}))
