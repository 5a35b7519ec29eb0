import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

/** A server in a process of its own, on a loopback port. It lasts no longer than this process. */
export interface Server {
  readonly url: string
  /** The id of its process, which leads a group. */
  readonly pid: number
  /** Kills it with SIGKILL, and starts it again on the same port and storage. */
  crash(): Promise<void>
  /** Kills it, and deletes its storage. */
  stop(): Promise<void>
}

/**
 * Runs a script that takes a port and then the arguments that `prepare` returns, and sends back its
 * URL. `prepare` gets a folder for storage, and `onLine` all that the script prints.
 */
export async function startProcess(
  script: string,
  prepare: (folder: string) => string[] | Promise<string[]>,
  onLine: (line: string) => void,
): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), 'decklet-'))
  let child: ChildProcess | undefined

  async function start(port: string): Promise<string> {
    // In a process group of its own, so that one signal reaches its children too.
    child = fork(script, [port, ...args], {
      detached: true,
      silent: true,
      env: { ...process.env, TMPDIR: folder },
    })
    for (const input of [child.stdout, child.stderr]) {
      if (input) createInterface({ input }).on('line', onLine)
    }
    const [url] = await Promise.race([once(child, 'message'), once(child, 'close')])
    if (typeof url !== 'string') throw new Error('The server did not start')
    return url
  }

  function kill(): Promise<unknown> | undefined {
    if (child?.exitCode !== null || child.signalCode !== null || !child.pid) return undefined
    process.kill(-child.pid, 'SIGKILL')
    return once(child, 'close')
  }

  function cleanUp(): void {
    void kill()
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }

  const exit = () => process.exit(130)
  process.on('SIGINT', exit).on('SIGTERM', exit).on('exit', cleanUp)
  const args = await prepare(folder)
  const url = await start('0')
  return {
    url,
    get pid() {
      return child?.pid ?? 0
    },
    async crash() {
      if (child?.exitCode !== null) throw new Error('The server ended by itself')
      await kill()
      await start(new URL(url).port)
    },
    async stop() {
      await kill()
      cleanUp()
      process.off('SIGINT', exit).off('SIGTERM', exit).off('exit', cleanUp)
    },
  }
}
