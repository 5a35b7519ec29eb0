import { printTable } from '../report.ts'
import { connectPeer, playPeer } from '../scale/peer-table.ts'
import { PROBED_WORKER, probe } from '../scale/probe.ts'
import { connect, drainAll, moverOf, openTable, playMove, type Table } from '../scale/table.ts'
import { wireTo } from '../scale/wire.ts'
import { startBoardgameIo } from '../server/boardgame-io.ts'
import { startWorker } from '../server/workerd.ts'

const GAMES = 10
const REJOIN_AT = 2000

interface Bytes {
  readonly move: number
  readonly rejoin: number
}

/** What one seat of four is sent in UNO, by Decklet and by boardgame.io. */
export default async function bytes(): Promise<void> {
  console.log(
    `Compressed bytes on the wire to one seat of four in UNO: the mean move of ${GAMES} games,`,
  )
  console.log(`and a rejoin at move ${REJOIN_AT} of a round in which nobody plays their last card`)
  const own = await ofDecklet()
  const cells = ({ move, rejoin }: Bytes) => [move, own.move / move, rejoin, own.rejoin / rejoin]
  printTable([
    ['', 'a move', 'Decklet/this', 'a rejoin', 'Decklet/this'],
    ['Decklet', ...cells(own)],
    ['boardgame.io', ...cells(await ofPeer(false))],
    ['boardgame.io, deltaState', ...cells(await ofPeer(true))],
  ])
}

async function ofDecklet(): Promise<Bytes> {
  const { url, stop } = await startWorker(PROBED_WORKER)
  try {
    const wire = await wireTo(url)
    const throughWire = (table: Table) => ({ url: table.url.replace(url, wire.url) })
    let [bytes, moves] = [0, 0]
    for (let seed = 1; seed <= GAMES; seed++) {
      const table = await openTable(url, { seed })
      const sockets = []
      for (const [id, token] of Object.entries(table.tokens))
        sockets.push(await connect(id === 'p1' ? throughWire(table) : table, token))
      await drainAll(sockets)
      bytes -= wire.bytes
      for (; moverOf(sockets); moves++) await playMove(sockets, 'eager')
      bytes += wire.bytes
    }
    const long = await openTable(url, { seed: 1 })
    await probe(url, 'room', long.roomId, 'playUntil', long.tokens, REJOIN_AT)
    wire.bytes = 0
    await connect(throughWire(long), long.tokens.p1)
    return { move: bytes / moves, rejoin: wire.bytes }
  } finally {
    await stop()
  }
}

async function ofPeer(deltaState: boolean): Promise<Bytes> {
  const { url, stop } = await startBoardgameIo('memory', { deltaState, compresses: true })
  try {
    const wire = await wireTo(url)
    let [bytes, moves] = [0, 0]
    for (let game = 1; game <= GAMES; game++) {
      const played = await playPeer(url, wire, `game-${game}`, 'eager')
      bytes += played.bytes
      moves += played.moves
    }
    await playPeer(url, wire, 'long', 'endless', REJOIN_AT)
    wire.bytes = 0
    const seat = await connectPeer(wire.url, 'long', 0)
    const rejoin = wire.bytes
    seat.close()
    return { move: bytes / moves, rejoin }
  } finally {
    await stop()
  }
}
