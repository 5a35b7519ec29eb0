import type { Context } from 'hono'
import type { Config } from '../config.ts'
import { signedInUser } from '../http/admission.ts'
import type { AppEnv } from '../http/route.ts'

/** Someone whom the site knows again on another visit: by the app's sign-in, a passkey or a cookie. */
export interface Visitor {
  readonly id: string
  readonly name?: string | undefined
  /** They have no account. */
  readonly isGuest: boolean
}

/** Who is asking, or `null` if the request does not say. */
export async function visitorOf(config: Config, c: Context<AppEnv>): Promise<Visitor | null> {
  const user = await signedInUser(config, c)
  return user && { ...user, isGuest: false }
}
