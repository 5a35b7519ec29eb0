import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server'
import type { Context } from 'hono'
import * as z from 'zod'
import { credentialSchema, keepSchema, type Me, meSchema } from '../../protocol/account-schemas.ts'
import { adminInputs } from '../../protocol/admin-schemas.ts'
import { answers } from '../../protocol/answer-schemas.ts'
import { ApiError } from '../../protocol/api-error.ts'
import { renameSchema } from '../../protocol/schemas.ts'
import { createBatches } from '../admin/batches.ts'
import type { Config } from '../config.ts'
import { findDatabase } from '../database/binding.ts'
import { Database, type Statement } from '../database/database.ts'
import { tellRooms } from '../directory/my-rooms.ts'
import { limitLocally } from '../http/address-limits.ts'
import { type AppEnv, jsonAnswer, type Route, roomOf, route } from '../http/route.ts'
import { answerWithCookie, type Cookie, makeCookie, readCookie } from './cookie.ts'
import {
  beginPasskey,
  beginSignIn,
  type Ceremony,
  finishPasskey,
  finishSignIn,
} from './passkeys.ts'
import {
  asPerson,
  banned,
  findVisitor,
  needsAccount,
  requireVisitor,
  signInFirst,
  type Visitor,
} from './visitor.ts'

/** Signing in on one more browser signs the oldest out. */
const MAX_SESSIONS = 20

const options = z.looseObject({ challenge: z.string() })

