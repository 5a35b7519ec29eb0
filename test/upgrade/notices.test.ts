import { createPublicKey, verify } from 'node:crypto'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, test } from 'vitest'
import { startDevServer } from '../../scripts/dev-server.ts'
import { createHttp } from '../../src/client/http.ts'
import { createClient } from '../../src/client/index.ts'
import { startPushService } from './notices/push-service.ts'

const WORDS = { language: 'en', texts: { turn: 'Turn', start: 'Start', rematch: 'Again' } }
const PATIENT = { timeout: 60_000 }

let service
let site
let users = 0
beforeAll(async () => {
  service = await startPushService()
  const config = join(import.meta.dirname, 'notices/wrangler.toml')
  site = await startDevServer({ config, vars: { RATE_LIMITS: 'off', PUSH_SERVICE: service.url } })
})
afterAll(async () => {
  await site?.stop()
  service?.stop()
})

function newUser() {
  const options = { url: site.url, headers: { 'X-User': `user ${++users}` } }
  const http = createHttp(options)
  return {
    http,
    client: createClient(options),
    async subscribe(answers) {
      const { subscription, received } = service.subscribe(answers)
      await http('/visitor/notices', { body: { ...subscription, ...WORDS } })
      return received
    },
  }
}

/** A game of tic-tac-toe in which Ann is to move. Neither has a socket. */
async function startGame(ann, bob) {
  const { roomId } = await ann.client.createRoom({ game: 'tictactoe', seats: 2 })
  const tickets = [
    await ann.client.join(roomId, { name: 'Ann' }),
    await bob.client.join(roomId, { name: '<b>Bob</b>' }),
  ]
  async function move(seat) {
    const { token } = tickets[seat]
    const { legal, seq } = await ann.client.room(roomId, token)
    const action = { type: legal[0].type, payload: legal[0].payload }
    await ann.http(`/rooms/${roomId}/actions`, { token, body: { id: `m${seq}`, action } })
  }
  return { roomId, tickets, move }
}

const titles = (received) => received.map(({ notice }) => notice.title)

