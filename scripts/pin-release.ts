// Pins a release, so that every later version is tested against it. Usage: npm run pin -- <commit>
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { RECORD_FILES, RELEASES } from './api/releases.ts'
import { writeFixtures } from './release/fixtures.ts'
import { ROOT, unpack } from './release/source.ts'

const [name] = process.argv.slice(2)
if (!name) throw new Error('Name the release: npm run pin -- <commit or tag>')
const args = ['rev-parse', '--short=7', '--verify', `${name}^{commit}`]
const commit = execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim()

const fixtures = join(ROOT, 'test/release/fixtures', commit)
// Fixtures stand for data that sites have already stored, so they are never regenerated.
if (existsSync(fixtures)) throw new Error(`${commit} is pinned already, in ${fixtures}`)
const release = unpack(commit)
await writeFixtures(release, fixtures)
for (const file of RECORD_FILES) cpSync(join(release, 'api', file), join(RELEASES, commit, file))
console.error(`Pinned ${commit}`)
