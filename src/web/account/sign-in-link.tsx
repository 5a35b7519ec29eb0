import type { VNode } from 'preact'
import type { Me } from '../../protocol/account-schemas.ts'
import { isSignedIn, useMe } from '../session/me.ts'
import { t } from '../text/language.ts'

/** The way to sign in and come back here, for someone who is not signed in on a site that has one. */
export function SignInLink(props: { class?: string }): VNode | null {
  const me = useMe()
  const href = me && !isSignedIn(me) && signInAddress(me)
  return href ? (
    <a class={props.class} href={href}>
      {t('Sign in')}
    </a>
  ) : null
}

/** In the header: the name of whoever is signed in, or else the way to sign in. */
export function AccountLink(): VNode {
  const me = useMe()
  if (!isSignedIn(me)) return <SignInLink class="account-link" />
  return (
    <a class="account-link" href="/account">
      <bdi>{me?.name ?? t('Account')}</bdi>
    </a>
  )
}

function signInAddress({ signIn, hasPasskeys }: Me): string | undefined {
  const address = signIn ?? (hasPasskeys ? '/account' : undefined)
  if (address === undefined) return undefined
  const url = new URL(address, location.href)
  url.searchParams.set('next', url.origin === location.origin ? location.pathname : here())
  return url.href
}

/** Without the fragment, which may hold a seat's token. */
function here(): string {
  return location.origin + location.pathname
}