describe.concurrent('a push notice', () => {
  test('is encrypted and signed, and holds the news, the game and the names', async ({
    expect,
  }) => {
    const ann = newUser()
    const received = await ann.subscribe()
    const { roomId } = await startGame(ann, newUser())
    await expect.poll(() => received, PATIENT).toHaveLength(1)
    const [{ notice, headers }] = received
    expect(notice).toEqual({ title: 'Turn', body: 'Tic-tac-toe · \u2068<b>Bob</b>\u2069', roomId })
    expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '259200' })
    expect(JSON.stringify(headers)).not.toContain(roomId)

    const [, signed, signature, key] = /^vapid t=(.+)\.(.+), ?k=(.+)$/.exec(headers.authorization)
    expect(key).toBe((await ann.http('/notices/key')).publicKey)
    const point = Buffer.from(key, 'base64url')
    const [x, y] = [1, 33].map((at) => point.toString('base64url', at, at + 32))
    const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } })
    const signer = { key: publicKey, dsaEncoding: 'ieee-p1363' }
    expect(verify('sha256', signed, signer, Buffer.from(signature, 'base64url'))).toBe(true)
  })

  test('comes once for each turn, and for a rematch', async ({ expect }) => {
    const [ann, bob] = [newUser(), newUser()]
    const received = await ann.subscribe()
    const { roomId, tickets, move } = await startGame(ann, bob)
    await expect.poll(() => received, PATIENT).toHaveLength(1)
    await move(0)
    await move(1)
    await expect.poll(() => received, PATIENT).toHaveLength(2)
    await bob.http(`/rooms/${roomId}/resign`, { token: tickets[1].token, body: {} })
    const next = await bob.client.rematch(tickets[1], { name: 'Bob' })
    await expect.poll(() => titles(received), PATIENT).toEqual(['Turn', 'Turn', 'Again'])
    expect(received[2].notice.roomId).toBe(next.roomId)
  })

  test('reaches nobody who is looking', async ({ expect }) => {
    const [ann, bob] = [newUser(), newUser()]
    const [toAnn, toBob] = [await ann.subscribe(), await bob.subscribe()]
    const { roomId } = await ann.client.createRoom({ game: 'tictactoe', seats: 2 })
    const looking = ann.client.connect(await ann.client.join(roomId, { name: 'Ann' }))
    await expect.poll(() => looking.doc, PATIENT).toBeTruthy()
    await bob.client.join(roomId, { name: 'Bob' })
    await expect.poll(() => looking.doc.legal.length, PATIENT).toBeGreaterThan(0)
    const { type, payload } = looking.doc.legal[0]
    await looking.act({ type, payload })
    await expect.poll(() => titles(toBob), PATIENT).toContain('Turn')
    expect(toAnn).toEqual([])
    looking.close()
  })

  test('tells of a start that someone missed', async ({ expect }) => {
    const users = [newUser(), newUser(), newUser(), newUser()]
    const received = await users[3].subscribe()
    const { roomId } = await users[0].client.createRoom({ game: 'cipher', seats: 4 })
    const seats = []
    for (const { client } of users)
      seats.push(client.connect(await client.join(roomId, { name: 'Someone' })))
    const [host, , , leaver] = seats
    // Only a socket that closes shows at once that its person has gone.
    await expect.poll(() => leaver.doc && host.doc, PATIENT).toBeTruthy()
    await leaver.choosePlace({ role: 'guesser' })
    leaver.close()
    // The host's own document may still be one from before the leaver came.
    const seatsNow = async () => (await users[0].client.room(roomId)).room.seats
    await expect.poll(async () => (await seatsNow())[3].connected, PATIENT).toBe(false)
    await host.start()
    await expect.poll(() => titles(received), PATIENT).toEqual(['Start'])
    for (const seat of seats) seat.close()
  })

  test('answered with 410 ends that subscription, and no other', async ({ expect }) => {
    const ann = newUser()
    const [gone, kept] = [await ann.subscribe([[410]]), await ann.subscribe()]
    const { move } = await startGame(ann, newUser())
    await expect.poll(() => [gone.length, kept.length], PATIENT).toEqual([1, 1])
    await move(0)
    await move(1)
    await expect.poll(() => kept, PATIENT).toHaveLength(2)
    expect(gone).toHaveLength(1)
  })

  test('answered with 429 is sent again no sooner than asked, to that browser alone', async ({
    expect,
  }) => {
    const ann = newUser()
    const [busy, other] = [
      await ann.subscribe([[429, { 'Retry-After': '6' }]]),
      await ann.subscribe(),
    ]
    await startGame(ann, newUser())
    await expect.poll(() => busy, PATIENT).toHaveLength(2)
    expect(busy[1].at - busy[0].at).toBeGreaterThan(5000)
    expect(other).toHaveLength(1)
  })

  test('that gets no answer is sent again on the same topic, and holds up no move', async ({
    expect,
  }) => {
    const ann = newUser()
    const received = await ann.subscribe(['nothing', 'nothing'])
    const { roomId, move } = await startGame(ann, newUser())
    await expect.poll(() => received, PATIENT).toHaveLength(2)
    expect(received[1].headers.topic).toBe(received[0].headers.topic)
    await move(0)
    expect((await ann.client.room(roomId)).seq).toBe(1)
  })

  test('goes to no address but a push service’s', async ({ expect }) => {
    const { keys } = service.subscribe().subscription
    for (const endpoint of [
      `${service.url}/send/0`,
      'http://fcm.googleapis.com/send',
      'https://fcm.googleapis.com.other.example/send',
      'https://fcm.googleapis.com@other.example/send',
      'https://other.example/.push.apple.com/',
    ]) {
      const asking = newUser().http('/visitor/notices', { body: { endpoint, keys, ...WORDS } })
      await expect(asking).rejects.toThrow(/own push service/)
    }
  })
})
