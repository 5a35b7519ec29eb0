import { createClient } from '../../src/client/index.ts'
import { simple } from '../../src/games/simple/index.ts'
import { uno } from '../../src/games/uno/index.ts'
import { SeededRandomProvider } from '../../src/index.ts'
import { checkRoom } from './checks.ts'
import { badNetwork } from './network.ts'
import { type Follower, follow, play } from './player.ts'
import { persist, type Run } from './run.ts'

/** The kinds of table, which a run takes in turn. At one with a clock, the first player stays idle. */
export const TABLES = [
  { game: uno, seats: 2, bots: 0 },
  { game: simple, seats: 3, bots: 1, turnSeconds: 1 },
  { game: uno, seats: 4, bots: 2, options: { challenge: true, stacking: true } },
  { game: simple, seats: 4, bots: 0 },
  { game: uno, seats: 3, bots: 1, turnSeconds: 1 },
  { game: simple, seats: 2, bots: 1 },
]

/** Plays one game over a bad network, and throws if the room has broken any promise. */
export async function playTable(run: Run, runSeed: string, index: number): Promise<void> {
  const table = TABLES[index % TABLES.length]
  if (!table) throw new RangeError(`There is no table ${index}`)
  const { game, ...settings } = table
  const seed = `${runSeed}:${index}`
  const network = badNetwork(run, new SeededRandomProvider(seed))
  const client = createClient(network)
  // Only a room without a seed mixes in its players' entropy, so the short games have none.
  const request = { ...settings, game: game.id, botDelayMs: 5, ...(game === uno && { seed }) }
  const { roomId } = await persist(() => client.createRoom(request))
  const followers: Follower[] = [follow(network, roomId)]
  run.live.add(roomId)
  try {
    for (let seat = 0; seat < table.seats - table.bots; seat++) {
      const ticket = await persist(() => client.join(roomId, { name: `Player ${seat + 1}` }))
      followers.push(follow(network, roomId, ticket))
    }
    await Promise.all(
      followers.map((follower, seat) => {
        const random = new SeededRandomProvider(`${seed}:${seat}`)
        return play(follower, {
          run,
          network,
          random,
          staysIdle: seat === 1 && !!table.turnSeconds,
        })
      }),
    )
    network.calm()
    run.live.delete(roomId)
    await checkRoom(run, game, roomId, followers)
  } catch (cause) {
    throw new Error(`Table ${seed}, of ${game.id} in room ${roomId}: ${cause}`, { cause })
  } finally {
    run.live.delete(roomId)
    for (const { connection } of followers) connection.close()
  }
}
