import { createClient } from '../../client/index.ts'
import { fetchAndSetClock } from './server-time.ts'

/** The server that served this page. */
export const client = createClient({ url: location.origin, fetch: fetchAndSetClock })
