import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Me } from '../../protocol/account-schemas.ts'
import { NotifySwitch } from '../notices/notify-switch.tsx'
import { isSignedIn, useMe, whenKnown } from '../session/me.ts'
import { useName } from '../session/use-name.ts'
import { useTitle } from '../site/brand.ts'
import { redirect, routeOf } from '../site/router.ts'
import { t } from '../text/language.ts'
import { Confirm } from '../ui/confirm.tsx'
import { Problem, TypedName } from '../ui/fields.tsx'
import { useLoaded } from '../ui/use-loaded.ts'
import { useTask } from '../ui/use-task.ts'
import { deleteAccount, makePasskey, rename, signIn, signOut } from './passkeys.ts'
import { SignInLink } from './sign-in-link.tsx'

/** Where a guest makes an account or signs in, and where an account is kept. */
export function AccountPage(): VNode {
  const me = useMe()
  const hasFailed = useLoaded(async () => !(await whenKnown()), []).value
  useTitle(t('Account'))
  if (!me && !hasFailed) return <main aria-busy="true" />
  return (
    <main class="panel narrow">
      <h1>{isSignedIn(me) ? <bdi>{me?.name ?? t('Account')}</bdi> : t('Sign in')}</h1>
      {me?.isBanned && <Problem text={t('You have been banned from this site.')} />}
      {me?.kind === 'account' && <Account me={me} />}
      {me?.kind === 'user' && <OwnThings me={me} />}
      {me?.kind === 'guest' && me.hasPasskeys && <Guest />}
      {me?.kind === 'guest' && !me.hasPasskeys && !me.signIn && (
        <p>{t('This site has no accounts. This browser keeps your games.')}</p>
      )}
      {me?.signIn && <SignInLink class="button primary" />}
      {(!me || (me.kind === 'nobody' && !me.needsAccount)) && (
        <Problem text={t('Accounts cannot be reached just now. You can still play.')} />
      )}
    </main>
  )
}

function Guest(): VNode {
  const [name, setName] = useName()
  const task = useTask()
  const run = (work: () => Promise<void>) => task.run(() => work().then(goOn))
  // WebAuthn needs a secure page, and a name rather than a number for its host.
  if (!window.PublicKeyCredential || /^[\d.]+$|^\[/.test(location.hostname)) {
    return (
      <p>{t('Passkeys work only at an https address or on localhost, in a recent browser.')}</p>
    )
  }
  return (
    <>
      <button type="button" aria-busy={task.isBusy} onClick={() => run(signIn)}>
        {t('Sign in with a passkey')}
      </button>
      <Problem text={task.error} />
      <h2>{t('New here?')}</h2>
      <p>
        {t(
          'An account keeps your games on every device. It needs no password or email: your device makes a passkey.',
        )}
      </p>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault()
          run(() => makePasskey(name))
        }}
      >
        <TypedName name={name} onChange={setName} required />
        <button type="submit" class="primary" aria-busy={task.isBusy}>
          {t('Make an account')}
        </button>
      </form>
    </>
  )
}

/** Back to the screen that sent them here, if one did. */
function goOn(): void {
  const next = new URLSearchParams(location.search).get('next') ?? ''
  if (/^\/(?![/\\])/.test(next) && routeOf(next)) redirect(next)
}

function Account({ me }: { me: Me }): VNode {
  const [name, setName] = useState(me.name ?? '')
  const [isDeleting, setDeleting] = useState(false)
  const [news, setNews] = useState<string>()
  const task = useTask()
  function run(work: () => Promise<void>, done?: string): void {
    setNews(undefined)
    task.run(() => work().then(() => setNews(done)))
  }
  return (
    <>
      <form
        class="field-row"
        onSubmit={(event) => {
          event.preventDefault()
          run(() => rename(name), t('Saved. Games that have begun keep the old name.'))
        }}
      >
        <TypedName name={name} onChange={setName} required />
        <button type="submit">{t('Save')}</button>
      </form>
      <p class="news" role="status">
        {news}
      </p>
      <Problem text={task.error} />
      <a class="button primary" href="/">
        {t('See the games')}
      </a>
      <OwnThings me={me} />
      <div class="buttons">
        <button
          type="button"
          onClick={() => run(() => makePasskey(me.name ?? ''), t('The passkey was added.'))}
        >
          {t('Add a passkey')}
        </button>
        <button type="button" onClick={() => run(signOut)}>
          {t('Sign out')}
        </button>
      </div>
      <button type="button" class="link" onClick={() => setDeleting(true)}>
        {t('Delete account')}
      </button>
      {isDeleting && (
        <Confirm
          question={t('Delete your account?')}
          consequence={t(
            'You resign your games. Your name, messages and ratings are erased, and cannot be brought back.',
          )}
          yes={t('Yes, delete')}
          onConfirm={deleteAccount}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  )
}

function OwnThings({ me }: { me: Me }): VNode {
  return (
    <>
      {me.hasRatings && (
        <a class="button" href="/players/me">
          {t('Your ratings and past games')}
        </a>
      )}
      <NotifySwitch />
    </>
  )
}
