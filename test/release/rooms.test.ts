import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { call, playStep } from '../../scripts/release/play.ts'
import { ROOT } from '../../scripts/release/source.ts'
import { bundleWorker, startWorker } from '../../scripts/release/workers.ts'
import { simple } from '../../src/games/simple/index.ts'
import { uno } from '../../src/games/uno/index.ts'
import { verifyReplay } from '../../src/index.ts'
import { applyPatch } from '../../src/protocol/patch.ts'
import early from './fixtures/format-1.json'
import { pinned, playerOf, readFixture, releases } from './fixtures.ts'

// A room under way and a finished one are the same room at two times, so each needs a server.
const servers = {}

beforeAll(async () => {
  const bundle = await bundleWorker(ROOT, { controls: true })
  const start = async (name) => {
    servers[name] = await startWorker(bundle)
  }
  await Promise.all(['playing', 'finished'].map(start))
}, 120_000)
afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())))

/** Puts a stored room under today's server. Requests are by the first seat, unless they say. */
async function open({ url }, { roomId, tokens, storage }) {
  await call(`${url}/controls/load`, undefined, { roomId, storage })
  const getAs = (token, path = '') => call(`${url}/api/rooms/${roomId}${path}`, token)
  const table = { roomId, tokens: [...tokens] }
  return {
    table,
    getAs,
    get: (path) => getAs(tokens[0].token, path),
    post: (path, body) => call(`${url}/api/rooms/${roomId}${path}`, tokens[0].token, body),
    join: (body) => call(`${url}/api/rooms/${roomId}/join`, undefined, body),
    wait: (ms) => call(`${url}/controls/wait`, undefined, { roomId, ms }),
    async playToEnd(game) {
      const choose = playerOf(game)
      for (let steps = 0; await playStep(url, table, choose); steps++) {
        if (steps > 2000) throw new Error('The game does not go on')
      }
      return getAs(undefined, '/replay')
    },
  }
}

/** A page of steps with views in place of patches, since two patches may say the same. */
function withViews(page) {
  if (!page.steps) return page
  let { view } = page
  const steps = page.steps.map(({ patch, ...step }) => {
    view = applyPatch(view, patch)
    return { ...step, view }
  })
  return { ...page, steps }
}

async function expectShown(room, shown) {
  for (const { token, path, answer } of shown) {
    expect(withViews(await room.getAs(token, path)), `GET ${path}`).toMatchObject(withViews(answer))
  }
}

describe.each(pinned)('$name', ({ game, rooms: { playing, finished }, replay }) => {
  test('under way shows what it did, and is played to a replay that verifies', async () => {
    const room = await open(servers.playing, playing)
    await expectShown(room, playing.shown)
    const { seq, room: info } = playing.shown[0].answer
    expect(info.status).toBe('playing')
    expect(await room.join({ name: 'Ann', key: 'key of Ann' })).toMatchObject(playing.tokens[0])

    const ended = await room.playToEnd(game)
    expect(ended.actions.slice(0, seq)).toMatchObject(replay.actions.slice(0, seq))
    expect(verifyReplay(game, ended, info.fairness)).toEqual({ ok: true })
  })

  test('once finished shows what it did, verifies, and offers a rematch', async () => {
    const room = await open(servers.finished, finished)
    await expectShown(room, finished.shown)
    const { fairness } = finished.shown[0].answer.room
    expect(verifyReplay(game, await room.get('/replay'), fairness)).toEqual({ ok: true })
    const { roomId } = await room.post('/rematch', {})
    expect((await room.get()).room.rematch).toBe(roomId)
  })
})

describe.each(releases)('a room of %s', (release) => {
  /** The same storage in another object, since the first has been played to its end. */
  const copyOf = (id, roomId) => ({ ...readFixture(release, id).rooms.playing, roomId })

  test('that waits shows what it did, fills up, and is played to a replay that verifies', async () => {
    const waiting = readFixture(release, 'waiting')
    const room = await open(servers.playing, waiting)
    await expectShown(room, waiting.shown)
    room.table.tokens.push(await room.join({ name: 'Bob', entropy: 'of Bob' }))
    const { fairness } = waiting.shown[0].answer.room
    expect(verifyReplay(simple, await room.playToEnd(simple), fairness)).toEqual({ ok: true })
  })

  test('times out at its deadline, though nobody has looked at it', async () => {
    const stored = copyOf('connect-four', 'cccc-cccc-cccc')
    const { seq, room: info } = stored.shown[0].answer
    const room = await open(servers.playing, stored)
    await room.wait(info.deadline - stored.storage.now - 1)
    expect((await room.get()).seq).toBe(seq)
    await room.wait(1)
    expect((await room.get()).seq).toBe(seq + 1)
  })

  test('knows the id of a line of chat, and adds new lines after the old', async () => {
    const room = await open(servers.playing, copyOf('tictactoe', 'tttt-tttt-tttt'))
    await room.post('/chat', { id: 'line-99', text: 'again' })
    await room.post('/chat', { id: 'new', text: 'hello' })
    const { messages } = await room.get('/chat')
    expect(messages.slice(-2).map(({ id }) => id)).toEqual(['line-104', 'new'])
  })
})

describe('a room from the first days of format 1', () => {
  const openEarly = ({ tables, ...table }) =>
    open(servers.playing, { ...table, storage: { tables } })

  test('opens in mid-game, with its chat and its ids, and is played to a replay that verifies', async () => {
    const { shown, lastAck } = early.playing
    const room = await openEarly(early.playing)
    expect(shown.seq).toBeGreaterThan(100)
    expect(await room.get()).toMatchObject(shown)
    const texts = ({ messages }) => messages.map(({ text }) => text)
    expect(texts(await room.get('/chat'))).toEqual(['你好 🎴', 'just for you'])
    expect(texts(await room.getAs(undefined, '/chat'))).toEqual(['你好 🎴'])
    const repeated = { id: lastAck.id, action: { type: 'PASS' } }
    expect(await room.post('/actions', repeated)).toEqual(lastAck)
    expect(verifyReplay(uno, await room.playToEnd(uno), shown.room.fairness)).toEqual({ ok: true })
  })

  test('opens once finished, can be stepped through, and verifies', async () => {
    const { shown } = early.finished
    const room = await openEarly(early.finished)
    expect(await room.get()).toMatchObject(shown)
    const steps = []
    for (let after = 0; after !== undefined; ) {
      const page = withViews(await room.get(`/replay/steps?after=${after}`))
      steps.push(...page.steps)
      after = page.cursor
    }
    expect(steps).toHaveLength(shown.seq)
    expect(steps.at(-1).view).toMatchObject(shown.view)
    expect(verifyReplay(uno, await room.get('/replay'), shown.room.fairness)).toEqual({ ok: true })
  })
})
