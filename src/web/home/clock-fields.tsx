import type { VNode } from 'preact'
import type { TimeBank } from '../../client/index.ts'
import { t } from '../text/language.ts'
import { BANKS, CLOCKS, duration, INCREMENTS } from './settings.ts'

interface TimeFieldProps {
  label: string
  /** What having no such time is called. */
  none: string
  choices: readonly number[]
  onChange(seconds: number | undefined): void
}

interface ClockFieldsProps {
  timeBank: TimeBank | undefined
  onTurnSeconds(seconds: number | undefined): void
  onTimeBank(timeBank: TimeBank | undefined): void
}

/** Asks for a room's clocks: the time for a turn, and each player's time for the whole game. */
export function ClockFields({ timeBank, onTurnSeconds, onTimeBank }: ClockFieldsProps): VNode {
  return (
    <>
      <TimeField
        label={t('Time for each turn')}
        none={t('No limit')}
        choices={CLOCKS}
        onChange={onTurnSeconds}
      />
      <div class={timeBank && 'home-pair'}>
        <TimeField
          label={t('Time bank')}
          none={t('No bank')}
          choices={BANKS}
          onChange={(seconds) => onTimeBank(seconds ? { ...timeBank, seconds } : undefined)}
        />
        {timeBank && (
          <TimeField
            label={t('Added each turn')}
            none={t('No extra time')}
            choices={INCREMENTS}
            onChange={(incrementSeconds) => onTimeBank({ ...timeBank, incrementSeconds })}
          />
        )}
      </div>
      {timeBank && (
        <small>{t('Each player’s time for the whole game. It runs on their turns.')}</small>
      )}
    </>
  )
}

function TimeField({ label, none, choices, onChange }: TimeFieldProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select onChange={(event) => onChange(Number(event.currentTarget.value) || undefined)}>
        <option value="">{none}</option>
        {choices.map((seconds) => (
          <option key={seconds} value={seconds}>
            {duration(seconds)}
          </option>
        ))}
      </select>
    </label>
  )
}
