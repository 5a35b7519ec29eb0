import type { VNode } from 'preact'
import { useMe } from '../session/me.ts'
import { NAME_LENGTH } from '../session/use-name.ts'
import { charactersOf } from '../text/characters.ts'
import { t } from '../text/language.ts'
import { LimitedField } from './limited-field.tsx'

/** Why something failed, read out as it appears. */
export function Problem({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null
}

interface NameProps {
  name: string
  onChange(name: string): void
}

/** Asks what to call a player, unless their account has a name. */
export function NameField(props: NameProps): VNode {
  const name = useMe()?.name
  if (name === undefined) return <TypedName {...props} />
  return (
    <label class="field">
      <span>{t('Your name')}</span>
      <input readOnly value={name} />
    </label>
  )
}

/** A field in which to type a name. */
export function TypedName(props: NameProps & { required?: true }): VNode {
  return (
    <LimitedField
      required={props.required ?? false}
      class="field"
      label={t('Your name')}
      value={props.name}
      placeholder={props.required ? '' : t('Guest')}
      fits={(name) => charactersOf(name).length <= NAME_LENGTH}
      autocomplete="nickname"
      onChange={props.onChange}
    />
  )
}

interface CountFieldProps {
  label: string
  value: number
  min: number
  max: number
  onChange(value: number): void
}

/** Asks for one of a few whole numbers. */
export function CountField({ label, value, min, max, onChange }: CountFieldProps): VNode {
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index)
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {counts.map((count) => (
          <option key={count} value={count}>
            {count}
          </option>
        ))}
      </select>
    </label>
  )
}
