import type { VNode } from 'preact'
import { t } from '../text/language.ts'
import { JsonField } from './json-field.tsx'

interface ActionFormProps {
  playerIds: readonly string[]
  onSend(form: FormData): void
}

/** Asks for any action at all, so that an author can see how the rules refuse it. */
export function ActionForm({ playerIds, onSend }: ActionFormProps): VNode {
  return (
    <form
      class="panel"
      aria-label={t('Send any action')}
      onSubmit={(event) => {
        event.preventDefault()
        onSend(new FormData(event.currentTarget))
      }}
    >
      <h2>{t('Send any action')}</h2>
      <div class="inspector-row">
        <label class="field">
          <span>{t('From')}</span>
          <select name="playerId">
            {playerIds.map((id) => (
              <option key={id}>{id}</option>
            ))}
          </select>
        </label>
        <label class="field inspector-json">
          <span>{t('Type')}</span>
          <input name="type" required spellcheck={false} autocapitalize="characters" />
        </label>
        <JsonField label={t('Payload')} name="payload" />
        <button type="submit">{t('Send')}</button>
      </div>
    </form>
  )
}
