// A second server, set up as an app would set one up: with accounts, hooks, limits and retention.
import { env } from 'cloudflare:workers'
import { simple } from '../../src/games/simple/index.ts'
import { createServer } from '../../src/server/index.ts'
import { counter } from './games.ts'

/** What the server is given as its `env`, and what its hooks call. Tests change both. */
export const hostedEnv = { ROOMS: env.HOSTED_ROOMS, LOBBIES: env.HOSTED_LOBBIES }
export const hooks = {}
export const logs = []

export const options = {
  games: [counter, simple],
  authenticate(request) {
    const id = request.headers.get('X-User')
    return (id && { id, name: id.toUpperCase() }) || null
  },
  guests: true,
  onTurn: (...given) => hooks.onTurn?.(...given),
  onFinish: (...given) => hooks.onFinish?.(...given),
  limits: {
    messageBytes: 1000,
    jsonDepth: 5,
    nameLength: 5,
    chatLength: 10,
    chatPerSeat: 3,
    socketsPerSeat: 2,
    spectatorsPerRoom: 2,
    movesPerRoom: 12,
    missedTurns: 3,
    messagesPerSecond: 2,
    roomsPerMinute: 3,
  },
  retention: { waitingSeconds: 600, finishedSeconds: 3600, abandonedSeconds: 7200 },
  log: (entry) => logs.push(entry),
}

const { Room, Lobby } = createServer(options)

export class HostedRoom extends Room {
  constructor(state) {
    super(state, hostedEnv)
  }
}

export class HostedLobby extends Lobby {
  constructor(state) {
    super(state, hostedEnv)
  }
}
