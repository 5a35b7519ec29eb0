// A site that built its own accounts and ratings on the hooks goes on working, in workerd.
import { readFileSync } from 'node:fs'
import { build } from 'esbuild'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { ROOT } from '../../scripts/release/source.ts'
import { createClient } from '../../src/client/index.ts'

const read = (name) => readFileSync(new URL(`own-accounts/${name}`, import.meta.url), 'utf8')
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 })
let server
let url

beforeAll(async () => {
  const { outputFiles } = await build({
    stdin: { contents: read('worker.ts'), loader: 'ts', resolveDir: ROOT },
    conditions: ['decklet-source'],
    external: ['cloudflare:*'],
    bundle: true,
    write: false,
    format: 'esm',
  })
  server = new Miniflare(
    convertV4MiniflareOptions({
      host: '127.0.0.1',
      cf: false,
      modules: true,
      script: outputFiles[0].text,
      compatibilityDate: '2026-08-15',
      bindings: { MODERATOR_TOKEN: 'secret' },
      d1Databases: ['DB', 'DECKLET_DIRECTORY'],
      durableObjects: { ROOMS: { className: 'Room', useSQLite: true } },
      handleStructuredLogs: ({ level, message }) => level === 'error' && console.error(message),
    }),
  )
  url = (await server.ready).origin
  await (await server.getD1Database('DB')).exec(read('schema.sql').replaceAll('\n', ' '))
})
afterAll(() => server.dispose())

const post = (path, body, headers) =>
  fetch(`${url}/api${path}`, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'Content-Type': 'application/json', ...headers },
  })
const ratings = async () => (await fetch(`${url}/api/ratings`)).json()

async function device(path, body) {
  const response = await post(path, body)
  const headers = { Cookie: response.headers.get('Set-Cookie').split(';')[0] }
  return { ...(await response.json()), client: createClient({ url, headers }) }
}

async function meet(...people) {
  const { roomId } = await people[0].client.createRoom({ game: 'tictactoe' })
  const seats = []
  for (const { client } of people) {
    seats.push(client.connect(await client.join(roomId, { name: 'Typed' })))
  }
  await eventually(() => expect(seats.every(({ doc }) => doc?.view)).toBe(true))
  return { roomId, seats }
}

test('people sign in, find their game on another device, chat through a filter, and are rated', async () => {
  const [ann, bob] = [
    await device('/sign-up', { name: 'Ann' }),
    await device('/sign-up', { name: 'Bob' }),
  ]
  const { roomId, seats } = await meet(ann, bob)
  await expect(createClient({ url }).room(roomId)).rejects.toMatchObject({
    code: 'UNAUTHENTICATED',
  })
  const { client: phone } = await device('/sign-in', { key: ann.key })
  await eventually(async () =>
    expect((await phone.myRooms()).rooms).toMatchObject([{ roomId, waitingFor: ['p1'] }]),
  )

  expect(await seats[0].say('see http://spam.example')).toMatchObject({
    reason: 'No links, please',
  })
  await seats[0].say('Oh heck')
  const watcher = (await device('/sign-up', { name: 'Cy' })).client.connect({ roomId })
  await eventually(() => expect(watcher.chat).toMatchObject([{ text: 'Oh ****' }]))

  await seats[0].resign()
  await eventually(async () =>
    expect((await ratings()).map(({ name }) => name)).toEqual(['Bob', 'Cy', 'Ann']),
  )
  for (const connection of [...seats, watcher]) connection.close()
})

test('a ban ends the seats of a user, and keeps them out', async () => {
  const [dee, eve] = [
    await device('/sign-up', { name: 'Dee' }),
    await device('/sign-up', { name: 'Eve' }),
  ]
  const { seats } = await meet(dee, eve)
  await eventually(async () => expect((await eve.client.myRooms()).rooms).toHaveLength(1))
  expect((await post(`/ban/${eve.id}`, {})).status).toBe(401)
  const banned = await post(`/ban/${eve.id}`, {}, { Authorization: 'Bearer secret' })
  expect(await banned.json()).toEqual({ rooms: 1 })
  await eventually(() =>
    expect(seats[0].doc.view.result).toEqual({ winners: ['p1'], reason: 'resignation' }),
  )
  await eventually(() => expect(seats[1].status).toBe('closed'))
  await expect(eve.client.createRoom({ game: 'tictactoe' })).rejects.toMatchObject({
    code: 'UNAUTHENTICATED',
  })
  expect((await post('/sign-in', { key: eve.key })).status).toBe(401)
  seats[0].close()
})
