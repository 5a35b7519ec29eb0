import { beforeEach, expect, test } from 'vitest'
import { ages } from '../../../src/games/ages/index.ts'
import { SeededRandomProvider, verifyReplay } from '../../../src/index.ts'
import { sample } from '../games.ts'
import { evict, stopTime } from '../harness.ts'
import { sampleTable } from '../sample.ts'

beforeEach(stopTime)

test('Ages is played to the end with the room evicted while some have chosen', async () => {
  const { roomId, players } = await sampleTable(ages, { seats: 3, seed: 1, reveal: true })
  const [ann] = players
  const random = new SeededRandomProvider(1)
  for (let { view } = await ann.get(); !view.result; { view } = await ann.get()) {
    const mover = players.find(({ playerId }) => view.waitingFor.includes(playerId))
    const doc = await mover.get()
    if (view.waitingFor.length === 2 && view.turn % 3 === 0) {
      await evict(roomId)
      expect(await mover.get()).toEqual(doc)
    }
    const { type, payload } = ages.bots.basic({
      ...doc,
      playerId: mover.playerId,
      events: [],
      random,
    })
    expect((await mover.act({ type, payload })).status).toBe(200)
  }
  expect((await ann.get()).view.result.reason).toBe('third-age')
  expect(verifyReplay(sample, await ann.get('/replay'))).toEqual({ ok: true })
})
