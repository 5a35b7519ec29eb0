// Plays each bundled game with a release's own code, and keeps what it stored and what it showed.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import type { GameDefinition, Replay } from '../../src/index.ts'
import type { CreateRoomRequest, StepPage } from '../../src/protocol/http.ts'
import type { SeatDocument } from '../../src/protocol/seat-document.ts'
import { basicPlayer, call, playOn, playStep, shownLocally, type Table } from './play.ts'
import { bundleWorker, startWorker } from './workers.ts'

type Library = typeof import('../../src/index.ts')
type Local = typeof import('../../src/local/index.ts')

interface Plan {
  readonly request: CreateRoomRequest & { readonly seats: number }
  /** Lines of chat. A hundred make the room store a tally beside its tables. */
  readonly lines?: number
  /** The game is dealt again until the room under way has had this many moves. */
  readonly fewestMoves?: number
  /** A local room waits in real time, so it gets a game that has no pauses. */
  readonly localOptions?: Record<string, unknown>
}

const PLANS: readonly Plan[] = [
  { request: { game: 'uno', seats: 4, bots: 2, turnSeconds: 60 }, lines: 3, fewestMoves: 101 },
  { request: { game: 'doudizhu', seats: 3, bots: 1 }, lines: 3 },
  {
    request: { game: 'poker', seats: 3, bots: 1, reveal: true, options: { hands: 16 } },
    fewestMoves: 101,
    localOptions: { hands: 1 },
  },
  { request: { game: 'diplomacy', seats: 7, bots: 5, options: { endYear: 1901 } }, lines: 3 },
  { request: { game: 'connect-four', seats: 2, turnSeconds: 30 } },
  { request: { game: 'tictactoe', seats: 2 }, lines: 105 },
  { request: { game: 'nim', seats: 2, bots: 1, options: { heaps: [3, 4, 5, 6, 7] } } },
  { request: { game: 'rotatebox', seats: 1, options: { level: 5, maxMoves: 20 } } },
  { request: { game: 'simple', seats: 3, bots: 1, seed: 7, turnSeconds: 30 } },
]

const WAITING: Plan = { request: { game: 'simple', seats: 3, bots: 1, listed: true }, lines: 1 }

/** A game under way is kept this close to its end, so that a test can finish it quickly. */
const MOVES_LEFT = 12
const DEALS = 50

const cutOf = (moves: number) => Math.max(Math.ceil(moves / 2), moves - MOVES_LEFT)
const peopleOf = ({ request }: Plan) => request.seats - (request.bots ?? 0)

async function seatPeople(url: string, plan: Plan, count: number): Promise<Table> {
  const { roomId } = await call<{ roomId: string }>(`${url}/api/rooms`, undefined, plan.request)
  const path = `${url}/api/rooms/${roomId}`
  const tokens: Table['tokens'][number][] = []
  for (const name of ['Ann', '小明', 'Cy'].slice(0, count)) {
    const joining = { name, key: `key of ${name}`, entropy: `entropy of ${name}` }
    tokens.push(await call(`${path}/join`, undefined, joining))
  }
  for (let line = 0; line < (plan.lines ?? 0); line++) {
    const message = {
      id: `line-${line}`,
      text: `你好 🎴 ${line}`,
      ...(line === 1 && { to: ['p2'] }),
    }
    await call(`${path}/chat`, tokens[0]?.token, message)
  }
  return { roomId, tokens }
}

const storageOf = (url: string, { roomId }: Table) =>
  call<object>(`${url}/controls/copy`, undefined, { roomId })

/** A room's storage, and the answer to each viewer's every GET. */
async function copyRoom(url: string, table: Table) {
  const storage = await storageOf(url, table)
  const room = `${url}/api/rooms/${table.roomId}`
  const shown = []
  for (const token of [undefined, ...table.tokens.map((seat) => seat.token)]) {
    const paths = ['', '/chat', '/events', '/replay', '/replay/steps']
    for (const path of paths) {
      const answer = await call<Partial<StepPage>>(room + path, token)
      shown.push({ token, path, answer })
      if (answer.steps && answer.cursor) paths.push(`/replay/steps?after=${answer.cursor}`)
    }
  }
  return { ...table, storage, shown }
}

