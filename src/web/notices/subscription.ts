// This browser's subscription to push notices.
import { http } from '../session/api.ts'
import { load, save } from '../session/storage.ts'
import { language, t } from '../text/language.ts'

const WORKER = '/api/notices/worker.js'

/** What the site was last told. */
interface Told {
  readonly endpoint: string
  readonly language: string
}

/** Whether this browser can get notices at all. */
export function hasPush(): boolean {
  return 'PushManager' in window && 'serviceWorker' in navigator
}

/** Whether this browser has asked for notices, and still allows them. */
export function wantsNotices(): boolean {
  return hasPush() && Notification.permission === 'granted' && load('notices') !== undefined
}

/** Asks the person and then the browser's push service, and tells the site. */
export async function startNotices(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error(t('This browser blocks notices from this site. Allow them in its settings.'))
  }
  const [{ pushManager }, { publicKey }] = await Promise.all([
    activeWorker(),
    http<{ publicKey: string }>('/notices/key'),
  ])
  // One that was made with another key would stand in the way.
  await (await pushManager.getSubscription())?.unsubscribe()
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch((cause: unknown) => {
      throw new Error(t('This browser could not reach its push service.'), { cause })
    })
  await tell(subscription)
}

/** Tells the site again if the address or the language has changed. A new person needs `isForced`. */
export async function renewNotices({ isForced = false } = {}): Promise<void> {
  if (!wantsNotices()) return
  const subscription = await (await worker())?.pushManager.getSubscription()
  if (!subscription) return startNotices()
  const told = load<Told>('notices')
  const isSame = told?.endpoint === subscription.endpoint && told.language === language()
  if (isForced || !isSame) await tell(subscription)
}

/** Ends this browser's notices. */
export async function stopNotices(): Promise<void> {
  const told = load<Told>('notices')
  if (!told) return
  await http('/visitor/notices/stop', { body: { endpoint: told.endpoint } })
  save('notices', undefined)
  await (await (await worker())?.pushManager.getSubscription())?.unsubscribe()
}

/** Shows a notice from the page itself. The site sends none to a tab that is connected, though hidden. */
export async function showNotice(roomId: string, title: string, body: string): Promise<void> {
  if (wantsNotices()) await (await worker())?.showNotification(title, { body, tag: roomId })
}

/** Takes a room's notice away, once the room is in sight. */
export async function clearNotice(roomId: string): Promise<void> {
  const shown = wantsNotices() ? await (await worker())?.getNotifications({ tag: roomId }) : []
  for (const notice of shown ?? []) notice.close()
}

/** What each kind of notice says. */
export function noticeTexts(): Record<'turn' | 'start' | 'rematch', string> {
  return {
    turn: t('Your turn'),
    start: t('Your game has started'),
    rematch: t('A rematch is waiting for you'),
  }
}

async function tell(subscription: PushSubscription): Promise<void> {
  const told: Told = { endpoint: subscription.endpoint, language: language() }
  const body = { ...told, keys: subscription.toJSON().keys, texts: noticeTexts() }
  await http('/visitor/notices', { body })
  save('notices', told)
}

async function worker(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(WORKER)
  return registration?.active?.scriptURL.endsWith(WORKER) ? registration : undefined
}

/** `ready` would never settle, since no page is in this worker's scope. */
async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(WORKER)
  const coming = registration.installing ?? registration.waiting
  while (coming && !registration.active && coming.state !== 'redundant') {
    await new Promise((resolve) => coming.addEventListener('statechange', resolve, { once: true }))
  }
  return registration
}
