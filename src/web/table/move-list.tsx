import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { SeatDocument } from '../../client/index.ts'
import type { LegalAction } from '../../engine/action/legal-action.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { type Act, describeMove } from './moves.ts'

interface MoveListProps {
  doc: SeatDocument
  actions: readonly LegalAction[]
  act: Act
}

const FEW = 2
const SHORT_LIST = 10
const MOST_SHOWN = 100
/** About as many letters as two rows of buttons hold on a phone. */
const TWO_ROWS = 56

/** A button for each move. A long list scrolls, and is narrowed by typing. */
export function MoveList({ doc, actions, act }: MoveListProps): VNode {
  const [search, setSearch] = useState('')
  const isLong = actions.length > SHORT_LIST
  const terms = isLong ? search.toLowerCase().split(/\s+/) : []
  const matches = actions
    .map((action) => ({ action, label: describeMove(doc, action) }))
    .filter(({ label }) => terms.every((term) => label.toLowerCase().includes(term)))
  const buttons = matches.slice(0, MOST_SHOWN).map(({ action, label }) => (
    <button
      key={JSON.stringify(action)}
      type="button"
      class={action.optional ? 'optional' : undefined}
      data-swatch={isRecord(action.payload) ? action.payload.color : undefined}
      onClick={() => act(action)}
    >
      {label}
    </button>
  ))
  // Moves that a turn can do without must not push out those that it needs.
  const isAside = actions.length > FEW && actions.every(({ optional }) => optional)
  const hasHand = doc.view?.zones[`hand:${doc.you}`] !== undefined
  const isWordy = hasHand && matches.map(({ label }) => label).join('').length > TWO_ROWS
  const look = isAside ? 'buttons scrolling' : isWordy ? 'buttons scrolling wordy' : 'buttons'
  if (!isLong) return <div class={look}>{buttons}</div>
  return (
    <div class="move-box">
      <label class="field">
        <span>Search {actions.length} moves</span>
        <input
          type="search"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </label>
      <div class="buttons scrolling">{buttons}</div>
      <small role="status">
        {matches.length === 0 && 'No move matches.'}
        {matches.length > MOST_SHOWN && `${matches.length - MOST_SHOWN} more: type to find them.`}
      </small>
    </div>
  )
}
