// One file, since each costs the runtime a second or two to load.
import { beforeEach } from 'vitest'
import './site/directory.ts'
import './site/erasure.ts'
import './site/files.ts'
import './site/hooks.ts'
import './site/jurisdiction.ts'
import './site/moderation.ts'
import './site/people-backup.ts'
import './site/reports.ts'
import { freshSite } from './site.ts'

beforeEach(freshSite)
