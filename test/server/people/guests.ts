import { describe, expect, test } from 'vitest'
import { api, createRoom, failure, join, visitor } from '../harness.ts'
import { ADD, admin, as, serve, settle } from '../site.ts'
import { database } from '../site-worker.ts'
import { openBrowser } from './browser.ts'

const newRoom = () => createRoom({ game: 'counter', seats: 2 })

describe('a guest', () => {
  test('gets a cookie that scripts cannot read, and that lasts', async () => {
    const { headers, body } = await api('/visitor', { body: {} })
    expect(body.kind).toBe('guest')
    expect(headers.get('Set-Cookie')).toMatch(/Max-Age=34560000;.*HttpOnly; SameSite=Lax/)
  })

  test('finds their rooms and their seat again with the cookie alone', async () => {
    const [ann, bob, roomId] = [await openBrowser(), await openBrowser(), await newRoom()]
    await ann.join(roomId)
    await bob.join(roomId)
    await settle(roomId)
    expect(await ann.rooms()).toEqual([roomId])
    const again = await ann.join(roomId)
    expect(again.playerId).toBe('p1')
    expect((await again.act(ADD)).status).toBe(200)
    expect(await (await openBrowser()).rooms()).toEqual([])
    expect(JSON.stringify(await visitor(roomId).get())).not.toContain('decklet:')
  })

  test('keeps a seat that was taken with no cookie, and never one that is another’s', async () => {
    const [ann, eve, roomId] = [await openBrowser(), await openBrowser(), await newRoom()]
    const seats = [await join(roomId), await join(roomId, {}, as('bob'))]
    const keep = (browser, { token }, body = {}) =>
      browser.ask(`/rooms/${roomId}/keep`, { token, body })
    await keep(ann, seats[0])
    await keep(eve, seats[0])
    await keep(eve, seats[1], { replaces: true })
    await settle(roomId)
    expect([await ann.rooms(), await eve.rooms()]).toEqual([[roomId], []])
  })

  test('is refused from another origin, even where any origin may play', async () => {
    const ann = await openBrowser()
    const headers = { Origin: 'https://other.example' }
    expect(failure(await ann.ask('/my/rooms', { headers }))).toEqual([403, 'FORBIDDEN'])
    serve({ origins: '*' })
    expect(failure(await ann.ask('/my/rooms', { headers }))).toEqual([403, 'FORBIDDEN'])
    expect((await api('/games', { headers })).status).toBe(200)
  })

  test('who is banned cannot sit down', async () => {
    const [ann, roomId] = [await openBrowser(), await newRoom()]
    await ann.join(roomId)
    await settle(roomId)
    await admin.ban((await admin.showRoom(roomId)).seats[0].guestId, { name: 'Ann' })
    const joining = await ann.post(`/rooms/${await newRoom()}/join`, { name: 'Ann' })
    expect(failure(joining)).toEqual([403, 'FORBIDDEN'])
    expect((await ann.post('/visitor')).body.isBanned).toBe(true)
  })

  test('plays while the database is down, and keeps their cookie', async () => {
    const [ann, bob, roomId] = [await openBrowser(), await openBrowser(), await newRoom()]
    const { cookie } = ann
    database.isDown = true
    expect((await ann.post('/visitor')).body.kind).toBe('nobody')
    const [seat] = [await ann.join(roomId), await bob.join(roomId)]
    expect((await seat.act(ADD)).status).toBe(200)
    expect(ann.cookie).toBe(cookie)
  })

  test('gets their seat back on a site with no database', async () => {
    serve({}, { DECKLET_DIRECTORY: undefined })
    const [ann, roomId] = [await openBrowser(), await newRoom()]
    expect((await ann.post('/visitor')).body).toMatchObject({ kind: 'guest', hasPasskeys: false })
    await ann.join(roomId)
    expect((await ann.join(roomId)).playerId).toBe('p1')
  })
})

test('a site that needs accounts sets no cookie, and names its sign-in', async () => {
  serve({ guests: false, signIn: '/login' })
  const { headers, body } = await api('/visitor', { body: {} })
  expect(body).toMatchObject({ kind: 'nobody', needsAccount: true, signIn: '/login' })
  expect(headers.has('Set-Cookie')).toBe(false)
})
