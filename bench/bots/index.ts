// `npm run bench:bots` plays every match, and `npm run bench:bots -- uno` those whose name fits that pattern.
import { BUNDLED_MATCHES } from './bundled.ts'
import { EXAMPLE_MATCHES } from './examples.ts'
import { playMatch } from './match.ts'

const pattern = new RegExp(process.argv[2] ?? '')
for (const match of [...EXAMPLE_MATCHES, ...BUNDLED_MATCHES]) {
  if (pattern.test(match.name)) console.log(playMatch(match))
}
