import { afterEach, beforeEach, onTestFinished, vi } from 'vitest'
import { createLocalRoom } from '../../src/local/index.ts'
import { roomBehaviour } from '../room/behaviour.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

async function open(firstGame, { seats = 2, ...settings } = {}) {
  const errors = []
  const onError = (error) => errors.push(error)
  const connections = new Map()
  let game = firstGame
  let room = createLocalRoom(game, { seats, ...settings, onError })
  onTestFinished(() => room.close())

  async function connectionOf(playerId) {
    if (!connections.has(playerId)) connections.set(playerId, room.connect(playerId))
    await vi.advanceTimersByTimeAsync(0)
    return connections.get(playerId)
  }

  function viewer(playerId) {
    const connected =
      (work) =>
      async (...given) =>
        work(await connectionOf(playerId), ...given)
    return {
      doc: connected(({ doc }) => doc),
      events: connected(({ events }) => events),
      chat: connected(({ chat }) => chat),
      act: connected((seat, move) => seat.act(move)),
      actTwice: connected((seat, move) => Promise.all([seat.act(move), seat.act(move)])),
      say: connected((seat, text, to) => seat.say(text, to)),
      resign: connected((seat) => seat.resign()),
      whyNot: connected((seat, move) => seat.whyNot(move)),
      hint: connected((seat) => seat.hint()),
    }
  }

  async function deploy(nextGame) {
    const snapshot = JSON.parse(JSON.stringify(room.snapshot()))
    const next = createLocalRoom(nextGame, { snapshot, onError })
    room.close()
    connections.clear()
    room = next
    game = nextGame
  }

  return {
    people: Array.from({ length: seats - (settings.bots ?? 0) }, (_, n) => viewer(`p${n + 1}`)),
    spectator: viewer(null),
    wait: (ms) => vi.advanceTimersByTimeAsync(ms),
    isIdle: async () => vi.getTimerCount() === 0,
    reload: () => deploy(game),
    deploy,
    replay: async () => room.replay(),
    errors: () => errors,
  }
}

roomBehaviour({ open, isLocal: true })
