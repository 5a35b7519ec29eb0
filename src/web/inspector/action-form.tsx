import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { SeatDocument } from '../../client/index.ts'
import { openFields } from '../../engine/state/open-fields.ts'
import { t } from '../text/language.ts'
import { JsonField } from './json-field.tsx'
import { JsonTree } from './json-tree.tsx'

interface ActionFormProps {
  /** Each seat's document. */
  docs: readonly SeatDocument[]
  onSend(form: FormData): void
}

/** Asks for any action at all, so that an author can see how the rules refuse it. */
export function ActionForm({ docs, onSend }: ActionFormProps): VNode {
  const form = useRef<HTMLFormElement>(null)
  const [chosen, setChosen] = useState<string>()
  const examples = new Map(
    docs.flatMap(({ you, legal }) =>
      legal.toReversed().flatMap((action) => {
        const open = openFields(action)
        const name: string = `${you}: ${action.type}`
        return open.length > 0 ? [[name, { you, action, open }] as const] : []
      }),
    ),
  )
  const open = examples.get(chosen ?? '')?.open

  function fillIn(name: string): void {
    const example = examples.get(name)
    setChosen(name)
    if (!example) return
    const { type, payload } = example.action
    const values = { playerId: example.you ?? '', type, payload: JSON.stringify(payload) }
    for (const [field, value] of Object.entries(values)) {
      const input = form.current?.elements.namedItem(field)
      if (input instanceof HTMLInputElement || input instanceof HTMLSelectElement)
        input.value = value
    }
  }

  return (
    <form
      class="panel"
      ref={form}
      aria-label={t('Send any action')}
      onSubmit={(event) => {
        event.preventDefault()
        onSend(new FormData(event.currentTarget))
      }}
    >
      <h2>{t('Send any action')}</h2>
      {examples.size > 0 && (
        <div class="inspector-moves">
          {[...examples.keys()].map((name) => (
            <button key={name} type="button" onClick={() => fillIn(name)}>
              {t('Start from {move}', { move: name })}
            </button>
          ))}
        </div>
      )}
      <div class="inspector-row">
        <label class="field">
          <span>{t('From')}</span>
          <select name="playerId">
            {docs.map(({ you }) => you !== null && <option key={you}>{you}</option>)}
          </select>
        </label>
        <label class="field inspector-json">
          <span>{t('Type')}</span>
          <input name="type" required spellcheck={false} autocapitalize="characters" />
        </label>
        <JsonField label={t('Payload')} name="payload" />
        <button type="submit">{t('Send')}</button>
      </div>
      {open?.map(({ field, ...bounds }) => (
        <JsonTree key={field} name={field} value={bounds} isOpen />
      ))}
    </form>
  )
}
