import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

/** A project that has the setup script and nothing else. */
function newProject() {
  const folder = mkdtempSync(join(tmpdir(), 'decklet-setup-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  cpSync('scripts/setup.mjs', join(folder, 'scripts/setup.mjs'))
  return folder
}

/** Runs the script as if on Windows. With an empty PATH it cannot install anything. */
function setUpOnWindows(folder, nodeVersion) {
  const pretend = `
    Object.defineProperty(process, 'platform', { value: 'win32' })
    Object.defineProperty(process.versions, 'node', { value: '${nodeVersion}' })`
  const args = ['--import', `data:text/javascript,${encodeURIComponent(pretend)}`]
  return spawnSync(process.execPath, [...args, 'scripts/setup.mjs'], {
    cwd: folder,
    env: { PATH: '' },
    encoding: 'utf8',
  })
}

test.each(['20.11.1', '22.18.0'])(
  'on Windows with Node %s, setup says what to install and changes nothing',
  (version) => {
    const folder = newProject()
    const { status, stderr } = setUpOnWindows(folder, version)
    expect(status).toBe(1)
    expect(stderr).toContain(`this is Node ${version}, and wrangler needs Node 22.19 or later`)
    expect(stderr).toContain('Install the LTS version from https://nodejs.org')
    expect(readdirSync(folder)).toEqual(['scripts'])
  },
)

test.each(['22.19.0', '24.0.0'])(
  'on Windows with Node %s, setup needs no other Node',
  (version) => {
    const folder = newProject()
    writeFileSync(join(folder, 'package-lock.json'), '{}')
    mkdirSync(join(folder, 'node_modules'))
    const lockfileHash = createHash('sha256').update('{}').digest('hex')
    writeFileSync(join(folder, 'node_modules/.installed'), lockfileHash)
    expect(setUpOnWindows(folder, version)).toMatchObject({ status: 0, stderr: '' })
    expect(readdirSync(folder)).not.toContain('.node')
  },
)
