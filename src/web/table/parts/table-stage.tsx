import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { TableModule, TableProps } from '../../site/game-page.ts'
import { withoutUndo } from './undo.ts'
import { useMoveFocus } from './use-move-focus.ts'
import { useTapGuard } from './use-tap-guard.ts'

/** A table on its stage, with what every table gets: a guard against double taps, and kept focus. */
export function TableStage({ table, ...props }: TableProps & { table: TableModule }): VNode {
  const { seq, legal } = props.doc
  const [sending, setSending] = useState(0)
  const guard = useTapGuard()
  const stage = useMoveFocus(sending === 0 && legal.some(({ optional }) => !optional), seq)
  const act = guard((move) => {
    setSending((count) => count + 1)
    return props.act(move).finally(() => setSending((count) => count - 1))
  })
  return (
    <div ref={stage} class="stage" data-seq={seq} tabIndex={-1}>
      <table.Table {...props} doc={withoutUndo(props.doc)} act={act} />
    </div>
  )
}
