import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { nextSteps } from './draft.ts'
import { DrawOffer } from './draw-offer.tsx'
import type { Props } from './game.ts'
import { BoardMap } from './map.tsx'
import { type Mark, marksOf } from './marks.ts'
import { Panel, type Tab } from './panel.tsx'
import { PhaseBar } from './phase-bar.tsx'
import { Standings } from './standings.tsx'
import { useHistory } from './use-history.ts'
import { type OrderEditor, useOrderEditor } from './use-order-editor.ts'
import './map.css'
import './panel.css'

export { describeEvent } from './describe-event.ts'

/** Diplomacy's table: the map, and a panel for orders, results and powers. */
export function Table(props: Props): JSX.Element {
  const { position, lastPhase } = props.doc.view.variables
  const editor = useOrderEditor(props)
  const history = useHistory(props)
  const [tab, setTab] = useState<Tab>(editor.canOrder ? 'Orders' : 'Powers')
  const { shown } = history
  const { draft } = editor
  useEffect(() => {
    if (!shown) return
    editor.select(undefined)
    setTab((before) => (before === 'Orders' ? 'Results' : before))
  }, [shown])

  const isOver = props.doc.view.result !== null
  useEffect(() => {
    if (isOver) setTab('Powers')
  }, [isOver])

  function openTab(next: Tab): void {
    if (next === 'Orders') history.leave()
    editor.select(undefined)
    setTab(next)
  }

  function tap(province: string): void {
    if (shown) return
    // Where there is nothing to order, the results stay open and the map's caption gives a reason.
    if (tab === 'Results' && !editor.hasOrdersAt(province)) return
    setTab('Orders')
    editor.tap(province)
  }

  // The last phase stays on the map until there is something newer to draw.
  const planned = plannedMarks(editor)
  const isBlank = planned.length === 0 && !draft
  const isPast = shown !== undefined || tab === 'Results' || isBlank
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape works from any control inside
    <div
      class="dip"
      data-faded={(isPast && !shown && tab !== 'Results') || undefined}
      onKeyDown={({ key }) => key === 'Escape' && editor.select(undefined)}
    >
      <PhaseBar position={shown?.position ?? position} history={history} />
      <BoardMap
        position={shown?.position ?? position}
        after={shown ? undefined : (lastPhase ?? undefined)}
        marks={isPast ? history.reported.flatMap(marksOf) : planned}
        power={editor.power}
        selected={draft?.province}
        lit={draft ? nextSteps(draft).flatMap(({ province }) => province ?? []) : []}
        onTap={tap}
      />
      <DrawOffer doc={props.doc} act={props.act} />
      <Standings position={shown?.position ?? position} />
      <Panel {...props} editor={editor} history={history} tab={tab} onTab={openTab} />
    </div>
  )
}

function plannedMarks({ situation: { position }, saved, assumed, preview }: OrderEditor): Mark[] {
  const isRetreat = position.phase === 'retreat'
  const marks = preview
    ? marksOf({ position, results: preview })
    : [...saved, ...assumed].map((order) => ({ order, isRetreat }))
  return marks.map((mark) => ({
    ...mark,
    isAssumed: assumed.some(({ unit }) => unit.province === mark.order.unit.province),
  }))
}
