import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { checkSecret } from './connect.ts'
import { Form, useTitle } from './controls.tsx'

interface SignInProps {
  /** The server has stopped taking the secret that this tab held. */
  wasRefused: boolean
  onSignIn(secret: string): void
}

/** Asks for the site's secret, and checks it. */
export function SignIn({ wasRefused, onSignIn }: SignInProps): VNode {
  const [typed, setTyped] = useState('')
  const checking = useTask()
  useTitle('Sign in')
  async function signIn(): Promise<void> {
    await checkSecret(typed.trim())
    onSignIn(typed.trim())
  }
  const refusal = wasRefused ? 'The secret has changed. Sign in again.' : undefined
  return (
    <main class="admin admin-sign-in">
      <Form class="panel" onSubmit={() => checking.run(signIn)}>
        <h1>Console</h1>
        <p class="admin-note">
          For whoever runs this site. Enter its <code>ADMIN_TOKEN</code>, which is kept only until
          you close this tab.
        </p>
        <label class="field">
          <span>Secret</span>
          <input
            type="password"
            value={typed}
            required
            autocomplete="current-password"
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <Problem text={checking.isBusy ? undefined : (checking.error ?? refusal)} />
        <button type="submit" class="primary" aria-busy={checking.isBusy}>
          Sign in
        </button>
      </Form>
    </main>
  )
}
