// Who the site takes this browser for. Asking is also what gives a guest their cookie.
import { useEffect } from 'preact/hooks'
import type { Me } from '../../protocol/account-schemas.ts'
import { useOutsideValue } from '../ui/use-outside-value.ts'
import { http } from './api.ts'
import { oneTabAtATime } from './one-tab.ts'
import { onSavedElsewhere, save } from './storage.ts'

const listeners = new Set<() => void>()
let known: Me | undefined
let asking: Promise<Me | undefined> | undefined

/** Who this is, once the server has said. It is `undefined` if it could not, and is then asked again next time. */
export function whenKnown(): Promise<Me | undefined> {
  // Two new tabs would otherwise each be given a cookie, and one would overwrite the other.
  asking ??= oneTabAtATime('me', () => http<Me>('/visitor', { body: {} })).then(note, () => {
    asking = undefined
    return undefined
  })
  return asking
}

/** Who this is, as far as is known. */
export function useMe(): Me | undefined {
  const [me] = useOutsideValue(
    () => known,
    (onChange) => {
      listeners.add(onChange)
      return () => listeners.delete(onChange)
    },
  )
  useEffect(() => void whenKnown(), [])
  return me
}

/** Whether someone is signed in, with a passkey or through the app. */
export function isSignedIn(me: Me | undefined): boolean {
  return me?.kind === 'account' || me?.kind === 'user'
}

/** Takes the answer to a change of account, and tells the other tabs. */
export function setMe(me: Me): void {
  note(me)
  save('me-changed', Date.now())
}

/** Follows what other tabs do to the account. One that signs out takes its seats with it. */
export function followOtherTabs(): void {
  onSavedElsewhere((key) => {
    if (key === 'signed-out') location.reload()
    if (key !== 'me-changed') return
    asking = undefined
    void whenKnown()
  })
}

function note(me: Me): Me {
  const isUnsure = me.kind === 'nobody' && !me.needsAccount
  known = me
  asking = isUnsure ? undefined : Promise.resolve(me)
  for (const listener of listeners) listener()
  return me
}
