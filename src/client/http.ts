import type { ErrorBody } from '../protocol/http.ts'
import { NO_TOKEN, TOKEN_HEADER } from '../protocol/messages.ts'
import { DeckletError } from './error.ts'

type HeaderRecord = Readonly<Record<string, string>>

/** Where the server is, and how to reach it over HTTP. */
export interface HttpOptions {
  /** The address that `/api` is under, such as `https://games.example`. */
  readonly url: string
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>
  /** Sent with every HTTP request. A function is called for each request. */
  readonly headers?: HeaderRecord | (() => HeaderRecord | Promise<HeaderRecord>)
}

/** What a request carries. By default it is a POST if it has a body, and else a GET. */
interface HttpRequest {
  readonly method?: 'PUT' | 'DELETE'
  readonly body?: object
  readonly file?: ReadableStream<Uint8Array> | Blob
  readonly token?: string | undefined
}

/** Calls a route under `/api`, and returns its JSON. */
export type Http = <Answer>(path: string, request?: HttpRequest) => Promise<Answer>

/** The full address of a route under `/api`. */
export function apiUrl(base: string, path: string): string {
  return `${base.replace(/\/+$/, '')}/api${path}`
}

/** The route of a room. */
export function roomPath(roomId: string): string {
  return `/rooms/${encodeURIComponent(roomId)}`
}

/** A route with those of the parameters that have a value. */
export function withQuery(
  path: string,
  query: Record<string, string | number | undefined>,
): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
  )
  return pairs.length > 0 ? `${path}?${pairs.join('&')}` : path
}

/** Makes the function that calls the server. Whatever fails on the way is a DeckletError. */
export function createHttp(options: HttpOptions): Http {
  const send = createSend(options)
  return async <Answer>(path: string, request?: HttpRequest) => {
    const response = await send(path, request)
    const answer: unknown = await response.json().catch(() => undefined)
    if (answer) return answer as Answer
    throw unexpectedResponse(options.url, response)
  }
}

/** Like `createHttp`, but returns a successful response with its body unread. */
export function createSend({
  url,
  fetch: send = fetch,
  headers,
}: HttpOptions): (path: string, request?: HttpRequest) => Promise<Response> {
  return async (path, { method, body, file, token } = {}) => {
    const appHeaders = (typeof headers === 'function' ? await headers() : headers) ?? {}
    const init = {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      ...(file && { body: file, duplex: 'half' as const }),
      ...(method && { method }),
      headers: {
        ...appHeaders,
        ...(body && { 'Content-Type': 'application/json' }),
        ...tokenHeader(appHeaders, token),
      },
    }
    const response = await send(apiUrl(url, path), init).catch((cause: unknown) => {
      throw new DeckletError('UNAVAILABLE', unreachableMessage(url), { cause })
    })
    if (response.ok) return response
    const answer: unknown = await response.json().catch(() => undefined)
    const error = (answer as Partial<ErrorBody> | undefined)?.error
    throw error?.code
      ? new DeckletError(error.code, error.message)
      : unexpectedResponse(url, response)
  }
}

/** A browser reports a refused origin exactly as it does a server that is down, so this names both. */
function unreachableMessage(url: string): string {
  const { location, navigator } = globalThis as {
    location?: { origin?: string }
    navigator?: { onLine?: boolean }
  }
  const origin = location?.origin
  const isCrossOrigin = origin && !`${url}/`.startsWith(`${origin}/`)
  if (!isCrossOrigin || navigator?.onLine === false) return `Could not reach ${url}`
  return (
    `Could not reach ${url}. If the server is running, it probably does not allow this page's ` +
    `origin: add '${origin}' to \`origins\` in createServer.`
  )
}

function unexpectedResponse(url: string, { status }: Response): DeckletError {
  return new DeckletError('UNAVAILABLE', `${url} gave no Decklet answer (HTTP ${status})`)
}

/** A seat's token travels as `Authorization`, unless the app uses that header itself. */
function tokenHeader(appHeaders: HeaderRecord, token: string | undefined): HeaderRecord {
  const isTaken = Object.keys(appHeaders).some((name) => name.toLowerCase() === 'authorization')
  if (isTaken) return { [TOKEN_HEADER]: token || NO_TOKEN }
  return token ? { Authorization: `Bearer ${token}` } : {}
}
