// What a site keeps beside its rooms: the directory, a backup, and trained policies.
import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Policy } from '../../src/ai/index.ts'
import type { GameDefinition } from '../../src/index.ts'
import type { Plan } from './plans.ts'
import { call, type Table } from './play.ts'
import { keep, storageOf } from './rooms.ts'
import { ADMIN_TOKEN, bundleWorker, startWorker } from './workers.ts'

/** One for each of the directory's indexes, and for its tables of users and of days. */
const LISTS = [
  '/rooms',
  '/rooms?game=tictactoe',
  '/rooms?status=finished',
  '/rooms?game=tictactoe&status=playing',
  '/rooms?user=user-Ann',
  '/rooms?user=user-Bob',
  '/days',
]

/** Runs the `decklet` command of a checkout, or of an unpacked release, and returns its output. */
export async function decklet(folder: string, ...args: string[]): Promise<string> {
  const command = ['--conditions=decklet-source', join(folder, 'src/cli/main.ts'), ...args]
  return (await promisify(execFile)(process.execPath, command, { env: { ADMIN_TOKEN } })).stdout
}

/** Gives the site a game between two signed-in users, and returns it. */
export async function usersRoom(release: string, site: string) {
  const worker = join(import.meta.dirname, 'users-worker.mjs')
  const { url, stop } = await startWorker(await bundleWorker(release, { controls: true, worker }))
  try {
    const { roomId } = await call<Table>(`${url}/api/rooms`, 'Ann', { game: 'tictactoe' })
    const tokens: Table['tokens'][number][] = []
    for (const name of ['Ann', 'Bob']) {
      tokens.push(await call(`${url}/api/rooms/${roomId}/join`, name, { name }))
    }
    return await keep(site, { roomId, tokens }, await storageOf(url, { roomId }))
  } finally {
    await stop()
  }
}

/** The directory's schema and rows, and what the operator's lists answered. */
export async function copyDirectory(site: string) {
  const shown = []
  const paths = [...LISTS]
  for (const path of paths) {
    const answer = await call<{ cursor?: string }>(`${site}/api/admin${path}`, ADMIN_TOKEN)
    shown.push({ path, answer })
    if (answer.cursor && path === '/rooms') paths.push(`/rooms?cursor=${answer.cursor}`)
  }
  return { tables: await call<object[]>(`${site}/controls/copyDirectory`, undefined, {}), shown }
}

/** The moves of a seeded game in which a policy plays every seat. */
export function movesOfPolicy(
  { startGame, SeededRandomProvider }: Plan['library'],
  { learnedBot }: typeof import('../../src/ai/index.ts'),
  game: GameDefinition,
  policy: Policy,
) {
  const engine = startGame(game, { players: ['p1', 'p2'], seed: 1 })
  const random = new SeededRandomProvider(1)
  const bot = learnedBot(policy, { game })
  const moves = []
  while (engine.getState().status === 'playing') {
    const {
      waitingFor: [playerId = ''],
      options,
    } = engine.getState()
    const seen = { view: engine.viewFor(playerId), legal: engine.legalActions(playerId) }
    const move = bot({ playerId, options, ...seen, events: [], random })
    const action = move && { playerId, type: move.type, payload: move.payload }
    if (!action || !engine.dispatch(action).allowed) throw new Error('The policy has no legal move')
    moves.push(action)
  }
  return moves
}

/** A policy, as a release's `decklet train` writes it after a few rounds. */
export async function trainPolicy(release: string, id: string): Promise<Policy> {
  const folder = mkdtempSync(join(tmpdir(), 'decklet-'))
  const file = join(folder, 'policy.json')
  try {
    await decklet(release, 'train', id, '--rounds=4', '--games=2', '--threads=1', `--out=${file}`)
    return JSON.parse(readFileSync(file, 'utf8'))
  } finally {
    rmSync(folder, { recursive: true })
  }
}
