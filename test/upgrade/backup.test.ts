// `decklet rooms backup` and `restore`, between two sites in workerd that share no storage.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { basicPlayer, call } from '../../scripts/release/play.ts'
import { loadGame } from '../../src/cli/load-game.ts'
import { AT_ONCE } from '../../src/cli/rooms/for-each.ts'
import * as library from '../../src/index.ts'
import { forAll, startCommand, startProxy, startSite } from './backup/site.ts'

const ROOMS = 200
const CUT_AFTER = 60
const timeBank = { seconds: 900, incrementSeconds: 5 }

/** `people` join, and they make up to `moves` moves. */
const KINDS = [
  { status: 'waiting', people: 2, request: { game: 'uno', seats: 3, listed: true } },
  { status: 'playing', people: 3, moves: 3, request: { game: 'doudizhu', turnSeconds: 600 } },
  { status: 'playing', people: 2, moves: 2, request: { game: 'connect-four', timeBank } },
  { status: 'playing', people: 2, moves: 1, request: { game: 'poker', turnSeconds: 600 } },
  { status: 'playing', people: 2, moves: 1, request: { game: 'diplomacy', bots: 5 } },
  { status: 'playing', people: 2, moves: 3, request: { game: 'uno', seed: 1, timeBank } },
  { status: 'playing', people: 1, moves: 1, request: { game: 'tictactoe', bots: 1 } },
  { status: 'finished', people: 2, moves: 9, request: { game: 'tictactoe' } },
  { status: 'finished', people: 0, request: { game: 'nim', bots: 2, botDelayMs: 0 } },
]
const STOPPED = {
  status: 'stopped',
  people: 0,
  request: { game: 'uno', seats: 10, bots: 10, botDelayMs: 0, seed: 1 },
}

const folder = mkdtempSync(join(tmpdir(), 'decklet-'))
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 })
const decklet = (site, ...args) => startCommand(site, ...args).ended
const pathOf = ({ url }, { roomId }) => `${url}/api/rooms/${roomId}`
const documentOf = (site, room, token) => call(pathOf(site, room), token)
/** People play on in half of the rooms where it is their turn. The rest are left to their alarms. */
const isPlayedOn = (room) => room.people > 1 && rooms.indexOf(room) % 2 === 0
let source
let target
let rooms
let shown

/** Makes the move of a person who is awaited, and returns its `seq`, if there is such a person. */
async function move(site, room) {
  for (const { token } of room.seats) {
    const doc = await documentOf(site, room, token)
    if (doc.room.status !== 'playing' || !doc.view.waitingFor.includes(doc.you)) continue
    const action = basicPlayer(library, room.game)(doc)
    return (await call(`${pathOf(site, room)}/actions`, token, { id: `m${doc.seq}`, action })).seq
  }
}

async function makeRoom(kind) {
  const { roomId } = await call(`${source.url}/api/rooms`, undefined, kind.request)
  const room = { ...kind, roomId, game: await loadGame(kind.request.game), seats: [] }
  const path = pathOf(source, room)
  for (const name of ['Ann', 'Zoë 🂡', 'Cy'].slice(0, kind.people)) {
    room.seats.push(await call(`${path}/join`, undefined, { name, entropy: name }))
  }
  const [first, second] = room.seats
  if (first) await call(`${path}/chat`, first.token, { id: 'a', text: `Hello, "${roomId}" ♠` })
  if (second) await call(`${path}/chat`, second.token, { id: 'b', text: 'Psst', to: ['p1'] })
  for (let left = kind.moves; left > 0 && (await move(source, room)); left--);
  return room
}

/** All that each seat and a spectator can read, refusals included. */
async function everythingIn(site, room) {
  const seen = {}
  for (const { playerId, token } of [...room.seats, { playerId: 'spectator' }]) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {}
    const read = async (route) => (await fetch(pathOf(site, room) + route, { headers })).json()
    const [doc, chat, replay] = await Promise.all(['', '/chat', '/replay'].map(read))
    seen[playerId] = { doc, chat, replay }
  }
  return seen
}

async function listed(site) {
  const { out } = await decklet(site, 'list', '--json', '--limit', '1000')
  return JSON.parse(out).sort((a, b) => a.roomId.localeCompare(b.roomId))
}

beforeAll(async () => {
  ;[source, target] = await Promise.all([startSite(), startSite()])
  const kinds = Array.from({ length: ROOMS }, (_, n) => (n < 4 ? STOPPED : KINDS[n % KINDS.length]))
  rooms = await forAll(kinds, makeRoom)
  const botsOnly = rooms.filter(({ people }) => people === 0)
  // Each time that an alarm rings, bots make a few moves.
  for (let rings = 0; rings < 5; rings++) await source.wait(1, botsOnly)
  await source.wait(1, rooms)
  shown = await forAll(rooms, (room) => everythingIn(source, room))
  expect(shown.map(({ spectator }) => spectator.doc.room.status)).toEqual(
    rooms.map(({ status }) => status),
  )
  await eventually(async () => expect(await listed(source)).toHaveLength(ROOMS))
})

