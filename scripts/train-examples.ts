// `npm run train` makes each game's policy.json again, and `npm run train -- court` only that one.
import { execFileSync } from 'node:child_process'

/**
 * For each game, the flags of each run. With the same rules, they give the same file. Kingdom keeps a
 * policy of format 1, which no run has beaten.
 */
const RUNS: Readonly<Record<string, readonly string[]>> = {
  ages: ['--rounds 384 --players 3'],
  backgammon: ['--rounds 1536'],
  chess: ['--rounds 64'],
  // Large tables take most of the moves, so the game for two gets a run of its own.
  court: ['--rounds 1024', '--rounds 1024 --players 2', '--rounds 768'],
  fireworks: ['--rounds 384 --players 2', '--rounds 512', '--rounds 384 --players 2'],
  hearts: ['--rounds 768 --options {"target":30}', '--rounds 1280 --options {"target":30}'],
  hex: ['--rounds 512'],
  'liars-dice': ['--rounds 768'],
  traitors: ['--rounds 768'],
}

const wanted = process.argv.slice(2)
for (const id of wanted.length > 0 ? wanted : Object.keys(RUNS)) {
  const runs = RUNS[id]
  if (!runs) throw new Error(`There is no example '${id}': ${Object.keys(RUNS).join(', ')}`)
  const file = `src/games/${id}/policy.json`
  for (const [index, flags] of runs.entries()) {
    const from = index > 0 ? ['--from', file] : []
    const command = [
      'dist/cli/main.js',
      'train',
      id,
      '--out',
      file,
      '--games',
      '20',
      ...from,
      ...flags.split(' '),
    ]
    execFileSync(process.execPath, command, { stdio: 'inherit' })
  }
}
