import { expect, test, vi } from 'vitest'
import { botFor, SeededRandomProvider, verifyReplay } from '../../../src/index.ts'
import { ring, table } from '../harness.ts'
import { games } from '../worker.ts'

test.each([
  ['doudizhu', 3, { hands: 2 }],
  ['poker', 4, { hands: 4 }],
])(
  'one person plays %s against bots to the end, and the replay verifies',
  async (id, seats, options) => {
    const game = games.find((each) => each.id === id)
    const request = { game: id, seats, bots: seats - 1, options, seed: 1, reveal: true }
    const { roomId, players } = await table(request)
    const random = new SeededRandomProvider(1)
    for (
      let doc = await players[0].get();
      doc.room.status === 'playing';
      doc = await players[0].get()
    ) {
      if (doc.view.waitingFor.includes('p1')) {
        const move = botFor(game, 'basic')({ ...doc, playerId: 'p1', options, events: [], random })
        expect((await players[0].act(move)).status).toBe(200)
      } else {
        vi.setSystemTime(Date.now() + 5000)
        await ring(roomId)
      }
    }
    expect(verifyReplay(game, await players[0].get('/replay'))).toEqual({ ok: true })
  },
)
