import { beforeEach, expect, test } from 'vitest'
import { isles } from '../../src/games/isles/index.ts'
import { botFor, SeededRandomProvider, verifyReplay } from '../../src/index.ts'
import { sample } from './games.ts'
import { evict, stopTime } from './harness.ts'
import { sampleTable } from './sample.ts'

beforeEach(stopTime)

test('Isles is played to the end with the room evicted at each kind of question', async () => {
  const { roomId, players } = await sampleTable(isles, { seats: 3, seed: 1, reveal: true })
  const random = new SeededRandomProvider(1)
  const asked = new Set()
  let mover = players[0]
  let moves = 0
  for (let doc = await mover.get(); !doc.view.result; doc = await mover.get()) {
    const { view, legal } = doc
    if (!view.waitingFor.includes(mover.playerId)) {
      mover = players.find(({ playerId }) => view.waitingFor.includes(playerId))
      continue
    }
    if (++moves % 40 === 0 || !asked.has(view.question?.name)) {
      asked.add(view.question?.name)
      await evict(roomId)
      expect(await mover.get()).toEqual(doc)
    }
    const move = botFor(isles, 'basic')({ playerId: mover.playerId, view, legal, random })
    expect((await mover.act(move)).status).toBe(200)
  }
  expect([...asked]).toEqual(expect.arrayContaining(['road', 'discard', 'robber', 'offer', 'deal']))
  expect((await mover.get()).view.result.reason).toBe('ten-points')
  expect(verifyReplay(sample, await mover.get('/replay'))).toEqual({ ok: true })
})
