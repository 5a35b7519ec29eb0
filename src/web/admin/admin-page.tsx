import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { connect } from './connect.ts'
import { Console, type PageProps } from './console.tsx'
import { loadSecret, saveSecret } from './secret.ts'
import { SignIn } from './sign-in.tsx'
import './admin.css'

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
