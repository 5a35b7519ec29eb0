import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { t } from '../text/language.ts'

/** A link to pass on, with a button that copies it. */
export function CopyField(props: { label: string; value: string; note: string }): VNode {
  const input = useRef<HTMLInputElement>(null)
  const [outcome, setOutcome] = useState('')
  async function copy(): Promise<void> {
    input.current?.select()
    try {
      await navigator.clipboard.writeText(props.value)
      setOutcome(t('Copied.'))
    } catch {
      setOutcome(t('The link is selected: copy it from there.'))
    }
  }
  return (
    <div class="room-copy field-row">
      <label class="field">
        <span>{props.label}</span>
        <input ref={input} readOnly value={props.value} />
      </label>
      <button type="button" class="primary" onClick={copy}>
        {t('Copy link')}
      </button>
      <small>
        <b role="status">{outcome}</b> {props.note}
      </small>
    </div>
  )
}
