import { on, once } from 'node:events'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { bundle } from '../scale/bundle.ts'
import { PROBED_WORKER } from '../scale/probe.ts'

/** The secret of every site here. */
export const ADMIN_TOKEN = 'a-secret-for-the-backup-bench'

/** The probed Worker, with the operator's routes. */
export interface Site {
  readonly url: string
  /** The bytes of objects and buffers that the isolate holds after a collection. */
  liveBytes(): Promise<number>
}

/** Does some work in a workerd of its own, so that no earlier work has grown its memory. */
export async function withSite<Result>(
  storage: string,
  work: (site: Site) => Promise<Result>,
): Promise<Result> {
  const server = new Miniflare({
    ...convertV4MiniflareOptions({
      name: 'probed',
      host: '127.0.0.1',
      inspectorPort: 0,
      cf: false,
      modules: true,
      script: await bundle(PROBED_WORKER),
      compatibilityDate: '2026-08-15',
      bindings: { RATE_LIMITS: 'off', ADMIN_TOKEN },
      durableObjects: {
        ROOMS: { className: 'Room', useSQLite: true },
        LOBBIES: { className: 'Lobby', useSQLite: true },
      },
      handleStructuredLogs({ level, message }: { level: string; message: string }) {
        if (level === 'error') console.error(message)
      },
    }),
    resourcePersistencePath: storage,
  })
  try {
    const { origin } = await server.ready
    const inspector = `ws://${(await server.getInspectorURL()).host}/core:user:probed`
    return await work({ url: origin, liveBytes: () => liveBytes(inspector) })
  } finally {
    await server.dispose()
  }
}

async function liveBytes(inspector: string): Promise<number> {
  const socket = new WebSocket(inspector)
  const signal = AbortSignal.timeout(40_000)
  await once(socket, 'open', { signal })
  try {
    // Taking a snapshot collects the garbage.
    socket.send(JSON.stringify({ id: 1, method: 'HeapProfiler.takeHeapSnapshot' }))
    for await (const [{ data }] of on(socket, 'message', { signal })) {
      const { id, result } = JSON.parse(data)
      if (id === 1) socket.send(JSON.stringify({ id: 2, method: 'Runtime.getHeapUsage' }))
      if (id === 2) return result.usedSize + result.backingStorageSize
    }
    throw new Error('The inspector did not answer')
  } finally {
    socket.close()
  }
}
