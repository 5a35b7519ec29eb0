// Makes a fresh clone ready to run: the dependencies, and a Node that is new enough for wrangler.
// It imports only Node's own modules, since it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'

const OLDEST_NODE = [22, 19]
const CONDA_NODE = 'nodejs=24'
const NPM_NODE = 'node@22.23.3'

const isWindows = process.platform === 'win32'
const root = join(dirname(fileURLToPath(import.meta.url)), '..')
const ownNodeFolder = join(root, '.node')
const ownNodes = [
  join(ownNodeFolder, 'bin/node'),
  join(ownNodeFolder, 'node_modules/node/bin/node'),
]

const say = (message) => console.error(`setup: ${message}`)

function run(command, args) {
  // npm is a .cmd file on Windows, which only a shell can start.
  const options = { cwd: root, stdio: ['ignore', 2, 2], shell: isWindows }
  return spawnSync(command, args, options).status === 0
}

function fail(message) {
  say(message)
  process.exit(1)
}

function installDependencies() {
  const stamp = join(root, 'node_modules/.installed')
  const lockfile = join(root, 'package-lock.json')
  const lockfileHash = () => createHash('sha256').update(readFileSync(lockfile)).digest('hex')
  const isLocked = existsSync(lockfile)
  if (isLocked && existsSync(stamp) && readFileSync(stamp, 'utf8') === lockfileHash()) return
  // `npm install` by hand leaves no stamp, but npm can tell that nothing is missing.
  const isComplete =
    existsSync(join(root, 'node_modules')) &&
    spawnSync('npm ls --include=dev', { cwd: root, stdio: 'ignore', shell: true }).status === 0
  if (!isComplete) {
    say('installing the dependencies')
    const command = isLocked ? 'ci' : 'install'
    const flags = ['--include=dev', '--no-audit', '--no-fund', '--loglevel=error']
    if (!run('npm', [command, ...flags])) fail(`\`npm ${command}\` failed; its messages are above`)
  }
  if (existsSync(lockfile)) writeFileSync(stamp, lockfileHash())
}

function isNewEnough(version) {
  const [major, minor] = version.split('.').map(Number)
  return major > OLDEST_NODE[0] || (major === OLDEST_NODE[0] && minor >= OLDEST_NODE[1])
}

function fetchNode() {
  say(`wrangler needs Node ${OLDEST_NODE.join('.')} or later, so one goes into .node/`)
  rmSync(ownNodeFolder, { recursive: true, force: true })
  const create = ['create', '--yes', '--quiet', '--prefix', ownNodeFolder]
  const channel = ['--override-channels', '--channel', 'conda-forge']
  if (run('micromamba', [...create, ...channel, CONDA_NODE])) return
  say(`micromamba is missing or failed, so it comes from the npm package ${NPM_NODE}`)
  mkdirSync(ownNodeFolder, { recursive: true })
  writeFileSync(
    join(ownNodeFolder, 'package.json'),
    JSON.stringify({ allowScripts: { node: true } }),
  )
  run('npm', ['install', '--prefix', ownNodeFolder, '--no-audit', '--no-fund', NPM_NODE])
}

/** npm looks for commands in node_modules/.bin first, so a link there changes every script's Node. */
function linkNode() {
  const link = join(root, 'node_modules/.bin/node')
  if (existsSync(link) || isNewEnough(process.versions.node)) return
  const works = (path) => spawnSync(path, ['--version']).status === 0
  if (!ownNodes.some(works)) fetchNode()
  const node = ownNodes.find(works)
  if (!node) fail(`could not get a newer Node; install Node ${OLDEST_NODE.join('.')} or later`)
  rmSync(link, { force: true })
  symlinkSync(relative(dirname(link), node), link)
  say('npm scripts now use the Node in .node/')
}

// Windows has no bin/node to link to, and by default only an administrator may make a link.
if (isWindows && !isNewEnough(process.versions.node)) {
  fail(
    `this is Node ${process.versions.node}, and wrangler needs Node ${OLDEST_NODE.join('.')} or later.\n` +
      'Install the LTS version from https://nodejs.org, or with `winget install OpenJS.NodeJS.LTS`.\n' +
      'Then open a new terminal, and run this command again.',
  )
}
installDependencies()
linkNode()
