// Builds the library, with its types, to dist/.
import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

// Three programs, since the globals of Node, Workers and browsers clash.
const PROJECTS = ['build', 'build-server', 'build-web'].map(
  (name) => `scripts/tsconfig.${name}.json`,
)

const root = fileURLToPath(new URL('..', import.meta.url))
const tsc = join(root, 'node_modules/typescript/bin/tsc')
const dist = join(root, 'dist')

function fail(message) {
  // Half a library would be worse than none: it could be published.
  rmSync(dist, { recursive: true, force: true })
  console.error(`build: ${message}`)
  process.exit(1)
}

/** Each CSV file that a module imports becomes a module, so that no user's tools need to know of it. */
function inlineCsvFiles(file) {
  const code = readFileSync(join(dist, file), 'utf8')
  const inlined = code.replace(/['"](\.[^'"]+\.csv)['"] with \{[^}]*\}/g, (_, name) => {
    const relative = join(dirname(file), name)
    const text = readFileSync(join(root, 'src', relative), 'utf8')
    writeFileSync(join(dist, `${relative}.js`), `export default ${JSON.stringify(text)}\n`)
    return `'${name}.js'`
  })
  if (inlined !== code) writeFileSync(join(dist, file), inlined)
}

rmSync(dist, { recursive: true, force: true })
for (const project of PROJECTS) {
  const { status } = spawnSync(process.execPath, [tsc, '-p', project], {
    cwd: root,
    stdio: 'inherit',
  })
  if (status !== 0) fail(`tsc failed on ${project}; its messages are above`)
}

// The page's styles and pictures go beside the code that imports them, for an author's bundler.
for (const file of readdirSync(dist, { recursive: true })) {
  const path = join(dist, file)
  if (file.endsWith('.js')) {
    for (const [, asset] of readFileSync(path, 'utf8').matchAll(
      /['"](\.[^'"]+\.(?:css|svg))(?:\?url)?['"]/g,
    )) {
      const relative = join(dirname(file), asset)
      mkdirSync(dirname(join(dist, relative)), { recursive: true })
      copyFileSync(join(root, 'src', relative), join(dist, relative))
    }
    inlineCsvFiles(file)
  } else if (file.endsWith('.d.ts')) {
    writeFileSync(path, readFileSync(path, 'utf8').replace(/^import ['"].*\.css['"];\n/gm, ''))
  }
}
copyFileSync(join(root, 'src/plugins/imports.d.ts'), join(dist, 'plugins/imports.d.ts'))
chmodSync(join(dist, 'cli/main.js'), 0o755)

const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const games = readdirSync(join(root, 'src/games')).filter((name) => !name.includes('.'))
const entries = Object.values(exports)
  .flatMap((target) => target.default ?? [])
  .flatMap((file) => (file.includes('*') ? games.map((id) => file.replace('*', id)) : file))
const missing = entries
  .flatMap((file) => [file, file.replace(/\.js$/, '.d.ts')])
  .filter((file) => !existsSync(join(root, file)))
if (missing.length > 0) fail(`package.json exports what was not built: ${missing.join(', ')}`)
console.error(`Built ${entries.length} entry points to dist/`)
