import { execFile } from 'node:child_process'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'

export const ROOT = join(import.meta.dirname, '../..')

// A user's shell has neither this checkout's tools and Node, nor the settings of `npm run`.
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_)|npm_config_(local_prefix|allow_scripts)|VITEST|GIT_)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  npm_config_audit: 'false',
  npm_config_prefer_offline: 'true',
}

/** Runs a command as a user would, and gives what it printed. A failure throws with all of that. */
export async function run(cwd, command, ...args) {
  try {
    const { stdout, stderr } = await promisify(execFile)(command, args, { cwd, env })
    return stdout + stderr
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`)
  }
}

/** Runs one of this checkout's tools. */
export const runTool = (cwd, name, ...args) =>
  run(cwd, process.execPath, join(ROOT, 'node_modules/.bin', name), ...args)
