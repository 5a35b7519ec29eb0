// One request to a push service, and what its answer means (RFC 8030).
import { buildPushPayload } from '@block65/webcrypto-web-push'
import type { PushKeys, Subscriber } from './subscriptions.ts'

const PATIENCE_MS = 5000

/** What the service worker shows. */
export interface PushNotice {
  readonly title: string
  readonly body: string
  readonly roomId: string
}

/** `gone` is a subscription that has ended, and `refused` a notice that would be refused again. */
export type Delivery =
  | { readonly outcome: 'sent' | 'gone' | 'refused'; readonly status: number }
  | { readonly outcome: 'later'; readonly status?: number; readonly notBefore: number }

/** Encrypts a notice and posts it. While it is undelivered, a later one on its `topic` replaces it. */
export async function sendPush(
  { endpoint, keys, site }: Subscriber,
  siteKeys: PushKeys,
  notice: PushNotice,
  options: { readonly topic: string; readonly ttl: number },
): Promise<Delivery> {
  const request = await buildPushPayload(
    { data: { ...notice }, options: { ...options, urgency: 'high' } },
    { endpoint, keys, expirationTime: null },
    { ...siteKeys, subject: site },
  ).catch(() => undefined)
  // The browser's key is no point of the curve, so nothing can ever be sent to it.
  if (!request) return { outcome: 'gone', status: 0 }
  const signal = AbortSignal.timeout(PATIENCE_MS)
  const response = await fetch(endpoint, { ...request, redirect: 'manual', signal }).catch(
    () => undefined,
  )
  if (!response) return { outcome: 'later', notBefore: 0 }
  await response.body?.cancel()
  const { status, ok, headers } = response
  if (ok) return { outcome: 'sent', status }
  if (status === 404 || status === 410) return { outcome: 'gone', status }
  if (status !== 429 && status < 500) return { outcome: 'refused', status }
  return { outcome: 'later', status, notBefore: timeOf(headers.get('Retry-After') ?? '') }
}

/** `Retry-After` is a number of seconds, or a date. */
function timeOf(retryAfter: string): number {
  return /^\d+$/.test(retryAfter)
    ? Date.now() + 1000 * Number(retryAfter)
    : Date.parse(retryAfter) || 0
}
