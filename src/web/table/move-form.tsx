import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { SeatDocument } from '../../client/index.ts'
import type { LegalAction } from '../../engine/action/legal-action.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { title } from '../text/phrases.ts'
import { type Act, describeMove, describePayload } from './moves.ts'
import { PickField } from './pick-field.tsx'

interface MoveFormProps {
  doc: SeatDocument
  /** One move, or several that differ in a field which the person chooses from a list. */
  actions: readonly LegalAction[]
  act: Act
}

/** A move with something to fill in: a number, a few items, or some text. */
export function MoveForm({ doc, actions, act }: MoveFormProps): VNode | null {
  const [chosen, setChosen] = useState(0)
  const [entered, setAmount] = useState<string>()
  const [picked, setPicked] = useState<readonly string[]>([])
  const [typed, setTyped] = useState('')
  const action = actions[chosen]
  if (!action) return null
  const { type, payload, range, pick, text } = action
  const amount = entered ?? String(range?.min)
  const number = {
    min: range?.min,
    max: range?.max,
    value: amount,
    'aria-label': title(range?.field ?? ''),
    onInput: (event: { currentTarget: HTMLInputElement }) => setAmount(event.currentTarget.value),
  }

  function submit(event: Event): void {
    event.preventDefault()
    const filled = {
      ...(isRecord(payload) && payload),
      ...(range && { [range.field]: Number(amount) }),
      ...(pick && { [pick.field]: picked }),
      ...(text && { [text.field]: typed }),
    }
    act({ type, payload: filled })
  }

  return (
    <form class="move-box" onSubmit={submit}>
      {actions.length > 1 && (
        <label class="field">
          <span>{title(type)}</span>
          <select value={chosen} onChange={(event) => setChosen(event.currentTarget.selectedIndex)}>
            {actions.map((choice, at) => (
              <option key={at} value={at}>
                {describePayload(doc, choice.payload, [range?.field])}
              </option>
            ))}
          </select>
        </label>
      )}
      {range && (
        <fieldset class="range">
          <legend>
            {title(range.field)}, {range.min} to {range.max}
          </legend>
          <input type="range" {...number} />
          <input type="number" required {...number} />
        </fieldset>
      )}
      {pick && <PickField doc={doc} pick={pick} picked={picked} onChange={setPicked} />}
      {text && (
        <label class="field">
          <span>{title(text.field)}</span>
          <input
            value={typed}
            maxLength={text.maxLength}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      )}
      <button
        type="submit"
        class="primary"
        disabled={pick && (picked.length < pick.min || picked.length > pick.max)}
      >
        {describeMove(doc, action)}
      </button>
    </form>
  )
}
