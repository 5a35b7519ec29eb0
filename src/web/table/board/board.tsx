import type { JSX } from 'preact'
import type { Scene } from '../scene.ts'

/** Whether a zone is a space of one of the game's boards. */
export function isOnBoard({ boards }: Scene, zoneId: string): boolean {
  return Object.values(boards).some(({ spaces }) => Object.hasOwn(spaces, zoneId))
}

/** One of the game's boards. It fills the box that it is given, which must have a height. */
export function Board({ scene, name }: { scene: Scene; name: string }): JSX.Element {
  return (
    <div class="board">
      {Object.keys(scene.boards[name]?.spaces ?? {}).map((space) => (
        <button key={space} type="button" onClick={() => scene.tap(`zone:${space}`)}>
          {space}
        </button>
      ))}
    </div>
  )
}
