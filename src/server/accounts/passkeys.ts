// The two WebAuthn ceremonies: making a passkey, and signing in with one.
import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server'
import { decodeBase64Url, encodeBase64Url } from 'hono/utils/encode'
import { ApiError } from '../../protocol/api-error.ts'
import type { Database, Statement } from '../database/database.ts'
import type { Cookie } from './cookie.ts'

const CHALLENGE_MS = 5 * 60 * 1000
const MAX_PASSKEYS = 20

/** It is large, and most requests never need it. */
const library = () => import('@simplewebauthn/server')

/** A ceremony belongs to one site, and to the browser that has this cookie. */
export interface Ceremony {
  readonly database: Database
  readonly site: URL
  readonly cookie: Cookie
}

/** What the browser needs to make a passkey for this person. */
export async function beginPasskey(
  ceremony: Ceremony,
  userId: string,
  name: string,
): Promise<object> {
  const { database, site } = ceremony
  const others = await database.query<{ id: string }>(
    'SELECT id FROM decklet_passkeys WHERE user_id = ?',
    userId,
  )
  if (others.length >= MAX_PASSKEYS) {
    throw new ApiError('FORBIDDEN', `an account may have at most ${MAX_PASSKEYS} passkeys`)
  }
  const options = await (await library()).generateRegistrationOptions({
    rpName: site.hostname,
    rpID: site.hostname,
    userID: Uint8Array.from(new TextEncoder().encode(userId)),
    userName: name,
    userDisplayName: name,
    excludeCredentials: others,
    // The passkey itself names its account, so signing in needs no name.
    authenticatorSelection: { residentKey: 'required', userVerification: 'preferred' },
  })
  await keepChallenge(ceremony, options.challenge)
  return options
}

/** Checks a new passkey, and returns the statement that stores it. */
export async function finishPasskey(
  ceremony: Ceremony,
  userId: string,
  response: RegistrationResponseJSON,
): Promise<Statement> {
  const { verifyRegistrationResponse } = await library()
  const expected = await useChallenge(ceremony)
  const checked = await verifyRegistrationResponse({ ...expected, response }).catch(refuse)
  const { id, publicKey, counter } = checked.registrationInfo?.credential ?? refuse()
  const taken = await ceremony.database.query('SELECT 1 FROM decklet_passkeys WHERE id = ?', id)
  if (taken.length > 0) refuse()
  const key = encodeBase64Url(publicKey.slice().buffer)
  return ['INSERT INTO decklet_passkeys VALUES (?, ?, ?, ?)', id, userId, key, counter]
}

/** What the browser needs to sign in with any of this site's passkeys. */
export async function beginSignIn(ceremony: Ceremony): Promise<object> {
  const rpID = ceremony.site.hostname
  const options = await (await library()).generateAuthenticationOptions({ rpID })
  await keepChallenge(ceremony, options.challenge)
  return options
}

/** Checks a passkey's answer, and returns its account. */
export async function finishSignIn(
  ceremony: Ceremony,
  response: AuthenticationResponseJSON,
): Promise<{ id: string; name: string; isBanned: number }> {
  const { database } = ceremony
  const { verifyAuthenticationResponse } = await library()
  const expected = await useChallenge(ceremony)
  const [found] = await database.query<Found>(
    `SELECT a.id, name, public_key AS key, counter, a.id IN (SELECT user_id FROM decklet_bans) AS isBanned
      FROM decklet_passkeys p JOIN decklet_accounts a ON a.id = user_id WHERE p.id = ?`,
    response.id,
  )
  if (!found) throw new ApiError('NOT_FOUND', 'no account here has that passkey')
  const credential = {
    id: response.id,
    publicKey: decodeBase64Url(found.key),
    counter: found.counter,
  }
  const checked = await verifyAuthenticationResponse({ ...expected, response, credential }).catch(
    refuse,
  )
  if (!checked.verified) refuse()
  const { newCounter } = checked.authenticationInfo
  await database.query(
    'UPDATE decklet_passkeys SET counter = ? WHERE id = ?',
    newCounter,
    response.id,
  )
  return found
}

interface Found {
  readonly id: string
  readonly name: string
  readonly key: string
  readonly counter: number
  readonly isBanned: number
}

async function keepChallenge({ database, cookie }: Ceremony, challenge: string): Promise<void> {
  const now = Date.now()
  await database.batch([
    ['DELETE FROM decklet_challenges WHERE expires_at < ?', now],
    [
      'REPLACE INTO decklet_challenges VALUES (?, ?, ?)',
      cookie.hash,
      challenge,
      now + CHALLENGE_MS,
    ],
  ])
}

/** What an answer must match. Its challenge is deleted as it is read, so no answer works twice. */
async function useChallenge({ database, site, cookie }: Ceremony) {
  const [row] = await database.query<{ challenge: string }>(
    'DELETE FROM decklet_challenges WHERE cookie_hash = ? AND expires_at >= ? RETURNING challenge',
    ...[cookie.hash, Date.now()],
  )
  return {
    expectedChallenge: row?.challenge ?? refuse(),
    expectedOrigin: site.origin,
    expectedRPID: site.hostname,
    requireUserVerification: false,
  }
}

function refuse(): never {
  throw new ApiError('FORBIDDEN', "the passkey's answer is not for this request; try again")
}
