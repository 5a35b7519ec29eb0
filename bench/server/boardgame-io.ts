import { join } from 'node:path'
import { startProcess } from '../../scripts/chaos/process.ts'
import { printErrors, type Server } from './workerd.ts'

/**
 * Starts boardgame.io's server with the game `uno`, and its lobby API on the same port. With
 * `deltaState` it sends patches in place of states. A `seed` deals every match alike.
 */
export function startBoardgameIo(
  store: 'memory' | 'file',
  game: { compresses?: boolean; deltaState?: boolean; seed?: string } = {},
): Promise<Server> {
  return startProcess(
    join(import.meta.dirname, 'boardgame-io-host.ts'),
    (folder) => [JSON.stringify(game), ...(store === 'file' ? [join(folder, 'storage')] : [])],
    printErrors,
  )
}
