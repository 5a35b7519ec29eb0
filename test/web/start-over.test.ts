import { expect, test, vi } from 'vitest'
import { client } from '../../src/web/session/api.ts'
import { startOver } from '../../src/web/session/start-over.ts'

vi.mock('../../src/web/session/api.ts', () => ({
  client: { createRoom: vi.fn(async () => ({ roomId: 'next' })) },
}))
vi.mock('../../src/web/session/seats.ts', () => ({ takeSeat: vi.fn(), forgetSeat: vi.fn() }))
vi.mock('../../src/web/site/router.ts')

test("a puzzle's next level keeps both of the room's clocks", async () => {
  const clocks = { turnSeconds: 30, timeBank: { seconds: 300, incrementSeconds: 5 } }
  const room = {
    ...clocks,
    id: 'first',
    game: 'rotatebox',
    options: { level: 1 },
    status: 'finished',
    seats: [{ playerId: 'p1', name: 'Ann' }],
  }
  await startOver({ you: 'p1', room }, { level: 2 })
  expect(client.createRoom).toHaveBeenCalledWith({
    ...clocks,
    game: 'rotatebox',
    seats: 1,
    options: { level: 2 },
  })
})