afterAll(async () => {
  await Promise.all([source?.stop(), target?.stop()])
  rmSync(folder, { recursive: true })
})

test('a backup that is cut off in the middle cannot be restored, and goes on from there', async () => {
  const proxy = await startProxy(source, CUT_AFTER)
  const { child, ended } = startCommand(proxy, 'backup', folder)
  onTestFinished(() => {
    child.kill()
    proxy.stop()
  })
  const ending = (suffix) => readdirSync(folder).filter((name) => name.endsWith(suffix)).length
  await eventually(() => {
    expect([ending('.gz'), ending('.partial')]).toEqual([CUT_AFTER, AT_ONCE])
  })
  child.kill('SIGINT')
  await ended
  expect(await decklet(target, 'restore', folder)).toMatchObject({
    code: 1,
    err: expect.stringContaining('is not finished'),
  })

  Object.assign(proxy, { hangAfter: Number.POSITIVE_INFINITY, exports: 0 })
  expect(await decklet(proxy, 'backup', folder)).toMatchObject({
    code: 0,
    out: expect.stringMatching(`Kept ${CUT_AFTER} rooms.*\nSaved ${ROOMS} rooms`),
  })
  // One more file holds the people.
  const files = [ending('.gz'), ending('.partial')]
  expect([proxy.exports, ...files]).toEqual([ROOMS - CUT_AFTER, ROOMS + 1, 0])
})

test('every document, chat and replay is equal once it is restored into empty storage', async () => {
  expect(await listed(target)).toEqual([])
  // Were clocks started afresh, their deadlines would now differ.
  await target.wait(source.elapsedMs + 100)
  expect(await decklet(target, 'restore', folder)).toEqual({
    code: 0,
    out: `Restored ${ROOMS} rooms.\n`,
    err: '',
  })
  expect(await forAll(rooms, (room) => everythingIn(target, room))).toEqual(shown)
  await target.wait(1, rooms)
  await eventually(async () => expect(await listed(target)).toEqual(await listed(source)))

  for (const [index, { status, people, game }] of rooms.entries()) {
    const { p1, spectator } = shown[index]
    if (people > 1) {
      expect([p1, spectator].map(({ chat }) => chat.messages.length)).toEqual([2, 1])
    }
    if (status === 'finished') {
      expect(library.verifyReplay(game, spectator.replay)).toEqual({ ok: true })
    }
  }
})

test('a waiting room fills, and people move with their old tokens', async () => {
  await forAll(rooms, async (room) => {
    if (room.status === 'waiting') {
      await call(`${pathOf(target, room)}/join`, undefined, { name: 'Di' })
      expect((await documentOf(target, room, room.seats[0].token)).room.status).toBe('playing')
    } else if (room.status === 'playing' && isPlayedOn(room)) {
      const { seq } = await documentOf(target, room)
      expect(await move(target, room)).toBe(seq + 1)
    }
  })
})

test('bots move, and clocks and time banks run out, with no request to wake their rooms', async () => {
  const untouched = rooms.filter((room) => room.status === 'playing' && !isPlayedOn(room))
  for (const [ms, isDue] of [
    [5000, ({ bots }) => bots],
    [600_000, ({ turnSeconds }) => turnSeconds],
    [310_000, ({ timeBank }) => timeBank],
  ]) {
    const due = untouched.filter(({ request }) => isDue(request))
    expect(due.length).toBeGreaterThan(15)
    await target.wait(ms, due)
    await forAll(due, async (room) => {
      const { moves } = await target.admin.showRoom(room.roomId)
      expect(moves).toBeGreaterThan(shown[rooms.indexOf(room)].spectator.doc.seq)
    })
  }
})

test('a second restore changes no room, and a site keeps its own rooms unless told', async () => {
  const room = rooms.find((each) => each.status === 'playing' && isPlayedOn(each))
  const before = shown[rooms.indexOf(room)].spectator.doc
  const file = join(folder, `${room.roomId}.jsonl.gz`)
  const seqAt = async (site) => (await documentOf(site, room)).seq
  const movedOn = await seqAt(target)
  expect(await decklet(target, 'restore', file)).toMatchObject({
    code: 0,
    out: expect.stringContaining('restored already'),
  })
  expect(await seqAt(target)).toBe(movedOn)

  await move(source, room)
  expect((await decklet(source, 'restore', file)).code).toBe(1)
  expect(await seqAt(source)).toBe(before.seq + 1)
  expect((await decklet(source, 'restore', file, '--overwrite')).code).toBe(0)
  expect(await seqAt(source)).toBe(before.seq)
})
