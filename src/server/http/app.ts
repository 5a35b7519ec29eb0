import { OpenAPIHono } from '@hono/zod-openapi'
import type { MiddlewareHandler } from 'hono'
import { HTTPException } from 'hono/http-exception'
import * as z from 'zod'
import { accountRoutes } from '../accounts/account-routes.ts'
import { adminRoutes } from '../admin/admin-routes.ts'
import { requireOperator } from '../admin/require-operator.ts'
import type { Config } from '../config.ts'
import { failureResponse, toFailure } from '../failure.ts'
import { pushRoutes } from '../push/push-routes.ts'
import { ratingRoutes } from '../ratings/rating-routes.ts'
import { reportRoutes } from '../reports/report-routes.ts'
import { createAdmission } from './admission.ts'
import { gameRoutes } from './game-routes.ts'
import { lobbyRoutes } from './lobby-routes.ts'
import { allowOrigins } from './origins.ts'
import { fallBackToPage, manifestRoute } from './page.ts'
import { roomRoutes } from './room-routes.ts'
import { type AppEnv, honoPath, mount, route } from './route.ts'
import { seatRoutes } from './seat-routes.ts'
import { guardWatching } from './watching.ts'

const OPENAPI = { openapi: '3.1.0', info: { title: 'Decklet', version: '1' } }

/**
 * Answers differ by seat and by the moment, and a cache may keep one that does not forbid it. A client
 * sets its clocks by `Date`, which a local runtime does not add.
 */
const addHeaders: MiddlewareHandler = async (c, next) => {
  await next()
  if (c.res.status === 101) return
  c.header('Cache-Control', 'no-store')
  c.header('Date', new Date(Date.now()).toUTCString())
}

/** The Hono app that serves `/api`. */
export function createApp(config: Config): OpenAPIHono<AppEnv> {
  const app = new OpenAPIHono<AppEnv>()
  const admit = createAdmission(config)
  // It takes more CPU than a request should, so it is built once, when it is first asked for.
  let openApi: object | undefined
  const routes = [
    ...gameRoutes(config),
    ...lobbyRoutes(config, admit),
    ...seatRoutes(config, admit),
    ...roomRoutes(config),
    ...accountRoutes(config),
    ...pushRoutes(config),
    ...ratingRoutes(config),
    ...reportRoutes(config),
    ...adminRoutes(config),
    manifestRoute,
    route({
      method: 'get',
      path: '/api/openapi.json',
      summary: 'This document',
      answers: { 200: z.looseObject({ openapi: z.string() }) },
      handle(c) {
        // A larger app may have mounted this one under a prefix.
        const url = c.req.path.slice(0, -'/api/openapi.json'.length) || '/'
        openApi ??= app.getOpenAPI31Document({ ...OPENAPI, servers: [] })
        return Response.json({ ...openApi, servers: [{ url }] })
      },
    }),
  ]
  for (const name of ['seat', 'operator']) {
    app.openAPIRegistry.registerComponent('securitySchemes', name, {
      type: 'http',
      scheme: 'bearer',
    })
  }
  // Only a room can tell whether a token is a seat's.
  const guards = {
    required: undefined,
    optional: guardWatching(config),
    operator: requireOperator(config),
  }
  app.get('*', fallBackToPage(config))
  // Path by path, so that a larger app that mounts this one keeps its own routes as they are.
  for (const path of new Set(routes.map(honoPath))) app.use(path, addHeaders, allowOrigins(config))
  for (const each of routes) mount(app, each, config.limits, each.token && guards[each.token])
  app.onError((error) =>
    // One of the app's hooks has chosen its own answer.
    error instanceof HTTPException
      ? error.getResponse()
      : failureResponse(toFailure(error, config.log)),
  )
  app.notFound((c) => {
    const message = `there is no route ${c.req.method} ${c.req.path}; see /api/openapi.json`
    return failureResponse({ code: 'NOT_FOUND', message })
  })
  return app
}
