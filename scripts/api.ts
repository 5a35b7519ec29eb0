// Records the public API under api/. With --check, fails if the record is out of date.
// Either way, it fails if something that was released is gone, or a signature has a type that cannot be imported.
import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { commandHelp } from './api/command.ts'
import { openApiDocument } from './api/openapi.ts'
import { breaksOf } from './api/releases.ts'
import { typeReport } from './api/types.ts'
import { exportProblems } from './api/unexported.ts'

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values
const types = typeReport()
const record = {
  'types.md': types.text,
  'openapi.json': await openApiDocument(),
  'command.txt': commandHelp(),
}
const files = Object.entries(record).map(([name, text]) => [`api/${name}`, text] as const)

/** Prints how `text` differs from the file, if it does. */
function differs(file: string, text: string): boolean {
  const args = ['--no-pager', 'diff', '--no-index', '--', file, '-']
  return spawnSync('git', args, { input: text, stdio: ['pipe', 'inherit', 'inherit'] }).status !== 0
}

if (check) {
  const stale = files.filter(([file, text]) => differs(file, text))
  if (stale.length > 0) {
    console.error(`
The public API differs from ${stale.map(([file]) => file).join(' and ')}, as shown above.
If you meant that, run \`npm run api\` and commit api/ with your change.`)
    process.exitCode = 1
  } else console.error('The public API is as api/ records it')
} else {
  mkdirSync('api', { recursive: true })
  for (const [file, text] of files) writeFileSync(file, text)
  console.error(`Wrote ${files.map(([file]) => file).join(', ')}`)
}

const breaks = breaksOf(record)
if (breaks.length > 0) {
  console.error(`
Programs that were written against a release would break:
${breaks.map((line) => `  ${line}`).join('\n')}
Put these back as they were. Rewriting the record does not help: see api/README.md.`)
  process.exitCode = 1
} else console.error('Nothing that was released is gone')

const problems = exportProblems(types.unexported)
if (problems.length > 0) {
  console.error(`
${problems.join('\n')}
Take the type out of the signature, or export it. The exceptions are in scripts/api/unexported.ts.`)
  process.exitCode = 1
}
