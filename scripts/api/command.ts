import { execFileSync } from 'node:child_process'

/** The help of the built `decklet` command, and of each command under it. */
export function commandHelp(...command: string[]): string {
  const args = [...command, '--help']
  const text = execFileSync(process.execPath, ['dist/cli/main.js', ...args], { encoding: 'utf8' })
  const listed = text
    .split('\nCommands:\n')[1]
    ?.split('\n\n')[0]
    ?.match(/(?<=^ {2})\w[\w-]*/gm)
  if (!listed && command.length === 0) throw new Error(`The help lists no commands:\n${text}`)
  const below = (listed ?? []).filter((name) => name !== 'help')
  const pages = below.map((name) => commandHelp(...command, name))
  return [`$ decklet ${args.join(' ')}\n${text}`, ...pages].join('\n')
}
