import { registerHooks } from 'node:module'
import { pathToFileURL } from 'node:url'
import { formatted } from './format.ts'

// The document needs no room, so Node can serve it once the rooms have a class to extend.
const WORKERS = 'data:text/javascript,export class DurableObject {}'

const built = (file: string) => import(pathToFileURL(`dist/${file}`).href)

/** What the built server answers at /api/openapi.json, laid out as the linter wants it. */
export async function openApiDocument(): Promise<string> {
  registerHooks({
    resolve: (name, context, next) => next(name === 'cloudflare:workers' ? WORKERS : name, context),
  })
  const { createServer } = await built('server/index.js')
  const { simple } = await built('games/simple/index.js')
  const response = await createServer({ games: [simple] }).app.request('/api/openapi.json', {}, {})
  if (!response.ok) throw new Error(`No OpenAPI document: ${await response.text()}`)
  return formatted('api/openapi.json', JSON.stringify(await response.json(), null, 2))
}
