import type { OpenAPIHono, RouteConfig } from '@hono/zod-openapi'
import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import * as z from 'zod'
import { ApiError } from '../../protocol/api-error.ts'
import { ERROR_STATUS, NO_TOKEN, TOKEN_HEADER } from '../../protocol/messages.ts'
import type { Config, Limits } from '../config.ts'
import type { ServerEnv } from '../env.ts'
import { check, parseJson, tooLarge } from '../input.ts'
import { RoomStub } from '../room/room-stub.ts'

/** The Hono environment of the server's routes. */
export type AppEnv = { Bindings: ServerEnv }

/** A body that is not JSON. */
interface FileBody {
  readonly mediaType: string
}

/** A route. Its schemas both check the request and make the OpenAPI document. */
export interface Route<Input = unknown> {
  readonly method: 'get' | 'post' | 'put' | 'delete'
  /** With each parameter in braces, such as `{id}` for a room's id. */
  readonly path: string
  readonly summary: string
  /** The body of a POST, or the query of any other request. */
  readonly input?: z.ZodType<Input> & z.ZodObject
  /** The body of a PUT, which the handler reads itself. */
  readonly file?: FileBody
  /** Whether it needs a seat's token, may be given one, or needs the operator's secret. */
  readonly token?: 'required' | 'optional' | 'operator'
  /** By status. `null` is an answer with no body. */
  readonly answers: Readonly<Record<number, z.ZodType | FileBody | null>>
  handle(c: Context<AppEnv>, input: Input): Response | Promise<Response>
}

const PARAMETER = /\{(\w+)\}/g

const FAILURE = z
  .object({ error: z.object({ code: z.enum(Object.keys(ERROR_STATUS)), message: z.string() }) })
  .meta({ id: 'Error' })

const SECURITY: Record<NonNullable<Route['token']>, Record<string, string[]>[]> = {
  required: [{ seat: [] }],
  optional: [{ seat: [] }, {}],
  operator: [{ operator: [] }],
}

/** Infers a route's input from its schema. */
export function route<Input = undefined>(definition: Route<Input>): Route {
  return definition
}

/** Answers with a call's result as JSON, or with `{}` if it has none. */
export async function jsonAnswer(call: Promise<unknown>): Promise<Response> {
  return Response.json((await call) ?? {})
}

/** The room that a request's path names, as the seat whose token it carries. */
export function roomOf(config: Config, c: Context<AppEnv>): RoomStub {
  return new RoomStub(config, c.env, roomIdOf(c), tokenOf(c))
}

/** The room's id in a request's path, as it was typed. */
export function roomIdOf(c: Context<AppEnv>): string {
  return c.req.param('id') ?? ''
}

/** The seat's token that a request carries, if it carries one. */
export function tokenOf(c: Context<AppEnv>): string | undefined {
  // Where this is sent, `Authorization` is the app's own.
  const fromTokenHeader = c.req.header(TOKEN_HEADER)
  if (fromTokenHeader !== undefined)
    return fromTokenHeader === NO_TOKEN ? undefined : fromTokenHeader
  const header = c.req.header('Authorization')
  const token = header?.match(/^Bearer +(\S+)$/i)?.[1]
  if (header !== undefined && token === undefined) {
    throw new ApiError('BAD_TOKEN', "Authorization: must be 'Bearer ' and the seat's token")
  }
  return token
}

/** A route's path as Hono writes it. */
export function honoPath({ path }: Route): string {
  return path.replaceAll(PARAMETER, ':$1')
}

/** Serves a route behind its guard, and lists it in the OpenAPI document. */
export function mount(
  app: OpenAPIHono<AppEnv>,
  definition: Route,
  limits: Limits,
  guard: MiddlewareHandler<AppEnv> | undefined,
): void {
  const { method, input } = definition
  app.openAPIRegistry.registerPath(openApiRoute(definition))
  if (guard) app.on(method, honoPath(definition), guard)
  const hasJsonBody = method === 'post' && input !== undefined
  if (hasJsonBody) app.post(honoPath(definition), limitBody(limits))
  app.on(method, honoPath(definition), async (c) => {
    if (!input) return definition.handle(c, undefined)
    const given = hasJsonBody
      ? await readBody(c.req.raw, limits)
      : withoutEmptyValues(c.req.query())
    return definition.handle(c, check(input, given))
  })
}

/** `?after=` with nothing after it means the same as no `after`. */
function withoutEmptyValues(query: object): object {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''))
}

function limitBody(limits: Limits): MiddlewareHandler<AppEnv> {
  return bodyLimit({
    maxSize: limits.messageBytes,
    onError() {
      throw tooLarge(limits)
    },
  })
}

/** Reads JSON whatever the content type says. */
async function readBody(request: Request, limits: Limits): Promise<unknown> {
  const text = await request.text()
  return text === '' ? {} : parseJson(text, limits)
}

function contentOf(body: z.ZodType | FileBody): { content: Record<string, { schema: z.ZodType }> } {
  if (!('mediaType' in body)) return { content: { 'application/json': { schema: body } } }
  return { content: { [body.mediaType]: { schema: z.string() } } }
}

function openApiRoute(definition: Route): RouteConfig {
  const { method, path, summary, input, file, token, answers: given } = definition
  const params = [...path.matchAll(PARAMETER)].map(([, name]) => [name, z.string()])
  const responses = Object.entries(given).map(([status, schema]) => [
    status,
    { description: Number(status) < 400 ? 'Done' : 'Refused', ...(schema && contentOf(schema)) },
  ])
  return {
    method,
    path,
    summary,
    ...(token && { security: SECURITY[token] }),
    request: {
      ...(params.length > 0 && { params: z.object(Object.fromEntries(params)) }),
      ...(input && (method === 'post' ? { body: contentOf(input) } : { query: input })),
      ...(file && { body: { required: true, ...contentOf(file) } }),
    },
    responses: {
      ...Object.fromEntries(responses),
      default: { description: 'A failure', ...contentOf(FAILURE) },
    },
  }
}
