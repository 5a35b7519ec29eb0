import { readFileSync } from 'node:fs'

/** An entry point: the name that programs import, such as `decklet/client`, and its built file. */
export type EntryPoint = { name: string; file: string }

/** The entry points that package.json lists, in its order. */
export function entryPoints(): EntryPoint[] {
  const manifest: { exports: Record<string, { default?: string }> } = JSON.parse(
    readFileSync('package.json', 'utf8'),
  )
  return Object.entries(manifest.exports).flatMap(([path, { default: file }]) =>
    file ? { name: path.replace('.', 'decklet'), file } : [],
  )
}
