import { env } from 'cloudflare:workers'
import { vi } from 'vitest'
import { createAdminClient } from '../../src/client/admin.ts'
import { createServer } from '../../src/server/index.ts'
import { createRoom, inRoom, join, ORIGIN, send, useServer, visitor, wait } from './harness.ts'
import { database, hooks, logs, options, SECRET, siteEnv } from './site-worker.ts'

export const ADD = { type: 'ADD' }
export const as = (user) => ({ 'X-User': user })

/** The operator's routes, as the console and the command call them. */
export const admin = createAdminClient({ url: ORIGIN, token: SECRET, fetch: send })

let day = 0

/** Points the harness at the site. `changes` and `bindings` reach its routes, but not its rooms. */
export function serve(changes = {}, bindings = {}) {
  const server = createServer({ ...options, ...changes })
  useServer(server.app, { ...siteEnv, ...bindings })
  return server
}

/** Starts a test on a day of its own, with stopped time and a directory that has no tables yet. */
export async function freshSite() {
  vi.setSystemTime(Date.UTC(2100, 0, ++day))
  for (const name of Object.keys(hooks)) delete hooks[name]
  Object.assign(database, { isDown: false, refuses: undefined, statements: [] })
  logs.length = 0
  const tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'decklet%'"
  const drops = (await env.DATABASE.prepare(tables).raw()).map(([name]) => `DROP TABLE ${name}`)
  if (drops.length > 0) await env.DATABASE.batch(drops.map((sql) => env.DATABASE.prepare(sql)))
  serve()
}

/** Lets time pass for a room, and waits for the reports that it sends meanwhile. */
export async function settle(roomId, ms = 1) {
  await wait(roomId, ms)
  // A report is not awaited by the alarm that sends it. One round trip of our own ends after its.
  for (let trips = 0; trips < 4; trips++) await env.DATABASE.prepare('SELECT 1').all()
  await inRoom(roomId, () => {})
}

/** A room in which these users have sat down, and which has reported that. */
export async function roomOf(users, request = {}) {
  const roomId = await createRoom({ game: 'counter', seats: users.length, ...request })
  const players = []
  for (const user of users) players.push(await join(roomId, { key: user }, as(user)))
  await admin.showRoom(roomId)
  await settle(roomId)
  return { roomId, players, spectator: visitor(roomId) }
}

export const listed = async (filter) =>
  (await admin.listRooms(filter)).rooms.map(({ roomId }) => roomId)

/** Every table and key of a room's object, as text. */
export const storedIn = (roomId) =>
  inRoom(roomId, ({ storage: { sql, kv } }) => {
    const tables = sql.exec("SELECT name FROM sqlite_master WHERE name NOT LIKE '\\_%' ESCAPE '\\'")
    const rows = [...tables].map(({ name }) => [name, sql.exec(`SELECT * FROM ${name}`).toArray()])
    return JSON.stringify([...rows, ...kv.list()])
  })
