// `decklet/vite`: how a site's page is built.

import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Plugin } from 'vite'
import { authorsStackLines } from './stack-lines.ts'

/** The page looks for this script, to know that it has source maps. */
const RELOADER = '/reloader.js'

/** Wrangler tells this socket of each reload. Its own script for that is inline, which the page's policy refuses. */
const RELOADER_CODE = `(function listen() {
  const address = location.origin.replace('http', 'ws') + '/cdn-cgi/live-reload'
  const socket = new WebSocket(address, 'WRANGLER_PROXYWORKER_LIVE_RELOAD_PROTOCOL')
  socket.onmessage = () => location.reload()
  socket.onclose = () => setTimeout(listen, 2000)
})()
`

/** The settings of `decklet`. */
export interface DeckletSettings {
  /** The file that defines the games, `src/game.ts` by default. Under `wrangler dev`, each build loads it. */
  readonly rules?: string
}

/**
 * The Vite plugins that build a site's page into `.wrangler/web`, and let it and the tests import a
 * CSV file's text. Under `wrangler dev` the page also reloads after each edit, and shows where an error is.
 */
export function decklet({ rules = 'src/game.ts' }: DeckletSettings = {}): Plugin[] {
  const { WRANGLER_COMMAND, DECKLET_AS_DEPLOYED } = process.env
  return [
    csv,
    page,
    ...(WRANGLER_COMMAND === 'dev' && !DECKLET_AS_DEPLOYED ? [editLoop(rules)] : []),
  ]
}

const csv: Plugin = {
  name: 'decklet:csv',
  transform: {
    filter: { id: /\.csv$/i },
    handler: (text) => `export default ${JSON.stringify(text)}`,
  },
}

const page: Plugin = {
  name: 'decklet:page',
  apply: 'build',
  config: ({ build }) => ({
    build: {
      outDir: build?.outDir ?? '.wrangler/web',
      // The oldest browsers that have all that the page's styles use.
      target: build?.target ?? ['chrome122', 'edge122', 'firefox128', 'safari16.4', 'ios16.4'],
      // The page's Content-Security-Policy refuses `data:` URLs.
      assetsInlineLimit: 0,
      // What the home page needs is one file, which compresses better than many small ones.
      rolldownOptions: {
        output: { codeSplitting: { groups: [{ name: 'index', tags: ['$initial'] }] } },
      },
    },
  }),
}

function editLoop(rules: string): Plugin {
  let loading: Promise<Error | undefined>
  return {
    name: 'decklet:edit-loop',
    apply: 'build',
    config: () => ({ build: { sourcemap: true, minify: false, reportCompressedSize: false } }),
    configResolved({ root }) {
      loading = errorInLoading(resolve(root, rules))
    },
    transformIndexHtml: () => [{ tag: 'script', attrs: { src: RELOADER, defer: true } }],
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: RELOADER.slice(1), source: RELOADER_CODE })
    },
    async buildEnd(buildError) {
      const error = await loading
      if (error && !buildError) throw error
    },
  }
}

/** What the rules throw as they are defined. In the Worker that would end `wrangler dev`, so the build must fail first. */
async function errorInLoading(file: string): Promise<Error | undefined> {
  try {
    await import('./register.ts')
    await import(pathToFileURL(file).href)
    return undefined
  } catch (error) {
    // A bundler takes much that Node does not, and says better what is wrong with the rest.
    if (!(error instanceof Error) || error instanceof SyntaxError || 'code' in error)
      return undefined
    return Object.assign(error, { stack: [error.message, ...authorsStackLines(error)].join('\n') })
  }
}
