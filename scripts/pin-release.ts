// Pins a release, so that every later version is tested against it. Usage: npm run pin -- <commit>
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { writeFixtures } from './release/fixtures.ts'
import { ROOT, unpack } from './release/source.ts'

const [name] = process.argv.slice(2)
if (!name) throw new Error('Name the release: npm run pin -- <commit or tag>')
const args = ['rev-parse', '--short=7', '--verify', `${name}^{commit}`]
const commit = execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim()

const fixtures = join(ROOT, 'test/release/fixtures', commit)
// They stand for what operators already hold, so they are never made afresh.
if (existsSync(fixtures)) throw new Error(`${commit} is pinned already, in ${fixtures}`)
await writeFixtures(unpack(commit), fixtures)
console.error(`Pinned ${commit}`)
