import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import type { GameDefinition } from '../../engine/index.ts'
import { parseOptions } from '../../engine/run/start-game.ts'
import { t } from '../text/language.ts'
import { CountField } from '../ui/fields.tsx'
import { fillSlots, slot } from '../ui/slots.tsx'
import { type Deal, playersUpTo } from './course.ts'
import { Fault } from './fault.tsx'
import { JsonField, readJson } from './json-field.tsx'

interface DealFormProps {
  game: GameDefinition
  deal: Deal
  /** `read` throws if the options are not JSON. */
  onDeal(read: () => Deal): void
  onFile(file: File): void
  error: unknown
}

/** The ways to begin: a new deal, or a file. */
export function DealForm({ game, deal, onDeal, onFile, error }: DealFormProps): VNode {
  const [seats, setSeats] = useState(deal.players.length)
  const picker = useRef<HTMLInputElement>(null)
  const defaults = parseOptions(game)
  return (
    <form
      class="panel"
      aria-label={t('Set-up')}
      onSubmit={(event) => {
        event.preventDefault()
        const form = new FormData(event.currentTarget)
        const seed = String(form.get('seed'))
        onDeal(() => ({ players: playersUpTo(seats), seed, options: readJson(form, 'options') }))
      }}
    >
      <div class="inspector-row">
        <CountField label={t('Seats')} value={seats} {...game.seats} onChange={setSeats} />
        <label class="field">
          <span>{t('Seed')}</span>
          <input name="seed" size={8} defaultValue={String(deal.seed)} />
        </label>
        <JsonField label={t('Options')} name="options" initial={deal.options} />
        <button type="submit" class="primary">
          {t('Deal')}
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          {t('Open a replay or a failure')}
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ currentTarget }) => {
            const [file] = currentTarget.files ?? []
            if (file) onFile(file)
            // Otherwise picking the same file again would fire no event.
            currentTarget.value = ''
          }}
        />
      </div>
      {defaults.problem === undefined && (
        <small>
          {fillSlots(t('Defaults: {options}', { options: slot(0) }), [
            <code key="options">{JSON.stringify(defaults.value)}</code>,
          ])}
        </small>
      )}
      <Fault error={error} />
    </form>
  )
}
