import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { ROOT, unpack } from '../../scripts/release/source.ts'
import { releases } from './releases.ts'

for (const { commit, skip } of releases) {
  describe.skipIf(skip)(`what was written for ${commit} compiles unchanged`, () => {
    let folder = ''

    // The release's games, examples and template, with today's source for all the rest.
    beforeAll(() => {
      const release = unpack(commit)
      folder = mkdtempSync(`${release}-compile-`)
      const input = execFileSync('git', ['archive', commit, 'examples', 'template'], { cwd: ROOT })
      execFileSync('tar', ['-x', '-C', folder], { input })
      // Without its manifest, the template finds this checkout under the name decklet.
      rmSync(join(folder, 'template/package.json'))
      cpSync(join(release, 'src/games'), join(folder, 'src/games'), { recursive: true })
      for (const name of readdirSync(join(ROOT, 'src')).filter((name) => name !== 'games')) {
        cpSync(join(ROOT, 'src', name), join(folder, 'src', name), { recursive: true })
      }
    })
    afterAll(() => rmSync(folder, { recursive: true, force: true }))

    function errorsIn(config: object): string {
      const file = join(folder, 'tsconfig.json')
      writeFileSync(file, JSON.stringify(config))
      const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
      const run = spawnSync(process.execPath, [tsc, '-p', file], { encoding: 'utf8' })
      return run.status === 0 ? '' : `tsc failed: ${run.stdout}${run.stderr}`
    }

    const onNode = {
      extends: join(ROOT, 'tsconfig.base.json'),
      compilerOptions: { types: ['node'] },
    }

    test('its games', () => {
      expect(errorsIn({ ...onNode, include: ['src/games'] })).toBe('')
    })

    test('its examples', () => {
      expect(errorsIn({ ...onNode, include: ['examples'] })).toBe('')
    })

    // An author's project sees the built declarations, under its own settings.
    test('its template', () => {
      expect(errorsIn({ extends: './template/tsconfig.json' })).toBe('')
    })
  })
}
