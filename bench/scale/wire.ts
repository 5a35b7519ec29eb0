import { once } from 'node:events'
import { type AddressInfo, connect, createServer } from 'node:net'

/** Another address of a server on loopback, which counts what the server sends through it. */
export interface Wire {
  readonly url: string
  /** After compression, with the frames' own headers. */
  bytes: number
}

/** Opens one. It closes with the process. */
export async function wireTo(url: string): Promise<Wire> {
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: '127.0.0.1', port: Number(new URL(url).port), noDelay: true })
    server.on('data', (data) => {
      wire.bytes += data.length
    })
    client.pipe(server).pipe(client)
    for (const end of [client, server]) end.on('error', () => {}).unref()
  })
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening')
  const wire = { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, bytes: 0 }
  return wire
}
