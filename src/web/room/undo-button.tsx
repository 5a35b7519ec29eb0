import type { VNode } from 'preact'
import type { SeatDocument } from '../../client/index.ts'
import type { TableProps } from '../site/game-page.ts'
import { isUndo } from '../table/parts/undo.ts'
import { useAct } from '../table/parts/use-act.ts'
import { useTapGuard } from '../table/parts/use-tap-guard.ts'
import { t } from '../text/language.ts'

/** Takes the seat's last move back. It is there only while the engine allows that. */
export function UndoButton(props: { doc: SeatDocument; act: TableProps['act'] }): VNode | null {
  const guard = useTapGuard()
  const { play } = useAct(guard(props.act))
  const undo = props.doc.legal.find(isUndo)
  if (!undo) return null
  return (
    <button type="button" data-repeats onClick={() => play(undo)}>
      {t('Undo')}
    </button>
  )
}
