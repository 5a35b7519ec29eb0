import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { commandBreaks } from './command-breaks.ts'
import { routeBreaks } from './route-breaks.ts'
import { typeBreaks } from './type-breaks.ts'

/** The folder that has a frozen record of each release. */
export const RELEASES = join(import.meta.dirname, '../../api/releases')

/** The files of a record. */
export const RECORD_FILES = ['types.md', 'openapi.json', 'command.txt'] as const

/** The text of each file of a record. */
export type ApiRecord = Readonly<Record<(typeof RECORD_FILES)[number], string>>

/** The one released type that has gained a choice, as docs/upgrading.md tells its users. */
const KNOWN_BREAK = '83183a5: ActionDefinition.phase can also be readonly Phase[]'

/** Everything that some release had and this record lacks, a line for each. */
export function breaksOf(today: ApiRecord): string[] {
  const compare = {
    'types.md': typeBreaks,
    'openapi.json': routeBreaks,
    'command.txt': commandBreaks,
  }
  return readdirSync(RELEASES)
    .flatMap((release) =>
      RECORD_FILES.flatMap((file) => {
        const released = readFileSync(join(RELEASES, release, file), 'utf8')
        return compare[file](released, today[file]).map((line) => `${release}: ${line}`)
      }),
    )
    .filter((line) => line !== KNOWN_BREAK)
}
