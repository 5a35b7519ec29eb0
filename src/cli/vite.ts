// `decklet/vite`: how a site's page is built.
import { existsSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { html } from 'hono/html'
import type { Plugin } from 'vite'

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

/**
 * The Vite plugins that build a site's page into `.wrangler/web`, and let it and the tests import a
 * CSV file's text. Under `wrangler dev` the page also reloads after each edit, and shows where an error is.
 */
export function decklet(): Plugin[] {
  const { WRANGLER_COMMAND, DECKLET_AS_DEPLOYED } = process.env
  return [csv, page, ...(WRANGLER_COMMAND === 'dev' && !DECKLET_AS_DEPLOYED ? [editLoop()] : [])]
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

function editLoop(): Plugin {
  let indexPage = ''
  return {
    name: 'decklet:edit-loop',
    apply: 'build',
    config: () => ({ build: { sourcemap: true, reportCompressedSize: false } }),
    configResolved({ root, build }) {
      indexPage = join(resolve(root, build.outDir), 'index.html')
    },
    transformIndexHtml: () => [{ tag: 'script', attrs: { src: RELOADER, defer: true } }],
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: RELOADER.slice(1), source: RELOADER_CODE })
    },
    // The last build is still being served, and its page would show nothing of the edit.
    buildEnd(error) {
      if (error && existsSync(indexPage)) writeFileSync(indexPage, errorPage(error))
    },
  }
}

function errorPage({ message }: Error): string {
  const text = stripVTControlCharacters(message).replace(/^\s+at .*\n?/gm, '')
  return String(html`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">
<title>The build failed</title><script src="${RELOADER}" defer></script>
<h1>The build failed</h1><pre role="alert">${text}</pre></html>`)
}
