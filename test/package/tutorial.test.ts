import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { blocksOf, readPage, textOf } from '../../scripts/docs/pages.ts'
import { inScratch, writeProject } from '../../scripts/docs/scratch.ts'
import { stepsOf } from '../../scripts/docs/sources.ts'

const root = process.cwd()
const steps = stepsOf(blocksOf(readPage(root, 'docs/tutorial.md')))
const config = { ssr: { resolve: { conditions: ['decklet-source'] } } }

function runIn(cwd, project, script, args) {
  // The page's JSON file is only for the type check: a command writes the real one.
  writeProject(cwd, new Map([...project].filter(([file]) => !file.endsWith('.json'))))
  const command = ['--conditions=decklet-source', join(root, script), ...args]
  const env = { ...process.env, NO_COLOR: '1' }
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd, env })
  return { status, output: `${stdout}${stderr}` }
}

test('each command prints what the page shows, and the game passes its tests, first and last', () => {
  const tested = [steps.find(({ file }) => file === 'test/game.test.ts'), steps.at(-1)]
  inScratch(root, (cwd) => {
    writeFileSync(join(cwd, 'vitest.config.js'), `export default ${JSON.stringify(config)}`)
    for (const step of steps) {
      const { block, project } = step
      if (block.language === 'console') {
        const [command, ...rest] = block.lines
        expect(command.text).toMatch(/^\$ npx decklet /)
        const { output } = runIn(cwd, project, 'src/cli/main.ts', command.text.split(' ').slice(3))
        const [shown, cut] = textOf(rest).split(/^\.\.\.\n$/m)
        const printed = cut === undefined ? output : output.slice(0, shown.length)
        expect.soft(printed, block.place).toBe(shown)
      }
      if (tested.includes(step)) {
        const { status, output } = runIn(cwd, project, 'node_modules/vitest/vitest.mjs', ['run'])
        expect(output).toContain('2 passed')
        expect(status).toBe(0)
      }
    }
  })
})
