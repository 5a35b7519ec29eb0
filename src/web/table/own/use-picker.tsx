import type { ComponentChildren } from 'preact'
import type { GameDefinition } from '../../../engine/rules/game-definition.ts'
import type { TableProps } from '../../site/game-page.ts'
import type { Picker } from './part-props.ts'
import { useScene } from './use-scene.tsx'

/** What `usePicker` returns. */
export interface TablePicker<Game extends GameDefinition = GameDefinition> extends Picker<Game> {
  /** The buttons, forms and sheets for all of a move that is not chosen on the table. Draw them in a `Felt`. */
  readonly controls: ComponentChildren
}

/** Gives a whole `Table` of your own the generic table's move picker, controls and words. */
export function usePicker<Game extends GameDefinition>(props: TableProps<Game>): TablePicker<Game>
export function usePicker(props: TableProps): TablePicker {
  const { moves, picker } = useScene(props)
  const controls = (
    <>
      {moves.controls}
      {moves.sheet}
    </>
  )
  return { ...picker, controls }
}
