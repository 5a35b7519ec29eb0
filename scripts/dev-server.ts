import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseEnv } from 'node:util'

/** The real Worker under `wrangler dev`, on a loopback port, with storage of its own. */
export interface DevServer {
  readonly url: string
  /** What wrangler and the Worker have printed. */
  output(): string
  /** Ends it, and starts it again on the same port and storage. `SIGKILL` makes that a crash. */
  restart(signal?: NodeJS.Signals): Promise<void>
  /** Ends it, and deletes its storage. */
  stop(): Promise<void>
}

/** What to run, where it is not the bundled Worker, taking any client's seed. */
export interface DevServerOptions {
  /** Worker variables, such as `RATE_LIMITS: 'off'`. */
  readonly vars?: Readonly<Record<string, string>>
  /** Another wrangler.toml. */
  readonly config?: string
}

const ROOT = join(import.meta.dirname, '..')
const HOST = '127.0.0.1'
const START_MS = 90_000
const GRACE_MS = 3000

/** Starts the Worker, and waits until it answers. */
export async function startDevServer(options: DevServerOptions = {}): Promise<DevServer> {
  const port = await freePort()
  const url = `http://${HOST}:${port}`
  const storage = mkdtempSync(join(tmpdir(), 'decklet-'))
  const args = [
    ...[join(ROOT, 'node_modules/wrangler/bin/wrangler.js'), 'dev', '--persist-to', storage],
    ...['--ip', HOST, '--port', String(port), '--inspector-port', '0'],
    ...(options.config ? ['--config', options.config] : [join(ROOT, 'scripts/seeded-worker.mjs')]),
    ...Object.entries(options.vars ?? {}).flatMap(([key, value]) => ['--var', `${key}:${value}`]),
  ]
  const offline = parseEnv(readFileSync(join(ROOT, 'scripts/offline.env'), 'utf8'))
  let child: ChildProcess | undefined
  let output = ''

  async function start(): Promise<void> {
    // In a process group of its own, so that one signal reaches workerd and esbuild too.
    child = spawn(process.execPath, args, {
      cwd: ROOT,
      env: { ...process.env, ...offline, DECKLET_AS_DEPLOYED: 'true' },
      detached: true,
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (chunk) => {
        output += chunk
      })
    }
    const deadline = Date.now() + START_MS
    while (!(await isServing(url))) {
      if (hasEnded(child) || Date.now() > deadline) {
        await stop()
        throw new Error(`wrangler dev did not start:\n${output}`)
      }
      await sleep(100)
    }
  }

  async function end(signal: NodeJS.Signals): Promise<void> {
    if (!child) return
    const exited = hasEnded(child) ? undefined : once(child, 'exit')
    signalGroup(child, signal)
    await Promise.race([exited, sleep(GRACE_MS, undefined, { ref: false })])
    // workerd may outlive wrangler while a socket is open.
    signalGroup(child, 'SIGKILL')
    await exited
    child = undefined
  }

  async function stop(): Promise<void> {
    await end('SIGTERM')
    process.off('exit', killOnExit).off('SIGINT', interrupt).off('SIGTERM', interrupt)
    rmSync(storage, { recursive: true, force: true, maxRetries: 5 })
  }

  // A group of its own gets no Ctrl-C, and would outlive whoever started it.
  const killOnExit = () => child && signalGroup(child, 'SIGKILL')
  const interrupt = () => process.exit(130)
  process.on('exit', killOnExit).on('SIGINT', interrupt).on('SIGTERM', interrupt)

  await start()
  return {
    url,
    output: () => output,
    restart: (signal = 'SIGTERM') => end(signal).then(start),
    stop,
  }
}

function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null
}

function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (pid !== undefined) process.kill(-pid, signal)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
  }
}

async function isServing(url: string): Promise<boolean> {
  try {
    const response = await fetch(`${url}/api/games`, { signal: AbortSignal.timeout(2000) })
    await response.body?.cancel()
    return response.ok
  } catch {
    return false
  }
}

/** A loopback port that nothing listens on. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST)
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}
