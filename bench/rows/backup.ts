import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathOfRoom } from '../../src/cli/rooms/folder.ts'
import { readRoomFile } from '../../src/cli/rooms/room-file.ts'
import { openSite } from '../../src/cli/rooms/site.ts'
import { peakBytes, workerdPid } from '../backup/resident.ts'
import { ADMIN_TOKEN, type Site, withSite } from '../backup/site.ts'
import { printTable } from '../report.ts'
import { probe, timeOf } from '../scale/probe.ts'
import { ask, openTable } from '../scale/table.ts'

const MAIN = join(import.meta.dirname, '../../src/cli/main.ts')
const SIZES = [10_000, 100_000]
const MOVES_PER_CALL = 10_000
/** Long enough for a server that does not wait for the other side to run ahead of it. */
const STALL_MS = 3000
const MB = 1_000_000

type Figures = Record<string, number>

/** The time and memory that one room takes to back up and restore, at two sizes. */
export default async function backup(): Promise<void> {
  console.log('A counting game, one run each. "Held" is what the isolate keeps after a collection,')
  console.log('beyond what it kept before, while the other side has stalled.')
  const columns: Figures[] = []
  for (const moves of SIZES) {
    const folder = mkdtempSync(join(tmpdir(), 'decklet-'))
    try {
      columns.push(await measure(folder, moves))
    } finally {
      rmSync(folder, { recursive: true, force: true })
    }
  }
  const names = Object.keys(columns[0] ?? {})
  printTable([
    ['', ...SIZES.map((moves) => `${moves} moves`)],
    ...names.map((name) => [name, ...columns.map((column) => column[name] ?? Number.NaN)]),
  ])
}

async function measure(folder: string, moves: number): Promise<Figures> {
  const [source, saved] = [join(folder, 'source'), join(folder, 'backup')]
  const roomId = await withSite(source, (site) => playedRoom(site, moves))
  const out = await withSite(source, (site) => costOf(site, 'backup', saved, roomId, '--only'))
  const back = await withSite(join(folder, 'target'), async (site) => {
    const cost = await costOf(site, 'restore', saved)
    const { seq } = await ask<{ seq: number }>(`${site.url}/api/rooms/${roomId}`)
    if (seq !== moves) throw new Error(`${seq} of ${moves} moves were restored`)
    return cost
  })
  const path = pathOfRoom(saved, roomId)
  const file = await buffer(readRoomFile(path))
  const heldOut = await withSite(source, (site) => heldInExport(site, roomId))
  const heldBack = await withSite(join(folder, 'other'), (site) =>
    heldInRestore(site, roomId, file),
  )
  return {
    'file, MB': file.length / MB,
    'gzipped, MB': statSync(path).size / MB,
    ...out,
    'backup: held by the isolate, MB': heldOut / MB,
    ...back,
    'restore: held by the isolate, MB': heldBack / MB,
  }
}

async function playedRoom({ url }: Site, moves: number): Promise<string> {
  const { roomId, tokens } = await openTable(url, { game: 'counter', seats: 1, options: { moves } })
  for (let seq = MOVES_PER_CALL; seq <= moves; seq += MOVES_PER_CALL) {
    await probe(url, 'room', roomId, 'playUntil', tokens, seq)
  }
  return roomId
}

/** Runs `decklet rooms`. A peak includes garbage, and workerd's also SQLite's cache. */
async function costOf({ url }: Site, verb: string, ...args: string[]): Promise<Figures> {
  await ask(`${url}/api/games`)
  const workerd = workerdPid()
  const before = peakBytes(workerd)
  const command = spawn(process.execPath, [...process.execArgv, MAIN, 'rooms', verb, ...args], {
    env: { DECKLET_URL: url, ADMIN_TOKEN },
    stdio: ['ignore', 'ignore', 'inherit'],
  })
  let commandPeak = Number.NaN
  const watch = setInterval(() => {
    commandPeak = peakBytes(command.pid) || commandPeak
  }, 10)
  const ms = await timeOf(() => once(command, 'exit'))
  clearInterval(watch)
  if (command.exitCode !== 0) throw new Error(`decklet rooms ${verb} failed`)
  return {
    [`${verb}: seconds`]: ms / 1000,
    [`${verb}: the command's peak, MB`]: commandPeak / MB,
    [`${verb}: rise of workerd's peak, MB`]: (peakBytes(workerd) - before) / MB,
  }
}

/** With a reader that stalls after the first piece. */
async function heldInExport({ url, liveBytes }: Site, roomId: string): Promise<number> {
  const { admin } = openSite(url, ADMIN_TOKEN)
  await admin.showRoom(roomId)
  const before = await liveBytes()
  const reader = (await admin.exportRoom(roomId)).getReader()
  await reader.read()
  await sleep(STALL_MS)
  const held = (await liveBytes()) - before
  while (!(await reader.read()).done);
  return held
}

/** With a sender that stalls before the last byte. */
async function heldInRestore(site: Site, roomId: string, file: Buffer): Promise<number> {
  await ask(`${site.url}/api/games`)
  const before = await site.liveBytes()
  let held = Number.NaN
  const stalling = new ReadableStream<Uint8Array>({
    start: (controller) => controller.enqueue(file.subarray(0, -1)),
    async pull(controller) {
      await sleep(STALL_MS)
      held = (await site.liveBytes()) - before
      controller.enqueue(file.subarray(-1))
      controller.close()
    },
  })
  await openSite(site.url, ADMIN_TOKEN).admin.restoreRoom(roomId, stalling)
  return held
}
