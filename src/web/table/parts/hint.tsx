import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { t } from '../../text/language.ts'
import './parts.css'

/** What `useHint` returns: the hinted move, and the button that asks for it. */
export interface Hint<Move> {
  /** The move that is hinted for the current position, once the player has asked. */
  readonly move: Move | undefined
  /** The button to render. It is `null` where there are no hints. */
  readonly button: VNode | null
}

const LABELS = { thinking: () => t('Thinking…'), none: () => t('No hint'), given: () => t('Hint') }

/**
 * A hook for a table's Hint button. Pass it the table's `hint` prop and `doc.seq`. The hinted move
 * is forgotten when `seq` changes.
 */
export function useHint<Move>(
  hint: (() => Promise<Move | null>) | undefined,
  seq: number,
): Hint<Move> {
  const [asked, setAsked] = useState<{ seq: number; status: keyof typeof LABELS; move?: Move }>()
  const current = asked?.seq === seq ? asked : undefined
  if (!hint) return { move: undefined, button: null }

  const ask = async () => {
    if (current?.status === 'thinking') return
    // A new object, so that a table which acts on a hint, as by picking its cards, does so again.
    if (current?.status === 'given') return setAsked(structuredClone(current))
    setAsked({ seq, status: 'thinking' })
    const move = await hint().catch(() => null)
    setAsked((latest) => {
      if (latest?.seq !== seq) return latest
      return move === null ? { seq, status: 'none' } : { seq, status: 'given', move }
    })
  }
  return {
    move: current?.move,
    button: (
      <button type="button" class="part-hint" onClick={ask}>
        {LABELS[current?.status ?? 'given']()}
      </button>
    ),
  }
}
