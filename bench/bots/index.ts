// `npm run bench:bots` plays every match, and `npm run bench:bots -- uno` those whose name fits that pattern.
import { BUNDLED_MATCHES } from './bundled.ts'
import { EXAMPLE_MATCHES } from './examples.ts'
import { playMatch, type Yardstick } from './match.ts'
import { OUTSIDE_YARDSTICKS } from './outside/index.ts'
import { UNSEEN_GAME } from './unseen.ts'

const matches = [...EXAMPLE_MATCHES, ...BUNDLED_MATCHES].map(
  (match): Yardstick => ({ name: match.name, measure: () => playMatch(match) }),
)
const pattern = new RegExp(process.argv[2] ?? '')
for (const { name, measure } of [...OUTSIDE_YARDSTICKS, UNSEEN_GAME, ...matches]) {
  if (pattern.test(name)) console.log(`${name}: ${await measure()}`)
}
