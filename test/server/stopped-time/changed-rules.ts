import { beforeEach, describe, expect, test } from 'vitest'
import { verifyReplay } from '../../../src/index.ts'
import { applyPatch } from '../../../src/protocol/patch.ts'
import { counter } from '../games.ts'
import {
  alarmOf,
  api,
  changeRules,
  evict,
  failure,
  query,
  stopTime,
  table,
  wait,
} from '../harness.ts'

const ADD = { type: 'ADD' }
const withTotal = (state, total) => ({ ...state, variables: { ...state.variables, total } })

beforeEach(stopTime)

/** A game at move 3, and a way to deploy other rules under it. */
async function underWay(request) {
  const { roomId, players, spectator } = await table({ game: 'counter', seats: 1, ...request })
  const [ann] = players
  for (let move = 0; move < 3; move++) await ann.act(ADD)
  const original = { version: counter.version, migrate: counter.migrate }
  changeRules(counter, original)
  const deploy = (changes) => {
    Object.assign(counter, original, changes)
    return evict(roomId)
  }
  const finish = async () => {
    while ((await ann.act(ADD)).status === 200);
    return ann.get('/replay')
  }
  return { roomId, ann, spectator, deploy, finish }
}

/** The view that stepping through a whole game ends on, and how many steps that takes. */
async function stepThrough(viewer) {
  let view
  let steps = 0
  for (let after = 0; after !== undefined; ) {
    const page = await viewer.get(`/replay/steps?after=${after}`)
    view = page.steps.reduce((last, { patch }) => applyPatch(last, patch), page.view)
    steps += page.steps.length
    after = page.cursor
  }
  return { view, steps }
}

async function expectStopped({ ann, spectator }, reason) {
  const { doc, frames } = await spectator.connect()
  expect(doc.room).toMatchObject({ status: 'stopped', deadline: null })
  expect(doc.room.stopReason).toMatch(reason)
  expect(frames[0].events.filter(({ type }) => type === 'ADDED')).toHaveLength(3)
  expect(await stepThrough(spectator)).toEqual({ view: doc.view, steps: 3 })
  expect((await ann.get()).legal).toEqual([])
  expect((await ann.act(ADD)).body).toMatchObject({
    code: 'GAME_OVER',
    reason: doc.room.stopReason,
  })
}

