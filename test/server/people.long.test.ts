// One file, since each costs the runtime a second or two to load.
import { beforeEach } from 'vitest'
import './people/guests.ts'
import './people/passkeys.ts'
import './people/previews.ts'
import './people/ratings.ts'
import { freshSite } from './site.ts'

beforeEach(freshSite)
