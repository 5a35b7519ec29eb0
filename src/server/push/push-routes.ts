import * as z from 'zod'
import { answers } from '../../protocol/answer-schemas.ts'
import { subscriptionSchema } from '../../protocol/push-schemas.ts'
import { asPerson, requireVisitor } from '../accounts/visitor.ts'
import type { Config } from '../config.ts'
import { Database } from '../database/database.ts'
import { tellRooms } from '../directory/my-rooms.ts'
import { limitLocally } from '../http/address-limits.ts'
import { jsonAnswer, type Route, route } from '../http/route.ts'
import { pushKeys, subscribe, unsubscribe } from './subscriptions.ts'

/** The Worker serves this itself, so that a site has no file to add. It caches nothing. */
const SERVICE_WORKER = `
self.addEventListener('install', () => self.skipWaiting())
self.addEventListener('push', (event) => {
  const { title, body, roomId } = event.data.json()
  event.waitUntil(self.registration.showNotification(title, { body, tag: roomId, renotify: true }))
})
self.addEventListener('notificationclick', (event) => {
  const path = '/r/' + event.notification.tag
  event.notification.close()
  event.waitUntil(
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then((windows) => {
      const open = windows.find(({ url }) => new URL(url).pathname === path)
      return open ? open.focus() : self.clients.openWindow(path)
    }),
  )
})
`

/** The routes by which a browser asks for notices. */
export function pushRoutes(config: Config): Route[] {
  const countChange = limitLocally(30, 'change its notices')
  return [
    route({
      method: 'get',
      path: '/api/notices/worker.js',
      summary: 'The service worker that shows notices',
      answers: { 200: { mediaType: 'text/javascript' } },
      handle: () =>
        new Response(SERVICE_WORKER, { headers: { 'Content-Type': 'text/javascript' } }),
    }),
    route({
      method: 'get',
      path: '/api/notices/key',
      summary: "The site's public key, with which a browser subscribes",
      answers: { 200: z.object({ publicKey: z.string() }) },
      async handle(c) {
        const { publicKey } = await pushKeys(new Database(config, c.env))
        return c.json({ publicKey })
      },
    }),
    route({
      method: 'post',
      path: '/api/visitor/notices',
      summary: "Send this browser the asker's notices",
      input: subscriptionSchema,
      answers: { 200: answers.done },
      async handle(c, subscription) {
        countChange(c)
        const visitor = await requireVisitor(config, c)
        const site = new URL(c.req.url).origin
        await subscribe(new Database(config, c.env), visitor.id, { ...subscription, site })
        await tellRooms(config, c.env, asPerson({ ...visitor, wantsNotices: true }))
        return c.json({})
      },
    }),
    route({
      method: 'post',
      path: '/api/visitor/notices/stop',
      summary: 'Send this browser no more notices',
      input: subscriptionSchema.pick({ endpoint: true }),
      answers: { 200: answers.done },
      handle(c, { endpoint }) {
        countChange(c)
        return jsonAnswer(unsubscribe(new Database(config, c.env), endpoint))
      },
    }),
  ]
}
