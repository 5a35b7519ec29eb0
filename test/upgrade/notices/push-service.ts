import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'

/** A push service on loopback, which also holds its browsers' keys. */
export async function startPushService() {
  const browsers = new Map()
  const server = createServer(async (request, response) => {
    const { keys, received, answers } = browsers.get(request.url)
    const notice = decrypt(await buffer(request), keys)
    received.push({ notice, headers: request.headers, at: Date.now() })
    const answer = answers.shift() ?? [201]
    if (answer !== 'nothing') response.writeHead(...answer).end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** A browser for which the service gives these answers, and then accepts everything. */
    subscribe(answers = []) {
      const path = `/send/${browsers.size}`
      const keys = { pair: createECDH('prime256v1'), auth: randomBytes(16) }
      const p256dh = keys.pair.generateKeys('base64url')
      const received = []
      browsers.set(path, { keys, received, answers })
      const subscription = {
        endpoint: `https://fcm.googleapis.com${path}`,
        keys: { p256dh, auth: keys.auth.toString('base64url') },
      }
      return { subscription, received }
    },
    stop() {
      server.closeAllConnections()
      server.close()
    },
  }
}

/** RFC 8291, with one record of RFC 8188. */
function decrypt(body, { pair, auth }) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)]
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), sender])
  const secret = Buffer.from(hkdfSync('sha256', pair.computeSecret(sender), auth, info, 32))
  const derive = (name, length) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length))
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12))
  cipher.setAuthTag(sealed.subarray(-16))
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()])
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)))
}