/** Plays a room to its end at `url`. An earlier copy of it is then opened at `spareUrl`. */
async function playRoom(
  url: string,
  spareUrl: string,
  plan: Plan,
  library: Library,
  game: GameDefinition,
) {
  const choose = basicPlayer(library, game)
  for (let deal = 0; deal < DEALS; deal++) {
    const table = await seatPeople(url, plan, peopleOf(plan))
    const { roomId } = table
    const room = `${url}/api/rooms/${roomId}`
    // One turn runs out, so that the log has the clock's moves too.
    const { turnSeconds = 0 } = plan.request
    await call(`${url}/controls/wait`, undefined, { roomId, ms: 1000 * turnSeconds })
    const copies = []
    do {
      const { seq } = await call<SeatDocument>(room)
      if (seq >= (plan.fewestMoves ?? 1)) copies.push({ seq, storage: await storageOf(url, table) })
    } while (await playStep(url, table, choose))
    const replay = await call<Replay>(`${room}/replay`)
    const storage = copies.findLast(({ seq }) => seq <= cutOf(replay.actions.length))?.storage
    if (!storage) continue
    await call(`${spareUrl}/controls/load`, undefined, { roomId, storage })
    const playing = await copyRoom(spareUrl, table)
    return { rooms: { playing, finished: await copyRoom(url, table) }, replay }
  }
  throw new Error(`No game of ${game.id} was long enough in ${DEALS} deals`)
}

async function playLocally(plan: Plan, library: Library, local: Local, game: GameDefinition) {
  const { seats, bots, turnSeconds } = plan.request
  const options = plan.localOptions ?? plan.request.options
  const settings = { seats, bots, turnSeconds, options, seed: 1, botDelayMs: 0 }
  const viewers = [null, ...Array.from({ length: peopleOf(plan) }, (_, index) => `p${index + 1}`)]
  const save = async (lastSeq?: number) => {
    const room = local.createLocalRoom(game, settings)
    await room.connect('p1').say('你好 🎴')
    if (seats > 1) await room.connect('p1').say('just for you', ['p2'])
    await playOn(room.follow(), basicPlayer(library, game), lastSeq)
    const shown = await shownLocally(room, viewers)
    const saved = { snapshot: room.snapshot(), shown, replay: room.replay() }
    room.close()
    return saved
  }
  const finished = await save()
  return { playing: await save(cutOf(finished.snapshot.actions.length)), finished }
}

/** A snapshot in mid-game with each viewer's view, the moves that followed, and how it ended. */
function playEngine(library: Library, game: GameDefinition, { players, options }: Replay) {
  const engine = library.startGame(game, { players, options, seed: 1 })
  const random = new library.SeededRandomProvider(1)
  const bot = library.botFor(game, 'basic')
  const seenBy = (viewer: string | null) => ({
    view: engine.viewFor(viewer),
    legal: engine.legalActions(viewer),
  })
  const steps = []
  while (engine.getState().status === 'playing') {
    const [playerId] = engine.getState().waitingFor
    const chosen = playerId && bot({ playerId, options, ...seenBy(playerId), events: [], random })
    const move = chosen
      ? { playerId, type: chosen.type, payload: chosen.payload }
      : engine.timeoutAction()
    const shown = [null, ...players].map((viewer) => ({ viewer, ...seenBy(viewer) }))
    steps.push({
      snapshot: engine.createSnapshot(),
      shown,
      move: { action: move, timeout: !chosen },
    })
    const { allowed, denyReason } = engine.dispatch(move, { timeout: !chosen })
    if (!allowed) throw new Error(`${game.id} denied its bot's move: ${denyReason}`)
  }
  const rest = steps.slice(Math.floor(steps.length / 2))
  const moves = rest.map(({ move }) => move)
  return { snapshot: rest[0]?.snapshot, shown: rest[0]?.shown, moves, end: engine.createSnapshot() }
}

/** Writes a file for each game, and one for a waiting room, from an unpacked release. */
export async function writeFixtures(release: string, folder: string): Promise<void> {
  const load = (path: string) => import(pathToFileURL(join(release, 'src', path, 'index.ts')).href)
  const write = (name: string, fixture: object) =>
    writeFileSync(join(folder, `${name}.json.gz`), gzipSync(JSON.stringify(fixture), { level: 9 }))
  const library: Library = await load('.')
  const local: Local = await load('local')
  const bundle = await bundleWorker(release, { controls: true })
  const [{ url, stop }, spare] = await Promise.all([startWorker(bundle), startWorker(bundle)])
  try {
    mkdirSync(folder, { recursive: true })
    for (const plan of PLANS) {
      const { game: id } = plan.request
      const exported: GameDefinition[] = Object.values(await load(`games/${id}`))
      const game = exported.find((each) => each.id === id && each.seats)
      if (!game) throw new Error(`The release has no game ${id}`)
      const played = await playRoom(url, spare.url, plan, library, game)
      const saved = await playLocally(plan, library, local, game)
      const engine = playEngine(library, game, played.replay)
      console.error(`${id}: ${played.replay.actions.length} moves`)
      write(id, { ...played, local: saved, engine })
    }
    write('waiting', await copyRoom(url, await seatPeople(url, WAITING, 1)))
  } finally {
    await Promise.all([stop(), spare.stop()])
  }
}
