import type { VNode } from 'preact'
import type { Move } from '../../../../engine/state/action.ts'
import { totalOf } from '../../../../engine/state/bundle.ts'
import { own } from '../../../../engine/utils/json.ts'
import type { Wording } from '../../../text/wording.ts'
import { describeOpening } from '../move-words.ts'
import { Stepper } from '../stepper.tsx'
import type { Entries } from './entries.ts'
import type { Spread } from './spread.ts'
import { describeTally } from './tally.tsx'

interface SpreadFormProps {
  wording: Wording
  spread: Spread
  /** The space that the stepper is for. */
  space: string
  onEntries(entries: Entries): void
  onMove(move: Move): void
}

/** What a spread needs beside the board: a stepper for the space last tapped, and the button that sends it. */
export function SpreadForm({ wording, spread, space, onEntries, onMove }: SpreadFormProps): VNode {
  const { route, open, counts, move } = spread
  const count = own(counts, space) ?? 0
  function submit(event: Event): void {
    event.preventDefault()
    if (move) onMove(move)
  }
  return (
    <form class="move-form move-spread" onSubmit={submit}>
      <Stepper
        label={wording.value(space)}
        min={0}
        max={Math.min(own(open.from, space) ?? 0, open.max)}
        cap={spread.capOf(space)}
        value={count}
        text={wording.value(count)}
        onChange={(to) => onEntries(spread.entriesWith(space, to))}
      />
      <button type="submit" class="primary" aria-disabled={!move}>
        {describeOpening(wording, [route])}{' '}
        <small>
          {describeTally({ count: totalOf(counts), bounds: open, of: totalOf(open.from) })}
        </small>
      </button>
    </form>
  )
}
