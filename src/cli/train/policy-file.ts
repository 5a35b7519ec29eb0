import { existsSync } from 'node:fs'
import { mkdir, rename, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { type Policy, readPolicy } from '../../ai/learn/policy.ts'
import type { GameDefinition } from '../../engine/index.ts'
import { readText } from '../read-text.ts'
import { UsageError } from '../usage-error.ts'

/** The policy in a file. It must be this game's. */
export async function loadPolicy(path: string, game: GameDefinition): Promise<Policy> {
  const text = await readText(path)
  let policy: Policy
  try {
    policy = readPolicy(JSON.parse(text))
  } catch (error) {
    const cause = error instanceof SyntaxError ? 'This is not JSON' : (error as Error).message
    throw new UsageError(`${path}: ${cause}`)
  }
  if (policy.game === game.id) return policy
  throw new UsageError(`${path} was trained on ${JSON.stringify(policy.game)}, not on "${game.id}"`)
}

/** Throws unless the file is new, or holds a policy of this game, so that nothing else is written over. */
export async function checkOutput(path: string, game: GameDefinition): Promise<void> {
  if (existsSync(path)) await loadPolicy(path, game)
  await mkdir(dirname(path), { recursive: true })
}

/** Writes the file whole, or leaves it as it was. */
export async function savePolicy(path: string, policy: Policy): Promise<void> {
  const partial = `${path}.partial`
  await writeFile(partial, `${JSON.stringify(policy, null, 2)}\n`)
  await rename(partial, path)
}
