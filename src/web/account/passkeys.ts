// Each change of account, with what it means for the seats and notices of this browser.
import {
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
  startAuthentication,
  startRegistration,
  WebAuthnError,
} from '@simplewebauthn/browser'
import type { Me } from '../../protocol/account-schemas.ts'
import { allBatches } from '../../protocol/admin.ts'
import { renewNotices, stopNotices } from '../notices/subscription.ts'
import { http } from '../session/api.ts'
import { claimSeats } from '../session/claim-seats.ts'
import { setMe } from '../session/me.ts'
import { forgetSeat, heldSeats } from '../session/seats.ts'
import { save, savedKeys } from '../session/storage.ts'
import { t } from '../text/language.ts'

/** Makes a passkey. The first turns a guest into an account. */
export async function makePasskey(name: string): Promise<void> {
  const optionsJSON = await http<PublicKeyCredentialCreationOptionsJSON>(
    '/visitor/passkeys/options',
    {
      body: { name },
    },
  )
  const credential = await startRegistration({ optionsJSON }).catch(explain)
  setMe(await http<Me>('/visitor/passkeys', { body: { name, credential } }))
}

/** Signs in, and brings the games that this browser has under way. */
export async function signIn(): Promise<void> {
  const optionsJSON = await http<PublicKeyCredentialRequestOptionsJSON>(
    '/visitor/sign-in/options',
    {
      body: {},
    },
  )
  const credential = await startAuthentication({ optionsJSON }).catch(explain)
  setMe(await http<Me>('/visitor/sign-in', { body: { credential } }))
  await Promise.allSettled([claimSeats({ replaces: true }), renewNotices({ isForced: true })])
}

/** Renames the account. */
export async function rename(name: string): Promise<void> {
  setMe(await http<Me>('/visitor/name', { body: { name } }))
}

/** Signs out, and leaves nothing in this browser with which the next person could play as them. */
export async function signOut(): Promise<void> {
  await claimSeats()
  await stopNotices()
  await http('/visitor/sign-out', { body: {} })
  startAfresh()
}

/** Deletes the account, with its name in every game. */
export async function deleteAccount(): Promise<void> {
  await claimSeats()
  await stopNotices()
  await allBatches((cursor) => http('/visitor/delete', { body: { cursor } }))
  startAfresh()
}

function startAfresh(): void {
  for (const { roomId } of heldSeats()) forgetSeat(roomId)
  const secrets = ['invitation:', 'join:', 'witness:'].flatMap(savedKeys)
  for (const key of [...secrets, 'key', 'name', 'has-account-rooms']) save(key, undefined)
  save('signed-out', Date.now())
  location.replace('/')
}

function explain(error: unknown): never {
  const code = error instanceof WebAuthnError ? error.code : undefined
  if (code === 'ERROR_AUTHENTICATOR_PREVIOUSLY_REGISTERED')
    throw new Error(t('This device already has a passkey for your account.'))
  // A browser does not tell a cancelled request from a missing passkey, on purpose.
  if (error instanceof Error && error.name === 'NotAllowedError')
    throw new Error(t('No passkey was used, so nothing has changed.'))
  throw error
}
