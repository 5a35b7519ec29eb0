import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { docAt, fakeServer } from './fakes.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const line = (n) => ({ type: 'chat', id: `m${n >> 1}`, from: `p${n % 2}`, text: `${n}`, at: n + 1 })

const seatedDoc = (seats = [{ playerId: 'p0' }, { playerId: 'p1' }]) => ({
  ...docAt(0, null),
  room: { seats },
})

async function chatRoom(said) {
  const page = (before = Number.POSITIVE_INFINITY) => {
    const earlier = said.filter(({ at }) => at < before)
    return { messages: earlier.slice(-3), cursor: earlier.at(-4) && earlier.at(-3).at }
  }
  const server = fakeServer(({ path }) => page(Number(path.split('=')[1])))
  const connection = server.client.connect({ roomId: 'room', token: 'secret' })
  const heard = []
  connection.onChat((message) => heard.push(message))
  const sync = (socket) =>
    socket.say({ type: 'sync', doc: seatedDoc(), events: [], chat: page().messages })
  sync(await server.dialed())
  return { ...server, connection, heard, sync }
}

test('each message is heard once and in order, however many a reconnect missed', async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(9), { maxLength: 5 }), async (gaps) => {
    const said = []
    const { connection, heard, redial, sync } = await chatRoom(said)
    for (const missed of gaps) {
      const socket = await redial()
      for (let n = 0; n < missed; n++) said.push(line(said.length))
      sync(socket)
      said.push(line(said.length))
      socket.say(said.at(-1))
      await vi.waitFor(() => expect(heard).toEqual(said), { interval: 1 })
    }
    expect(connection.chat).toEqual(said)
    connection.close()
  })
  await fc.assert(property, { seed: 1, numRuns: 30 })
})

test('earlier chat is paged in at the front, and is not news', async () => {
  const said = Array.from({ length: 7 }, (_, n) => line(n))
  const { connection, heard } = await chatRoom(said)
  expect([await connection.loadEarlierChat(), await connection.loadEarlierChat()]).toEqual([
    true,
    false,
  ])
  expect([connection.chat, heard]).toEqual([said, said.slice(-3)])
})

test('the lines of someone who leaves go with them, seen live or after a reconnect', async () => {
  const said = [line(0), line(1), line(2)]
  const { connection, sockets, redial } = await chatRoom(said)
  sockets[0].update(0, [], [{ op: 'remove', path: '/room/seats/1' }])
  expect(connection.chat).toEqual([said[0], said[2]])
  const socket = await redial()
  socket.sync(seatedDoc([{ playerId: 'p0', since: 9 }]))
  expect(connection.chat).toEqual([])
  connection.say('psst', ['p0'])
  expect(socket.sent).toMatchObject([{ to: ['p0'], asOf: 9 }])
})
