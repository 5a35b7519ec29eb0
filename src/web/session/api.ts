import { createHttp } from '../../client/http.ts'
import { createClient } from '../../client/index.ts'
import { fetchAndSetClock } from './server-time.ts'

/** The server that served this page. */
export const client = createClient({ url: location.origin, fetch: fetchAndSetClock })

/** Calls one of that server's routes that the SDK has no function for. */
export const http = createHttp({ url: location.origin, fetch: fetchAndSetClock })
