import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { inScratch } from '../../scripts/docs/scratch.ts'

const root = process.cwd()
const env = { ...process.env, NO_COLOR: '1' }

function run(cwd, script, ...args) {
  const command = ['--conditions=decklet-source', join(root, script), ...args]
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd, env })
  return { status, output: `${stdout}${stderr}` }
}
const decklet = (cwd, ...args) => run(cwd, 'src/cli/main.ts', ...args)

test('each template makes a project that passes the check, its own tests and the type checker', () => {
  inScratch(root, (cwd) => {
    const games = { cards: 'Brink', board: 'Crossing', script: 'Boast' }
    for (const [template, name] of Object.entries(games)) {
      const flag = template === 'cards' ? [] : ['--template', template]
      expect(decklet(cwd, 'new', template, '--from', root, ...flag).status).toBe(0)
      expect(existsSync(join(cwd, template, 'games'))).toBe(false)
      // Without its manifest, a project finds this checkout under the name decklet.
      rmSync(join(cwd, template, 'package.json'))
      expect(decklet(cwd, 'check', `${template}/src/game.ts`, '--strict')).toEqual({
        status: 0,
        output: expect.stringContaining(`${name} passes every check`),
      })
    }
    const conditions = ['decklet-source']
    const config = { ssr: { resolve: { conditions } } }
    writeFileSync(join(cwd, 'vitest.config.js'), `export default ${JSON.stringify(config)}`)
    expect(run(cwd, 'node_modules/vitest/vitest.mjs', 'run')).toEqual({
      status: 0,
      output: expect.stringContaining('9 passed'),
    })
    // The library is source here, and so needs its own stricter settings.
    const tsconfig = {
      extends: ['./cards/tsconfig.json', join(root, 'tsconfig.base.json')],
      compilerOptions: {
        customConditions: conditions,
        lib: ['es2023', 'dom', 'dom.iterable'],
        types: ['vite/client'],
      },
      include: ['*/src/game.ts', '*/src/page.ts', '*/test'],
    }
    writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify(tsconfig))
    expect(run(cwd, 'node_modules/typescript/bin/tsc')).toEqual({ status: 0, output: '' })
  })
})

test('an unknown template is refused with the choices, and nothing is made', () => {
  inScratch(root, (cwd) => {
    expect(decklet(cwd, 'new', 'mine', '--template', 'dice')).toEqual({
      status: 2,
      output: expect.stringContaining('cards, board, script'),
    })
    expect(readdirSync(cwd)).toEqual([])
  })
})
