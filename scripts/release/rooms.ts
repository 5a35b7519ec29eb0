// Rooms on a release's server: what each stored, and what it showed.
import type { Replay } from '../../src/index.ts'
import type { StepPage } from '../../src/protocol/http.ts'
import type { SeatDocument } from '../../src/protocol/seat-document.ts'
import { firstDeal, momentToKeep, offersUndo, type Plan, peopleOf } from './plans.ts'
import { basicPlayer, call, playStep, type Table } from './play.ts'

/** The addresses of two servers. Games are played on one, and the `site` is given copies to keep. */
export interface Servers {
  readonly url: string
  readonly site: string
}

const MOVES_BEFORE_RESIGNING = 2
/** A room archives its game and tells the directory from its alarm, which is never set for now. */
const SOONEST_ALARM_MS = 1

const pathOf = (url: string, { roomId }: Table) => `${url}/api/rooms/${roomId}`

/** A room's tables, keys and alarm, and the time. */
export const storageOf = (url: string, { roomId }: Pick<Table, 'roomId'>) =>
  call<object>(`${url}/controls/copy`, undefined, { roomId })

const wait = (url: string, { roomId }: Pick<Table, 'roomId'>, ms: number) =>
  call(`${url}/controls/wait`, undefined, { roomId, ms })

async function seatPeople(url: string, plan: Plan, count = peopleOf(plan).length): Promise<Table> {
  const { roomId } = await call<{ roomId: string }>(`${url}/api/rooms`, undefined, plan.request)
  const path = `${url}/api/rooms/${roomId}`
  const tokens: Table['tokens'][number][] = []
  for (const name of ['Ann', '小明', 'Cy', 'Di'].slice(0, count)) {
    const joining = { name, key: `key of ${name}`, entropy: `entropy of ${name}` }
    tokens.push(await call(`${path}/join`, undefined, joining))
  }
  const hostStarts = plan.game.teams ?? plan.game.roles
  if (hostStarts && count === peopleOf(plan).length)
    await call(`${path}/start`, tokens[0]?.token, {})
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

/** A room's storage, and the answer to each viewer's every GET. */
async function copyRoom(url: string, table: Table) {
  const storage = await storageOf(url, table)
  const shown = []
  for (const token of [undefined, ...table.tokens.map((seat) => seat.token)]) {
    const paths = ['', '/chat', '/events', '/replay', '/replay/steps']
    for (const path of paths) {
      const answer = await call<Partial<StepPage>>(pathOf(url, table) + path, token)
      shown.push({ token, path, answer })
      if (answer.steps && answer.cursor) paths.push(`/replay/steps?after=${answer.cursor}`)
    }
  }
  return { ...table, storage, shown }
}

/** Opens a room's storage on the site, which enters it in the directory, and copies it from there. */
export async function keep(site: string, table: Table, storage: object) {
  await call(`${site}/controls/load`, undefined, { roomId: table.roomId, storage })
  await call(pathOf(site, table))
  await wait(site, table, SOONEST_ALARM_MS)
  return copyRoom(site, table)
}

/** One room at two times, under way and finished, and its replay. */
export function playRoom({ url, site }: Servers, plan: Plan) {
  const choose = basicPlayer(plan.library, plan.game)
  return firstDeal(plan, async () => {
    const table = await seatPeople(url, plan)
    // One turn runs out, so that the log has the clock's moves too.
    await wait(url, table, 1000 * (plan.request.turnSeconds ?? 0))
    const moments = []
    do {
      const { seq, view, room } = await call<SeatDocument>(pathOf(url, table))
      if (room.status === 'playing' && seq >= (plan.fewestMoves ?? 0)) {
        moments.push({ seq, view, storage: await storageOf(url, table) })
      }
    } while (await playStep(url, table, choose))
    const kept = momentToKeep(plan, moments)
    if (!kept) return undefined
    const playing = await keep(site, table, kept.storage)
    const replay = await call<Replay>(`${pathOf(url, table)}/replay`)
    return { playing, finished: await copyRoom(url, table), replay }
  })
}

/** A room whose people resign after a few moves, one after another, until the game is over. */
export async function resignRoom({ url, site }: Servers, plan: Plan) {
  const table = await seatPeople(url, { ...plan, lines: 0 })
  const choose = basicPlayer(plan.library, plan.game)
  for (let move = 0; move < MOVES_BEFORE_RESIGNING; move++) await playStep(url, table, choose)
  for (const { token } of table.tokens) {
    const { room } = await call<SeatDocument>(pathOf(url, table))
    if (room.status === 'playing') await call(`${pathOf(url, table)}/resign`, token, {})
  }
  while (await playStep(url, table, choose));
  await wait(url, table, SOONEST_ALARM_MS)
  return keep(site, table, await storageOf(url, table))
}

/** A room in which someone may take a move back, and what they were shown once they had. */
export function undoRoom({ url, site }: Servers, plan: Plan) {
  const choose = basicPlayer(plan.library, plan.game)
  return firstDeal(plan, async () => {
    const table = await seatPeople(url, plan)
    const path = pathOf(url, table)
    while (await playStep(url, table, choose)) {
      for (const { token } of table.tokens) {
        if (!offersUndo((await call<SeatDocument>(path, token)).legal)) continue
        const kept = await keep(site, table, await storageOf(url, table))
        await call(`${path}/actions`, token, { id: 'undo', action: { type: 'UNDO' } })
        return { ...kept, undone: { token, answer: await call<SeatDocument>(path, token) } }
      }
    }
    return undefined
  })
}

/** A listed room that waits for a second person. */
export async function waitingRoom({ site }: Servers, plan: Plan) {
  const request = { game: plan.game.id, seats: 3, bots: 1, listed: true }
  const table = await seatPeople(site, { ...plan, request, lines: 1 }, 1)
  await wait(site, table, SOONEST_ALARM_MS)
  return copyRoom(site, table)
}
