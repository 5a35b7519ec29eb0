import { beforeEach, expect, test } from 'vitest'
import { melds } from '../../../src/games/melds/index.ts'
import { verifyReplay } from '../../../src/index.ts'
import { sample } from '../games.ts'
import { evict, stopTime } from '../harness.ts'
import { sampleTable } from '../sample.ts'

beforeEach(stopTime)

test('Melds is played to the end with the room evicted as melds come and go', async () => {
  const { roomId, players } = await sampleTable(melds, { seats: 4, seed: 1, reveal: true })
  const [ann] = players
  let { view } = await ann.get()
  for (let turn = 0; !view.result; turn++) {
    const mover = players.find(({ playerId }) => playerId === view.currentPlayerId)
    const doc = await mover.get()
    if (turn % 8 === 7) {
      await evict(roomId)
      expect(await mover.get()).toEqual(doc)
    }
    // Backwards, it is no listed example.
    const table = doc.legal.at(-1).payload.melds.map((meld) => meld.toReversed())
    expect((await mover.act({ type: 'ARRANGE', payload: { melds: table } })).status).toBe(200)
    view = (await ann.get()).view
  }
  expect(view.result.reason).toBe('rack-empty')
  expect(verifyReplay(sample, await ann.get('/replay'))).toEqual({ ok: true })
})
