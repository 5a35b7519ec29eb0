import { isoBase64URL, isoCBOR } from '@simplewebauthn/server/helpers'
import { api, ORIGIN, visitor } from '../harness.ts'

/** A browser with a cookie jar, which has opened the site. */
export async function openBrowser() {
  const browser = {
    cookie: '',
    async ask(path, { headers, ...init } = {}) {
      const answer = await api(path, { ...init, headers: { Cookie: browser.cookie, ...headers } })
      browser.cookie = answer.headers.get('Set-Cookie')?.split(';')[0] ?? browser.cookie
      return answer
    },
    post: (path, body = {}) => browser.ask(path, { body }),
    async join(roomId, name = 'Ann') {
      const { body } = await browser.post(`/rooms/${roomId}/join`, {
        name,
        key: crypto.randomUUID(),
      })
      return visitor(roomId, body)
    },
    rooms: async () => (await browser.ask('/my/rooms')).body.rooms.map(({ roomId }) => roomId),
    async makeAccount(name, passkey) {
      const { body } = await browser.post('/visitor/passkeys/options', { name })
      return browser.post('/visitor/passkeys', { name, credential: await passkey.create(body) })
    },
    async signIn(passkey, changes) {
      const { body } = await browser.post('/visitor/sign-in/options')
      return browser.post('/visitor/sign-in', { credential: await passkey.get(body, changes) })
    },
  }
  await browser.post('/visitor')
  return browser
}

const bytesOf = (text) => new TextEncoder().encode(text)
const concat = (...parts) => Uint8Array.from(parts.flatMap((part) => [...part]))
const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
const encode = isoBase64URL.fromBuffer

/** An authenticator with one passkey. Like those that sync, it keeps no counter. */
export async function makePasskey() {
  const algorithm = { name: 'Ed25519' }
  const pair = await crypto.subtle.generateKey(algorithm, true, ['sign', 'verify'])
  const rawId = crypto.getRandomValues(new Uint8Array(16))
  const id = encode(rawId)
  const credential = (response) => ({ id, rawId: id, type: 'public-key', response })
  const clientData = (type, challenge, origin) =>
    bytesOf(JSON.stringify({ type, challenge, origin }))
  return {
    async create({ challenge, rp }) {
      const point = new Uint8Array(await crypto.subtle.exportKey('raw', pair.publicKey))
      const key = isoCBOR.encode(
        new Map([
          [1, 1],
          [3, -8],
          [-1, 6],
          [-2, point],
        ]),
      )
      const site = await sha256(bytesOf(rp.id))
      const authData = concat(site, [0x45, 0, 0, 0, 0], new Uint8Array(16), [0, 16], rawId, key)
      const attestation = new Map([
        ['fmt', 'none'],
        ['attStmt', new Map()],
        ['authData', authData],
      ])
      return credential({
        clientDataJSON: encode(clientData('webauthn.create', challenge, ORIGIN)),
        attestationObject: encode(isoCBOR.encode(attestation)),
      })
    },
    async get(options, changes = {}) {
      const { challenge, rpId, origin = ORIGIN, claimsId = id } = { ...options, ...changes }
      const data = clientData('webauthn.get', challenge, origin)
      const authData = concat(await sha256(bytesOf(rpId)), [0x05, 0, 0, 0, 0])
      const signed = concat(authData, await sha256(data))
      const signature = new Uint8Array(await crypto.subtle.sign(algorithm, pair.privateKey, signed))
      const response = {
        clientDataJSON: encode(data),
        authenticatorData: encode(authData),
        signature: encode(signature),
      }
      return { ...credential(response), id: claimsId, rawId: claimsId }
    },
    id,
  }
}
