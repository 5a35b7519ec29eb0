// The process that runs boardgame.io's server. Given a folder, it keeps its matches there.
import type { Server } from 'node:http'
import type { AddressInfo, ListenOptions } from 'node:net'
import { peerUno, type Table } from '../peers/boardgame-io-uno.ts'
import { requirePeer } from '../peers/require-peer.ts'

interface Peer {
  FlatFile: new (options: { dir: string }) => object
  SocketIO: new (options: object) => object
  Server(options: object): { run(config: { port: ListenOptions }): Promise<{ appServer: Server }> }
}

const [port, settings = '{}', dir] = process.argv.slice(2)
// Its file store loads this. It is held at 3.1.0, since 3.1.3 queues writes for up to a second.
const files = requirePeer<{ stopExpiredKeysInterval(): void }>('node-persist')
const peer = requirePeer<Peer>('boardgame.io', '/server')

const { compresses, ...own } = JSON.parse(settings)
const game = {
  ...peerUno,
  ...own,
  playerView: ({ G, playerID }: { G: Table; playerID: string | null }) => ({
    ...G,
    deck: G.deck.length,
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : hand.length)),
  }),
}
const socketOpts = { perMessageDeflate: compresses && { threshold: 0 } }
const server = peer.Server({
  games: [game],
  origins: [],
  transport: new peer.SocketIO({ socketOpts }),
  db: dir && new peer.FlatFile({ dir }),
})
// It hands `port` to `listen` as it is, which is the only way to keep it to loopback.
const { appServer } = await server.run({ port: { host: '127.0.0.1', port: Number(port) } })
// Its sweep for expired files, every two minutes, crashes on any that is being written.
if (dir) files.stopExpiredKeysInterval()
process.send?.(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`)
