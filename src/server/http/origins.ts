import type { MiddlewareHandler } from 'hono'
import { cors } from 'hono/cors'
import { ApiError } from '../../protocol/api-error.ts'
import type { Config } from '../config.ts'

/** The origin of the page that made a request, if that is not this site. */
export function foreignOrigin({ headers, url }: Request): string | undefined {
  const origin = headers.get('Origin') ?? undefined
  return URL.parse(origin ?? url)?.host === new URL(url).host ? undefined : origin
}

/**
 * Lets in pages from this server and from the allowed origins. It refuses the others outright,
 * since CORS covers neither a WebSocket nor what a cross-site POST does. Apps send no origin.
 */
export function allowOrigins({ origins }: Config): MiddlewareHandler {
  const addHeaders = cors({
    origin: (origin) => origin,
    // Cookies go only to origins that are named.
    credentials: origins !== '*',
    allowMethods: ['GET', 'POST'],
    exposeHeaders: ['Retry-After', 'Date'],
    maxAge: 86_400,
  })
  return (c, next) => {
    const origin = foreignOrigin(c.req.raw)
    if (origin === undefined) return next()
    if (origins !== '*' && !origins.includes(origin)) {
      throw new ApiError('FORBIDDEN', "this origin is not among the server's origins")
    }
    return c.req.header('Upgrade') ? next() : addHeaders(c, next)
  }
}
