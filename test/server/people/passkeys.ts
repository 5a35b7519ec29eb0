import { env } from 'cloudflare:workers'
import { beforeEach, describe, expect, test } from 'vitest'
import { allBatches } from '../../../src/protocol/admin.ts'
import { createRoom, failure, passTime, visitor } from '../harness.ts'
import { admin, serve, settle } from '../site.ts'
import { makePasskey, openBrowser } from './browser.ts'

const REFUSED = [403, 'FORBIDDEN']
const SIGNED_OUT = [401, 'UNAUTHENTICATED']

/** Ann sits down as a guest, and then makes an account. */
async function signUp() {
  const [ann, passkey] = [await openBrowser(), await makePasskey()]
  const roomId = await createRoom({ game: 'counter', seats: 2 })
  await ann.join(roomId)
  await (await openBrowser()).join(roomId, 'Bob')
  await settle(roomId)
  const guestCookie = ann.cookie
  expect((await ann.makeAccount('Ann <b>', passkey)).body).toMatchObject({ kind: 'account' })
  await settle(roomId)
  const { userId } = (await admin.showRoom(roomId)).seats[0]
  return { ann, passkey, roomId, guestCookie, userId }
}

const roomsWith = (browser, Cookie) => browser.ask('/my/rooms', { headers: { Cookie } })

describe('a passkey', () => {
  beforeEach(() => void serve({ authenticate: undefined }))

  test('makes a guest an account, whose games another device finds', async () => {
    const { passkey, roomId } = await signUp()
    const phone = await openBrowser()
    expect((await phone.signIn(passkey)).body).toMatchObject({ kind: 'account', name: 'Ann <b>' })
    expect(await phone.rooms()).toEqual([roomId])
    expect((await phone.join(roomId)).playerId).toBe('p1')
  })

  test('answers once, and only in the browser that asked', async () => {
    const { passkey } = await signUp()
    const [phone, thief] = [await openBrowser(), await openBrowser()]
    const { cookie } = phone
    const credential = await passkey.get((await phone.post('/visitor/sign-in/options')).body)
    await thief.post('/visitor/sign-in/options')
    expect(failure(await thief.post('/visitor/sign-in', { credential }))).toEqual(REFUSED)
    expect((await phone.post('/visitor/sign-in', { credential })).status).toBe(200)
    phone.cookie = cookie
    expect(failure(await phone.post('/visitor/sign-in', { credential }))).toEqual(REFUSED)
  })

  test('is refused if it is for another site, by another key, unknown, late or damaged', async () => {
    const { passkey } = await signUp()
    const [phone, other] = [await openBrowser(), await makePasskey()]
    expect(failure(await phone.signIn(passkey, { origin: 'https://other.example' }))).toEqual(
      REFUSED,
    )
    expect(failure(await phone.signIn(passkey, { rpId: 'other.example' }))).toEqual(REFUSED)
    expect(failure(await phone.signIn(other, { claimsId: passkey.id }))).toEqual(REFUSED)
    expect(failure(await phone.signIn(other))).toEqual([404, 'NOT_FOUND'])
    const credential = await passkey.get((await phone.post('/visitor/sign-in/options')).body)
    passTime(6 * 60_000)
    expect(failure(await phone.post('/visitor/sign-in', { credential }))).toEqual(REFUSED)
    await phone.post('/visitor/sign-in/options')
    const damaged = { credential: { id: passkey.id } }
    expect(failure(await phone.post('/visitor/sign-in', damaged))).toEqual(REFUSED)
    expect((await phone.post('/visitor')).body.kind).toBe('guest')
  })

  test('that an account has cannot be given to another', async () => {
    const { passkey } = await signUp()
    const eve = await openBrowser()
    expect(failure(await eve.makeAccount('Eve', passkey))).toEqual(REFUSED)
    expect((await eve.post('/visitor')).body.kind).toBe('guest')
  })

  test('can be joined by a second, and the account renamed', async () => {
    const { ann } = await signUp()
    const second = await makePasskey()
    await ann.makeAccount('ignored', second)
    await ann.post('/visitor/name', { name: 'Änne' })
    expect((await (await openBrowser()).signIn(second)).body.name).toBe('Änne')
  })

  test('leaves no cookie that works after signing out, not even the guest’s', async () => {
    const { ann, guestCookie } = await signUp()
    const session = ann.cookie
    await ann.post('/visitor/sign-out')
    expect(await ann.rooms()).toEqual([])
    for (const old of [session, guestCookie])
      expect(failure(await roomsWith(ann, old))).toEqual(SIGNED_OUT)
  })

  test('and its cookie are refused after a ban', async () => {
    const { ann, passkey, userId } = await signUp()
    await admin.ban(userId, { name: 'Ann' })
    expect(failure(await ann.post('/rooms', { game: 'counter' }))).toEqual(REFUSED)
    expect(failure(await (await openBrowser()).signIn(passkey))).toEqual(REFUSED)
  })

  test('goes with its account, of which no table or room keeps a trace', async () => {
    const { ann, passkey, roomId, userId } = await signUp()
    await allBatches(async (cursor) => (await ann.post('/visitor/delete', { cursor })).body)
    await settle(roomId)
    expect(failure(await ann.ask('/my/rooms'))).toEqual(SIGNED_OUT)
    expect(failure(await (await openBrowser()).signIn(passkey))).toEqual([404, 'NOT_FOUND'])
    expect(JSON.stringify(await visitor(roomId).get())).not.toContain('Ann')
    const tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'decklet%'"
    for (const [name] of await env.DATABASE.prepare(tables).raw()) {
      const rows = JSON.stringify(await env.DATABASE.prepare(`SELECT * FROM ${name}`).raw())
      expect([name, rows.includes(userId), rows.includes('Ann')]).toEqual([name, false, false])
    }
  })
})
