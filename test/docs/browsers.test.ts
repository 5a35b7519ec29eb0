import { readFileSync } from 'node:fs'
import { resolveConfig } from 'vite'
import { expect, test } from 'vitest'
import template from '../../template/vite.config.ts'
import site from '../../vite.config.ts'

async function targetOf(config) {
  return (await resolveConfig({ ...config, configFile: false }, 'build')).build.target
}

test("the site's build and a new project's target the browsers that the manual names", async () => {
  const [, chrome, firefox, safari, ios] = readFileSync('docs/page.md', 'utf8').match(
    /Chrome or Edge (\d+), Firefox (\d+), or Safari ([\d.]+) \(iOS ([\d.]+)\)/,
  )
  const named = [
    `chrome${chrome}`,
    `edge${chrome}`,
    `firefox${firefox}`,
    `safari${safari}`,
    `ios${ios}`,
  ]
  expect([await targetOf(site), await targetOf(template)]).toEqual([named, named])
})
