import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { run } from './run.ts'

const { folder, tarball } = inject('packed')
const project = join(folder, 'cards')
const read = (file) => readFileSync(join(project, file), 'utf8')

/** Trains a policy briefly, and makes it the game's bot as the manual says. */
async function addTrainedBot() {
  const flags = '--out src/policy.json --rounds 4 --threads 1 --games 4'.split(' ')
  await run(project, 'npx', '--no', 'decklet', 'train', 'src/game.ts', ...flags)
  const imports =
    "import { learnedBot } from 'decklet/ai'\nimport policy from './policy.json' with { type: 'json' }\n"
  const game = read('src/game.ts').replace(
    'defineGame({',
    '$& bots: { basic: learnedBot(policy) },',
  )
  writeFileSync(join(project, 'src/game.ts'), imports + game)
}

test('a project made by `decklet new` passes its tests, trains a bot, and would deploy', async () => {
  const cache = join(folder, 'runner')
  await run(folder, 'npm', 'install', '--prefix', cache, tarball)
  await run(folder, join(cache, 'node_modules/.bin/decklet'), 'new', 'cards')
  await run(project, 'npm', 'test')
  await addTrainedBot()
  // Its `predeploy` is `npm test`, which now has the policy to compile and to play.
  const output = await run(project, 'npm', 'run', 'deploy', '--', '--dry-run')
  expect(output).toMatch(/Tests .*\d+ passed/)
  expect(output).toContain('--dry-run: exiting now')

  // The policy is in the page's build, but not in what a visitor must download first.
  // The minifier rewrites numbers and escapes, so the search is for a run of letters.
  const [letters] = JSON.parse(read('src/policy.json')).weights.match(/[A-Z]{16}/)
  const withPolicy = readdirSync(join(project, '.wrangler/web/assets')).filter((file) =>
    read(`.wrangler/web/assets/${file}`).includes(letters),
  )
  expect(withPolicy).toHaveLength(1)
  expect(read('.wrangler/web/index.html')).not.toContain(withPolicy[0])
})
