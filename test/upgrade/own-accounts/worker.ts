// A site with accounts, bans and ratings of its own, as the manual of version 0.1 built one.
import { createServer, type FinishDetails, type ServerEnv, type User } from 'decklet/server'
import { tictactoe } from 'decklet/tictactoe'
import { Hono } from 'hono'
import { bearerAuth } from 'hono/bearer-auth'
import { setCookie } from 'hono/cookie'
import { csrf } from 'hono/csrf'
import { parse } from 'hono/utils/cookie'
import { sha256 } from 'hono/utils/crypto'
import { rate } from 'openskill'

interface Env extends ServerEnv {
  DB: D1Database
  MODERATOR_TOKEN: string // not ADMIN_TOKEN, since nothing here limits guesses
}

async function userWith(key: string, { DB }: Env): Promise<User | null> {
  const query = 'SELECT id, name FROM users WHERE key_hash = ? AND NOT banned'
  return DB.prepare(query)
    .bind(await sha256(key))
    .first<User>()
}

async function rateGame(
  { roomId, players, result, seeded, endReason }: FinishDetails,
  { DB }: Env,
) {
  const ids = players.flatMap(({ userId }) => userId ?? [])
  const isFair = !seeded && endReason === undefined && ids.length === players.length
  if (!isFair || (await DB.prepare('SELECT 1 FROM rated WHERE room_id = ?').bind(roomId).first()))
    return

  const read = DB.prepare('SELECT mu, sigma FROM users WHERE id = ?')
  const before = await DB.batch<{ mu: number; sigma: number }>(ids.map((id) => read.bind(id)))
  const rank = players.map(({ playerId }) => (result.winners.includes(playerId) ? 1 : 2))
  const after = rate(
    before.map(({ results }) => results),
    { rank },
  ).flat()

  // A batch is all or nothing, so a game that is told twice is rated once.
  const write = DB.prepare('UPDATE users SET mu = ?, sigma = ? WHERE id = ?')
  await DB.batch([
    DB.prepare('INSERT INTO rated VALUES (?)').bind(roomId),
    ...after.map(({ mu, sigma }, seat) => write.bind(mu, sigma, ids[seat])),
  ])
}

export const { app, admin, Room, Lobby } = createServer<Env>({
  games: [tictactoe],
  authenticate: (request, env) =>
    userWith(parse(request.headers.get('Cookie') ?? '').key ?? '', env),
  canWatch: ({ user }) => user !== null,
  onChat: ({ text }) =>
    /https?:/i.test(text)
      ? { refuse: 'No links, please' }
      : text.replace(/\b(darn|heck)\b/gi, '****'),
  onFinish: rateGame,
})

const COOKIE = { httpOnly: true, secure: true, sameSite: 'Lax', maxAge: 365 * 86_400 } as const

export default new Hono<{ Bindings: Env }>()
  .post('/api/sign-up', csrf(), async (c) => {
    const { name } = await c.req.json<{ name: unknown }>()
    if (typeof name !== 'string' || !/^\S.{0,39}$/u.test(name)) return c.text('Give a name', 400)
    const [id, key] = [crypto.randomUUID(), crypto.randomUUID()]
    const insert = c.env.DB.prepare('INSERT INTO users (id, name, key_hash) VALUES (?, ?, ?)')
    await insert.bind(id, name, await sha256(key)).run()
    setCookie(c, 'key', key, COOKIE)
    return c.json({ id, key })
  })
  .post('/api/sign-in', csrf(), async (c) => {
    const key = String((await c.req.json<{ key: unknown }>()).key)
    const user = await userWith(key, c.env)
    if (!user) return c.text('There is no such account', 401)
    setCookie(c, 'key', key, COOKIE)
    return c.json(user)
  })
  .get('/api/ratings', async (c) => {
    const query =
      'SELECT name, mu - 3 * sigma AS rating FROM users WHERE NOT banned ORDER BY 2 DESC LIMIT 20'
    return c.json((await c.env.DB.prepare(query).all()).results)
  })
  .post(
    '/api/ban/:id',
    (c, next) => bearerAuth<{ Bindings: Env }>({ token: c.env.MODERATOR_TOKEN })(c, next),
    async (c) => {
      // First, so that they cannot join another room meanwhile.
      await c.env.DB.prepare('UPDATE users SET banned = 1 WHERE id = ?')
        .bind(c.req.param('id'))
        .run()
      return c.json(await admin(c.env).removeUser(c.req.param('id')))
    },
  )
  .route('/', app)
