import { expect } from 'vitest'
import { sample } from './games.ts'
import { changeRules, evict, table } from './harness.ts'

/** Hosts a game as `sample` until the test ends. A room takes it up once it is evicted. */
export function hostSample(game) {
  const blank = Object.fromEntries(Object.keys(sample).map((key) => [key, undefined]))
  changeRules(sample, { ...blank, ...game, id: 'sample' })
}

/** A full room of a game that the test has declared. */
export function sampleTable(game, request) {
  hostSample(game)
  return table({ game: 'sample', ...request })
}

/** Restarts a room under other rules, as a deploy does. Its sockets stay open. */
export function deploy(roomId, game) {
  hostSample(game)
  return evict(roomId)
}

/** Sends a frame that changes nothing. Its answer comes after all that the room had sent before. */
export async function drain(socket) {
  const from = socket.frames.length
  socket.send('{}')
  const isAnswered = () => socket.frames.slice(from).some(({ type }) => type === 'error')
  await socket.until(({ closed }) => closed || isAnswered())
  expect(socket.closed).toBeUndefined()
}
