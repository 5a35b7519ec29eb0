import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { connect } from './connect.ts'
import { Console, type PageProps } from './console.tsx'
import { SignIn } from './sign-in.tsx'
import './admin.css'

const KEY = 'decklet:admin-secret'

/** The operator's console, behind its sign-in. */
export function AdminPage(props: PageProps): VNode {
  const [secret, setSecret] = useState(loadSecret)
  const [wasRefused, setWasRefused] = useState(false)
  function keep(next: string | undefined, isRefusal = false): void {
    saveSecret(next)
    setSecret(next)
    setWasRefused(isRefusal)
  }
  const admin = useMemo(() => secret && connect(secret, () => keep(undefined, true)), [secret])
  if (!admin) return <SignIn wasRefused={wasRefused} onSignIn={keep} />
  return <Console {...props} admin={admin} onSignOut={() => keep(undefined)} />
}

/** The secret that this tab signed in with. */
function loadSecret(): string | undefined {
  try {
    return sessionStorage.getItem(KEY) ?? undefined
  } catch {
    return undefined
  }
}

/** Keeps the secret until the tab is closed. `undefined` forgets it. */
function saveSecret(secret: string | undefined): void {
  try {
    if (secret === undefined) sessionStorage.removeItem(KEY)
    else sessionStorage.setItem(KEY, secret)
  } catch {
    // Storage is refused, so a reload asks for the secret again.
  }
}
