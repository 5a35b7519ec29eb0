// `GAMES=chess,hex WAYS=engine npm run bench -- games` times only some.
import { join } from 'node:path'
import type { GameDefinition } from 'decklet'
import { hosted } from '../../src/games/hosted.ts'
import { percentile, printTable } from '../report.ts'
import { startWorker } from '../server/workerd.ts'
import { madeUp } from '../sizes/made-up.ts'
import { imagined, inEngine, inLocalRoom, onServer, type Way } from '../sizes/ways.ts'

const SAMPLES = 5
const SAMPLE_MS = 40
const WARM_UP_MS = 200
const MOST_MOVES = 1000
const USUAL_SEATS = 4

/** What a move costs in every game, however it is played. */
export default async function games(): Promise<void> {
  console.log(
    `Microseconds to list and play a random move, without the deal: medians of ${SAMPLES}`,
  )
  const isChosen = (name: string, list?: string) => list?.split(',').includes(name) ?? true
  const { GAMES, WAYS } = process.env
  const server = isChosen('server', WAYS)
    ? await startWorker(join(import.meta.dirname, '../sizes/worker.js'))
    : undefined
  const ways = Object.entries({
    search: imagined(),
    training: imagined({ withView: true }),
    engine: inEngine(),
    view: inEngine({ withView: true }),
    local: inLocalRoom,
    server: onServer(server?.url ?? ''),
  }).filter(([name]) => isChosen(name, WAYS))
  try {
    const rows = []
    for (const game of [...hosted, ...madeUp].filter(({ id }) => isChosen(id, GAMES))) {
      const cells = []
      for (const [, way] of ways) cells.push(await medianMove(game, way))
      rows.push([game.id, ...cells])
    }
    printTable([['', ...ways.map(([name]) => name)], ...rows])
  } finally {
    await server?.stop()
  }
}

async function medianMove(game: GameDefinition, way: Way): Promise<number> {
  await meanMove(game, way, WARM_UP_MS)
  const means = []
  while (means.length < SAMPLES) means.push(await meanMove(game, way, SAMPLE_MS))
  return percentile(means, 0.5)
}

/** Plays whole games, so that their ends count too, until their moves have taken this long. */
async function meanMove(game: GameDefinition, way: Way, ms: number): Promise<number> {
  const seats = Math.max(game.seats.min, Math.min(game.seats.max, USUAL_SEATS))
  let [spent, moves] = [0, 0]
  for (const end = performance.now() + 4 * ms; spent < ms && performance.now() < end; ) {
    const dealt = await way(game, seats)
    const started = performance.now()
    for (const last = moves + MOST_MOVES; moves < last; moves++) {
      const moved = dealt.move()
      if (!(moved instanceof Promise ? await moved : moved)) break
      if (moves % 64 === 63 && performance.now() - started > 4 * ms) break
    }
    spent += performance.now() - started
    dealt.close?.()
  }
  return (1000 * spent) / moves
}
