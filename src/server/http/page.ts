import type { Context, MiddlewareHandler } from 'hono'
import { html } from 'hono/html'
import * as z from 'zod'
import { wordsIn } from '../../engine/rules/words.ts'
import { needsAccount } from '../accounts/visitor.ts'
import type { Config } from '../config.ts'
import { parseRoomId } from '../room/room-id.ts'
import { RoomStub } from '../room/room-stub.ts'
import { type AppEnv, type Route, route } from './route.ts'

/**
 * Answers with the page for an address that is neither a file nor a route, such as a room's link.
 * Cloudflare's own fallback would do so for a script that a deploy has removed too, and the browser
 * would keep that HTML for good. The routes of a larger app that mounts this one go first.
 */
export function fallBackToPage(config: Config): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    await next()
    const files = c.env?.DECKLET_PAGE
    if (!files || c.res.status !== 404 || /^\/(api|assets)(\/|$)/.test(c.req.path)) return
    const preview = await previewOf(config, c)
    // A preview differs from the file, so the file's validators say nothing of it.
    const headers = preview ? {} : c.req.raw.headers
    const page = await files.fetch(new URL('/', c.req.url), { headers })
    // Otherwise Hono would copy the 404's headers.
    c.res = undefined
    c.res = preview ? withPreview(page, preview) : new Response(page.body, page)
  }
}

/** What a chat app shows of a room's link. A browser is spared the wait for the room. */
async function previewOf(
  config: Config,
  c: Context<AppEnv>,
): Promise<Record<string, string> | undefined> {
  const roomId = parseRoomId(/^\/r\/([^/]+)\/?$/.exec(c.req.path)?.[1] ?? '')
  const isBrowser =
    c.req.header('Sec-Fetch-Mode') === 'navigate' &&
    !/bot\b/i.test(c.req.header('User-Agent') ?? '')
  if (!roomId || isBrowser || config.hooks.canWatch || needsAccount(config)) return undefined
  const doc = await new RoomStub(config, c.env, roomId).ask('document').catch(() => undefined)
  const game = doc && config.games.get(doc.room.game)
  if (!game) return undefined
  const { name = game.name, summary = game.summary } = wordsIn(game.words)
  const host = doc.room.seats.find(({ playerId }) => playerId === doc.room.host)
  return {
    'og:title': host ? `${name} with ${host.name}` : name,
    ...(summary && { 'og:description': summary }),
  }
}

function withPreview(page: Response, preview: Record<string, string>): Response {
  const tags = Object.entries(preview).map(
    ([property, content]) => html`<meta property="${property}" content="${content}">`,
  )
  const rewritten = new HTMLRewriter()
    .on('head', { element: (head) => void head.prepend(tags.join(''), { html: true }) })
    .transform(page)
  const response = new Response(rewritten.body, rewritten)
  response.headers.delete('ETag')
  response.headers.set('Cache-Control', 'no-store')
  response.headers.set('Content-Type', 'text/html; charset=utf-8')
  return response
}

/** The web app manifest. Only the page knows the site's name and logo, so its link carries them. */
export const manifestRoute: Route = route({
  method: 'get',
  path: '/api/manifest',
  summary: 'The manifest with which a browser installs the site',
  input: z.object({
    name: z.string().max(200).default('Decklet'),
    icon: z
      .string()
      .max(500)
      .regex(/^\/(?![/\\])/, 'must be a path')
      .default('/icon.svg'),
  }),
  answers: { 200: z.looseObject({ name: z.string() }) },
  handle: (c, { name, icon }) =>
    c.json({
      id: '/',
      name,
      start_url: '/',
      scope: '/',
      display: 'standalone',
      icons: [{ src: icon, sizes: 'any' }],
    }),
})
