import { execFileSync } from 'node:child_process'

/** The text as the linter would lay it out in a file at `path`. */
export function formatted(path: string, text: string): string {
  const args = ['node_modules/@biomejs/biome/bin/biome', 'format', `--stdin-file-path=${path}`]
  return execFileSync(process.execPath, args, { input: text, encoding: 'utf8' })
}
