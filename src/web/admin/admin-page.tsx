import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { loadForTab, saveForTab } from '../session/storage.ts'
import { connect } from './connect.ts'
import { Console, type PageProps } from './console.tsx'
import { SignIn } from './sign-in.tsx'
import './admin.css'

const KEY = 'admin-secret'

/** The operator's console, behind its sign-in. */
export function AdminPage(props: PageProps): VNode {
  const [secret, setSecret] = useState(() => loadForTab<string>(KEY))
  const [wasRefused, setWasRefused] = useState(false)
  function keep(next: string | undefined, isRefusal = false): void {
    saveForTab(KEY, next)
    setSecret(next)
    setWasRefused(isRefusal)
  }
  const admin = useMemo(() => secret && connect(secret, () => keep(undefined, true)), [secret])
  if (!admin) return <SignIn wasRefused={wasRefused} onSignIn={keep} />
  return <Console {...props} admin={admin} onSignOut={() => keep(undefined)} />
}
