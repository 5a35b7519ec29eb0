// A Worker with controls around it: a stopped clock, and a way to copy a room's storage out and in.
// It knows nothing of what a room stores, so it fits any release.
import worker, { Room as PlainRoom } from 'controlled-worker'

export { Lobby } from 'controlled-worker'

// So far ahead that an alarm fires only when `wait` fires it.
let now = Date.UTC(2100, 0)
Date.now = () => now

/** Storage that waits for its object to be made. Locally, objects share the Worker's globals. */
const toLoad = new Map()

function fill(storage, { tables, kv = [], alarm = null }) {
  for (const { name, schema, rows } of tables) {
    storage.sql.exec(schema)
    for (const row of rows) {
      storage.sql.exec(`INSERT INTO ${name} VALUES (${row.map(() => '?')})`, ...row)
    }
  }
  for (const [key, value] of kv) storage.kv.put(key, value)
  if (alarm !== null) void storage.setAlarm(alarm)
}

export class Room extends PlainRoom {
  constructor(state, env) {
    // Storage is filled before the room's own code runs, as it would be after a deploy.
    const stored = toLoad.get(String(state.id))
    if (stored) fill(state.storage, stored)
    toLoad.delete(String(state.id))
    super(state, env)
  }

  async copyStorage() {
    const { storage } = this.ctx
    const query = `SELECT name, type, sql FROM sqlite_master
      WHERE sql IS NOT NULL AND name NOT GLOB '_*' AND name NOT GLOB 'sqlite_*'`
    const tables = [...storage.sql.exec(query)].map(({ name, type, sql }) => ({
      name,
      schema: sql,
      rows: type === 'table' ? [...storage.sql.exec(`SELECT * FROM ${name}`).raw()] : [],
    }))
    return { now, tables, kv: [...storage.kv.list()], alarm: await storage.getAlarm() }
  }

  async passTime(ms) {
    const { storage } = this.ctx
    const end = now + ms
    for (let at = await storage.getAlarm(); at && at <= end; at = await storage.getAlarm()) {
      now = Math.max(at, now)
      await storage.deleteAlarm()
      await this.alarm()
    }
    now = end
  }
}

const controls = {
  copy: ({ ROOMS }, { roomId }) => ROOMS.getByName(roomId).copyStorage(),
  wait: ({ ROOMS }, { roomId, ms }) => ROOMS.getByName(roomId).passTime(ms),
  load({ ROOMS }, { roomId, storage }) {
    now = storage.now ?? now
    toLoad.set(String(ROOMS.idFromName(roomId)), storage)
  },
}

export default {
  async fetch(request, env, context) {
    const [, name] = new URL(request.url).pathname.split('/controls/')
    if (!name) return worker.fetch(request, env, context)
    return Response.json((await controls[name](env, await request.json())) ?? null)
  },
}
