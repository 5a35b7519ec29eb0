import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** By id, the file of each game that `examples/hosted.ts` lists in this copy of Decklet. None is loaded. */
export function hostedExamples(root: string): Map<string, string> {
  const folder = join(root, 'examples')
  const lines = readFileSync(join(folder, 'hosted.ts'), 'utf8').matchAll(
    /^export .* from '\.\/(.+)\.ts'/gm,
  )
  return new Map([...lines].map(([, id = '']) => [id, join(folder, `${id}.ts`)]))
}
