import { readdirSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { extname, resolve } from 'node:path'
import { createJiti } from 'jiti'
import type { GameDefinition } from '../engine/index.ts'
import { isRecord } from '../engine/utils/json.ts'
import { ownPackage, resolveOwn } from './own-package.ts'
import { readText } from './read-text.ts'
import './register.ts'
import { UsageError } from './usage-error.ts'

/** The ids of the games that come with Decklet. Each is a folder. */
const BUNDLED = readdirSync(new URL('../games', import.meta.url)).filter(
  (name) => !name.includes('.'),
)

/** Whether a game with this id comes with Decklet. */
export function isBundled(id: string): boolean {
  return BUNDLED.includes(id)
}

/** The game that an argument names: a bundled id, or a file, with `#name` if it exports several. */
export async function loadGame(argument: string): Promise<GameDefinition> {
  const plain = (text: string) => text.toLowerCase().replace(/[\s_-]/g, '')
  const bundled = BUNDLED.find((id) => plain(id) === plain(argument))
  const [, path = argument, name] = /^(.+)#([\w$-]+)$/.exec(argument) ?? []
  const exported = Object.entries(
    bundled ? await import(`../games/${bundled}/index.ts`) : await importFile(path),
  )
  const games = exported.filter((entry): entry is [string, GameDefinition] => isGame(entry[1]))
  const named = games.filter(([key, { id }]) => name === undefined || name === key || name === id)
  const [game, ...others] = new Set(named.map(([, each]) => each))
  if (game && others.length === 0) return game
  if (games.length === 0)
    throw new UsageError(`${path} exports no game: export what defineGame returns`)
  const choices = games.map(([key]) => `${path}#${key}`).join(', ')
  throw new UsageError(`say which game: ${choices}`)
}

async function importFile(path: string): Promise<object> {
  const file = resolve(path)
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    const ids = BUNDLED.join(', ')
    throw new UsageError(`'${path}' is no file, and no bundled game (${ids})`)
  }
  const jiti = createJiti(file, {
    alias: missingPackages(file),
    virtualModules: hasOtherCopy(file) ? {} : await runningModules(),
    interopDefault: false,
    fsCache: false,
  })
  try {
    const source = await readText(file)
    return (await jiti.evalModule(source, {
      filename: file,
      ext: extname(file).toLowerCase(),
      async: true,
      forceTranspile: true,
    })) as object
  } catch (error) {
    throw new UsageError(
      `${path} cannot be loaded: ${error instanceof Error ? error.message : error}`,
    )
  }
}

/**
 * The engine and the bots as this process has them. From source, jiti would load a second copy, whose
 * bots cannot read the journal behind a view that the first made.
 */
async function runningModules(): Promise<Record<string, object>> {
  return { decklet: await import('../index.ts'), 'decklet/ai': await import('../ai/index.ts') }
}

/** Whether a file's project has a Decklet other than the one that is running. */
function hasOtherCopy(file: string): boolean {
  try {
    return createRequire(file).resolve('decklet') !== resolveOwn('decklet')
  } catch {
    return false
  }
}

/** Aliases for the packages that a file cannot resolve, so that a lone file works outside any project. */
function missingPackages(file: string): Record<string, string> {
  const require = createRequire(file)
  const isMissing = (name: string) => {
    try {
      return !require.resolve(name)
    } catch {
      return true
    }
  }
  const entries = Object.keys(ownPackage.exports).filter((path) => !path.includes('*'))
  // An alias also stands for the paths below it, unless a longer one does.
  const games = BUNDLED.flatMap((id) => [`./${id}`, `./${id}/words`])
  const names = ['zod', ...[...entries, ...games].map((path) => `decklet${path.slice(1)}`)]
  return Object.fromEntries(names.filter(isMissing).map((name) => [name, resolveOwn(name)]))
}

function isGame(value: unknown): value is GameDefinition {
  return isRecord(value) && Array.isArray(value.plugins) && isRecord(value.seats)
}