/** The routes by which a guest is known, and makes and keeps an account. */
export function accountRoutes(config: Config): Route[] {
  const named = renameSchema(config.limits.nameLength)
  const countCeremony = limitLocally(30, 'ask for a passkey')

  function meOf(
    c: Context<AppEnv>,
    visitor: Pick<Visitor, 'kind' | 'name' | 'isBanned'> | null,
  ): Me {
    const hasDatabase = findDatabase(config, c.env) !== undefined
    return {
      kind: visitor?.kind ?? 'nobody',
      name: visitor?.name,
      isBanned: visitor?.isBanned || undefined,
      hasDatabase,
      hasPasskeys: hasDatabase && config.hasPasskeys,
      hasRatings: hasDatabase && config.hasRatings,
      needsAccount: needsAccount(config),
      signIn: config.signIn,
    }
  }

  const asNewGuest = (c: Context<AppEnv>) =>
    answerWithCookie(c, meOf(c, { kind: 'guest' }), makeCookie('guest'))

  function ceremonyOf(c: Context<AppEnv>): Ceremony {
    if (!config.hasPasskeys) throw new ApiError('NOT_FOUND', 'this site has no passkeys')
    countCeremony(c)
    const cookie = readCookie(config, c)
    if (!cookie)
      throw new ApiError('UNAUTHENTICATED', 'a passkey needs the cookie that /api/visitor sets')
    return { database: new Database(config, c.env), site: new URL(c.req.url), cookie }
  }

  async function requireAccount(c: Context<AppEnv>): Promise<Visitor> {
    const visitor = await requireVisitor(config, c)
    if (visitor.kind !== 'account') throw signInFirst()
    return visitor
  }

  return [
    route({
      method: 'post',
      path: '/api/visitor',
      summary: 'Who is asking. It renews their cookie, or gives them one as a guest',
      answers: { 200: meSchema },
      async handle(c) {
        const visitor = await findVisitor(config, c)
        if (visitor === 'unknown') return c.json(meOf(c, null))
        if (!visitor && !needsAccount(config)) return asNewGuest(c)
        const cookie = visitor && visitor.kind !== 'user' && readCookie(config, c)
        return cookie ? answerWithCookie(c, meOf(c, visitor), cookie) : c.json(meOf(c, visitor))
      },
    }),
    route({
      method: 'post',
      path: '/api/rooms/{id}/keep',
      summary: "Make a seat that is nobody's the asker's, so that their cookie finds it again",
      input: keepSchema,
      token: 'required',
      answers: { 200: answers.done },
      async handle(c, { replaces }) {
        const person = asPerson(await requireVisitor(config, c))
        return jsonAnswer(roomOf(config, c).ask('keep', { ...person, replaces }))
      },
    }),
    route({
      method: 'post',
      path: '/api/visitor/passkeys/options',
      summary: 'Begin to make a passkey',
      input: named,
      answers: { 200: options },
      async handle(c, { name }) {
        const ceremony = ceremonyOf(c)
        const visitor = await requireVisitor(config, c)
        return jsonAnswer(beginPasskey(ceremony, visitor.id, visitor.name ?? name))
      },
    }),
    route({
      method: 'post',
      path: '/api/visitor/passkeys',
      summary: 'Store a passkey. The first makes a guest an account, with the games that they have',
      input: named.extend({ credential: credentialSchema }),
      answers: { 200: meSchema },
      async handle(c, { name, credential }) {
        const ceremony = ceremonyOf(c)
        const { database } = ceremony
        const visitor = await requireVisitor(config, c)
        // The library checks every field of it.
        const response = credential as unknown as RegistrationResponseJSON
        const addPasskey = await finishPasskey(ceremony, visitor.id, response)
        if (visitor.kind === 'account') {
          await database.query(...addPasskey)
          return c.json(meOf(c, visitor))
        }
        const session = makeCookie('session')
        await database.batch([
          ['INSERT INTO decklet_accounts VALUES (?, ?, ?)', visitor.id, name, Date.now()],
          addPasskey,
          ...openSession(session, visitor.id),
        ])
        await tellRooms(config, c.env, { userId: visitor.id })
        return answerWithCookie(c, meOf(c, { kind: 'account', name }), session)
      },
    }),
    route({
      method: 'post',
      path: '/api/visitor/sign-in/options',
      summary: 'Begin to sign in with a passkey',
      answers: { 200: options },
      handle: (c) => jsonAnswer(beginSignIn(ceremonyOf(c))),
    }),
    route({
      method: 'post',
      path: '/api/visitor/sign-in',
      summary: 'Sign in with a passkey',
      input: z.strictObject({ credential: credentialSchema }),
      answers: { 200: meSchema },
      async handle(c, { credential }) {
        const ceremony = ceremonyOf(c)
        const response = credential as unknown as AuthenticationResponseJSON
        const { id, name, isBanned } = await finishSignIn(ceremony, response)
        if (isBanned) throw banned()
        const session = makeCookie('session')
        await ceremony.database.batch([closeSession(ceremony.cookie), ...openSession(session, id)])
        return answerWithCookie(c, meOf(c, { kind: 'account', name }), session)
      },
    }),
    route({
      method: 'post',
      path: '/api/visitor/sign-out',
      summary: 'End this session, and become a new guest',
      answers: { 200: meSchema },
      async handle(c) {
        const cookie = readCookie(config, c)
        if (!cookie || cookie.guestId) throw signInFirst()
        await new Database(config, c.env).query(...closeSession(cookie))
        return asNewGuest(c)
      },
    }),
    route({
      method: 'post',
      path: '/api/visitor/name',
      summary: 'Rename the account. Games that have begun keep the old name',
      input: named,
      answers: { 200: meSchema },
      async handle(c, { name }) {
        const account = await requireAccount(c)
        const rename = 'UPDATE decklet_accounts SET name = ? WHERE id = ?'
        await new Database(config, c.env).query(rename, name, account.id)
        return c.json(meOf(c, { ...account, name }))
      },
    }),
    route({
      method: 'post',
      path: '/api/visitor/delete',
      summary: 'Erase the account from a batch of its rooms. The last batch deletes the account',
      input: adminInputs.user.pick({ cursor: true }),
      answers: { 200: answers.batch },
      async handle(c, { cursor }) {
        const { id: userId } = await requireAccount(c)
        return jsonAnswer(createBatches(config, c.env).eraseUser({ userId, cursor }))
      },
    }),
  ]
}

function openSession({ hash }: Cookie, userId: string): Statement[] {
  return [
    [
      `DELETE FROM decklet_sessions WHERE hash IN (SELECT hash FROM decklet_sessions
        WHERE user_id = ? ORDER BY created_at DESC LIMIT -1 OFFSET ?)`,
      ...[userId, MAX_SESSIONS - 1],
    ],
    ['INSERT INTO decklet_sessions VALUES (?, ?, ?)', hash, userId, Date.now()],
  ]
}

function closeSession({ hash }: Cookie): Statement {
  return ['DELETE FROM decklet_sessions WHERE hash = ?', hash]
}