describe('under a new major version', () => {
  const doubling = {
    version: '2.0.0',
    migrate: (state) => withTotal(state, 2 * state.variables.total),
  }

  test('a game is migrated once, and goes on', async () => {
    const { roomId, ann, deploy } = await underWay()
    const versions = []
    const migrate = (state, from) => {
      versions.push(from)
      return doubling.migrate(state)
    }
    await deploy({ ...doubling, migrate })
    expect((await ann.get()).view.variables.total).toBe(6)
    await evict(roomId)
    expect((await ann.act(ADD, { seq: 3 })).body).toMatchObject({ type: 'ack', seq: 4 })
    await evict(roomId)
    const { view } = await ann.get()
    expect(view.variables.total).toBe(7)
    expect(versions).toEqual(['1.0.0'])
    expect(await stepThrough(ann)).toEqual({ view, steps: 4 })
  })

  test("a migrated game's replay is reported as of other rules, by either version", async () => {
    const { deploy, finish } = await underWay()
    await deploy(doubling)
    const replay = await finish()
    expect(replay).toMatchObject({
      status: 'finished',
      startVersion: '1.0.0',
      gameVersion: '2.0.0',
    })
    for (const version of ['1.0.0', '2.0.0']) {
      expect(verifyReplay({ ...counter, version }, replay).reason).toMatch(/other rules/)
    }
  })

  const spoil = (state) => {
    state.variables.total = 9
    throw new Error('half done')
  }
  const loseCards = (state) => ({ ...state, cards: {} })

  test.each([
    ['is missing', undefined],
    ['edits the state and then throws', spoil],
    ['loses the cards', loseCards],
    ['gives nothing', () => {}],
    ['awaits a stranger', (state) => ({ ...state, waitingFor: ['p9'], currentPlayerId: 'p9' })],
  ])(
    'a game whose migration %s stops, can be watched, and goes on once that is mended',
    async (_, migrate) => {
      const game = await underWay()
      await game.deploy({ version: '2.0.0', migrate })
      await expectStopped(game, /version 1\.0\.0 .* version 2\.0\.0 cannot migrate/)
      await game.deploy({ ...doubling, version: '2.0.1' })
      await game.ann.act(ADD)
      expect((await game.ann.get()).view.variables.total).toBe(7)
    },
  )

  test("a stopped game's clock rests, and it reveals no secret, since it may go on", async () => {
    const { roomId, ann, deploy } = await underWay({ turnSeconds: 10 })
    await deploy({ version: '2.0.0' })
    await wait(roomId, 60_000)
    expect((await ann.get()).seq).toBe(3)
    expect(await alarmOf(roomId)).toBeNull()
    expect((await ann.get('/replay')).fairness).not.toHaveProperty('secret')
  })

  test('a finished game is left as it is, and only its own rules verify it', async () => {
    const { ann, deploy, finish } = await underWay()
    const replay = await finish()
    const before = await ann.get()
    await deploy(doubling)
    expect(await ann.get()).toEqual(before)
    expect(await ann.get('/replay')).toEqual(replay)
    expect(verifyReplay(counter, replay).reason).toMatch(/other rules: version 1\.0\.0/)
    expect(verifyReplay({ ...counter, version: '1.0.0' }, replay)).toEqual({ ok: true })
  })

  test('a rollback lets a stopped game go on', async () => {
    const game = await underWay()
    await game.deploy({ version: '2.0.0' })
    await expectStopped(game, /cannot migrate/)
    await game.deploy({})
    expect(verifyReplay(counter, await game.finish())).toEqual({ ok: true })
  })

  test.each([
    ['a rollback', {}],
    ['a migration', doubling],
  ])('a stopped game that goes on by %s gives its turn the whole time, once', async (_, mended) => {
    const { roomId, ann, deploy } = await underWay({ turnSeconds: 10 })
    await deploy({ version: '2.0.0' })
    await wait(roomId, 60_000)
    await deploy(mended)
    const deadline = Date.now() + 10_000
    expect(await ann.get()).toMatchObject({ seq: 3, room: { deadline } })
    await wait(roomId, 9000)
    await evict(roomId)
    expect(await ann.get()).toMatchObject({ seq: 3, room: { deadline } })
    await wait(roomId, 1000)
    expect((await ann.get()).seq).toBe(4)
  })

  test('a rollback stops a migrated game, until the newer rules are back', async () => {
    const game = await underWay()
    const newer = { version: '2.0.0', migrate: (state) => state }
    await game.deploy(newer)
    await game.ann.get()
    await game.deploy({})
    await expectStopped(game, /version 1\.0\.0 is older/)
    await game.deploy(newer)
    expect((await game.finish()).status).toBe('finished')
  })
})

test('under a new minor version a game goes on with no migration, and verifies', async () => {
  const { deploy, finish } = await underWay()
  await deploy({ version: '1.1.0', migrate: (state) => withTotal(state, 0) })
  const replay = await finish()
  expect(replay).toMatchObject({ startVersion: '1.0.0', gameVersion: '1.1.0' })
  expect(verifyReplay(counter, replay)).toEqual({ ok: true })
})

test('a game that the server no longer hosts stops, and can be watched', async () => {
  const game = await underWay()
  await query(game.roomId, "UPDATE room SET record = json_set(record, '$.game', 'retired')")
  await evict(game.roomId)
  await expectStopped(game, /no longer hosts the game 'retired'/)
})

test('a room of a later format is refused, and left as it is', async () => {
  const { roomId, ann } = await underWay()
  const setFormat = async (format) => {
    await query(roomId, `UPDATE room SET record = json_set(record, '$.format', ${format})`)
    await evict(roomId)
  }
  await setFormat(2)
  expect(failure(await api(`/rooms/${roomId}`))).toEqual([503, 'UNAVAILABLE'])
  await setFormat(1)
  expect((await ann.get()).seq).toBe(3)
})
