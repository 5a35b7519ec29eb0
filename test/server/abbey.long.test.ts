import { beforeEach, expect, test } from 'vitest'
import { abbey } from '../../src/games/abbey/index.ts'
import { SeededRandomProvider, verifyReplay } from '../../src/index.ts'
import { sample } from './games.ts'
import { evict, stopTime } from './harness.ts'
import { sampleTable } from './sample.ts'

beforeEach(stopTime)

test('Abbey is played to the end with the room evicted as the board grows', async () => {
  const { roomId, players } = await sampleTable(abbey, { seed: 1, reveal: true })
  const random = new SeededRandomProvider(1)
  let mover = players[0]
  let moves = 0
  for (let doc = await mover.get(); !doc.view.result; doc = await mover.get()) {
    if (doc.view.currentPlayerId !== mover.playerId) {
      mover = players.find(({ playerId }) => playerId === doc.view.currentPlayerId)
      continue
    }
    if (++moves % 15 === 0) {
      await evict(roomId)
      expect(await mover.get()).toEqual(doc)
    }
    const move = random.pick(doc.legal.filter(({ optional }) => !optional))
    expect((await mover.act(move)).status).toBe(200)
  }
  expect((await mover.get()).view.result.reason).toBe('last-tile')
  expect(verifyReplay(sample, await mover.get('/replay'))).toEqual({ ok: true })
})
