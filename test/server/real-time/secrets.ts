import { expect, test } from 'vitest'
import { seedOf } from '../../../src/engine/replay/verify-replay.ts'
import { uno } from '../../../src/games/uno/index.ts'
import { SeededRandomProvider, startGame } from '../../../src/index.ts'
import { createRoom, eagerMove, inRoom, join, playOut, table, visitor } from '../harness.ts'

const cardsIn = (value) => JSON.stringify(value).match(/uno-[a-z0-9-]+/g) ?? []

test('nothing that anyone gets before the end holds the seed, or a card hidden from them', async () => {
  const random = new SeededRandomProvider(1)
  const roomId = await createRoom({ game: 'uno', seats: 3, options: { challenge: true } })
  const people = [visitor(roomId)]
  const sockets = [await people[0].connect()]
  for (const entropy of ['a', 'b', 'c']) {
    people.push(await join(roomId, { entropy }))
    sockets.push(await people.at(-1).connect())
  }
  const received = []
  while (sockets[0].doc.room.status === 'playing') {
    const { seq } = sockets[0].doc
    for (const [index, person] of people.entries()) {
      const paths = seq % 10 === 0 ? ['', '/events', '/replay', '/replay/steps'] : []
      const answers = await Promise.all(paths.map(person.get))
      await sockets[index].until(({ doc }) => doc.seq === seq)
      received.push({
        seq,
        viewer: person.playerId,
        got: [answers, sockets[index].frames.splice(0)],
      })
    }
    const mover = sockets.find(({ doc }) => doc.view.waitingFor.includes(doc.you))
    await mover.act(eagerMove(mover.doc, random))
    await sockets[0].until(({ doc }) => doc.seq > seq)
  }

  // What each may know is worked out from the rules of UNO, not from the engine's views.
  const { fairness, players, options, actions } = await people[0].get('/replay')
  const seed = seedOf(fairness)
  const engine = startGame(uno, { players, options, seed })
  const known = new Map(people.map(({ playerId }) => [playerId, new Set()]))
  for (const { seq, viewer, got } of received) {
    if (engine.history.size < seq) engine.dispatch(actions[seq - 1])
    const { zones, aliases = {} } = engine.getState()
    const seen = cardsIn([zones.discard, zones[`hand:${viewer}`]])
    // Once the pile has been shuffled again, identical cards go by aliases.
    for (const id of cardsIn([seen, seen.map((id) => aliases[id])])) known.get(viewer).add(id)
    const leaked = cardsIn(got).filter((id) => !known.get(viewer).has(id))
    expect(leaked).toEqual([])
    expect(JSON.stringify(got)).not.toMatch(new RegExp(`${seed}|${fairness.secret}`))
  }
  expect(cardsIn(received.find(({ viewer }) => viewer === 'p1').got).length).toBeGreaterThan(7)
})

test('a room made with reveal: false keeps its secret after the end', async () => {
  const { players, spectator } = await table({ game: 'simple', reveal: false })
  await playOut(players, new SeededRandomProvider(1))
  const replay = await spectator.get('/replay')
  expect(replay).toMatchObject({ status: 'finished', actions: [] })
  expect(Object.keys(replay.fairness)).toEqual(['commitment', 'seeded'])
  for (const seat of ['all', 'p1']) {
    expect((await players[1].get(`/replay/steps?seat=${seat}`)).error.code).toBe('FORBIDDEN')
  }
})

test('neither a token nor a key is stored', async () => {
  const roomId = await createRoom({ game: 'uno' })
  const { token } = await join(roomId, { key: 'my-own-key' })
  const stored = await inRoom(roomId, ({ storage }) => storage.sql.exec('SELECT * FROM room').one())
  expect(stored.record).toContain('Ann')
  expect(stored.record).not.toMatch(new RegExp(`${token}|my-own-key`))
})
