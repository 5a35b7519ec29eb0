// What a browser gives the site, to be sent notices.
import * as z from 'zod'

/** The push services of Chrome and its relatives, Firefox, Safari and Edge. */
const PUSH_SERVICE =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|([a-z\d-]+\.)+(push\.apple|notify\.windows)\.com)\//

const text = z.string().min(1).max(200)

/** The body of `POST /api/visitor/notices`. Any other address would have the site send requests for a stranger. */
export const subscriptionSchema = z.strictObject({
  endpoint: z.string().max(2000).regex(PUSH_SERVICE, "must be at a browser's own push service"),
  keys: z.object({
    p256dh: z.string().regex(/^B[\w-]{86}=?$/, 'must be a P-256 key, in base64url'),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, 'must be 16 bytes, in base64url'),
  }),
  language: z.string().max(35),
  texts: z
    .strictObject({ turn: text, start: text, rematch: text })
    .describe('What each notice says, in that language'),
})

/** A browser that has asked for notices. */
export type Subscription = z.output<typeof subscriptionSchema>

/** What a notice tells of. */
export type NoticeKind = keyof Subscription['texts']
