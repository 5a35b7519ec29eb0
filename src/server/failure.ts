import { ApiError } from '../protocol/api-error.ts'
import { ERROR_STATUS, type ErrorCode } from '../protocol/messages.ts'
import { errorEntry, type Logger } from '../room/log.ts'

/** A failure as plain data, which can cross from a Durable Object to the Worker. */
export interface Failure {
  readonly code: ErrorCode
  readonly message: string
  /** How many seconds the client should wait before it tries again. */
  readonly retryAfter?: number | undefined
}

/**
 * Turns anything thrown into a failure. An unexpected error is logged, and reported as UNAVAILABLE.
 */
export function toFailure(error: unknown, log: Logger): Failure {
  if (error instanceof ApiError) {
    return { code: error.code, message: error.message, retryAfter: error.retryAfter }
  }
  log(errorEntry('request.failed', error))
  return { code: 'UNAVAILABLE', message: 'the server could not do that just now; try again' }
}

/** A failure as an HTTP answer. */
export function failureResponse({ code, message, retryAfter }: Failure): Response {
  const headers = {
    'Cache-Control': 'no-store',
    ...(retryAfter !== undefined && { 'Retry-After': String(retryAfter) }),
  }
  return Response.json({ error: { code, message } }, { status: ERROR_STATUS[code], headers })
}
