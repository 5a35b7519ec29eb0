import { defineGame, deny, type GameDefinition, ok, squareGrid } from 'decklet'
import { createLocalRoom } from 'decklet/local'
import * as z from 'zod'
import { makePatch } from '../../src/protocol/make-patch.ts'
import { printTable } from '../report.ts'

/** Players take turns to put a stone on any empty space. */
function stones(size: number): GameDefinition {
  const board = squareGrid({ columns: size, rows: size })
  return defineGame({
    id: 'stones',
    name: 'Stones',
    version: '1.0.0',
    seats: { min: 2, max: 2 },
    boards: { board },
    setup: (ctx) => ctx.beginTurn('p1'),
    actions: {
      PLACE: {
        payload: z.strictObject({ space: z.enum(board.spaces) }),
        candidates: () => board.spaces.map((space) => ({ space })),
        validate: ({ game, action }) => (game.topCard(action.payload.space) ? deny('taken') : ok()),
        handle(ctx, { playerId, payload: { space } }) {
          ctx.makeCard({ type: 'stone', ownerId: playerId }, space)
          ctx.announce('STONE_PLACED', { playerId, space })
          ctx.beginTurn(playerId === 'p1' ? 'p2' : 'p1')
        },
      },
    },
  })
}

/** What one move costs to store and to send, on a small board and a large one. */
export default async function boardBytes(): Promise<void> {
  console.log('Uncompressed bytes for placing one stone: the stored row, the patch to the view,')
  console.log("and the patch to the next player's whole document, which lists their legal moves")
  printTable([['', 'row', 'view patch', 'seat patch'], ...(await play(8)), ...(await play(19))])
}

/** Measures the second move, and the one that leaves a tenth of the board empty. */
async function play(size: number): Promise<(string | number)[][]> {
  const room = createLocalRoom(stones(size), { seed: 1 })
  const seats = [room.connect('p1'), room.connect('p2')]
  await Promise.all(seats.map((seat) => new Promise<void>((opened) => seat.subscribe(opened))))
  const last = Math.floor(0.9 * size * size)
  const lines = []
  for (let seq = 1; seq <= last; seq++) {
    const [mover, next] = seq % 2 === 1 ? seats : [...seats].reverse()
    const [stored, shown] = [room.snapshot().engine, next?.doc]
    const legal = mover?.doc?.legal[0]
    if (!mover || !legal) throw new Error(`Move ${seq} cannot be played`)
    await mover.act(legal)
    if (seq !== 2 && seq !== last) continue
    const { engine, recent } = room.snapshot()
    const move = { playerId: mover.doc?.you, ...legal, at: Date.now() }
    lines.push([
      `${size}×${size}, move ${seq}`,
      bytesOf(move) + bytesOf(recent.at(-1)?.events) + bytesOf(makePatch(stored, engine)),
      bytesOf(makePatch(shown?.view, next?.doc?.view)),
      bytesOf(makePatch(shown, next?.doc)),
    ])
  }
  room.close()
  return lines
}

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value))
