import type { MiddlewareHandler } from 'hono'
import { ApiError } from '../../protocol/api-error.ts'
import type { Config } from '../config.ts'
import type { AppEnv } from '../http/route.ts'

/** Lets in only a request that carries the Worker's ADMIN_TOKEN. */
export function requireOperator({ log }: Config): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const secret = c.env.ADMIN_TOKEN?.trim()
    if (!secret) {
      throw new ApiError(
        'NOT_FOUND',
        "there are no operator's routes without the secret ADMIN_TOKEN",
      )
    }
    const offered = c.req.header('Authorization')?.match(/^Bearer +(.+)$/i)?.[1] ?? ''
    // Hashes have one length, so not even the secret's length shows in the time taken.
    const [expected, actual] = await Promise.all([digestOf(secret), digestOf(offered)])
    if (crypto.subtle.timingSafeEqual(expected, actual)) return next()
    log({ level: 'error', event: 'admin.refused', method: c.req.method })
    throw new ApiError('UNAUTHENTICATED', "Authorization: must be 'Bearer ' and the ADMIN_TOKEN")
  }
}

function digestOf(text: string): Promise<ArrayBuffer> {
  return crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))
}
